import { isShort, rowsOf } from '../page/data.js';
import { byId, find, make } from '../page/dom.js';
import { forgive, review, typist } from './agenda.js';
import { rasterised } from './raster.js';
import { change, currentFiles, currentSource, stage } from './stage.js';
import { state } from './state.js';
import { faultLine, noteLines } from './words.js';

/** @typedef {import('./messages.js').Saved} Saved */

const FIRST_SETTINGS = ['view', 'theme', 'title', 'annotate', 'show-value', 'coordinates'];
// These are about panels, and the page draws one board.
const PANEL_SETTINGS = ['columns', 'letters', 'same-cell'];
const ON_BY_DEFAULT = ['coordinates', 'tints'];
const PICTURE_FORMATS = ['svg', 'png', 'tex', 'html'];
const DEFAULT_DPI = 200;

/** @type {import('./messages.js').Setting[]} */
let figureSettings = [];
// The preview answers this question.
let previewKey = '';
// The reader has asked for a file of this format.
let wantedFormat = '';

/** @type {(name: string) => string | undefined} */
const kindOfSetting = (name) => figureSettings.find((setting) => setting.name === name)?.kind;
/** @type {(word: string) => string} */
const quoted = (word) => (/^[\w.,:=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/**
 * @param {string} format
 * @returns {string[][]} These are pairs of a name and a value. A list has a pair for each of its lines.
 */
function figureFor(format) {
  return Object.entries(PICTURE_FORMATS.includes(format) ? state.figure : {}).flatMap(([name, value]) =>
    (kindOfSetting(name) === 'list' ? value.split('\n').filter(Boolean) : [value]).map((one) => [name, one]),
  );
}

/**
 * A proof of a drawn board is of its claim, or else of its value.
 * @param {string} format
 * @returns {import('./messages.js').Source}
 */
function sourceFor(format) {
  const source = state.on === 'record' ? { board: rowsOf(stage.table.data).join('|') } : currentSource();
  const value = stage.table.data.positions[0]?.value;
  if (!source.board || format !== 'proof') return source;
  return {
    ...source,
    claim:
      (state.on === 'drawing' && state.claim.trim()) || (value && isShort(value) ? `board == ${value}` : ''),
  };
}

/**
 * @param {string} format
 * @returns {string}
 */
function commandLineFor(format) {
  const { game, strategy, edgeFree, checkerboard, board, claim, spec } = sourceFor(format);
  const words = ['konane', claim ? 'verify' : board ? 'render' : 'compile'];
  if (game) words.push('-e', game);
  if (board) words.push('-b', board);
  if (claim) words.push(`--claim=${claim}`);
  if (spec) words.push(spec);
  if (strategy) words.push('--strategy', strategy);
  if (edgeFree) words.push('--edge-free');
  if (checkerboard) words.push('--checkerboard');
  for (const [name, value] of figureFor(format))
    words.push(
      kindOfSetting(name) === 'switch' ? `--${value === 'true' ? '' : 'no-'}${name}` : `--${name}=${value}`,
    );
  return [...words, '-o', `board.${format}`].map(quoted).join(' ');
}

/**
 * @param {string} format
 * @returns {Pick<import('./asker.js').Inquiry<Saved>, 'question' | 'files' | 'needsFonts'>}
 */
function savingAs(format) {
  const isRaster = format === 'png';
  const figure = figureFor(format).filter(([name]) => !isRaster || name !== 'dpi');
  return {
    question: {
      kind: 'save',
      source: sourceFor(format),
      file: `board.${isRaster ? 'svg' : format}`,
      figure,
      format,
    },
    files: currentFiles(),
    needsFonts: true,
  };
}

/** @returns {import('./stage.js').Plan<Saved>} */
export function planPreview() {
  const saving = savingAs('png');
  const key = JSON.stringify(saving.question);
  if (state.tab !== 'take' || figureSettings.length === 0 || !stage.isShown || previewKey === key)
    return undefined;
  const preview = find('preview', HTMLImageElement);
  return {
    ...saving,
    question: { ...saving.question, format: 'preview' },
    label: 'Drawing',
    isPatient: true,
    take: ({ bytes, notes }) => {
      previewKey = key;
      URL.revokeObjectURL(preview.src);
      preview.src = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
      preview.hidden = false;
      byId('figure-reply').replaceChildren(...noteLines(notes));
    },
    fail: (fault) => {
      previewKey = key;
      preview.hidden = true;
      byId('figure-reply').replaceChildren(faultLine(fault));
    },
  };
}

/** @returns {import('./stage.js').Plan<Saved>} */
export function planDownload() {
  const format = wantedFormat;
  if (!format) return undefined;
  /** @type {(fault: import('./messages.js').Fault) => void} */
  const fail = (fault) => {
    wantedFormat = '';
    byId('saving-reply').replaceChildren(faultLine(fault));
  };
  return {
    ...savingAs(format),
    label: format === 'proof' ? 'Proving' : 'Writing the file',
    isPatient: true,
    take: async ({ bytes, notes }) => {
      wantedFormat = '';
      const file =
        format === 'png'
          ? await rasterised(bytes, Number(state.figure.dpi ?? DEFAULT_DPI))
          : new Blob([bytes]);
      if (!file)
        return fail({ message: 'the picture is too large for this browser; lower its dpi, or take the SVG' });
      const href = URL.createObjectURL(file);
      make('a', { href, download: `board.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      byId('saving-reply').replaceChildren(make('p', {}, `Saved board.${format}.`), ...noteLines(notes));
    },
    fail,
  };
}

/**
 * @param {import('./messages.js').Setting} setting
 * @returns {HTMLElement}
 */
function controlFor({ name, kind, argument, help }) {
  const attributes = { id: `figure-${name}`, title: help };
  const choices = argument.split('|');
  const control = /** @type {HTMLInputElement} */ (
    kind === 'choice'
      ? make('select', attributes, ...choices.map((choice) => make('option', {}, choice)))
      : kind === 'list'
        ? make('textarea', { ...attributes, rows: '1', placeholder: `${argument}, one to a line` })
        : make('input', {
            ...attributes,
            type: kind === 'switch' ? 'checkbox' : 'text',
            placeholder: argument,
          })
  );
  const usual =
    kind === 'switch' ? String(ON_BY_DEFAULT.includes(name)) : kind === 'choice' ? choices[0] : '';
  control.addEventListener('input', () => {
    const figure = { ...state.figure, [name]: kind === 'switch' ? String(control.checked) : control.value };
    // A spec may have a setting of its own, which the usual one has to replace.
    if (figure[name] === '' || (figure[name] === usual && state.on !== 'entry')) delete figure[name];
    change({ figure });
  });
  addEventListener('statechange', () => {
    const value = state.figure[name] ?? usual;
    if (kind === 'switch') control.checked = value === 'true';
    else if (control.value !== value) control.value = value;
  });
  const words = make('span', {}, name.replaceAll('-', ' '));
  const more = FIRST_SETTINGS.includes(name) ? [] : [make('small', {}, help)];
  return make('label', { class: kind }, words, control, ...more);
}

/** @returns {void} */
export function showTaking() {
  find('format', HTMLSelectElement).value = state.format;
  byId('command-line').textContent = commandLineFor(state.format);
  if (figureSettings.length > 0) return;
  typist.ask({
    question: { kind: 'settings' },
    /** @type {(answer: {figure: typeof figureSettings}) => void} */
    take: ({ figure }) => {
      figureSettings = figure.filter(({ name }) => !PANEL_SETTINGS.includes(name));
      for (const setting of figureSettings)
        byId(FIRST_SETTINGS.includes(setting.name) ? 'first-settings' : 'more-settings').append(
          controlFor(setting),
        );
      dispatchEvent(new Event('statechange'));
      review();
    },
    fail: (fault) => byId('figure-reply').replaceChildren(faultLine(fault)),
  });
}

/**
 * @param {string} text
 * @param {string} what
 * @returns {Promise<void>}
 */
async function copy(text, what) {
  const words = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => `The ${what} is copied.`,
      () => `This browser does not let the page copy. Select the ${what}, and copy it yourself.`,
    );
  byId('saving-reply').replaceChildren(make('p', {}, words));
}

byId('format').addEventListener('change', () => {
  wantedFormat = '';
  change({ format: find('format', HTMLSelectElement).value });
});
byId('save').addEventListener('click', () => {
  wantedFormat = state.format;
  byId('saving-reply').replaceChildren();
  forgive();
  review();
});
byId('copy-command').addEventListener('click', () => copy(commandLineFor(state.format), 'command'));
byId('copy-link').addEventListener('click', () => copy(location.href, 'page’s address'));
