import { OUTCOMES, valueSpan } from '../page/commentary.js';
import { byId, find, make } from '../page/dom.js';
import { ask, tryAgain, update } from './answers.js';
import { textOfQuestion } from './asker.js';
import { build, settingOf } from './building.js';
import { Field } from './field.js';
import { noProgress, state } from './state.js';
import { faultLine, noteLines, shortened } from './words.js';

const SECONDS_TO_READ = 2;
const HINT = 'Type a game as {Left’s options | Right’s options}, or in CGSuite’s, Unicode or LaTeX notation.';

/** @type {(strategy: string) => boolean} */
const allowsCheckerboard = (strategy) => strategy !== 'carvalho-santos' && strategy !== 'crossbar';

const gameField = new Field('game', typeGame, () => buildTypedGame());
const strategyChoice = find('strategy', HTMLSelectElement);
const edgeFreeBox = find('edge-free', HTMLInputElement);
const checkerboardBox = find('checkerboard', HTMLInputElement);
const earlierBoard = find('earlier-board', HTMLDetailsElement);

/** @returns {import('./messages.js').Source} */
export function compiledSource() {
  const { game, strategy, edgeFree, checkerboard } = state.compile;
  return { game, strategy, edgeFree, checkerboard };
}

/**
 * @param {string} text
 * @returns {void}
 */
function typeGame(text) {
  state.compile.draft = text === state.compile.game ? undefined : text;
  earlierBoard.open = false;
}

/**
 * Makes the text in the field the game whose board is wanted. The moves stay if the board does.
 * @param {Partial<typeof state.compile>} changes
 * @returns {void}
 */
export function enterTypedGame(changes = {}) {
  const { compile } = state;
  const before = textOfQuestion(compiledSource());
  Object.assign(compile, { game: compile.draft ?? compile.game, draft: undefined }, changes);
  if (textOfQuestion(compiledSource()) !== before) compile.progress = noProgress();
}

/**
 * @param {Partial<typeof state.compile>} [changes]
 * @returns {void}
 */
function buildTypedGame(changes) {
  enterTypedGame(changes);
  if (state.compile.game.trim() === '') gameField.box.focus();
  tryAgain();
}

/**
 * @param {string} text
 * @returns {import('./messages.js').Fault | undefined}
 */
function showTypedGame(text) {
  /** @type {Partial<import('./answers.js').Inquiry<import('./messages.js').Value & {notes: string[]}>>} */
  const { answer, fault } = text.trim() ? ask({ kind: 'readGame', text, seconds: SECONDS_TO_READ }) : {};
  const isSlow = fault?.limit === 'time';
  const reply = answer
    ? [
        make('p', {}, 'Its canonical form is ', valueSpan(answer.value), `. ${OUTCOMES[answer.outcome]}.`),
        ...noteLines(answer.notes),
      ]
    : isSlow
      ? [make('p', {}, 'Its canonical form is slow to find. Building its board has no time limit.')]
      : fault
        ? [faultLine(fault)]
        : text.trim()
          ? []
          : [make('p', {}, HINT)];
  gameField.show(text, reply, isSlow ? undefined : fault);
  return fault;
}

/** @returns {import('./main.js').TabView} */
export function showCompiling() {
  const { compile } = state;
  const { game, draft } = compile;
  strategyChoice.value = compile.strategy;
  edgeFreeBox.checked = compile.edgeFree;
  checkerboardBox.checked = compile.checkerboard;
  const typedFault = showTypedGame(draft ?? game);
  const built = game.trim() ? build(compiledSource()) : undefined;
  byId('unbuilt').hidden = !draft?.trim() || Boolean(typedFault && !typedFault.limit);
  earlierBoard.hidden = draft === undefined || !built?.compiled;
  byId('earlier-game').textContent = shortened(game);
  const isTold =
    built?.fault && (!built.fault.limit || built.fault.message === typedFault?.message) && typedFault;
  return {
    result: built && !isTold ? built.lines : [],
    setting: built && settingOf(built, compile),
    isFolded: draft !== undefined && (earlierBoard.hidden || !earlierBoard.open),
  };
}

byId('compile').addEventListener('click', () => buildTypedGame());
earlierBoard.addEventListener('toggle', update);
strategyChoice.addEventListener('change', () => {
  const strategy = strategyChoice.value;
  buildTypedGame({ strategy, checkerboard: state.compile.checkerboard && allowsCheckerboard(strategy) });
});
edgeFreeBox.addEventListener('change', () => buildTypedGame({ edgeFree: edgeFreeBox.checked }));
checkerboardBox.addEventListener('change', () => {
  const { strategy } = state.compile;
  const checkerboard = checkerboardBox.checked;
  buildTypedGame({ checkerboard, strategy: checkerboard && !allowsCheckerboard(strategy) ? '' : strategy });
});
byId('examples').addEventListener('change', () => {
  const examples = find('examples', HTMLSelectElement);
  const strategy = examples.selectedOptions[0].dataset.strategy ?? '';
  buildTypedGame({ game: examples.value, strategy, checkerboard: false });
  examples.selectedIndex = 0;
});
