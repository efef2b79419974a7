// Constructions share the kinds of gadget, but not their workings, so each has its own words.

/** @typedef {{gadget: number, node: number}} Part */
/** @typedef {Record<number, [name: string, purpose: string]>} GadgetWords */

// These follow the order of `Gadget` in layout/construction.hpp, which takes the last for an ending of the whole game.
const [FOCAL_POINT, LANE, RUBBER_BAND, TAPS, TURNING_POINT, GUARD, ENDING] = [0, 1, 2, 3, 4, 5, 6];
const [CROSSWAY, SWITCH, WINDOW, TERM, BALANCE] = [7, 8, 9, 10, 11];

/** @type {GadgetWords} These are true of an assembled board, and of any other that has no words of its own. */
const PLAIN_WORDS = {
  [FOCAL_POINT]: [
    'focal point',
    'Either player can move here, and one player’s move takes away all of the other’s.',
  ],
  [LANE]: ['lane', 'It belongs to a lane, along which one stone can jump, and stop after any capture.'],
  [RUBBER_BAND]: [
    'rubber band',
    'A stone that stops beside it is captured. That opens the band, which gives the opponent free moves.',
  ],
  [TAPS]: [
    'taps',
    'They punish the wrong reply at a turning point, and the stop just past it. A stone that runs by opens both, and they cancel.',
  ],
  [TURNING_POINT]: [
    'turning point',
    'A stop here makes a threat. The reply makes another, and the answer to that leads to an option.',
  ],
  [GUARD]: ['guard', 'It helps to make each stop on a lane no better for the mover than the real options.'],
  [ENDING]: ['ending', 'It is part of a small board that gives a position its value.'],
  [CROSSWAY]: ['lane', 'A stone runs along a row to the column of an option, and then down it.'],
  [SWITCH]: [
    'switch',
    'After a move from the focal point, either player can jump into it. The opponent must, before the mover runs on.',
  ],
  [WINDOW]: [
    'window',
    'Along this stretch the opponent has more free moves, so that turning into a column that is no option gains nothing.',
  ],
  [TERM]: ['term', 'This small board stands apart from the rest, and its value is added to theirs.'],
  [BALANCE]: [
    'balance',
    'This open tap gives free moves from the start. With the first switch, they make the position hot, so that a travelling stone must be answered.',
  ],
};

/** @type {GadgetWords} */
const PAPER_WORDS = {
  [FOCAL_POINT]: [
    'focal point',
    'The two stones at a focal point can capture each other, so either player’s move ends all the other’s.',
  ],
  [LANE]: [
    'lane',
    'A stone runs along a lane by capturing these. Those at its side keep the lane’s stones from being taken.',
  ],
  [GUARD]: ['guard', 'It punishes a stop where no rubber band fits, by giving the opponent free moves.'],
  [ENDING]: [
    'ending',
    'It gives the free moves, or the last jumps, that a position at the end of a lane is worth.',
  ],
};

/** @type {GadgetWords} */
const CHECKERBOARD_WORDS = {
  [FOCAL_POINT]: PAPER_WORDS[FOCAL_POINT],
  [LANE]: ['lane', 'A stone runs along a lane by capturing these. If it stops short, it is captured.'],
  [RUBBER_BAND]: [
    'band',
    'It has a guard beside each stop of a fork’s lane. The guard captures a stone that stops there, and runs on to many free moves.',
  ],
  [GUARD]: [
    'guard',
    'It punishes a jump that is legal too early: it captures the jumper, and runs on to many free moves.',
  ],
  [ENDING]: ['stairs', 'A stone that lands between two of these has a free move for each step.'],
  [SWITCH]: [
    'fork',
    'A stone that arrives here makes a threat. The opponent answers it by running to the column of one of several options.',
  ],
  [WINDOW]: [
    'window',
    'When a stone runs past on the lane beside it, the other player gains many free moves.',
  ],
};

/**
 * @param {import('./data.js').BoardData} data
 * @param {Set<number>} gadgets The board has these.
 * @returns {GadgetWords}
 */
export function gadgetWordsFor({ construction }, gadgets) {
  if (construction === 'checkerboard') return { ...PLAIN_WORDS, ...CHECKERBOARD_WORDS };
  if (construction === 'crossbar')
    return { ...PLAIN_WORDS, [FOCAL_POINT]: PAPER_WORDS[FOCAL_POINT], [ENDING]: PAPER_WORDS[ENDING] };
  const isPapers = [RUBBER_BAND, TAPS, TURNING_POINT].some((gadget) => gadgets.has(gadget));
  return isPapers ? { ...PLAIN_WORDS, ...PAPER_WORDS } : PLAIN_WORDS;
}

/**
 * Finds each stone's part by the index of its cell at the start.
 * @param {import('./data.js').BoardData} data
 * @param {import('./rules.js').Board} board
 * @returns {Map<number, Part>}
 */
export function partsOf({ parts, construction }, board) {
  const found = new Map();
  for (let at = 0; at < parts.length; at += 4) {
    const [x, y, gadget, node] = parts.slice(at, at + 4);
    found.set(board.indexOf(x, y), {
      gadget: construction === 'crossbar' && gadget === ENDING && node === 0 ? BALANCE : gadget,
      node,
    });
  }
  return found;
}
