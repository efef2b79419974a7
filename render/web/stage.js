// The stage holds the board that is on the table, and enters into its data what the program finds out about it.
import { byId, find } from '../page/dom.js';
import { showLinkFault } from '../page/sidebar.js';
import { Table } from '../page/table.js';
import { review } from './agenda.js';
import { bareBoard, openingOf, textOfBoard } from './boards.js';
import { state, writeLink } from './state.js';
import { faultLine, noteLines, verdictLine } from './words.js';

/** @typedef {import('./messages.js').Findings} Findings */
/** @typedef {import('../page/data.js').Position} Position */
/** @template Answer @typedef {import('./agenda.js').Job<Answer> | undefined} Plan */

// On a board of more cells than this, solving every move would seldom end, so only those that are played are explained.
const MOST_CELLS_SOLVED = 400;
const SECONDS_FOR_A_REPLY = 3;

/** @type {import('../page/table.js').Host} */
const host = {
  isLive: true,
  onChange: (table) => {
    if (table !== stage.table) return;
    byId('turn').textContent = byId('commentary').querySelector('strong')?.textContent ?? '';
    if (!stage.isShown) return;
    if (JSON.stringify(state.progress) !== JSON.stringify(table.progress())) {
      state.progress = table.progress();
      showLinkFault('');
      void writeLink();
    }
    review();
  },
};

export const stage = {
  table: new Table(bareBoard('.'), host),
  // This is the source of the board that is wanted, as text.
  key: '',
  // That board is on the table,
  isShown: false,
  // and nothing is left to verify.
  isSettled: false,
  /** @type {Set<string>} These questions about the board have been answered. */
  asked: new Set(),
};

/** @returns {import('./messages.js').Source} */
export function currentSource() {
  if (state.on === 'drawing') return { board: state.drawing };
  if (state.on === 'opening') return { board: openingOf(state.opening) };
  if (state.on === 'record') return { record: state.record, opening: state.recordOpening };
  if (state.on === 'entry') return { spec: state.file, entry: Number(state.entry) };
  const { game, strategy, edgeFree, checkerboard } = state;
  return { game, strategy, edgeFree: Boolean(edgeFree), checkerboard: Boolean(checkerboard) };
}

/** @type {() => import('./messages.js').Attachments} */
export const currentFiles = () => (state.on === 'entry' ? state.files : {});

/**
 * @param {import('../page/data.js').BoardData} data
 * @returns {void}
 */
export function putOnTable(data) {
  const old = stage.table;
  old.halt();
  const table = new Table(data, host);
  if (old.data.width === data.width && old.data.height === data.height) {
    const { cell, centre, isFitted } = old.camera;
    const { cursor, showsCursor } = old.hand;
    Object.assign(table.camera, { cell, centre, isFitted });
    Object.assign(table.hand, { cursor, showsCursor });
  }
  table.hand.pen = old.hand.pen;
  Object.assign(stage, { table, isShown: false, asked: new Set() });
  byId('table').hidden = false;
  find('legal-section', HTMLDetailsElement).open = data.cells.length <= MOST_CELLS_SOLVED;
  const fault = table.open(state.progress);
  if (fault) showLinkFault(fault);
  stage.isShown = true;
}

/**
 * Brings the table into line with the state.
 * @param {boolean} isForced The board is made again even if it is the same.
 * @returns {void}
 */
export function setStage(isForced = false) {
  const source = currentSource();
  if (JSON.stringify(source) === stage.key && !isForced) return;
  stage.table.halt();
  Object.assign(stage, {
    key: JSON.stringify(source),
    isShown: false,
    isSettled: source.board !== undefined,
  });
  byId('result').replaceChildren();
  if (source.board) putOnTable(bareBoard(source.board));
  else byId('table').hidden = true;
}

/** @returns {Plan<import('./messages.js').Compiled>} */
export function planCompiling() {
  if (stage.isSettled || state.on === 'record') return undefined;
  return {
    label: stage.isShown ? 'Verifying the board' : 'Laying out the board',
    question: { kind: 'compile', source: currentSource() },
    files: currentFiles(),
    isPatient: true,
    take: ({ board, stones, method, verdict, notes }, isLast) => {
      stage.isSettled = isLast && verdict?.kind !== 'undecided';
      const size = `${board.width} × ${board.height} cells and ${stones.toLocaleString('en')} stones`;
      const words = state.on === 'game' ? `this board, of ${size}, has the game’s value` : undefined;
      byId('result').replaceChildren(
        ...(verdict
          ? [verdictLine(verdict, words)]
          : isLast
            ? []
            : [`The board has ${size}. It is not verified yet.`]),
        ...noteLines([
          ...(state.strategy === 'compact' && method ? [`it is ${method}`] : []),
          ...(notes ?? []),
        ]),
      );
      putOnTable(board);
    },
    fail: (fault) => {
      stage.isSettled = true;
      byId('result').replaceChildren(faultLine(fault));
    },
  };
}

/**
 * Gives the position after the moves, and makes an empty one if need be.
 * @param {string[]} moves
 * @returns {Position}
 */
function positionAfter(moves) {
  const { positions } = stage.table.data;
  /** @type {() => number} */
  const added = () => positions.push({ value: '', outcome: '', steps: {} }) - 1;
  if (positions.length === 0) added();
  return moves.reduce((here, move) => positions[((here.steps[move] ??= {}).to ??= added())], positions[0]);
}

/**
 * @param {string} label
 * @param {string} kind
 * @param {string[]} moves These lead to the position that is asked about.
 * @param {string} [about]
 * @returns {Plan<Findings>}
 */
function inquiryInto(label, kind, moves, about) {
  const question = { kind, source: currentSource(), moves: moves.join(' '), about };
  const key = JSON.stringify(question);
  if (!stage.isShown || !stage.isSettled || stage.table.sides || state.tab === 'take' || stage.asked.has(key))
    return undefined;
  return {
    label,
    question,
    files: currentFiles(),
    take: ({ steps, limit, value, outcome }, isLast) => {
      const position = positionAfter(moves);
      position.value = value ?? position.value;
      position.outcome = outcome ?? position.outcome;
      for (const [move, { after, ...found }] of Object.entries(steps)) {
        Object.assign((position.steps[move] ??= {}), found);
        if (after) Object.assign(positionAfter([...moves, move]), after);
      }
      if (isLast && !limit) stage.asked.add(key);
      stage.table.refresh();
    },
    fail: (fault) => {
      stage.asked.add(key);
      byId('result').replaceChildren(faultLine(fault));
    },
  };
}

/** @returns {Plan<Findings>} */
export function planSolving() {
  const { data, knowledge, play } = stage.table;
  if (knowledge.position?.remark) return undefined;
  if (data.cells.length > MOST_CELLS_SOLVED && (knowledge.position?.value || knowledge.story))
    return undefined;
  return inquiryInto('Solving', data.cells.length > MOST_CELLS_SOLVED ? 'explain' : 'solve', play.played());
}

/** @returns {Plan<Findings>} */
export function planExplaining() {
  const { data, knowledge, play } = stage.table;
  const before = play.played().slice(0, -1);
  // On a small board whose value is out of reach, who wins matters more than a story.
  const isHopeless = () => data.cells.length <= MOST_CELLS_SOLVED && !positionAfter(before).value;
  if (play.count === 0 || knowledge.story || knowledge.position?.remark || isHopeless()) return undefined;
  return inquiryInto('Explaining the move', 'explain', before, play.last()?.text);
}

/** @returns {Plan<{move: string, wins?: boolean}>} */
export function planReply() {
  const { table } = stage;
  if (!table.awaitsReply) return undefined;
  return {
    label: 'Choosing a move',
    question: {
      kind: 'reply',
      rows: textOfBoard(table.play.board),
      player: table.turn(),
      seconds: SECONDS_FOR_A_REPLY,
    },
    take: ({ move, wins }) => table.answer(move, wins === undefined),
    fail: (fault) => {
      byId('result').replaceChildren(faultLine(fault));
      table.leaveGame();
    },
  };
}

/**
 * Changes the state, and brings all that depends on it up to date.
 * @param {Partial<typeof state>} changes
 * @param {boolean} isForced
 * @returns {void}
 */
export function change(changes, isForced = false) {
  Object.assign(state, changes);
  if (isForced || JSON.stringify(currentSource()) !== stage.key) state.progress = { moves: [] };
  showLinkFault('');
  setStage(isForced);
  dispatchEvent(new Event('statechange'));
  void writeLink();
  review();
}
