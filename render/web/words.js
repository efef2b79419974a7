import { make } from '../page/dom.js';

/** @typedef {import('./messages.js').Fault} Fault */

/** @type {(words: string) => string} */
export const asSentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;
/** @type {(notes?: string[]) => HTMLElement[]} */
export const noteLines = (notes = []) => notes.map((note) => make('p', { class: 'note' }, `Note: ${note}.`));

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
 * @returns {HTMLElement}
 */
export function faultLine(fault) {
  const { file, line, column, message, sourceLine } = fault;
  if (!file) return make('p', { class: 'fails' }, asSentence(message));
  const place = [file, line, column].filter(Boolean).join(':');
  const quoted = sourceLine ? [make('pre', {}, ...markedAt(sourceLine, { ...fault, line: 1 }))] : [];
  return make('div', {}, make('p', { class: 'fails' }, `${place}: ${message}.`), ...quoted);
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
    kind === 'holds' ? `${witness} that ${words}.` : `${claim}. ${explanation && asSentence(explanation)}`;
  const ownWord = unchecked && ` ${asSentence(unchecked)}`;
  return make('p', { class: kind }, make('strong', {}, `${heading}.`), ` ${rest}`, ownWord);
}
