import { Board, moveText, parseMove, playerOf, sameCell } from './rules.js';

/** @typedef {import('./rules.js').Move & {text: string, player: import('./data.js').Player, wasSeen?: boolean, isGuess?: boolean}} Turn */

/** A board, the moves that led to it, and the moves that are ready to follow. */
export class Play {
  /** @param {import('./data.js').BoardData} data */
  constructor(data) {
    this.board = new Board(data.width, data.height, data.cells);
    /** @type {Turn[]} */
    this.line = [];
    // So many moves of the line have been played.
    this.count = 0;
  }

  /** @type {() => string[]} */
  played = () => this.line.slice(0, this.count).map((turn) => turn.text);
  /** @type {() => string[]} */
  wholeLine = () => this.line.map((turn) => turn.text);
  /** @type {() => Turn | undefined} */
  last = () => this.line[this.count - 1];
  /** @type {() => Turn | undefined} */
  next = () => this.line[this.count];

  /**
   * Plays along the line, or back, until so many moves have been made.
   * @param {number} count
   * @returns {void}
   */
  goTo(count) {
    while (this.count > count) this.board.takeBack(this.line[--this.count]);
    while (this.count < count) this.board.play(this.line[this.count++]);
  }

  /**
   * Makes these the moves that follow, up to the first that is not legal.
   * @param {string[]} moves
   * @returns {number} So many were legal.
   */
  prepare(moves) {
    const now = this.count;
    this.line.length = now;
    for (const move of moves.map(parseMove)) {
      if (!this.board.isLegal(move)) break;
      this.line.push({
        ...move,
        text: moveText(move),
        player: playerOf(this.board.at(move.from.x, move.from.y)),
      });
      this.goTo(this.line.length);
    }
    this.goTo(now);
    return this.line.length - now;
  }

  /**
   * Takes back the moves that a line from the start does not share, and prepares the rest of it.
   * @param {string[]} moves
   * @returns {void}
   */
  headFor(moves) {
    let shared = 0;
    while (shared < this.count && this.line[shared].text === moves[shared]) ++shared;
    this.goTo(shared);
    this.prepare(moves.slice(shared));
  }

  /**
   * Gives the cell on which a stone stood at the start.
   * @param {import('./rules.js').Cell} cell
   * @returns {import('./rules.js').Cell}
   */
  originOf(cell) {
    return this.line
      .slice(0, this.count)
      .reduceRight((here, turn) => (sameCell(turn.to, here) ? turn.from : here), cell);
  }
}

/**
 * Gives the rows after those of the moves that are legal.
 * @param {import('./data.js').BoardData} data
 * @param {string[]} moves
 * @returns {string}
 */
export function rowsAfter(data, moves) {
  const play = new Play(data);
  play.goTo(play.prepare(moves));
  return play.board.text();
}
