import { rowsOf } from './commentary.js';
import { readData } from './data.js';
import { byId, find, make } from './dom.js';
import { ZOOM_STEP, listenToKeys } from './keyboard.js';
import { fragmentOf, readFragment } from './play.js';
import { listenToPointers } from './pointer.js';
import { showLegend } from './sidebar.js';
import { Table } from './table.js';

const page = readData();
const boardCanvas = find('board', HTMLCanvasElement);
const chooser = find('chooser', HTMLSelectElement);
/** @type {Table | undefined} */
let openTable;

/** @returns {Table} */
function currentTable() {
  if (!openTable) throw new Error('No board is open.');
  return openTable;
}

/**
 * @param {number} index
 * @returns {string}
 */
function nameOfBoard(index) {
  const { title, caption, positions } = page.boards[index];
  return `${index + 1}. ${[title || caption, positions[0]?.value].filter(Boolean).join(': ') || 'A board'}`;
}

/**
 * @param {string} fault This is empty if there is none.
 * @returns {void}
 */
function showNotice(fault) {
  byId('notice').hidden = !fault;
  byId('notice').textContent = fault && `The link is damaged: ${fault}.`;
}

/**
 * @param {number} index
 * @param {string[]} [moves] Without them, the board opens as its author chose.
 * @returns {void}
 */
function openBoard(index, moves) {
  const data = page.boards[index];
  let isOpening = true;
  openTable?.halt();
  const table = new Table(data, (played) => {
    // The address keeps a damaged link until the reader moves, so that it can be mended.
    if (isOpening) return;
    showNotice('');
    history.replaceState(null, '', fragmentOf(index, played));
  });
  openTable = table;
  const value = data.positions[0]?.value;
  document.title = byId('title').textContent =
    page.title || (value ? `A Konane board worth ${value}` : 'A Konane board');
  byId('caption').textContent = [data.title, data.caption, page.caption].filter(Boolean).join('\n');
  boardCanvas.setAttribute('aria-label', `Konane board of ${data.width} by ${data.height} cells`);
  chooser.selectedIndex = index;
  byId('tree-section').hidden = data.tree.length === 0;
  byId('opposing').hidden = !data.isWhole;
  find('legal-section', HTMLDetailsElement).open = data.isWhole;
  showLegend(table);

  const wanted = moves ?? data.played;
  const legal = table.play.prepare(wanted);
  table.play.goTo(legal);
  if (!moves) table.play.prepare(data.coming);
  showNotice(legal < wanted.length ? `its move ${legal + 1} is not legal, so play stops before it` : '');
  table.camera.resize(boardCanvas.clientWidth, boardCanvas.clientHeight);
  table.settle();
  isOpening = false;
}

/** @returns {void} */
function openAddress() {
  const { board, moves, fault } = readFragment(location.hash, page.boards.length);
  openBoard(board, location.hash.includes('moves=') ? moves : undefined);
  if (fault) showNotice(`${fault}, so the page shows its start`);
}

/** @type {Record<string, (table: Table) => void>} */
const BUTTONS = {
  reset: (table) => table.reset(),
  undo: (table) => table.undo(),
  redo: (table) => table.redo(),
  'play-on': (table) => table.playOn(),
  'zoom-in': (table) => table.look((camera) => camera.zoom(ZOOM_STEP)),
  'zoom-out': (table) => table.look((camera) => camera.zoom(1 / ZOOM_STEP)),
  fit: (table) => table.look((camera) => camera.fit()),
  download: (table) => {
    const link = find('download', HTMLAnchorElement);
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([`${rowsOf(table.data).join('\n')}\n`], { type: 'text/plain' }));
  },
};

for (const [id, action] of Object.entries(BUTTONS))
  byId(id).addEventListener('click', () => action(currentTable()));
chooser.append(...page.boards.map((_, index) => make('option', {}, nameOfBoard(index))));
byId('choosing').hidden = page.boards.length === 1;
chooser.addEventListener('change', () => {
  openBoard(chooser.selectedIndex);
  history.replaceState(null, '', fragmentOf(chooser.selectedIndex, currentTable().play.played()));
});
byId('opponent').addEventListener('change', () => currentTable().reply());
listenToPointers(boardCanvas, currentTable);
listenToKeys(boardCanvas, currentTable);
addEventListener('hashchange', openAddress);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
  currentTable().painter.forget();
  currentTable().repaint();
});
openAddress();
new ResizeObserver(() =>
  currentTable().look((camera) => camera.resize(boardCanvas.clientWidth, boardCanvas.clientHeight)),
).observe(boardCanvas);
