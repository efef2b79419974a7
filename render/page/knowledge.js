// The page works out no value. It only looks up, by the moves that were played, what the program has stored.
import { isShort } from './data.js';

/** @typedef {import('./data.js').BoardData} BoardData */
/** @typedef {import('./data.js').Position} Position */
/** @typedef {import('./data.js').TreeOption} TreeOption */

/**
 * @typedef {object} Story This is the last explained move, if only moves of its exchange have followed it.
 * @property {import('./data.js').Verdict} verdict
 * @property {number} index The move has this place in the line.
 * @property {string} before This is the value of the board on which it was made.
 * @property {boolean} isFromNode That board is a position of the tree.
 * @property {string[]} rest These moves of the exchange are still to come.
 */
/**
 * @typedef {object} Whereabouts
 * @property {TreeOption[]} path These options have been reached, one after the other.
 * @property {number} node This is the last of them.
 * @property {string[]} since These moves have been played since.
 * @property {TreeOption[]} open These options of the node can still be reached.
 */
/** @typedef {{position?: Position, story?: Story, place: Whereabouts}} Knowledge */

/** @type {(whole: string[], start: string[]) => boolean} */
export const startsWith = (whole, start) =>
  start.length <= whole.length && start.every((move, index) => move === whole[index]);

/**
 * @param {BoardData} data
 * @param {string[]} moves
 * @returns {Whereabouts}
 */
function whereaboutsAfter(data, moves) {
  const path = [];
  let node = 0;
  let since = moves;
  for (;;) {
    const options = data.tree[node]?.options.filter((option) => option.exchange.length > 0) ?? [];
    const taken = options.find((option) => startsWith(since, option.exchange));
    if (!taken)
      return { path, node, since, open: options.filter((option) => startsWith(option.exchange, since)) };
    path.push(taken);
    node = taken.node;
    since = since.slice(taken.exchange.length);
  }
}

/**
 * @param {BoardData} data
 * @param {string[]} moves
 * @returns {Knowledge}
 */
export function knowledgeAfter(data, moves) {
  /** @type {Position | undefined} */
  let position = data.positions[0];
  /** @type {Story | undefined} */
  let story;
  for (const [index, move] of moves.entries()) {
    /** @type {import('./data.js').Step | undefined} */
    const step = position?.steps[move];
    // An exchange is told as one story, though each of its moves may have its own.
    if (story?.rest[0] === move) story = { ...story, rest: story.rest.slice(1) };
    else if (position && step?.verdict)
      story = {
        verdict: step.verdict,
        index,
        before: position.value,
        isFromNode: false,
        rest: step.verdict.exchange,
      };
    else story = undefined;
    position = step?.to === undefined ? undefined : data.positions[step.to];
  }
  if (story) story.isFromNode = whereaboutsAfter(data, moves.slice(0, story.index)).since.length === 0;
  return { position, story, place: whereaboutsAfter(data, moves) };
}

/**
 * Gives the moves that are forced from here, if any are known.
 * @param {Knowledge} knowledge
 * @returns {string[]}
 */
export function forcedMoves({ story, place }) {
  if (story) return story.rest;
  return place.since.length > 0 && place.open.length === 1
    ? place.open[0].exchange.slice(place.since.length)
    : [];
}

/**
 * Gives the value after a move, where the moves have been solved.
 * @param {BoardData} data
 * @param {Knowledge} knowledge
 * @param {string} move
 * @returns {string}
 */
export function valueAfter(data, { position }, move) {
  const { to, wins } = position?.steps[move] ?? {};
  const value = wins !== undefined && to !== undefined ? data.positions[to].value : '';
  return isShort(value) ? value : '';
}
