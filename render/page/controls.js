import { rowsOf } from './data.js';
import { byId, copyText, find, markOverflow } from './dom.js';
import { leaveGame, resumeEarlierGame, resumeGame, reviewGame, startGame } from './game.js';
import { ZOOM_STEP, listenToKeys } from './keyboard.js';
import { listenToPointers } from './pointer.js';
import { sharedMoves } from './record.js';
import { opponentOf } from './rules.js';

/** @typedef {import('./table.js').Table} Table */

/** @returns {Pick<import('./match.js').Sides, 'you' | 'first'>} */
export function chosenSides() {
  const you = find('you', HTMLSelectElement).value === 'Right' ? 'Right' : 'Left';
  return { you, first: find('first', HTMLSelectElement).value === 'you' ? you : opponentOf(you) };
}

/** @type {Record<string, (table: Table) => void>} */
const BUTTONS = {
  reset: (table) => table.reset(),
  undo: (table) => table.undo(),
  redo: (table) => table.advance(),
  'play-on': (table) => table.playOn(),
  'zoom-in': (table) => table.zoom(ZOOM_STEP),
  'zoom-out': (table) => table.zoom(1 / ZOOM_STEP),
  fit: (table) => table.look((camera) => camera.fit()),
  'start-game': (table) => startGame(table, chosenSides()),
  'leave-game': leaveGame,
  'resume-game': resumeGame,
  'earlier-game-button': resumeEarlierGame,
  review: reviewGame,
  'copy-record': () => copyText(byId('record-text').textContent ?? '', 'record', byId('copy-record-reply')),
  'back-to-record': (table) => table.jumpAlongMainLine(sharedMoves(table)),
  reveal: (table) => {
    table.isExercise = false;
    table.settle();
  },
  download: (table) => {
    const link = find('download', HTMLAnchorElement);
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([`${rowsOf(table.data).join('\n')}\n`], { type: 'text/plain' }));
  },
};

/**
 * Makes the controls of `table.html` act on whichever table is open.
 * @param {() => Table} table
 * @returns {void}
 */
export function connectControls(table) {
  const canvas = find('board', HTMLCanvasElement);
  for (const [id, action] of Object.entries(BUTTONS))
    byId(id).addEventListener('click', () => action(table()));
  for (const id of ['you', 'first']) byId(id).addEventListener('change', () => table().refresh());
  addEventListener('scroll', markOverflow, { capture: true, passive: true });
  addEventListener('toggle', markOverflow, { capture: true });
  addEventListener('resize', markOverflow);
  // A canvas does not draw its text again when a font arrives.
  void document.fonts.load('1em Signs', '⧾').then(() => table().repaint());
  listenToPointers(canvas, table);
  listenToKeys(canvas, table);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
    table().painter.forget();
    table().repaint();
  });
  new ResizeObserver(() =>
    table().look((camera) => camera.resize(canvas.clientWidth, canvas.clientHeight)),
  ).observe(canvas);
}
