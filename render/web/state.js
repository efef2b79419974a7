// Each tab has a state of its own, which holds all that the reader has entered there, and no answer. The browser keeps
// each for as long as its window is open, so a reload loses nothing.
import { openingOf } from './boards.js';

/** @typedef {import('../page/address.js').Progress} Progress */
/** @typedef {import('./messages.js').Source} Source */
/** @typedef {{source: Source, progress: Progress}} KeptGame */
/** @typedef {{drawing: string, progress: Progress}} Drawing */
/** @typedef {'compile' | 'draw' | 'play' | 'analyse' | 'open'} BoardTab */
/** @typedef {BoardTab | 'take'} Tab */

export const EXAMPLE_GAME = '{0, ^*, +-1 | -1, {*|-1}}';
export const EXAMPLE_DRAWING = '......|.xo.o.|..x...|......';
// On this opening Black wins, so the reader who starts with Black can.
const FIRST_OPENING = '5x5';
const STORAGE_PREFIX = 'konane-1.';

/** @type {() => Progress} */
export const noProgress = () => ({ moves: [] });
/** @type {(sides: Pick<import('../page/match.js').Sides, 'you' | 'first'>) => Progress} */
export const newGame = (sides) => ({ moves: [], match: { ...sides, from: 0, moves: [], status: 'playing' } });

// A tab's `origin` is new whenever a link replaces its state, so that the browser's history can tell the two apart.
const firstOrigin = Math.random();

export const state = {
  /** @type {Tab} */
  tab: 'compile',
  compile: {
    origin: firstOrigin,
    // The board is built for this game,
    game: EXAMPLE_GAME,
    /** @type {string | undefined} and the field has this text, if it has been edited since. */
    draft: undefined,
    strategy: '',
    edgeFree: false,
    checkerboard: false,
    progress: noProgress(),
  },
  draw: {
    origin: firstOrigin,
    drawing: EXAMPLE_DRAWING,
    /** @type {string | undefined} The board is being typed, and this may not be one yet. */
    typedRows: undefined,
    /** @type {Drawing | undefined} This was on the table before the last stroke. */
    previous: undefined,
    claim: '',
    isClaimEntered: false,
    progress: noProgress(),
  },
  play: {
    origin: firstOrigin,
    /** @type {KeptGame[]} Each board keeps its game. The first is on the table. */
    games: [
      { source: { board: openingOf(FIRST_OPENING) }, progress: newGame({ you: 'Left', first: 'Left' }) },
    ],
  },
  analyse: { origin: firstOrigin, record: '', opening: '', isEntered: false, progress: noProgress() },
  open: {
    origin: firstOrigin,
    name: '',
    /** @type {import('./messages.js').Attachments | undefined} Those that are too large to be kept stay bytes. */
    files: undefined,
    /** @type {number | undefined} This entry of a spec is on the table. */
    entry: undefined,
    progress: noProgress(),
  },
  take: {
    origin: firstOrigin,
    /** @type {BoardTab} */
    subject: 'compile',
    format: 'svg',
    /** @type {Record<string, string>} */
    figure: {},
  },
};

/** @type {Tab[]} */
export const TABS = ['compile', 'draw', 'play', 'analyse', 'open', 'take'];

/** @type {(files?: import('./messages.js').Attachments) => boolean} */
export const areTexts = (files = {}) =>
  Object.values(files).every((contents) => typeof contents === 'string');

/** @type {Map<string, string>} */
const storedTexts = new Map();

/**
 * Keeps the value for after a reload.
 * @param {Tab | 'entry'} name
 * @param {object | null} value
 * @returns {void}
 */
export function store(name, value) {
  const text = JSON.stringify(value, (key, part) => (key === 'files' && !areTexts(part) ? undefined : part));
  if (text === storedTexts.get(name)) return;
  storedTexts.set(name, text);
  try {
    // If the new text does not fit, the old one must not stay.
    sessionStorage.removeItem(STORAGE_PREFIX + name);
    sessionStorage.setItem(STORAGE_PREFIX + name, text);
  } catch {
    // The address still holds the tab that is open.
  }
}

/**
 * @param {Tab | 'entry'} name
 * @returns {object | null}
 */
export function stored(name) {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_PREFIX + name) ?? 'null');
  } catch {
    // A browser may forbid storage.
    return null;
  }
}

/** @type {() => void} */
export const storeState = () => TABS.forEach((tab) => store(tab, state[tab]));
/** @type {() => void} */
export const restoreState = () => TABS.forEach((tab) => Object.assign(state[tab], stored(tab)));
