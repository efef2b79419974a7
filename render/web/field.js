import { byId, find } from '../page/dom.js';
import { faultLine, markedAt } from './words.js';

/** A box to type in. A copy of its text lies behind it, which gives it its height and marks the place of a fault. */
export class Field {
  /**
   * @param {string} id
   * @param {() => void} onInput
   * @param {() => void} [onEnter] Without it, Enter starts a new line.
   */
  constructor(id, onInput, onEnter) {
    this.box = find(id, HTMLTextAreaElement);
    this.copy = byId(`${id}-copy`);
    this.reply = byId(`${id}-reply`);
    this.box.addEventListener('input', () => {
      this.copy.textContent = this.box.value;
      onInput();
    });
    this.box.addEventListener('keydown', (event) => {
      if (!onEnter || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      onEnter();
    });
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  fill(text) {
    this.copy.textContent = this.box.value = text;
  }

  /**
   * @param {Node[]} lines
   * @returns {void}
   */
  say(...lines) {
    this.copy.textContent = this.box.value;
    this.box.removeAttribute('aria-invalid');
    this.reply.replaceChildren(...lines);
  }

  /**
   * @param {import('./messages.js').Fault} fault
   * @returns {void}
   */
  complain(fault) {
    this.say(faultLine(fault));
    this.copy.replaceChildren(...markedAt(this.box.value, fault));
    if (!fault.isLimit) this.box.setAttribute('aria-invalid', 'true');
  }
}
