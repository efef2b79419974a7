/** @typedef {{gadget: number, node: number}} Part */

// These follow the order of `Gadget` in layout/construction.hpp, which takes the last for an ending of the whole game.
export const GADGETS = [
  [
    'focal point',
    'The two stones at a focal point can capture each other, so either player’s move ends all the other’s.',
  ],
  [
    'lane',
    'A stone runs along a lane by capturing these. Those at its side keep the lane’s stones from being taken.',
  ],
  [
    'rubber band',
    'A stone that stops beside it is captured. That opens the band, which gives the opponent free moves.',
  ],
  [
    'taps',
    'They punish the wrong reply at a turning point, and the stop just past it. A stone that runs by opens both, and they cancel.',
  ],
  [
    'turning point',
    'A stop here makes a threat. The reply makes another, and the answer to that leads to an option.',
  ],
  ['guard', 'It punishes a stop where no rubber band fits, by giving the opponent free moves.'],
  ['ending', 'It gives the free moves, or the last jumps, that a position at the end of a lane is worth.'],
  ['lane', 'A stone runs along a row to the column of an option, and then down it.'],
  [
    'switch',
    'After a move from the focal point, either player can jump into it. The opponent must, before the mover runs on.',
  ],
  [
    'window',
    'Along this stretch the opponent has more free moves, so that turning into a column that is no option gains nothing.',
  ],
  ['term', 'This small board stands apart from the rest, and its value is added to theirs.'],
  [
    'balance',
    'This open tap gives free moves from the start. With the first switch, they make the position hot, so that a travelling stone must be answered.',
  ],
];
const [ENDING, SWITCH, BALANCE] = [6, 8, 11];

/**
 * Finds each stone's part by the index of its cell at the start.
 * @param {import('./data.js').BoardData} data
 * @param {import('./rules.js').Board} board
 * @returns {Map<number, Part>}
 */
export function partsOf({ parts }, board) {
  const found = new Map();
  const isCrossbar = parts.some((number, at) => at % 4 === 2 && number === SWITCH);
  for (let at = 0; at < parts.length; at += 4) {
    const [x, y, gadget, node] = parts.slice(at, at + 4);
    found.set(board.indexOf(x, y), {
      gadget: isCrossbar && gadget === ENDING && node === 0 ? BALANCE : gadget,
      node,
    });
  }
  return found;
}
