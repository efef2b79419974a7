/** @typedef {import('./table.js').Table} Table */

export const ZOOM_STEP = 1.5;

/** @type {Record<string, ((table: Table) => void) | undefined>} */
const KEYS = {
  arrowleft: (table) => table.hand.moveCursor(-1, 0),
  arrowright: (table) => table.hand.moveCursor(1, 0),
  arrowup: (table) => table.hand.moveCursor(0, 1),
  arrowdown: (table) => table.hand.moveCursor(0, -1),
  n: (table) => table.hand.cycleCursor(1),
  p: (table) => table.hand.cycleCursor(-1),
  enter: (table) => table.hand.chooseAtCursor(),
  ' ': (table) => table.hand.chooseAtCursor(),
  escape: (table) => table.hand.choose(undefined),
  u: (table) => table.undo(),
  r: (table) => table.advance(),
  '+': (table) => table.zoom(ZOOM_STEP),
  '=': (table) => table.zoom(ZOOM_STEP),
  '-': (table) => table.zoom(1 / ZOOM_STEP),
  f: (table) => table.look((camera) => camera.fit()),
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Table} table
 * @returns {void}
 */
export function listenToKeys(canvas, table) {
  canvas.addEventListener('keydown', (event) => {
    const action = KEYS[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(table());
  });
  canvas.addEventListener('blur', () => table().hand.hideCursor());
}
