import { connectControls, startChosenGame } from '../page/controls.js';
import { byId, find } from '../page/dom.js';
import { showLinkFault } from '../page/sidebar.js';
import { followPlanners, review } from './agenda.js';
import { addFonts } from './asker.js';
import { isBoardText } from './boards.js';
import { showCompiling } from './compiling.js';
import { planJudging, showDrawing } from './drawing.js';
import { planReport } from './files.js';
import { planAnalysing, showRecord } from './records.js';
import { change, planCompiling, planExplaining, planReply, planSolving, setStage, stage } from './stage.js';
import { readLink, state } from './state.js';
import { planDownload, planPreview, showTaking } from './taking.js';

const tabs = [...byId('tabs').querySelectorAll('button')];
const boardChoice = find('play-board', HTMLSelectElement);

/** @returns {void} */
function showState() {
  Object.assign(document.body.dataset, { tab: state.tab, on: state.on });
  for (const tab of tabs) {
    tab.setAttribute('aria-current', String(tab.value === state.tab));
    byId(`${tab.value}-panel`).hidden = tab.value !== state.tab;
  }
  boardChoice.value = state.on === 'opening' ? state.opening : state.on;
  showDrawing();
  showRecord();
  if (state.tab === 'compile') showCompiling();
  if (state.tab === 'take') showTaking();
}

/**
 * @param {string} tab
 * @returns {void}
 */
function openTab(tab) {
  if (stage.table.sides && (tab === 'compile' || tab === 'draw')) stage.table.leaveGame();
  change({ tab, on: { compile: 'game', draw: 'drawing' }[tab] ?? state.on });
}

/** @returns {Promise<void>} */
async function openLink() {
  let fault = await readLink();
  if (!isBoardText(state.drawing) || !tabs.some(({ value }) => value === state.tab)) {
    Object.assign(state, { drawing: '.xo.', tab: 'draw', on: 'drawing' });
    fault = 'it holds no board, or names no part of this page';
  }
  showLinkFault(fault);
  setStage(true);
  dispatchEvent(new Event('statechange'));
  review();
}

for (const tab of tabs) tab.addEventListener('click', () => openTab(tab.value));
boardChoice.addEventListener('change', () => {
  const { value } = boardChoice;
  change(/^\d/.test(value) ? { on: 'opening', opening: value } : { on: value });
  if (stage.isShown) startChosenGame(stage.table);
});
byId('try').addEventListener('click', () => {
  change({ tab: 'play', on: 'opening', opening: '6x6' }, true);
  startChosenGame(stage.table);
});
addEventListener('statechange', showState);
addEventListener('hashchange', openLink);
connectControls(() => stage.table);
followPlanners([
  planDownload,
  planReply,
  planReport,
  planAnalysing,
  planCompiling,
  planPreview,
  planJudging,
  planExplaining,
  planSolving,
]);
addFonts().then(
  () => stage.table.repaint(),
  // A figure will say that the fonts are missing, and the page has others.
  () => {},
);
await openLink();
