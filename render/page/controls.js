import { rowsOf } from './data.js';
import { byId, find } from './dom.js';
import { ZOOM_STEP, listenToKeys } from './keyboard.js';
import { listenToPointers } from './pointer.js';
import { opponentOf } from './rules.js';

/** @typedef {import('./table.js').Table} Table */

/**
 * @param {Table} table
 * @returns {void}
 */
export function startChosenGame(table) {
  const you = find('you', HTMLSelectElement).value === 'Right' ? 'Right' : 'Left';
  table.startGame(you, find('first', HTMLSelectElement).value === 'you' ? you : opponentOf(you));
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
  'start-game': startChosenGame,
  'leave-game': (table) => table.leaveGame(),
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
