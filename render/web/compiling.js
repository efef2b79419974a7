import { OUTCOMES, valueSpan } from '../page/commentary.js';
import { byId, find, make } from '../page/dom.js';
import { forgive, typist } from './agenda.js';
import { Field } from './field.js';
import { change } from './stage.js';
import { state, writeLink } from './state.js';
import { noteLines } from './words.js';

const SECONDS_TO_READ = 2;

const gameField = new Field('game', readTypedGame, compileTypedGame);
const strategyChoice = find('strategy', HTMLSelectElement);
const edgeFreeBox = find('edge-free', HTMLInputElement);
const checkerboardBox = find('checkerboard', HTMLInputElement);

/** @returns {void} */
function showTypedGame() {
  const text = gameField.box.value;
  if (text.trim() === '') {
    typist.ask(undefined);
    return gameField.say(
      make(
        'p',
        {},
        'Type a game as {Left’s options | Right’s options}, or in CGSuite’s, Unicode or LaTeX notation.',
      ),
    );
  }
  typist.ask({
    question: { kind: 'readGame', text, seconds: SECONDS_TO_READ },
    /** @type {(answer: import('./messages.js').Value & {notes: string[]}) => void} */
    take: ({ value, outcome, notes }) =>
      gameField.say(
        make('p', {}, 'Its canonical form is ', valueSpan(value), `. ${OUTCOMES[outcome]}.`),
        ...noteLines(notes),
      ),
    fail: (fault) => gameField.complain(fault),
  });
}

/** @returns {void} */
function readTypedGame() {
  state.draft = gameField.box.value === state.game ? '' : gameField.box.value;
  void writeLink();
  showTypedGame();
}

/** @returns {void} */
function compileTypedGame() {
  if (gameField.box.value.trim() === '') return gameField.box.focus();
  forgive();
  change(
    {
      ...{ on: 'game', game: gameField.box.value, draft: '', strategy: strategyChoice.value },
      ...{ edgeFree: edgeFreeBox.checked ? 'on' : '', checkerboard: checkerboardBox.checked ? 'on' : '' },
    },
    true,
  );
}

/** @returns {void} */
export function showCompiling() {
  gameField.fill(state.draft || state.game);
  strategyChoice.value = state.strategy;
  edgeFreeBox.checked = Boolean(state.edgeFree);
  checkerboardBox.checked = Boolean(state.checkerboard);
  if (state.edgeFree || state.checkerboard) find('board-kind', HTMLDetailsElement).open = true;
  showTypedGame();
}

byId('compile').addEventListener('click', compileTypedGame);
strategyChoice.addEventListener('change', compileTypedGame);
edgeFreeBox.addEventListener('change', compileTypedGame);
checkerboardBox.addEventListener('change', () => {
  // No other strategy keeps to a checkerboard.
  if (checkerboardBox.checked) strategyChoice.value = 'compact';
  compileTypedGame();
});
byId('examples').addEventListener('change', () => {
  const examples = find('examples', HTMLSelectElement);
  gameField.fill(examples.value);
  strategyChoice.value = examples.selectedOptions[0].dataset.strategy ?? 'carvalho-santos';
  checkerboardBox.checked = false;
  examples.selectedIndex = 0;
  compileTypedGame();
});
