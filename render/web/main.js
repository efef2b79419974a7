import { OUTCOMES } from '../page/commentary.js';
import { connectControls } from '../page/controls.js';
import { isShort } from '../page/data.js';
import { byId, markOverflow } from '../page/dom.js';
import { showAnalysing } from './analysing.js';
import { startShowing, withQuestionsOf } from './answers.js';
import { showCompiling } from './compiling.js';
import { redraw, showDrawing } from './drawing.js';
import { MOST_CELLS_SOLVED, askAboutPosition } from './findings.js';
import { openAddress, openTab, restoreEntry, writeAddress } from './navigation.js';
import { showOpening } from './opening.js';
import { showPlaying } from './playing.js';
import { loadFonts, loadProgram } from './program.js';
import { showBoard, tableOnShow } from './stage.js';
import { TABS, restoreState, state, storeState } from './state.js';
import { leaveTaking, showTaking } from './taking.js';
import { faultLine, showIn } from './words.js';

/**
 * @typedef {object} TabView This is what a tab wants under its own panel.
 * @property {HTMLElement[]} result
 * @property {import('./stage.js').Setting} [setting]
 * @property {import('../page/hand.js').Hand['pen']} [pen]
 * @property {boolean} [isFolded] The result and the board are those of an earlier text, and are out of sight.
 * @property {boolean} [isLargeLeftAlone] A large board is not solved until the reader moves on it.
 */

/** @type {Record<import('./state.js').Tab, () => TabView>} */
const VIEWS = {
  compile: showCompiling,
  draw: showDrawing,
  play: showPlaying,
  analyse: showAnalysing,
  open: showOpening,
  take: showTaking,
};

/** @returns {void} */
function showOpenTab() {
  const { result, setting, pen, isFolded = false, isLargeLeftAlone } = VIEWS[state.tab]();
  document.body.classList.toggle('folded', isFolded);
  const seat = showBoard(state.tab, setting, pen);
  const { data, play } = tableOnShow();
  document.body.classList.toggle('drawing', pen !== undefined && play.line.length === 0);
  byId('edit').hidden = !seat || state.tab === 'draw';
  const isLeftAlone = isLargeLeftAlone && data.cells.length > MOST_CELLS_SOLVED && play.count === 0;
  const fault = seat && !isLeftAlone ? askAboutPosition(seat) : undefined;
  showIn(byId('result'), fault ? [...result, faultLine(fault)] : result);
}

/**
 * On a phone the words beside the board stand under it, so the most urgent of them are repeated above it.
 * @returns {void}
 */
function showHeadline() {
  const { value = '', outcome = '' } = tableOnShow().knowledge.position ?? {};
  const worth = `${value && isShort(value) ? `It is worth ${value}. ` : ''}${outcome && `${OUTCOMES[outcome]}.`}`;
  const words = state.tab === 'draw' ? worth : byId('commentary').querySelector('strong')?.textContent;
  byId('headline').textContent = byId('table').hidden ? '' : (words ?? '');
}

/** @returns {void} */
function showSite() {
  document.body.dataset.tab = state.tab;
  for (const button of byId('tabs').querySelectorAll('button'))
    button.setAttribute('aria-current', String(button.value === state.tab));
  for (const tab of TABS) byId(`${tab}-panel`).hidden = tab !== state.tab;
  if (state.tab !== 'take') leaveTaking();
  withQuestionsOf(state.tab, showOpenTab);
  showHeadline();
  markOverflow();
  storeState();
  void writeAddress();
}

for (const tab of TABS)
  byId('tabs')
    .querySelector(`[value=${tab}]`)
    ?.addEventListener('click', () => openTab(tab));
byId('try').addEventListener('click', () => openTab('play'));
byId('edit').addEventListener('click', () => {
  redraw(tableOnShow().play.board.text());
  openTab('draw');
});
connectControls(tableOnShow);
// The first question that needs either will try again, and report a failure.
Promise.all([loadProgram(), loadFonts()]).then(
  () => tableOnShow().repaint(),
  () => {},
);
restoreState();
restoreEntry();
await openAddress();
addEventListener('popstate', openAddress);
startShowing(showSite);
