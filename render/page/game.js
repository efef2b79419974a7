// These start, leave, resume and review a game against the program.
import { lastOwnMistake } from './record.js';

/** @typedef {import('./table.js').Table} Table */

/**
 * Starts from the position on the board, or from the start if play is over.
 * @param {Table} table
 * @param {Pick<import('./match.js').Sides, 'you' | 'first'>} sides
 * @returns {void}
 */
export function startGame(table, sides) {
  const { play } = table;
  const from = table.sides?.from ?? (table.isOver ? 0 : play.count);
  const moves = play.played().slice(0, from);
  if (table.match && table.match.moves.length > table.match.from) table.earlierMatch = table.match;
  play.headFor(moves);
  table.setMatch({ ...sides, from, moves, status: 'playing' });
  table.settle();
}

/**
 * The game is kept, unless it has no move.
 * @param {Table} table
 * @returns {void}
 */
export function leaveGame(table) {
  const { match } = table;
  table.setMatch(match && match.moves.length > match.from ? { ...match, status: 'left' } : undefined);
  table.settle();
}

/**
 * @param {Table} table
 * @returns {void}
 */
export function resumeGame(table) {
  const { match, play } = table;
  if (!match) return;
  play.headFor(match.moves);
  play.goTo(match.moves.length);
  table.setMatch({ ...match, status: 'playing' });
  table.settle();
}

/**
 * Swaps the game with the one that it has replaced.
 * @param {Table} table
 * @returns {void}
 */
export function resumeEarlierGame(table) {
  const { match, earlierMatch } = table;
  if (!earlierMatch) return;
  table.earlierMatch = match && match.moves.length > match.from ? match : undefined;
  table.setMatch(earlierMatch);
  resumeGame(table);
}

/**
 * Tells the table that the moves of its game have been judged, so that a review can go to the mistake.
 * @param {Table} table
 * @param {'all' | 'some'} judged
 * @returns {void}
 */
export function noteJudged(table, judged) {
  const { data, match, awaitsReview } = table;
  Object.assign(table, { judged, awaitsReview: false });
  if (match && awaitsReview) table.jumpAlongMainLine(lastOwnMistake(data, match)?.index ?? match.from);
  else table.refresh();
}

/**
 * Leaves the game for the position in which the reader threw it away, as soon as that is known.
 * @param {Table} table
 * @returns {void}
 */
export function reviewGame(table) {
  if (!table.match) return;
  table.match.status = 'reviewed';
  table.awaitsReview = true;
  if (table.judged === 'none') table.settle();
  else noteJudged(table, table.judged);
}
