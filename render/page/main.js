import { progressIn, progressText, showInAddress } from './address.js';
import { connectControls } from './controls.js';
import { isRecord, isShort } from './data.js';
import { byId, find, make } from './dom.js';
import { knowledgeAfter } from './knowledge.js';
import { showLinkFault } from './sidebar.js';
import { Table } from './table.js';

/** @type {import('./data.js').PageData} */
const page = JSON.parse(byId('data').textContent ?? '');
const chooser = find('chooser', HTMLSelectElement);
/** @type {Table[]} Each board keeps its moves while another is open. */
const tables = [];
let openIndex = 0;
let isOpening = false;

/** @type {(data: import('./data.js').BoardData, isHidden: boolean) => string} */
const shortValueOf = ({ positions }, isHidden) =>
  !isHidden && positions[0] && isShort(positions[0].value) ? positions[0].value : '';

/**
 * @param {number} index
 * @returns {string}
 */
function nameOfBoard(index) {
  const data = page.boards[index];
  const words = [data.title || data.caption, shortValueOf(data, data.isExercise)];
  return `${index + 1}. ${words.filter(Boolean).join(': ') || 'A board'}`;
}

/** @returns {void} */
function showAddress() {
  showLinkFault('');
  showInAddress(
    `#${openIndex > 0 ? `board=${openIndex + 1}&` : ''}${progressText(tables[openIndex].progress())}`,
  );
}

/**
 * @param {Table} table
 * @returns {void}
 */
function onChange(table) {
  const value = shortValueOf(table.data, table.isExercise);
  document.title = byId('title').textContent =
    page.title || (value ? `A Konane board worth ${value}` : 'A Konane board');
  // The address keeps a damaged link until the reader moves, so that it can be mended.
  if (!isOpening) showAddress();
  const turn = table.turn();
  const best = turn && knowledgeAfter(table.data, table.play.played()).position?.best?.[turn];
  if (table.awaitsReply && best) table.answer(best, false);
}

/**
 * @param {number} index
 * @param {import('./address.js').Progress} [progress] Without it, the board is as it was left.
 * @returns {void}
 */
function openBoard(index, progress) {
  const data = page.boards[index];
  tables[openIndex]?.halt();
  const left = tables[index];
  const table = (tables[index] ??= new Table(data, { onChange, isLive: false }));
  chooser.selectedIndex = openIndex = index;
  byId('caption').textContent = [data.title, data.caption, page.caption].filter(Boolean).join('\n');
  find('legal-section', HTMLDetailsElement).open = data.isWhole || isRecord(data);
  isOpening = true;
  if (left && !progress) table.show();
  else showLinkFault(table.open(progress));
  isOpening = false;
}

/** @returns {void} */
function openAddress() {
  // Mail and social sites add keys of their own, some of them after a question mark.
  const fields = new URLSearchParams(location.hash.slice(1).replace('?', '&'));
  const index = Number(fields.get('board') ?? 1) - 1;
  const isBoard = page.boards[index] !== undefined;
  const progress = progressIn(fields);
  const isMoves = fields.getAll('moves').length <= 1 && (progress || ![...fields.values()].includes(''));
  openBoard(isBoard ? index : 0, isBoard && isMoves ? progress : undefined);
  if (!isBoard || !isMoves)
    showLinkFault(
      `${isBoard ? 'it is not a list of moves' : 'it names no board of this page'}, so the page shows its start`,
    );
}

chooser.append(...page.boards.map((_, index) => make('option', {}, nameOfBoard(index))));
byId('choosing').hidden = page.boards.length === 1;
chooser.addEventListener('change', () => {
  openBoard(chooser.selectedIndex);
  showAddress();
});
addEventListener('hashchange', openAddress);
openAddress();
connectControls(() => tables[openIndex]);
