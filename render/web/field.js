import { byId, find } from '../page/dom.js';
import { update } from './answers.js';
import { markedAt, showIn } from './words.js';

/** A box to type in. A copy of its text lies behind it, which gives it its height and marks the place of a fault. */
export class Field {
  /**
   * @param {string} id
   * @param {(text: string) => void} onInput
   * @param {() => void} [onEnter] Without it, Enter starts a new line.
   */
  constructor(id, onInput, onEnter) {
    this.box = find(id, HTMLTextAreaElement);
    this.copy = byId(`${id}-copy`);
    this.reply = byId(`${id}-reply`);
    this.box.addEventListener('input', () => {
      onInput(this.box.value);
      update();
    });
    this.box.addEventListener('keydown', (event) => {
      if (!onEnter || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      onEnter();
    });
  }

  /**
   * @param {string} text
   * @param {Node[]} reply
   * @param {import('./messages.js').Fault} [fault] Its place is marked in the text.
   * @returns {void}
   */
  show(text, reply, fault) {
    if (this.box.value !== text) this.box.value = text;
    this.copy.replaceChildren(...(fault ? markedAt(text, fault) : [text]));
    this.box.setAttribute('aria-invalid', String(fault !== undefined && !fault.limit));
    showIn(this.reply, reply);
  }
}
