import { byId, copyText, find, make } from '../page/dom.js';
import { STOPPED, ask, reopen, update } from './answers.js';
import { textOfQuestion } from './asker.js';
import { showFigureOptions } from './figure_options.js';
import { fragmentOf, linkFields } from './links.js';
import { rasterised } from './raster.js';
import { state } from './state.js';
import { chosenSubject, namesOfSubjects } from './subjects.js';
import { faultLine, noteLines, showIn } from './words.js';

/** @typedef {import('./messages.js').Saved} Saved */
/** @typedef {NonNullable<ReturnType<typeof showFigureOptions>>} FigureOptions */
/**
 * @typedef {object} Download The reader has asked for a file. It is forgotten once the tab offers another, or is left.
 * @property {string} questionText
 * @property {boolean} [hasBegun]
 * @property {HTMLElement[]} [reply] It has this once it is over.
 */

const subjectChoice = find('subject', HTMLSelectElement);
const formatChoice = find('format', HTMLSelectElement);
const preview = find('preview', HTMLImageElement);

/** @type {Download | undefined} */
let download;
// The button would ask this, if there is anything to save.
let offeredQuestionText = '';
/** @type {{sourceText: string, saved: Saved} | undefined} */
let previewed;

/** @type {(word: string) => string} */
const quoted = (word) => (/^[\w.,:=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/**
 * @param {import('./subjects.js').Subject} subject
 * @param {FigureOptions} figure
 * @returns {string}
 */
function commandLineFor({ source, entryName }, figure) {
  const { game, strategy, edgeFree, checkerboard, board, claim, spec } = source ?? {};
  const words = ['konane', claim ? 'verify' : board ? 'render' : 'compile'];
  if (game) words.push('-e', game);
  if (board) words.push('-b', board);
  if (claim) words.push(`--claim=${claim}`);
  if (spec) words.push(spec.startsWith('-') ? `./${spec}` : spec, `--entry=${entryName}`);
  if (strategy) words.push('--strategy', strategy);
  if (edgeFree) words.push('--edge-free');
  if (checkerboard) words.push('--checkerboard');
  for (const { name, value, isSwitch } of figure)
    words.push(isSwitch ? `--${value === 'true' ? '' : 'no-'}${name}` : `--${name}=${value}`);
  return [...words, '-o', `board.${state.take.format}`].map(quoted).join(' ');
}

/**
 * @param {import('./messages.js').Source} source
 * @param {string} format
 * @param {FigureOptions} figure
 * @returns {import('./messages.js').Question}
 */
function savingAs(source, format, figure) {
  return {
    kind: 'save',
    source,
    file: `board.${format}`,
    chosenFile: `board.${state.take.format}`,
    figure: figure.map(({ name, value }) => [name, value]),
  };
}

/**
 * While only its options change, the last figure of the same board stays, dimmed, until the next is drawn.
 * @param {import('./messages.js').Source | undefined} source
 * @param {FigureOptions} figure
 * @returns {import('./messages.js').Fault | undefined}
 */
function showPreview(source, figure) {
  const manner = { label: 'Drawing', isPatient: true, needsFonts: true };
  /** @type {Partial<import('./answers.js').Inquiry<Saved>>} */
  const { answer, fault, isOver } = source
    ? ask(savingAs({ ...source, claim: undefined }, 'svg', figure), manner)
    : {};
  const sourceText = textOfQuestion({ ...source, claim: undefined });
  if (answer && answer !== previewed?.saved) {
    URL.revokeObjectURL(preview.src);
    preview.src = URL.createObjectURL(new Blob([answer.bytes], { type: 'image/svg+xml' }));
    previewed = { sourceText, saved: answer };
  }
  preview.hidden = !answer && (Boolean(isOver) || previewed?.sourceText !== sourceText);
  preview.classList.toggle('outdated', !answer);
  showIn(byId('figure-reply'), fault ? [faultLine(fault)] : noteLines(answer?.notes));
  return fault;
}

/**
 * @param {Download} wanted
 * @param {Saved} saved
 * @returns {Promise<void>}
 */
async function saveFile(wanted, { bytes, notes }) {
  const name = `board.${state.take.format}`;
  wanted.reply = [];
  const file = state.take.format === 'png' ? await rasterised(bytes) : new Blob([bytes]);
  if (file) {
    const href = URL.createObjectURL(file);
    make('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  wanted.reply = file
    ? [make('p', {}, `Saved ${name}.`), ...noteLines(notes)]
    : [faultLine({ message: 'the picture is too large for this browser; lower its dpi, or take the SVG' })];
  update();
}

/**
 * @param {import('./messages.js').Question | undefined} question
 * @returns {void}
 */
function pursueDownload(question) {
  offeredQuestionText = question ? textOfQuestion(question) : '';
  byId('save').setAttribute('aria-disabled', String(!question));
  if (download?.questionText !== offeredQuestionText) download = undefined;
  if (!question || !download || download.reply) return;
  const label = state.take.format === 'proof' ? 'Proving' : 'Writing the file';
  const inquiry = ask(question, { label, isPatient: true, needsFonts: true });
  // The preview may have asked the same, and been stopped.
  if (!download.hasBegun) reopen(inquiry);
  download.hasBegun = true;
  const { answer, fault, halt } = inquiry;
  if (answer) void saveFile(download, answer);
  else if (fault) download.reply = [faultLine(fault)];
  else if (halt === STOPPED) download.reply = [make('p', {}, 'The download is stopped.')];
  // The question has gone, so nothing may be offered to go on with.
  if (download.reply) update();
}

/** @returns {void} */
export function leaveTaking() {
  download = undefined;
}

/** @returns {import('./main.js').TabView} */
export function showTaking() {
  const { format } = state.take;
  const subject = chosenSubject();
  const names = Object.entries(namesOfSubjects());
  showIn(
    subjectChoice,
    names.map(([value, name]) => make('option', { value }, name)),
  );
  subjectChoice.value = state.take.subject;
  formatChoice.value = format;
  const figure = showFigureOptions(subject.source);
  const command = subject.source && figure ? commandLineFor(subject, figure) : '';
  if (byId('command-line').textContent !== command) {
    byId('command-line').textContent = command;
    byId('copying-reply').textContent = '';
  }
  byId('command-section').hidden = !command;
  const source = subject.isReady && figure ? subject.source : undefined;
  pursueDownload(source && savingAs(source, format, figure ?? []));
  const fault = showPreview(source, figure ?? []);
  const reply = download?.reply ?? [];
  const isToldAlready = fault && reply[0]?.isEqualNode(faultLine(fault));
  showIn(byId('saving-reply'), isToldAlready ? [make('p', { class: 'fails' }, 'Nothing was saved.')] : reply);
  return { result: subject.lines };
}

subjectChoice.addEventListener('change', () => {
  state.take.subject = /** @type {import('./state.js').BoardTab} */ (subjectChoice.value);
  update();
});
formatChoice.addEventListener('change', () => {
  state.take.format = formatChoice.value;
  update();
});
byId('save').addEventListener('click', () => {
  download = { questionText: offeredQuestionText };
  update();
});
byId('copy-command').addEventListener('click', () =>
  copyText(byId('command-line').textContent ?? '', 'command', byId('copying-reply')),
);
byId('copy-link').addEventListener('click', async () => {
  const link = new URL(await fragmentOf(linkFields()), location.href).href;
  await copyText(link, 'page’s address', byId('copying-reply'));
  const { subject } = state.take;
  if (subject === 'open' && state.open.files)
    byId('copying-reply').append(` It holds all of ${Object.keys(state.open.files).join(' and ')}.`);
});
