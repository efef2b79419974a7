// These ask the program about the position on a table, and enter what it finds into that table's data.
import { noteJudged } from '../page/game.js';
import { recordText, turnAfter } from '../page/match.js';
import { ask } from './answers.js';

/** @typedef {import('./stage.js').Seat} Seat */
/** @typedef {import('./messages.js').Fault} Fault */
/** @typedef {import('../page/data.js').Position} Position */

// On a board of more cells than this, solving every move would seldom end, so only those that are played are explained.
export const MOST_CELLS_SOLVED = 400;
const SECONDS_FOR_A_REPLY = 3;
const SECONDS_FOR_A_RECORD = 15;

/**
 * @param {import('./messages.js').Source} source
 * @returns {import('./answers.js').Inquiry<import('./messages.js').Analysis>}
 */
export function askForAnalysis(source) {
  return ask(
    { kind: 'analyse', source, seconds: SECONDS_FOR_A_RECORD },
    { label: `Analysing the game, for up to ${SECONDS_FOR_A_RECORD} s` },
  );
}

/**
 * Gives the position after the moves, and makes an empty one if need be.
 * @param {import('../page/data.js').BoardData} data
 * @param {string[]} moves
 * @returns {Position}
 */
function positionAfter({ positions }, moves) {
  /** @type {() => number} */
  const added = () => positions.push({ value: '', outcome: '', steps: {} }) - 1;
  if (positions.length === 0) added();
  return moves.reduce((here, move) => positions[((here.steps[move] ??= {}).to ??= added())], positions[0]);
}

/**
 * @param {Seat} seat
 * @param {string} label
 * @param {string} kind
 * @param {string[]} moves These lead to the position that is asked about.
 * @param {string} [about]
 * @returns {Fault | undefined}
 */
function inquire({ table, setting, exhausted, entered }, label, kind, moves, about) {
  const name = JSON.stringify([kind, moves, about]);
  if (exhausted.has(name)) return undefined;
  /** @type {import('./answers.js').Inquiry<import('./messages.js').Findings>} */
  const { latest, answer, fault, halt } = ask(
    { kind, source: setting.source, moves: moves.join(' '), about },
    { label },
  );
  if (latest && !entered.has(latest)) {
    entered.add(latest);
    const position = positionAfter(table.data, moves);
    position.value = latest.value ?? position.value;
    position.outcome = latest.outcome ?? position.outcome;
    for (const [move, { after, ...found }] of Object.entries(latest.steps)) {
      Object.assign((position.steps[move] ??= {}), found);
      if (after) Object.assign(positionAfter(table.data, [...moves, move]), after);
    }
    table.refresh();
  }
  if (answer && !answer.limit) exhausted.add(name);
  return halt ? undefined : (fault ?? answer?.limit);
}

/**
 * @param {Seat} seat
 * @returns {Fault | undefined}
 */
function explainLastMove(seat) {
  const { data, knowledge, play } = seat.table;
  const before = play.played().slice(0, -1);
  // On a small board whose value is out of reach, who wins matters more than a story.
  const isHopeless = () => data.cells.length <= MOST_CELLS_SOLVED && !positionAfter(data, before).value;
  if (play.count === 0 || knowledge.story || isHopeless()) return undefined;
  return inquire(seat, 'Explaining the move', 'explain', before, play.last()?.text);
}

/**
 * @param {Seat} seat
 * @returns {Fault | undefined}
 */
function solvePosition(seat) {
  const { data, knowledge, play } = seat.table;
  const isSmall = data.cells.length <= MOST_CELLS_SOLVED;
  if (!isSmall && (knowledge.position?.value || knowledge.story)) return undefined;
  return inquire(seat, 'Solving', isSmall ? 'solve' : 'explain', play.played());
}

/**
 * @param {import('../page/table.js').Table} table
 * @returns {Fault | undefined}
 */
function chooseReply(table) {
  /** @type {import('./answers.js').Inquiry<{move: string, wins?: boolean}>} */
  const { answer, fault, halt } = ask(
    { kind: 'reply', rows: table.play.board.text(), player: table.turn(), seconds: SECONDS_FOR_A_REPLY },
    { label: 'Choosing a move' },
  );
  table.noteStopped(Boolean(halt ?? fault));
  if (answer) table.answer(answer.move, answer.wins === undefined);
  return fault;
}

/**
 * @param {import('../page/table.js').Table} table
 * @param {import('../page/match.js').Match} match
 * @returns {Fault | undefined}
 */
function judgeGame(table, match) {
  const { answer, fault, halt } = askForAnalysis({ record: recordText(table.data, match), opening: '' });
  table.noteStopped(Boolean(halt ?? fault));
  if (!answer) return fault;
  for (const [index, { steps }] of answer.board.positions.entries()) {
    const position = positionAfter(table.data, match.moves.slice(0, match.from + index));
    for (const [move, { wins, isMistake } = {}] of Object.entries(steps)) {
      if (wins !== undefined) Object.assign((position.steps[move] ??= {}), { wins, isMistake });
      if (wins) position.best = { ...position.best, [turnAfter(match, match.from + index)]: move };
    }
  }
  noteJudged(table, answer.critical === 0 ? 'all' : 'some');
  return undefined;
}

/**
 * Asks for whatever the table lacks.
 * @param {Seat} seat
 * @returns {Fault | undefined}
 */
export function askAboutPosition(seat) {
  const { table } = seat;
  if (table.awaitsReply) return chooseReply(table);
  if (table.match?.status === 'reviewed' && table.judged === 'none') {
    const fault = judgeGame(table, table.match);
    if (table.judged === 'none') return fault;
  }
  table.noteStopped(false);
  if (table.sides || table.knowledge.position?.remark || seat.setting.isProvisional) return undefined;
  const faults = [explainLastMove(seat), solvePosition(seat)];
  return faults.find(Boolean);
}
