// These put the program's answers about a spec or a proof into words. A report is a summary, and then its details.
import { make } from '../page/dom.js';
import { isBoardText } from './boards.js';
import { faultLine, verdictLine } from './words.js';

/** @typedef {import('./messages.js').SpecRow} SpecRow */

// A page holds no board of more cells than this, as compiler/figure/page_figure.cpp has it.
const MOST_CELLS_OF_PROOF_SHOWN = 16e6;
const WORDS_FOR_KINDS = { holds: 'verified', fails: 'false', undecided: 'undecided', error: 'in error' };

/**
 * @param {SpecRow} row
 * @param {number} index
 * @param {boolean} isShown
 * @returns {HTMLElement}
 */
function entryLine({ name, verdict, hasBoard, error }, index, isShown) {
  const attributes = { value: String(index), 'aria-pressed': String(isShown) };
  const button = hasBoard ? [make('button', attributes, isShown ? 'Shown below' : 'Show the board')] : [];
  const outcome = error
    ? faultLine(error)
    : verdict
      ? verdictLine(verdict)
      : make('p', {}, 'Nothing is claimed.');
  return make('div', { class: 'entry' }, make('span', {}, name), outcome, ...button);
}

/**
 * @param {import('./answers.js').Inquiry<SpecRow>} inquiry
 * @param {number | undefined} shownEntry
 * @returns {HTMLElement[]}
 */
export function specReport({ question, parts, answer, fault }, shownEntry) {
  if (fault?.message.startsWith('cannot read'))
    return [faultLine(fault), make('p', {}, 'Choose the spec together with the boards that it names.')];
  if (fault) return [faultLine(fault)];
  const kinds = parts.map(({ error, verdict }) =>
    error ? (error.limit ? 'undecided' : 'error') : verdict?.kind,
  );
  const counts = Object.entries(WORDS_FOR_KINDS)
    .map(([kind, word]) => `${kinds.filter((one) => one === kind).length} ${word}`)
    .filter((count, index) => index === 0 || !count.startsWith('0'));
  return [
    make(
      'p',
      {},
      make('strong', {}, `${question.name}.`),
      ` ${counts.join(', ')}${answer ? '' : ' so far'}.`,
    ),
    ...parts.map((row, index) => entryLine(row, index, index === shownEntry)),
  ];
}

/**
 * All that is shown comes from the checker's own report, which repeats the statement as the checker has read it.
 * @param {import('./answers.js').Inquiry<{status: number, report: string}>} inquiry
 * @returns {{report: HTMLElement[], source?: import('./messages.js').Source}}
 */
export function proofReport({ answer, fault }) {
  if (!answer) return { report: fault ? [faultLine(fault)] : [] };
  const lines = answer.report.trim().split('\n');
  /** @type {(word: string) => string[]} */
  const linesOf = (word) =>
    lines
      .map((line) => line.trim().split(/\s+/))
      .flatMap(([first, ...rest]) => (first === word ? rest.join(' ') : []));
  const [[claim], [rows], games] = ['claim', 'board', 'game'].map(linesOf);
  const isDrawn = rows !== undefined && rows.length <= MOST_CELLS_OF_PROOF_SHOWN && isBoardText(rows);
  const [heading, words] = [
    ['Verified.', 'The checker accepts this file as a proof of'],
    ['Not proved.', 'The checker refuses this file as a proof of'],
    ['Not proved.', 'This file cannot be read as a proof of'],
  ][answer.status];
  const summary = make(
    'p',
    { class: answer.status === 0 ? 'holds' : 'fails' },
    make('strong', {}, heading),
    ...(claim
      ? [` ${words} `, make('code', { class: 'claim' }, claim)]
      : [' This file cannot be read as a proof.']),
  );
  const details = [];
  if (answer.status !== 0)
    details.push(make('pre', {}, lines[lines.length - 1].replace(/^not proved: /, '')));
  if (games.length > 0)
    details.push(
      make('p', {}, 'Its games are defined below. A bar stands between Left’s options and Right’s.'),
      make('pre', {}, games.join('\n')),
    );
  if (games.some((game) => /^unchecked\d/.test(game)))
    details.push(make('p', {}, 'That each “unchecked” is the part that was written is konane’s word.'));
  if (rows && !isDrawn) details.push(make('p', {}, 'Its board is too large to be drawn here.'));
  return { report: [summary, ...details], source: isDrawn ? { board: rows } : undefined };
}
