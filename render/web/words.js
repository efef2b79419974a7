import { make } from '../page/dom.js';

/** @typedef {import('./messages.js').Fault} Fault */

// A longer text is cut where it stands as a name.
const LONGEST_NAME = 40;

/** @type {(words: string) => string} */
const withFullStop = (words) => (/[.?!]$/.test(words) ? words : `${words}.`);
/** @type {(words: string) => string} */
export const asSentence = (words) => withFullStop(words.charAt(0).toUpperCase() + words.slice(1));
/** @type {(notes?: string[]) => HTMLElement[]} */
export const noteLines = (notes = []) =>
  notes.map((note) => make('p', { class: 'note' }, `Note: ${withFullStop(note)}`));
/** @type {(text: string) => string} */
export const shortened = (text) =>
  text.length > LONGEST_NAME ? `${[...text].slice(0, LONGEST_NAME).join('')}…` : text;

/**
 * Gives the holder these children. Those that it has already are left in place, so that they keep the focus, can be
 * clicked, and are not announced again. So what a button does must follow from its markup alone.
 * @param {HTMLElement} holder
 * @param {Node[]} children
 * @returns {void}
 */
export function showIn(holder, children) {
  const old = [...holder.childNodes];
  for (const [index, child] of children.entries()) {
    if (!old[index]) holder.append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  }
  for (const child of old.slice(children.length)) child.remove();
}

/**
 * @param {string} text
 * @param {Fault} fault
 * @returns {(Node | string)[]} This is the text, with the character at the fault's place marked.
 */
export function markedAt(text, { line = 0, column = 0 }) {
  const lines = text.split('\n');
  if (column === 0 || line > lines.length) return [text];
  const index = Math.max(0, line - 1);
  const characters = [...lines[index]];
  return [
    [...lines.slice(0, index), characters.slice(0, column - 1).join('')].join('\n'),
    make('mark', {}, characters[column - 1] ?? ' '),
    [characters.slice(column).join(''), ...lines.slice(index + 1)].join('\n'),
  ];
}

/**
 * @param {Fault} fault
 * @param {{advice?: string, isOfLines?: boolean}} [more] A fault in a file, or in a text of lines, is shown with its line.
 * @returns {HTMLElement}
 */
export function faultLine(fault, { advice = '', isOfLines = false } = {}) {
  const { file, line, column, message, sourceLine } = fault;
  if (!file && !isOfLines) return make('p', { class: 'fails' }, `${asSentence(message)} ${advice}`.trim());
  const place = file ? [file, line, column].filter(Boolean).join(':') : `Line ${line}, column ${column}`;
  const quoted = sourceLine ? [make('pre', {}, ...markedAt(sourceLine, { ...fault, line: 1 }))] : [];
  return make('div', {}, make('p', { class: 'fails' }, `${place}: ${withFullStop(message)}`), ...quoted);
}

/**
 * @param {import('./messages.js').Judgement} verdict
 * @param {string} [words] These stand in place of the claim, if it holds.
 * @returns {HTMLElement}
 */
export function verdictLine({ kind, claim, isProved, unchecked, explanation }, words = claim) {
  const heading = { holds: 'Verified', fails: 'False', undecided: 'Undecided' }[kind];
  const witness = isProved ? 'The checker has accepted a proof' : 'The exact solver has found';
  const rest =
    kind === 'holds'
      ? `${witness} that ${words}.`
      : `The claim was ${claim}. ${explanation && asSentence(explanation)}`;
  const ownWord = unchecked && ` ${asSentence(unchecked)}`;
  return make('p', { class: kind }, make('strong', {}, `${heading}.`), ` ${rest}${ownWord}`);
}
