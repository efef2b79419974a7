// The program lists the options of a figure. Each box shows the value with which the figure is drawn: the reader's, or
// else the spec's own, or else the default.
import { byId, find, make } from '../page/dom.js';
import { ask, update } from './answers.js';
import { state } from './state.js';

/** @typedef {import('./messages.js').Setting} FigureSetting */

const FIRST_SETTINGS = ['view', 'theme', 'title', 'annotate', 'show-value', 'coordinates'];
// These are about panels, and the page draws one board.
const PANEL_SETTINGS = ['columns', 'letters', 'same-cell'];
export const PICTURE_FORMATS = ['svg', 'png', 'tex', 'html'];

/** @type {FigureSetting[]} These were last shown. */
let shownSettings = [];

/**
 * @param {FigureSetting} setting
 * @returns {string} The figure has this value unless the reader gives another.
 */
function usualValue({ name, kind, argument, ownValues }) {
  /** @type {(other: string) => string | undefined} */
  const valueOf = (other) =>
    state.take.figure[other] ?? shownSettings.find((setting) => setting.name === other)?.ownValues.at(-1);
  if (ownValues.length > 0) return kind === 'list' ? ownValues.join('\n') : ownValues[ownValues.length - 1];
  // Who starts depends on the board, so no choice is the usual one.
  if (name === 'first') return '';
  if (kind !== 'switch') return kind === 'choice' ? argument.split('|')[0] : '';
  /** @type {Record<string, boolean>} */
  const defaults = {
    coordinates: (valueOf('view') ?? 'board') === 'board',
    tints: true,
    strip: valueOf('step') !== undefined,
    'show-value': state.take.format === 'html',
  };
  return String(defaults[name] ?? false);
}

/**
 * @param {FigureSetting} setting
 * @returns {HTMLElement}
 */
function controlFor({ name, kind, argument, help }) {
  const attributes = { id: `figure-${name}`, title: help };
  const control = /** @type {HTMLInputElement} */ (
    kind === 'choice'
      ? make('select', attributes, ...argument.split('|').map((choice) => make('option', {}, choice)))
      : kind === 'list'
        ? make('textarea', { ...attributes, rows: '1' })
        : make('input', { ...attributes, type: kind === 'switch' ? 'checkbox' : 'text' })
  );
  control.addEventListener('input', () => {
    const { figure } = state.take;
    const value = (figure[name] = kind === 'switch' ? String(control.checked) : control.value);
    const setting = shownSettings.find((one) => one.name === name);
    const isChosen = kind === 'switch' || kind === 'choice';
    if (value === (isChosen && setting ? usualValue(setting) : '')) delete figure[name];
    update();
  });
  const more = FIRST_SETTINGS.includes(name) ? [] : [make('small', {}, help)];
  return make('label', { class: kind }, make('span', {}, name.replaceAll('-', ' ')), control, ...more);
}

/**
 * @param {FigureSetting} setting
 * @returns {void}
 */
function showControl(setting) {
  const { name, kind, argument } = setting;
  if (!document.getElementById(`figure-${name}`))
    byId(FIRST_SETTINGS.includes(name) ? 'first-settings' : 'more-settings').append(controlFor(setting));
  const control = /** @type {HTMLInputElement} */ (byId(`figure-${name}`));
  const [own, usual] = [state.take.figure[name], usualValue(setting)];
  if (kind === 'switch') control.checked = (own ?? usual) === 'true';
  else if (kind === 'choice') control.value = own ?? usual;
  else {
    if (control.value !== (own ?? '')) control.value = own ?? '';
    control.placeholder = usual || (kind === 'list' ? `${argument}, one to a line` : argument);
    control.classList.toggle('from-spec', usual !== '');
  }
}

/**
 * Shows the boxes, and gives the reader's options for the chosen format.
 * @param {import('./messages.js').Source | undefined} source
 * @returns {{name: string, value: string, isSwitch: boolean}[] | undefined} A list has one for each of its lines.
 */
export function showFigureOptions(source) {
  /** @type {import('./answers.js').Inquiry<{figure: FigureSetting[]}>} */
  const { answer } = ask({ kind: 'settings', source: source?.spec ? source : undefined });
  const isPicture = PICTURE_FORMATS.includes(state.take.format);
  find('figure-options', HTMLElement).hidden = !answer || !isPicture;
  if (!answer) return undefined;
  shownSettings = answer.figure.filter(({ name }) => !PANEL_SETTINGS.includes(name));
  shownSettings.forEach(showControl);
  return Object.entries(isPicture ? state.take.figure : {}).flatMap(([name, value]) => {
    const kind = shownSettings.find((setting) => setting.name === name)?.kind;
    const values = kind === 'list' ? value.split('\n').filter(Boolean) : [value];
    return values.map((one) => ({ name, value: one, isSwitch: kind === 'switch' }));
  });
}
