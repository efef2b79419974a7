// A board is written here as its rows from the top down, joined by `|`.

export const LONGEST_SIDE = 60;
export const OPENINGS = ['4x4', '5x5', '6x6', '8x8'];

/**
 * Gives a full checkerboard, less two stones side by side in its middle.
 * @param {string} size This is `COLUMNSxROWS`.
 * @returns {string}
 */
export function openingOf(size) {
  const [width, height] = /^([4-9]|1\d)x([4-9]|1\d)$/.exec(size)?.slice(1).map(Number) ?? [6, 6];
  const gap = [Math.floor(width / 2) - 1, Math.floor(width / 2)];
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (__, column) =>
      row === Math.floor((height - 1) / 2) && gap.includes(column) ? '.' : 'xo'[(row + column) % 2],
    ).join(''),
  ).join('|');
}

/** @type {(rows: string) => string | undefined} */
export const sizeOfOpening = (rows) => OPENINGS.find((size) => openingOf(size) === rows);

/** @type {(rows: string) => boolean} */
export const isBoardText = (rows) =>
  /^[.xo#][.xo#|]*$/.test(rows) && new Set(rows.split('|').map((row) => row.length)).size === 1;

/**
 * Cuts or pads the board on the right and at the top, so that each cell keeps its name.
 * @param {string} rows
 * @param {number} width
 * @param {number} height
 * @returns {string}
 */
export function resized(rows, width, height) {
  const old = rows.split('|');
  return Array.from({ length: height }, (_, row) =>
    (old[row + old.length - height] ?? '').padEnd(width, '.').slice(0, width),
  ).join('|');
}

/**
 * Gives a board of which nothing is known yet.
 * @param {string} rows
 * @returns {import('../page/data.js').BoardData}
 */
export function bareBoard(rows) {
  const list = rows.split('|');
  return {
    ...{ title: '', caption: '', width: list[0].length, height: list.length, cells: list.join('') },
    ...{ construction: 'nested', parts: [], tree: [], positions: [], isWhole: false, isExercise: false },
    ...{ played: [], coming: [], numbers: [] },
  };
}
