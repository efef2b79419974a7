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
    history.replaceState(null, '', fragment);
  } catch {
    // A page in a notebook has no address of its own.
  }
}

/** @typedef {{moves: string[], sides?: import('./match.js').Sides}} Progress */

/**
 * @param {Progress} progress
 * @returns {string}
 */
export function progressText({ moves, sides }) {
  return `moves=${moves.join(';')}${sides ? `&you=${sides.you}&first=${sides.first}&from=${sides.from}` : ''}`;
}

/**
 * @param {URLSearchParams} fields
 * @returns {Progress | undefined}
 */
export function progressIn(fields) {
  const moves = fields.get('moves')?.split(';');
  /** @type {(key: string) => import('./data.js').Player} */
  const playerAt = (key) => (fields.get(key) === 'Right' ? 'Right' : 'Left');
  const from = Math.max(0, Math.floor(Number(fields.get('from'))) || 0);
  return (
    moves && {
      moves: moves.filter((move) => move !== ''),
      sides: fields.has('you') ? { you: playerAt('you'), first: playerAt('first'), from } : undefined,
    }
  );
}
