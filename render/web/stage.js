// The tabs share a canvas and a sidebar, but each has a table of its own, which is made anew whenever its board changes.
import { byId, find } from '../page/dom.js';
import { showLinkFault } from '../page/sidebar.js';
import { Table } from '../page/table.js';
import { update } from './answers.js';
import { textOfQuestion } from './asker.js';
import { bareBoard } from './boards.js';
import { MOST_CELLS_SOLVED } from './findings.js';
import { noProgress } from './state.js';

/**
 * @typedef {object} Setting This is the board that a tab wants on its table.
 * @property {import('./messages.js').Source} source
 * @property {{progress: import('../page/address.js').Progress}} keeper This part of the state keeps the reader's moves.
 * @property {import('../page/data.js').BoardData} [data] A source that is a board needs none.
 * @property {boolean} [isProvisional] The program is still verifying it, and may yet choose another.
 */
/**
 * @typedef {object} Seat
 * @property {Table} table
 * @property {Setting} setting
 * @property {string} sourceText
 * @property {import('../page/address.js').Progress} progress The table is at this, unless the keeper has another.
 * @property {boolean} hasMoved
 * @property {Set<string>} exhausted All that these questions can tell has been entered into the table's data.
 * @property {WeakSet<object>} entered So have these answers.
 */

/** @type {Map<string, Seat>} */
const seats = new Map();
/** @type {Seat | undefined} */
let seatOnShow;
let isSettingUp = false;

/** @type {import('../page/table.js').Host} */
const host = {
  isLive: true,
  onChange: (table) => {
    const seat = seatOnShow;
    if (table !== seat?.table || isSettingUp) return;
    if (JSON.stringify(seat.progress) !== JSON.stringify(table.progress())) {
      seat.setting.keeper.progress = seat.progress = table.progress();
      seat.hasMoved = true;
    }
    update();
  },
};
const idleTable = new Table(bareBoard('.'), host);

/** @type {() => Table} */
export const tableOnShow = () => seatOnShow?.table ?? idleTable;
/** @type {(tab: string) => Table | undefined} */
export const tableOf = (tab) => seats.get(tab)?.table;

/**
 * @param {Setting} setting
 * @param {Seat | undefined} old The view stays as it was there, if the board has the same size.
 * @returns {Seat}
 */
function newSeat(setting, old) {
  const data = setting.data ?? bareBoard(setting.source.board ?? '.');
  const table = new Table(data, host);
  if (old?.table.data.width === data.width && old.table.data.height === data.height) {
    const { cell, centre, isFitted } = old.table.camera;
    const { cursor, showsCursor } = old.table.hand;
    Object.assign(table.camera, { cell, centre, isFitted });
    Object.assign(table.hand, { cursor, showsCursor });
  }
  const sourceText = textOfQuestion(setting.source);
  // Moves on a board that the program has since passed over mean nothing on this one.
  if (old?.sourceText === sourceText && old.hasMoved && old.table.data.cells !== data.cells)
    setting.keeper.progress = noProgress();
  const known = { exhausted: new Set(), entered: new WeakSet() };
  return { table, setting, sourceText, progress: noProgress(), hasMoved: false, ...known };
}

/**
 * Shows the tab's board, or none.
 * @param {string} tab
 * @param {Setting | undefined} setting
 * @param {import('../page/hand.js').Hand['pen']} [pen]
 * @returns {Seat | undefined}
 */
export function showBoard(tab, setting, pen) {
  const [before, old] = [seatOnShow, seats.get(tab)];
  const isSame =
    setting && old?.sourceText === textOfQuestion(setting.source) && old.setting.data === setting.data;
  const seat = (seatOnShow = setting && (isSame ? old : newSeat(setting, old)));
  if (seat !== before) before?.table.halt();
  byId('table').hidden = !seat;
  if (!seat || !setting) {
    seats.delete(tab);
    return undefined;
  }
  seats.set(tab, Object.assign(seat, { setting }));
  const { table } = seat;
  const isNewPen = table.hand.pen !== pen;
  table.hand.pen = pen;
  if (seat !== before)
    find('legal-section', HTMLDetailsElement).open = table.data.cells.length <= MOST_CELLS_SOLVED;
  isSettingUp = true;
  if (seat.progress !== setting.keeper.progress) {
    seat.progress = setting.keeper.progress;
    const fault = table.open(seat.progress);
    if (fault && !setting.isProvisional) showLinkFault(fault);
  } else if (seat !== before || isNewPen) table.show();
  isSettingUp = false;
  return seat;
}
