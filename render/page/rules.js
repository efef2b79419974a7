// The rules of Konane. Cells count from 0,0 at the bottom left.

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{from: Cell, to: Cell}} Move */

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const BLOCKED = 3;
const SYMBOLS = '.xo#';
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @type {(cell: Cell) => string} */
export const cellText = (cell) => `${cell.x},${cell.y}`;
/** @type {(move: Move) => string} */
export const moveText = (move) => `${cellText(move.from)}-${cellText(move.to)}`;
/** @type {(x: number) => string} After z come aa, ab and so on. */
export const columnLetters = (x) =>
  (x < 26 ? '' : columnLetters(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));
/** @type {(data: {hasLetters?: boolean}, text: string) => string} Gives cells and moves the names that the reader sees. */
export const named = ({ hasLetters }, text) =>
  hasLetters
    ? text.replace(/(\d+),(\d+)/g, (_, x, y) => `${columnLetters(Number(x))}${Number(y) + 1}`)
    : text;
/** @type {(data: import('./data.js').BoardData, text: string) => string} A record calls the players by their colours. */
export const withPlayersNamed = ({ numbers }, text) =>
  numbers.length > 0 ? text.replace(/\bLeft\b/g, 'Black').replace(/\bRight\b/g, 'White') : text;
/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a.x === b.x && a.y === b.y;
/** @type {(content: number) => boolean} */
export const isStone = (content) => content === BLACK || content === WHITE;
/** @type {(stone: number) => number} */
export const enemyOf = (stone) => BLACK + WHITE - stone;
/** @type {(stone: number) => import('./data.js').Player} */
export const playerOf = (stone) => (stone === BLACK ? 'Left' : 'Right');

/** @type {(player: import('./data.js').Player) => import('./data.js').Player} */
export const opponentOf = (player) => (player === 'Left' ? 'Right' : 'Left');

/**
 * Text that is no move gives one that is never legal.
 * @param {string} text
 * @returns {Move}
 */
export function parseMove(text) {
  const [fromX, fromY, toX, toY] = /^(\d{1,9}),(\d{1,9})-(\d{1,9}),(\d{1,9})$/
    .exec(text)
    ?.slice(1)
    .map(Number) ?? [-1, -1, -1, -1];
  return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
}

/**
 * Lists the cells of a line, with both its ends. In a move, those at odd places are the captured ones.
 * @param {Move} move
 * @returns {Cell[]}
 */
export function cellsAlong({ from, to }) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: length + 1 }, (_, index) => ({
    x: from.x + Math.round((index * (to.x - from.x)) / (length || 1)),
    y: from.y + Math.round((index * (to.y - from.y)) / (length || 1)),
  }));
}

export class Board {
  /**
   * @param {number} width
   * @param {number} height
   * @param {string} symbols These are the rows, from the top down.
   */
  constructor(width, height, symbols) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array(width * height);
    for (let index = 0; index < symbols.length; ++index) this.cells[index] = SYMBOLS.indexOf(symbols[index]);
  }

  /** @type {(x: number, y: number) => boolean} */
  contains = (x, y) => x >= 0 && x < this.width && y >= 0 && y < this.height;
  /** @type {(x: number, y: number) => number} */
  indexOf = (x, y) => (this.height - 1 - y) * this.width + x;
  /** @type {(x: number, y: number) => number} */
  at = (x, y) => (this.contains(x, y) ? this.cells[this.indexOf(x, y)] : BLOCKED);

  /**
   * @param {Cell} from
   * @returns {Move[]}
   */
  movesFrom(from) {
    const stone = this.at(from.x, from.y);
    const moves = [];
    for (const [dx, dy] of isStone(stone) ? STEPS : []) {
      let { x, y } = from;
      while (this.at(x + dx, y + dy) === enemyOf(stone) && this.at(x + 2 * dx, y + 2 * dy) === EMPTY) {
        x += 2 * dx;
        y += 2 * dy;
        moves.push({ from, to: { x, y } });
      }
    }
    return moves;
  }

  /**
   * Lists the moves of both players.
   * @returns {Move[]}
   */
  moves() {
    const moves = [];
    for (let index = 0; index < this.cells.length; ++index) {
      if (this.cells[index] === EMPTY) continue;
      for (const move of this.movesFrom({
        x: index % this.width,
        y: this.height - 1 - Math.floor(index / this.width),
      }))
        moves.push(move);
    }
    return moves;
  }

  /** @returns {string} These are the rows from the top down, joined by `|`. */
  text() {
    const { cells, width, height } = this;
    return Array.from({ length: height }, (_, row) =>
      Array.from(cells.subarray(row * width, (row + 1) * width), (content) => SYMBOLS[content]).join(''),
    ).join('|');
  }

  /** @type {(move: Move) => boolean} */
  isLegal = (move) => this.movesFrom(move.from).some((legal) => sameCell(legal.to, move.to));

  /**
   * @param {Move} move
   * @returns {void}
   */
  play(move) {
    const stone = this.at(move.from.x, move.from.y);
    for (const { x, y } of cellsAlong(move)) this.cells[this.indexOf(x, y)] = EMPTY;
    this.cells[this.indexOf(move.to.x, move.to.y)] = stone;
  }

  /**
   * @param {Move} move This was the last to be played.
   * @returns {void}
   */
  takeBack(move) {
    const stone = this.at(move.to.x, move.to.y);
    cellsAlong(move).forEach(({ x, y }, index) => {
      this.cells[this.indexOf(x, y)] = index === 0 ? stone : index % 2 === 1 ? enemyOf(stone) : EMPTY;
    });
  }
}
