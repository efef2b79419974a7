// A record is analysed once, and then stands on the table with its moves ready to be stepped through.
import { byId, find, make, onSingleClick } from '../page/dom.js';
import { change, currentSource, putOnTable, stage } from './stage.js';
import { state } from './state.js';
import { faultLine, noteLines } from './words.js';

const SECONDS_FOR_A_RECORD = 15;

const recordField = find('record', HTMLTextAreaElement);
const openingField = find('record-opening', HTMLInputElement);

/** @returns {void} */
export function showRecord() {
  if (state.on !== 'record') return;
  find('record-section', HTMLDetailsElement).open = true;
  recordField.value = state.record;
  openingField.value = state.recordOpening;
}

/** @returns {import('./stage.js').Plan<{board: import('../page/data.js').BoardData, summary: string, critical: number, notes: string[]}>} */
export function planAnalysing() {
  if (state.on !== 'record' || stage.isSettled) return undefined;
  return {
    label: `Analysing the game, for up to ${SECONDS_FOR_A_RECORD} s`,
    question: { kind: 'analyse', source: currentSource(), seconds: SECONDS_FOR_A_RECORD },
    isPatient: true,
    take: ({ board, summary, critical, notes }) => {
      stage.isSettled = true;
      const show = () => stage.table.open({ moves: board.coming.slice(0, critical) });
      byId('result').replaceChildren(
        make(
          'p',
          {},
          `${summary} `,
          onSingleClick(make('button', { id: 'critical', class: 'link' }, 'Show that position.'), show),
        ),
        ...noteLines(notes),
      );
      putOnTable(board);
    },
    fail: (fault) => {
      stage.isSettled = true;
      byId('result').replaceChildren(faultLine(fault));
    },
  };
}

byId('analyse').addEventListener('click', () =>
  change({ on: 'record', record: recordField.value, recordOpening: openingField.value }, true),
);
