// Moves may be made on the drawing. The claim, the text and the tools are all about the position that is shown.
import { byId, find } from '../page/dom.js';
import { rowsAfter } from '../page/play.js';
import { ask, tryAgain, update } from './answers.js';
import { LONGEST_SIDE, bareBoard, openingOf, resized } from './boards.js';
import { Field } from './field.js';
import { tableOnShow } from './stage.js';
import { noProgress, state } from './state.js';
import { faultLine, noteLines, verdictLine } from './words.js';

const rowsField = new Field('rows', (text) => (state.draw.typedRows = text));
const claimField = new Field(
  'claim',
  (claim) => Object.assign(state.draw, { claim, isClaimEntered: false }),
  enterClaim,
);
const sizeBoxes = [find('columns', HTMLInputElement), find('height', HTMLInputElement)];
/** @type {import('./state.js').Drawing[]} These were on the table before `state.draw.previous`. */
const earlierDrawings = [];
// The stroke that is under way puts this symbol in each cell.
const stroke = { symbol: '.', hasChangedCell: false };

/** @type {() => string} */
const chosenTool = () =>
  /** @type {HTMLInputElement} */ (document.querySelector('[name=tool]:checked')).value;

/** @returns {string} */
export function drawnPosition() {
  const { drawing, progress } = state.draw;
  return progress.moves.length === 0 ? drawing : rowsAfter(bareBoard(drawing), progress.moves);
}

/**
 * @param {string} rows
 * @param {boolean} canBeTakenBack
 * @returns {void}
 */
export function redraw(rows, canBeTakenBack = true) {
  const { drawing, progress } = state.draw;
  state.draw.typedRows = undefined;
  update();
  if (rows === drawnPosition()) return;
  if (canBeTakenBack && state.draw.previous) earlierDrawings.push(state.draw.previous);
  if (canBeTakenBack) state.draw.previous = { drawing, progress };
  Object.assign(state.draw, { drawing: rows, progress: noProgress() });
}

/**
 * A stroke that starts on a cell with what the tool would put there erases.
 * @param {import('../page/rules.js').Cell[]} cells
 * @param {boolean} startsStroke
 * @param {string} [typed] This is put down whatever the tool.
 * @returns {void}
 */
function drawOn(cells, startsStroke, typed) {
  const { board } = tableOnShow().play;
  const symbols = [...drawnPosition()];
  const places = cells
    .filter(({ x, y }) => board.contains(x, y))
    .map(({ x, y }) => (board.height - 1 - y) * (board.width + 1) + x);
  if (startsStroke) {
    stroke.symbol = typed ?? (symbols[places[0]] === chosenTool() ? '.' : chosenTool());
    stroke.hasChangedCell = false;
  }
  if (places.every((place) => symbols[place] === stroke.symbol)) return;
  for (const place of places) symbols[place] = stroke.symbol;
  redraw(symbols.join(''), !stroke.hasChangedCell);
  stroke.hasChangedCell = true;
}

/** @returns {void} */
function enterClaim() {
  state.draw.isClaimEntered = true;
  tryAgain();
}

/** @type {WeakSet<object>} The boards of these answers have become the drawing. */
const adoptedRows = new WeakSet();

/**
 * Text that is a board becomes the drawing. It stays as it was typed until the position changes in another way.
 * @returns {void}
 */
function showRows() {
  const text = state.draw.typedRows;
  /** @type {Partial<import('./answers.js').Inquiry<{rows: string}>>} */
  const { answer, fault } = text === undefined ? {} : ask({ kind: 'readBoard', text });
  if (answer && !adoptedRows.has(answer)) {
    adoptedRows.add(answer);
    redraw(answer.rows);
    state.draw.typedRows = text;
  }
  if (answer && answer.rows !== drawnPosition()) state.draw.typedRows = undefined;
  const shown = state.draw.typedRows ?? drawnPosition().replaceAll('|', '\n');
  rowsField.show(shown, fault ? [faultLine(fault)] : [], fault);
}

/**
 * @param {string} board
 * @returns {void}
 */
function showClaim(board) {
  const { claim, isClaimEntered } = state.draw;
  /** @type {Partial<import('./answers.js').Inquiry<{verdict: import('./messages.js').Judgement, notes: string[]}>>} */
  const { answer, fault } =
    isClaimEntered && claim.trim()
      ? ask({ kind: 'judge', source: { board, claim } }, { label: 'Checking the claim' })
      : {};
  const reply = answer
    ? [verdictLine(answer.verdict), ...noteLines(answer.notes)]
    : fault
      ? [faultLine(fault)]
      : [];
  claimField.show(claim, reply, fault);
}

/** @returns {import('./main.js').TabView} */
export function showDrawing() {
  showRows();
  const position = drawnPosition();
  showClaim(position);
  const rows = position.split('|');
  for (const [index, side] of [rows[0].length, rows.length].entries()) {
    // A number that is being typed stays until the board has another size.
    if (sizeBoxes[index].dataset.side !== String(side))
      sizeBoxes[index].value = sizeBoxes[index].dataset.side = String(side);
  }
  byId('take-back').setAttribute('aria-disabled', String(!state.draw.previous));
  return {
    result: [],
    setting: { source: { board: state.draw.drawing }, keeper: state.draw },
    pen: chosenTool() === 'move' ? undefined : drawOn,
  };
}

for (const box of sizeBoxes) {
  box.addEventListener('change', () => {
    const isSide =
      Number.isInteger(box.valueAsNumber) && box.valueAsNumber >= 1 && box.valueAsNumber <= LONGEST_SIDE;
    box.setCustomValidity(
      isSide ? '' : `Give a whole number from 1 to ${LONGEST_SIDE}, or paste a larger board.`,
    );
    if (!box.reportValidity()) return;
    const [width, height] = sizeBoxes.map((one) => Number(one === box ? one.value : one.dataset.side));
    redraw(resized(drawnPosition(), width, height));
  });
}
byId('tools').addEventListener('change', update);
byId('check').addEventListener('click', enterClaim);
byId('take-back').addEventListener('click', () => {
  Object.assign(state.draw, state.draw.previous, { previous: earlierDrawings.pop(), typedRows: undefined });
  update();
});
byId('start-from').addEventListener('change', () => {
  const choice = find('start-from', HTMLSelectElement);
  redraw(choice.value === 'empty' ? state.draw.drawing.replace(/[^|]/g, '.') : openingOf(choice.value));
  choice.selectedIndex = 0;
});
byId('board').addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  const { pen, cursor, showsCursor } = tableOnShow().hand;
  const symbol = key === 'Delete' || key === 'Backspace' ? '.' : key.toLowerCase();
  if (pen && cursor && showsCursor && /^[xo#.]$/.test(symbol) && !ctrlKey && !metaKey)
    drawOn([cursor], true, symbol);
});
