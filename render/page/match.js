import { rowsAfter } from './play.js';
import { opponentOf } from './rules.js';

/** @typedef {import('./data.js').Player} Player */
/**
 * @typedef {object} Sides This is how a game against the program was set up.
 * @property {Player} you
 * @property {Player} first
 * @property {number} from So many moves had been played when it began.
 */
/**
 * @typedef {Sides & {moves: string[], status: 'playing' | 'left' | 'reviewed'}} Match
 * This is a game against the program. Its moves are counted from the board's start, and include those that have been
 * taken back. It is kept when the reader leaves it to look around, or to review its mistakes.
 */

/**
 * @param {Pick<Sides, 'first' | 'from'>} sides
 * @param {number} count So many moves have been played.
 * @returns {Player}
 */
export function turnAfter({ first, from }, count) {
  return (count - from) % 2 === 0 ? first : opponentOf(first);
}

/**
 * Gives the count of moves at the reader's last turn, if there has been one.
 * @param {Sides} sides
 * @param {number} count
 * @returns {number | undefined}
 */
export function lastOwnTurn(sides, count) {
  return [count - 1, count - 2].find(
    (before) => before >= sides.from && turnAfter(sides, before) === sides.you,
  );
}

/**
 * Says whether the moves could be those of the game, since a link may hold any.
 * @param {Sides} sides
 * @param {import('./play.js').Turn[]} line
 * @returns {boolean}
 */
export function takesTurns(sides, line) {
  return (
    sides.from <= line.length &&
    line.every((turn, index) => index < sides.from || turn.player === turnAfter(sides, index))
  );
}

/**
 * Writes the game as `konane analyse` reads it.
 * @param {import('./data.js').BoardData} data
 * @param {Match} match
 * @returns {string}
 */
export function recordText(data, match) {
  const { moves, from } = match;
  const lines = moves
    .slice(from)
    .map((move, index) => `${index + 1}. ${turnAfter(match, from + index)} ${move}\n`);
  return `board ${rowsAfter(data, moves.slice(0, from))}\n${lines.join('')}`;
}
