// Each board keeps its game. A game is on the board as it was when it was chosen, whatever becomes of that in its tab.
import { chosenSides } from '../page/controls.js';
import { find, make } from '../page/dom.js';
import { rowsOf } from '../page/data.js';
import { update } from './answers.js';
import { textOfQuestion } from './asker.js';
import { OPENINGS, openingOf, sizeOfOpening } from './boards.js';
import { build, settingOf } from './building.js';
import { compiledSource } from './compiling.js';
import { drawnPosition } from './drawing.js';
import { tableOf } from './stage.js';
import { newGame, state } from './state.js';
import { shortened, showIn } from './words.js';

/** @typedef {import('./messages.js').Source} Source */

const boardChoice = find('play-board', HTMLSelectElement);

/** @type {(one: Source, other: Source) => boolean} */
const isSameSource = (one, other) => textOfQuestion(one) === textOfQuestion(other);
/** @type {(source: Source) => import('./state.js').KeptGame | undefined} */
const gameOn = (source) => state.play.games.find((game) => isSameSource(game.source, source));
/** @type {(game?: import('./state.js').KeptGame) => number} */
const movesOfGame = (game) => game?.progress.match?.moves.length || game?.progress.moves.length || 0;

/**
 * Puts the game on the table, in place of any other on its board.
 * @param {import('./state.js').KeptGame} game
 * @returns {void}
 */
export function keepGame(game) {
  const others = state.play.games.filter((other) => !isSameSource(other.source, game.source));
  state.play.games = [game, ...others.filter((other) => movesOfGame(other) > 0)];
}

/**
 * @param {Source} source
 * @returns {string}
 */
export function nameOfSource({ game, board, spec }) {
  if (game !== undefined) return `the board of ${shortened(game)}`;
  if (board === undefined) return spec ? `a board of ${shortened(spec)}` : 'the start of a record';
  const rows = board.split('|');
  const size = `${rows[0].length} × ${rows.length}`;
  return sizeOfOpening(board) ? `the ${size} opening` : `your board of ${size}`;
}

/** @returns {{value: string, name: string, source: Source}[]} */
function boardsToPlayOn() {
  const offered = OPENINGS.map((size) => {
    /** @type {Source} */
    const source = { board: openingOf(size) };
    return { value: size, name: nameOfSource(source), source };
  });
  if (state.compile.game.trim())
    offered.push({ value: 'game', name: nameOfSource(compiledSource()), source: compiledSource() });
  offered.push({ value: 'drawing', name: 'the drawn board', source: { board: drawnPosition() } });
  for (const [tab, name] of [
    ['analyse', 'the start of the record'],
    ['open', 'the board from the file'],
  ]) {
    const data = tableOf(tab)?.data;
    if (data) offered.push({ value: tab, name, source: { board: rowsOf(data).join('|') } });
  }
  const earlier = state.play.games
    .map(({ source }, index) => ({ value: `kept-${index}`, name: nameOfSource(source), source }))
    .filter(({ source }) => !offered.some((other) => isSameSource(other.source, source)));
  return [...offered, ...earlier];
}

/** @returns {import('./main.js').TabView} */
export function showPlaying() {
  const [game] = state.play.games;
  const boards = boardsToPlayOn();
  const options = boards.map(({ value, name, source }) => {
    const isKept = gameOn(source) !== game && movesOfGame(gameOn(source)) > 0;
    return make('option', { value }, isKept ? `${name}, where you have a game` : name);
  });
  showIn(boardChoice, options);
  boardChoice.selectedIndex = boards.findIndex(({ source }) => isSameSource(source, game.source));
  if (game.source.board) return { result: [], setting: { source: game.source, keeper: game } };
  const built = build(game.source);
  const { compiled, isProvisional, lines } = built;
  // The verdict would give the value away.
  const result = !compiled || isProvisional || compiled.verdict?.kind !== 'holds' ? lines : [];
  return { result, setting: isProvisional ? undefined : settingOf(built, game) };
}

boardChoice.addEventListener('change', () => {
  const { source } = boardsToPlayOn()[boardChoice.selectedIndex];
  keepGame(gameOn(source) ?? { source, progress: newGame(chosenSides()) });
  update();
});
