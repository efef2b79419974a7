import { byId, find, make, onSingleClick } from '../page/dom.js';
import { forgive, typist } from './agenda.js';
import { redraw } from './drawing.js';
import { change } from './stage.js';
import { state } from './state.js';
import { faultLine, verdictLine } from './words.js';

// Files of more bytes than this in all would make a link that no browser takes.
const MOST_BYTES_IN_LINK = 1e6;

/** @type {unknown} These files have been reported on. */
let reportedFiles;

/** @type {(name: string) => boolean} */
const isSpecName = (name) => /\.(ya?ml|json)$/i.test(name);
/** @type {(name: string) => boolean} */
const isProofName = (name) => /\.proof$/i.test(name);
/** @type {(fault: import('./messages.js').Fault) => void} */
const showFileFault = (fault) => byId('report').replaceChildren(faultLine(fault));

/**
 * Opens a spec with the files that it names, or a proof, or a board.
 * @param {File[]} chosen
 * @returns {Promise<void>}
 */
async function openFiles(chosen) {
  const names = chosen.map(({ name }) => name);
  if (names.length === 0) return;
  const mains = names.filter((name) => isSpecName(name) || isProofName(name));
  const file = mains[0] ?? names[0];
  change({ tab: 'open' });
  if (mains.length > 1 || (names.length > 1 && !isSpecName(file)))
    return showFileFault({ message: 'open one file at a time, or one spec with the boards that it names' });
  const files = Object.fromEntries(
    await Promise.all(chosen.map(async (one) => [one.name, new Uint8Array(await one.arrayBuffer())])),
  );
  /** @type {(contents: import('./messages.js').Attachments) => void} */
  const keep = (contents) => {
    forgive();
    byId('report').replaceChildren();
    change({ file, files: contents, on: state.on === 'entry' ? 'game' : state.on });
  };
  if (mains.length > 0 && chosen.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES_IN_LINK)
    return keep(files);
  typist.ask({
    question: mains.length > 0 ? { kind: 'decodeFiles', names } : { kind: 'readBoard', name: file },
    files,
    /** @type {(answer: {texts?: Record<string, string>, rows: string}) => void} */
    take: ({ texts, rows }) => (texts ? keep(texts) : redraw(rows)),
    fail: showFileFault,
  });
}

/**
 * @param {import('./messages.js').SpecRow} row
 * @param {number} index
 * @returns {HTMLElement}
 */
function entryLine({ name, verdict, hasBoard, error }, index) {
  const show = () => change({ on: 'entry', entry: String(index) });
  const button = hasBoard ? [onSingleClick(make('button', {}, 'Show the board'), show)] : [];
  const outcome = error
    ? faultLine(error)
    : verdict
      ? verdictLine(verdict)
      : make('p', {}, 'Nothing is claimed.');
  return make('div', { class: 'entry' }, make('span', {}, name), outcome, ...button);
}

/** @returns {import('./stage.js').Plan<import('./messages.js').SpecRow & {status: number, report: string}>} */
export function planReport() {
  const { file, files } = state;
  if (state.tab !== 'open' || !file || reportedFiles === files) return undefined;
  /** @type {string[]} */
  const kinds = [];
  const summary = make('p', {});
  const lines = make('div', { class: 'entries' });
  const isInLink = typeof files[file] === 'string';
  const note = isInLink ? '' : ' It is too large for a link, so it has to be opened again after a reload.';
  return {
    label: `Checking ${file}`,
    question: {
      kind: isProofName(file) ? 'checkProof' : 'verifySpec',
      name: file,
      size: files[file]?.length,
    },
    files,
    isPatient: true,
    take: (answer, isLast) => {
      if (!summary.isConnected) byId('report').replaceChildren(summary, lines);
      if (isLast) reportedFiles = files;
      if (answer.report !== undefined) {
        const words = [
          'The checker accepts it. Read what it states:',
          'The checker refuses it:',
          'It cannot be read:',
        ];
        summary.className = answer.status === 0 ? 'holds' : 'fails';
        summary.append(make('strong', {}, `${file}.`), ` ${words[answer.status]}`);
        return lines.append(make('pre', {}, answer.report), note);
      }
      if (!isLast) {
        lines.append(entryLine(answer, kinds.length));
        kinds.push(
          answer.error ? (answer.error.isLimit ? 'undecided' : 'error') : (answer.verdict?.kind ?? ''),
        );
      }
      const counts = Object.entries({
        holds: 'verified',
        fails: 'false',
        undecided: 'undecided',
        error: 'in error',
      })
        .map(([kind, word]) => `${kinds.filter((one) => one === kind).length} ${word}`)
        .filter((count, index) => index === 0 || !count.startsWith('0'));
      summary.replaceChildren(
        make('strong', {}, `${file}.`),
        ` ${counts.join(', ')}${isLast ? '' : ' so far'}.${note}`,
      );
    },
    fail: (fault) => {
      reportedFiles = files;
      showFileFault(fault);
    },
  };
}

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
