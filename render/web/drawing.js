import { byId, find } from '../page/dom.js';
import { forgive, review, typist } from './agenda.js';
import { LONGEST_SIDE, openingOf, resized, textOfBoard } from './boards.js';
import { Field } from './field.js';
import { change, stage } from './stage.js';
import { state, writeLink } from './state.js';
import { noteLines, verdictLine } from './words.js';

const rowsField = new Field('rows', readTypedRows);
const claimField = new Field('claim', readTypedClaim, checkTypedClaim);
const sizeBoxes = [find('columns', HTMLInputElement), find('height', HTMLInputElement)];
/** @type {string[]} These are the drawings before each stroke. */
const earlierDrawings = [];
// The stroke that is under way puts this in each cell.
let strokeSymbol = '.';
// This claim about this drawing has been judged, or is still being typed.
let judgedClaim = '';

/** @type {() => string} */
const chosenTool = () =>
  /** @type {HTMLInputElement} */ (document.querySelector('[name=tool]:checked')).value;
/** @type {() => string} */
const claimKey = () => `${state.drawing} ${state.claim}`;

/**
 * @param {string} drawing
 * @param {boolean} startsStroke
 * @returns {void}
 */
export function redraw(drawing, startsStroke = true) {
  if (startsStroke && drawing !== state.drawing) earlierDrawings.push(state.drawing);
  change({ tab: 'draw', on: 'drawing', drawing });
}

/**
 * A stroke that starts on a cell with what the tool would put there erases.
 * @param {import('../page/rules.js').Cell[]} cells
 * @param {boolean} startsStroke
 * @param {string} [typed] This is put down whatever the tool.
 * @returns {void}
 */
function drawOn(cells, startsStroke, typed) {
  const { board } = stage.table.play;
  const symbols = [...textOfBoard(board)];
  const places = cells
    .filter(({ x, y }) => board.contains(x, y))
    .map(({ x, y }) => (board.height - 1 - y) * (board.width + 1) + x);
  if (startsStroke) strokeSymbol = typed ?? (symbols[places[0]] === chosenTool() ? '.' : chosenTool());
  if (places.every((place) => symbols[place] === strokeSymbol)) return;
  for (const place of places) symbols[place] = strokeSymbol;
  redraw(symbols.join(''), startsStroke);
}

/** @returns {void} */
function readTypedRows() {
  typist.ask({
    question: { kind: 'readBoard', text: rowsField.box.value },
    /** @type {(answer: {rows: string}) => void} */
    take: ({ rows }) => {
      rowsField.say();
      redraw(rows);
    },
    fail: (fault) => rowsField.complain(fault),
  });
}

/** @returns {void} */
function readTypedClaim() {
  state.claim = claimField.box.value;
  judgedClaim = claimKey();
  claimField.say();
  void writeLink();
  review();
}

/** @returns {void} */
function checkTypedClaim() {
  judgedClaim = '';
  forgive();
  review();
}

/** @returns {import('./stage.js').Plan<{verdict: import('./messages.js').Judgement, notes: string[]}>} */
export function planJudging() {
  const key = claimKey();
  if (state.tab !== 'draw' || state.claim.trim() === '' || judgedClaim === key) return undefined;
  return {
    label: 'Checking the claim',
    question: { kind: 'judge', source: { board: state.drawing, claim: state.claim } },
    take: ({ verdict, notes }) => {
      if (verdict.kind !== 'undecided') judgedClaim = key;
      claimField.say(verdictLine(verdict), ...noteLines(notes));
    },
    fail: (fault) => {
      judgedClaim = key;
      claimField.complain(fault);
    },
  };
}

/** @returns {void} */
export function showDrawing() {
  const { table } = stage;
  const pen = state.tab === 'draw' && chosenTool() !== 'move' ? drawOn : undefined;
  document.body.classList.toggle('drawing', pen !== undefined);
  if (table.hand.pen !== pen) {
    table.hand.pen = pen;
    table.hand.letGo();
    table.refresh();
  }
  const rows = state.drawing.split('|');
  sizeBoxes[0].value = String(rows[0].length);
  sizeBoxes[1].value = String(rows.length);
  if (document.activeElement !== rowsField.box) {
    rowsField.fill(rows.join('\n'));
    rowsField.say();
  }
  claimField.fill(state.claim);
  if (judgedClaim !== claimKey()) {
    judgedClaim = '';
    claimField.say();
  }
  byId('take-back').setAttribute('aria-disabled', String(earlierDrawings.length === 0));
}

for (const box of sizeBoxes) {
  box.addEventListener('change', () => {
    const [width, height] = sizeBoxes.map(({ valueAsNumber }) => valueAsNumber);
    const isSide =
      Number.isInteger(box.valueAsNumber) && box.valueAsNumber >= 1 && box.valueAsNumber <= LONGEST_SIDE;
    box.setCustomValidity(
      isSide ? '' : `Give a whole number from 1 to ${LONGEST_SIDE}, or paste a larger board.`,
    );
    if (box.reportValidity() && width >= 1 && height >= 1) redraw(resized(state.drawing, width, height));
  });
}
byId('tools').addEventListener('change', showDrawing);
byId('check').addEventListener('click', checkTypedClaim);
byId('take-back').addEventListener('click', () => redraw(earlierDrawings.pop() ?? state.drawing, false));
byId('edit').addEventListener('click', () => redraw(textOfBoard(stage.table.play.board)));
byId('start-from').addEventListener('change', () => {
  const choice = find('start-from', HTMLSelectElement);
  redraw(choice.value === 'empty' ? state.drawing.replace(/[^|]/g, '.') : openingOf(choice.value));
  choice.selectedIndex = 0;
});
byId('board').addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  const { pen, cursor, showsCursor } = stage.table.hand;
  const symbol = key === 'Delete' || key === 'Backspace' ? '.' : key.toLowerCase();
  if (pen && cursor && showsCursor && /^[xo#.]$/.test(symbol) && !ctrlKey && !metaKey)
    drawOn([cursor], true, symbol);
});
