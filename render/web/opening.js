// One file is open at a time: a spec with the boards that it names, a proof, or a board.
import { byId, find, make } from '../page/dom.js';
import { ask, update } from './answers.js';
import { build, settingOf } from './building.js';
import { openTab } from './navigation.js';
import { proofReport, specReport } from './reports.js';
import { areTexts, noProgress, state } from './state.js';
import { faultLine, showIn } from './words.js';

// Files of more bytes than this in all would make a link that no browser takes.
const MOST_BYTES_KEPT_AS_TEXT = 1e6;

/** @type {(name: string) => boolean} */
const isSpecName = (name) => /\.(ya?ml|json)$/i.test(name);
/** @type {(name: string) => boolean} */
const isProofName = (name) => /\.proof$/i.test(name);
/** @type {(files: import('./messages.js').Attachments) => boolean} */
const areTooLarge = (files) =>
  !areTexts(files) &&
  Object.values(files).reduce((bytes, { length }) => bytes + length, 0) > MOST_BYTES_KEPT_AS_TEXT;

/**
 * @param {string} name
 * @param {import('./messages.js').Attachments} [files]
 * @returns {void}
 */
function setOpenFile(name, files) {
  Object.assign(state.open, { name, files, entry: undefined, progress: noProgress() });
  update();
}

/**
 * @param {File[]} chosen
 * @returns {Promise<void>}
 */
async function openFiles(chosen) {
  const names = chosen.map(({ name }) => name);
  if (names.length === 0) return;
  const mains = names.filter((name) => isSpecName(name) || isProofName(name));
  const name = mains[0] ?? names[0];
  /** @type {(message: string) => void} */
  const refuse = (message) => showIn(byId('choice-reply'), [faultLine({ message })]);
  openTab('open');
  if (mains.length > 1 || (names.length > 1 && !isSpecName(name)))
    return refuse('open one file at a time, or one spec with the boards that it names');
  try {
    const contents = await Promise.all(chosen.map((file) => file.arrayBuffer()));
    showIn(byId('choice-reply'), []);
    setOpenFile(name, Object.fromEntries(names.map((one, index) => [one, new Uint8Array(contents[index])])));
  } catch {
    refuse(`the browser cannot read ${names.join(', ')}; a folder cannot be opened`);
  }
}

/**
 * Asks about the open file. Its bytes first become text, so that a link can hold it.
 * @returns {{report: HTMLElement[], source?: import('./messages.js').Source}} The source is that of its board.
 */
export function readOpenFile() {
  const { name, files, entry } = state.open;
  if (!name) return { report: [] };
  if (!files)
    return {
      report: [make('p', {}, 'It is too large to be kept in a link or over a reload. Open it again.')],
    };
  if (!areTexts(files) && !areTooLarge(files)) {
    const { answer, fault } = ask({ kind: 'decodeFiles', names: Object.keys(files), files });
    if (!answer) return { report: fault ? [faultLine(fault)] : [] };
    // A file that the spec does not name is of no use, and must not travel in a link.
    const isNeeded = (/** @type {[string, string]} */ [file]) =>
      file === name || answer.texts[name].includes(file);
    state.open.files = Object.fromEntries(Object.entries(answer.texts).filter(isNeeded));
    return readOpenFile();
  }
  const manner = { label: `Checking ${name}`, isPatient: true };
  if (isProofName(name)) return proofReport(ask({ kind: 'checkProof', name, files }, manner));
  if (!isSpecName(name)) {
    const { answer, fault } = ask({ kind: 'readBoard', name, files });
    return { report: fault ? [faultLine(fault)] : [], source: answer && { board: answer.rows } };
  }
  const source = entry === undefined ? undefined : { spec: name, files, entry };
  // The board that the reader wants to see comes before the other entries.
  if (source) build(source);
  return { report: specReport(ask({ kind: 'verifySpec', name, files }, manner), entry), source };
}

/** @returns {import('./main.js').TabView} */
export function showOpening() {
  const { report, source } = readOpenFile();
  const { name, files } = state.open;
  byId('open-file').hidden = !name;
  byId('file-name').textContent = name;
  byId('file-note').textContent = !files
    ? ''
    : areTooLarge(files)
      ? 'It is too large to be kept in a link or over a reload.'
      : `A link to this tab holds all of ${Object.keys(files).join(' and ')}.`;
  showIn(byId('report'), report.slice(0, 1));
  showIn(byId('entries'), report.slice(1));
  if (!source?.spec)
    return {
      result: [],
      setting: source && { source, keeper: state.open },
      isLargeLeftAlone: isProofName(name),
    };
  const built = build(source);
  return { result: built.lines, setting: settingOf(built, state.open) };
}

byId('entries').addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || Number(target.value) === state.open.entry) return;
  Object.assign(state.open, { entry: Number(target.value), progress: noProgress() });
  update();
});
byId('close-file').addEventListener('click', () => {
  setOpenFile('');
  byId('chosen-files').focus();
});
byId('chosen-files').addEventListener('change', async () => {
  const input = find('chosen-files', HTMLInputElement);
  await openFiles([...(input.files ?? [])]);
  // The same file may be chosen again after an edit.
  input.value = '';
});
addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener('drop', (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void openFiles([...event.dataTransfer.files]);
});
