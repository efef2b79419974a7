// A record is analysed once, and then stands on the table with its moves ready to be stepped through.
import { byId, find, make, onSingleClick } from '../page/dom.js';
import { tryAgain, update } from './answers.js';
import { Field } from './field.js';
import { askForAnalysis } from './findings.js';
import { tableOnShow } from './stage.js';
import { noProgress, state } from './state.js';
import { faultLine, noteLines } from './words.js';

const recordField = new Field('record', (record) => editRecord({ record }));
const openingField = find('record-opening', HTMLInputElement);

/** @type {() => import('./messages.js').Source} */
export const recordSource = () => ({ record: state.analyse.record, opening: state.analyse.opening });

/**
 * @param {Partial<typeof state.analyse>} changes
 * @returns {void}
 */
function editRecord(changes) {
  Object.assign(state.analyse, changes, { isEntered: false, progress: noProgress() });
  update();
}

/** @returns {void} */
function enterRecord() {
  state.analyse.isEntered = true;
  tryAgain();
}

/**
 * @param {import('./messages.js').Fault} fault
 * @returns {HTMLElement}
 */
function recordFaultLine(fault) {
  const sourceLine = state.analyse.record.split('\n')[(fault.line ?? 0) - 1];
  return faultLine(sourceLine === undefined ? fault : { ...fault, sourceLine }, {
    isOfLines: sourceLine !== undefined,
  });
}

/** @returns {import('./main.js').TabView} */
export function showAnalysing() {
  const { record, opening, isEntered } = state.analyse;
  const source = recordSource();
  const { answer, fault } = isEntered ? askForAnalysis(source) : {};
  recordField.show(record, fault ? [recordFaultLine(fault)] : [], fault);
  if (openingField.value !== opening) openingField.value = opening;
  if (!answer) return { result: [] };
  const { board, summary, critical, notes } = answer;
  const button = make(
    'button',
    { id: 'critical', class: 'link', value: String(critical) },
    'Show that position.',
  );
  onSingleClick(button, () => tableOnShow().jumpAlongMainLine(critical));
  return {
    result: [make('p', {}, `${summary} `, button), ...noteLines(notes)],
    setting: { source, keeper: state.analyse, data: board },
  };
}

byId('analyse').addEventListener('click', enterRecord);
openingField.addEventListener('input', () => editRecord({ opening: openingField.value }));
openingField.addEventListener('keydown', ({ key }) => key === 'Enter' && enterRecord());
