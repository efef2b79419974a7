// A record is a game that was played: one that the page was made from, or the reader's own against the program.
import { isRecord } from './data.js';
import { turnAfter } from './match.js';
import { parseMove } from './rules.js';

/** @typedef {import('./data.js').BoardData} BoardData */
/** @typedef {import('./data.js').Player} Player */
/**
 * @typedef {object} RecordedMove
 * @property {number} index So many moves from the board's start come before it.
 * @property {number} number The record gives it this number.
 * @property {Player} player
 * @property {string} move
 * @property {boolean} isMistake It is known to have thrown away a win.
 * @property {string} [better] This move is known to win in its place.
 */

/**
 * @param {BoardData} data
 * @param {{moves: string[], first: Player, from: number}} game
 * @returns {RecordedMove[]}
 */
function judgedMoves(data, game) {
  /** @type {import('./data.js').Position | undefined} */
  let position = data.positions[0];
  const judged = game.moves.map((move, index) => {
    const player = turnAfter(game, index);
    const step = position?.steps[move];
    const best = position?.best?.[player];
    const better = best && position?.steps[best]?.wins ? best : undefined;
    const isMistake = Boolean(step?.isMistake || (better && step?.wins === false));
    position = step?.to === undefined ? undefined : data.positions[step.to];
    return { index, number: data.numbers[index] ?? index - game.from + 1, player, move, isMistake, better };
  });
  return judged.slice(game.from);
}

/**
 * Gives no moves if the table has no record, or while its game is being played.
 * @param {import('./table.js').Table} table
 * @returns {RecordedMove[]}
 */
export function recordOn(table) {
  const { data, match, play } = table;
  if (match) return table.sides ? [] : judgedMoves(table.shown(), match);
  if (!isRecord(data)) return [];
  const { x, y } = parseMove(data.coming[0]).from;
  const first = data.cells[play.board.indexOf(x, y)] === 'x' ? 'Left' : 'Right';
  return judgedMoves(table.shown(), { moves: data.coming, first, from: 0 });
}

/**
 * Counts the moves on the board that come before any side line.
 * @param {import('./table.js').Table} table
 * @returns {number}
 */
export function sharedMoves(table) {
  const main = table.mainLine();
  const own = table.play.played().findIndex((move, index) => move !== main[index]);
  return own < 0 ? table.play.count : own;
}

/**
 * @param {BoardData} data
 * @param {import('./match.js').Match} match
 * @returns {RecordedMove | undefined}
 */
export function lastOwnMistake(data, match) {
  return judgedMoves(data, match)
    .reverse()
    .find(({ player, isMistake }) => isMistake && player === match.you);
}
