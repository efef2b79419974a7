// Browsers refuse to change the address more than about 100 times in 30 seconds.
const ADDRESS_PERIOD = 30_000;
const QUICK_CHANGES = 40;
const SLOW_CHANGE = 600;

/** @type {number[]} */
let addressTimes = [];
let addressTimer = 0;

/**
 * @param {string} fragment
 * @returns {void}
 */
export function showInAddress(fragment) {
  clearTimeout(addressTimer);
  const now = performance.now();
  addressTimes = addressTimes.filter((time) => now - time < ADDRESS_PERIOD);
  const wait = addressTimes.length < QUICK_CHANGES ? 0 : Math.max(...addressTimes) + SLOW_CHANGE - now;
  if (wait > 0) {
    addressTimer = window.setTimeout(() => showInAddress(fragment), wait);
    return;
  }
  addressTimes.push(now);
  try {
    history.replaceState(history.state, '', fragment);
  } catch {
    // A page in a notebook has no address of its own.
  }
}

/**
 * @typedef {object} Progress This is all that the reader has done on a board.
 * @property {string[]} moves These lead to the position that is shown.
 * @property {import('./match.js').Match} [match]
 */

/**
 * @param {Progress} progress
 * @returns {string}
 */
export function progressText({ moves, match }) {
  const fields = [`moves=${moves.join(';')}`];
  if (!match) return fields[0];
  fields.push(`you=${match.you}`, `first=${match.first}`, `from=${match.from}`);
  if (String(match.moves) !== String(moves)) fields.push(`line=${match.moves.join(';')}`);
  if (match.status !== 'playing') fields.push(`status=${match.status}`);
  return fields.join('&');
}

/**
 * @param {URLSearchParams} fields
 * @returns {Progress | undefined}
 */
export function progressIn(fields) {
  /** @type {(key: string) => string[] | undefined} */
  const movesAt = (key) => fields.get(key)?.split(';').filter(Boolean);
  /** @type {(key: string) => import('./data.js').Player} */
  const playerAt = (key) => (fields.get(key) === 'Right' ? 'Right' : 'Left');
  const moves = movesAt('moves');
  if (!moves || !fields.has('you')) return moves && { moves };
  const status = fields.get('status');
  return {
    moves,
    match: {
      you: playerAt('you'),
      first: playerAt('first'),
      from: Math.max(0, Math.floor(Number(fields.get('from'))) || 0),
      moves: movesAt('line') ?? moves,
      status: status === 'left' || status === 'reviewed' ? status : 'playing',
    },
  };
}
