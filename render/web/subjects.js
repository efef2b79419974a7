// Take away is about the board of one of the other tabs.
import { isShort, rowsOf } from '../page/data.js';
import { make } from '../page/dom.js';
import { recordSource } from './analysing.js';
import { ask } from './answers.js';
import { build } from './building.js';
import { compiledSource, enterTypedGame } from './compiling.js';
import { drawnPosition } from './drawing.js';
import { readOpenFile } from './opening.js';
import { nameOfSource } from './playing.js';
import { state } from './state.js';
import { faultLine, noteLines, shortened, verdictLine } from './words.js';

/** @typedef {import('./messages.js').Source} Source */
/**
 * @typedef {object} Subject
 * @property {HTMLElement[]} lines These give its verdict, or say why there is no board.
 * @property {Source} [source]
 * @property {boolean} [isReady] Its board can be saved.
 * @property {string} [entryName]
 */

/** @type {(words: string) => Subject} */
const noSubject = (words) => ({ lines: [make('p', {}, words)] });

/** @returns {Record<import('./state.js').BoardTab, string>} */
export function namesOfSubjects() {
  const { compile, play, open } = state;
  return {
    compile: `Compile: ${nameOfSource({ game: compile.draft ?? compile.game })}`,
    draw: 'Draw: the drawn board',
    play: `Play: ${nameOfSource(play.games[0].source)}`,
    analyse: 'Analyse: the start of the record',
    open: `Open: ${open.name ? `the board from ${shortened(open.name)}` : 'no file'}`,
  };
}

/**
 * @param {Source} wanted
 * @returns {Subject}
 */
function subjectOf(wanted) {
  if (wanted.board) return { lines: [], source: wanted, isReady: true };
  const { source, compiled, isProvisional, isTooLargeToShow, lines } = build(wanted);
  const isSound = !isProvisional && (compiled?.verdict?.kind ?? 'holds') === 'holds';
  if (wanted.record !== undefined)
    return isSound && compiled ? subjectOf({ board: rowsOf(compiled.board).join('|') }) : { lines };
  const entryName = compiled?.entryName;
  if (isTooLargeToShow && !wanted.spec) return { lines: [], source, isReady: true };
  const name = entryName ? [make('p', {}, `Its entry is ${entryName}.`)] : [];
  return {
    lines: [...name, ...lines],
    source: wanted.spec && !entryName ? undefined : source,
    isReady: isSound,
    entryName,
  };
}

/**
 * A proof of a drawn board is of its claim, and that of any other bare board is of its value.
 * @param {string} board
 * @returns {Subject}
 */
function claimAbout(board) {
  const own = state.take.subject === 'draw' && state.draw.claim.trim();
  if (own) {
    const source = { board, claim: own };
    const { answer, fault } = ask({ kind: 'judge', source }, { label: 'Checking the claim' });
    const lines = answer ? [verdictLine(answer.verdict)] : fault ? [faultLine(fault)] : [];
    if (answer?.verdict.kind === 'fails')
      lines.push(make('p', {}, 'So the file proves a comparison that contradicts your claim.'));
    return { lines, source, isReady: answer !== undefined };
  }
  const { answer, fault } = ask({ kind: 'readGame', text: `Konane("${board}")` }, { label: 'Solving' });
  if (!answer) return { lines: fault ? [faultLine(fault)] : [] };
  if (!isShort(answer.value))
    return noSubject('Its value is too long to state here. Under Draw, type a claim.');
  return { lines: [], source: { board, claim: `board == ${answer.value}` }, isReady: true };
}

/** @returns {Subject} */
function boardOfChosenTab() {
  const { subject } = state.take;
  if (subject === 'draw') return subjectOf({ board: drawnPosition() });
  if (subject === 'play') return subjectOf(state.play.games[0].source);
  if (subject === 'analyse')
    return state.analyse.record.trim()
      ? subjectOf(recordSource())
      : noSubject('Under Analyse, paste a record.');
  if (subject === 'compile') {
    enterTypedGame();
    return state.compile.game.trim() ? subjectOf(compiledSource()) : noSubject('Under Compile, type a game.');
  }
  const { source } = readOpenFile();
  return source ? subjectOf(source) : noSubject('Under Open, choose a file, and press “Show the board”.');
}

/** @returns {Subject} */
export function chosenSubject() {
  const subject = boardOfChosenTab();
  const board = subject.source?.board;
  const chosen = board && state.take.format === 'proof' ? claimAbout(board) : subject;
  const tab = state.take.subject;
  const { moves } = (tab === 'play' ? state.play.games[0] : state[tab]).progress;
  if (tab === 'draw' || moves.length === 0 || !chosen.source) return chosen;
  const note =
    'this is the board before any move; for a later position, choose “Edit this position as a drawing”';
  return { ...chosen, lines: [...chosen.lines, ...noteLines([note])] };
}
