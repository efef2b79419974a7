// Text enters the page only as text nodes, so nothing that a user wrote can become markup.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${id}.`);
  return element;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return find(id, HTMLElement);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * The second half of a double click is ignored, since another button may be under the pointer by then.
 * @param {HTMLElement} button
 * @param {() => void} action
 * @returns {HTMLElement}
 */
export function onSingleClick(button, action) {
  button.onclick = ({ detail }) => {
    if (detail <= 1) action();
  };
  return button;
}

/**
 * Makes the contents like these, in place wherever the tag and the `data-key` agree. A browser drops a click whose button
 * is replaced between the press and the release, and an answer may arrive just then.
 * @param {HTMLElement} holder
 * @param {Node[]} children
 * @returns {void}
 */
function rewrite(holder, children) {
  const old = [...holder.childNodes];
  for (const [index, child] of children.entries()) {
    const kept = old[index];
    if (!kept) holder.append(child);
    else if (kept instanceof Text && child instanceof Text) kept.data = child.data;
    else if (
      kept instanceof HTMLElement &&
      child instanceof HTMLElement &&
      kept.tagName === child.tagName &&
      kept.dataset.key === child.dataset.key
    ) {
      for (const name of kept.getAttributeNames()) if (!child.hasAttribute(name)) kept.removeAttribute(name);
      for (const { name, value } of child.attributes) kept.setAttribute(name, value);
      kept.onclick = child.onclick;
      rewrite(kept, [...child.childNodes]);
    } else kept.replaceWith(child);
  }
  for (const child of old.slice(children.length)) child.remove();
}

/**
 * Replaces the contents. A keyboard's focus stays on the button with the same `data-key`, or else goes to the first.
 * @param {HTMLElement} holder
 * @param {Node[]} children
 * @returns {void}
 */
export function refill(holder, children) {
  const focused = holder.contains(document.activeElement)
    ? document.activeElement?.getAttribute('data-key')
    : null;
  rewrite(holder, children);
  if (typeof focused !== 'string') return;
  const buttons = [...holder.querySelectorAll('button')];
  (buttons.find((button) => button.dataset.key === focused) ?? buttons[0] ?? byId('board')).focus({
    preventScroll: true,
  });
}

/**
 * Scrolls a box to its current item, unless the reader is using it. Scrolling the item itself into view would move the
 * whole page on a phone.
 * @param {HTMLElement} box
 * @returns {void}
 */
export function scrollToCurrent(box) {
  const current = box.querySelector('[aria-current]');
  if (!current || box.matches(':hover') || box.contains(document.activeElement)) return;
  const top = current.getBoundingClientRect().top - box.getBoundingClientRect().top;
  if (top < 0 || top > box.clientHeight - 55) box.scrollTop += top - 60;
}

/**
 * Says something to a screen reader alone.
 * @param {string} words
 * @returns {void}
 */
export function speak(words) {
  byId('speech').textContent = words;
}

/**
 * Marks each box that has more to show further down, since many browsers draw no scroll bar.
 * @returns {void}
 */
export function markOverflow() {
  for (const box of document.querySelectorAll('.scrolls'))
    box.classList.toggle('has-more', box.scrollHeight - box.scrollTop - box.clientHeight > 8);
}

/**
 * @param {string} text
 * @param {string} what
 * @param {HTMLElement} reply This is told whether the text was copied.
 * @returns {Promise<void>}
 */
export async function copyText(text, what, reply) {
  try {
    await navigator.clipboard.writeText(text);
    reply.textContent = `The ${what} is copied.`;
  } catch {
    reply.textContent = `This browser does not let the page copy. Select the ${what}, and copy it yourself.`;
  }
}
