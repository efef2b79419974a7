// A link holds the tab that is open, and only what that tab shows.
import { progressIn, progressText } from '../page/address.js';
import { isBoardText, openingOf, sizeOfOpening } from './boards.js';
import { drawnPosition } from './drawing.js';
import { PICTURE_FORMATS } from './figure_options.js';
import { keepGame } from './playing.js';
import { EXAMPLE_DRAWING, EXAMPLE_GAME, TABS, areTexts, noProgress, state } from './state.js';

/** @typedef {import('./state.js').BoardTab} BoardTab */
/** @typedef {Record<string, string | number | boolean | undefined>} Fields Those that are undefined or false are left out. */

const LINK_VERSION = '2';
// A longer link is compressed.
const LONGEST_PLAIN_LINK = 1500;

/** @type {Record<string, BoardTab | undefined>} The field `on` says where a board comes from, and so whose it is. */
const TAB_OF_SOURCE = { game: 'compile', drawing: 'draw', opening: 'play', record: 'analyse', entry: 'open' };

/**
 * @param {BlobPart} contents
 * @param {GenericTransformStream} stream
 * @returns {Promise<Uint8Array>}
 */
async function piped(contents, stream) {
  return new Uint8Array(await new Response(new Blob([contents]).stream().pipeThrough(stream)).arrayBuffer());
}

/** @type {(prefix: string, values: Record<string, unknown>) => Fields} */
const prefixedFields = (prefix, values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, String(value)]));

/**
 * @param {import('./messages.js').Source} source
 * @returns {Fields}
 */
function fieldsOfSource({
  game,
  strategy,
  edgeFree,
  checkerboard,
  board,
  record,
  opening,
  spec,
  files,
  entry,
}) {
  if (game !== undefined) return { game, strategy: strategy || undefined, edgeFree, checkerboard };
  if (record !== undefined) return { on: 'record', record, recordOpening: opening || undefined };
  if (board === undefined)
    return {
      on: 'entry',
      file: spec || undefined,
      entry,
      ...prefixedFields('file', (areTexts(files) && files) || {}),
    };
  return sizeOfOpening(board)
    ? { on: 'opening', opening: sizeOfOpening(board) }
    : { on: 'drawing', drawing: board };
}

/**
 * @param {BoardTab} tab
 * @returns {Fields}
 */
function fieldsOfTab(tab) {
  const { compile, draw, play, analyse, open } = state;
  if (tab === 'compile') return { ...fieldsOfSource(compile), draft: compile.draft };
  if (tab === 'draw') return { drawing: draw.drawing, claim: draw.claim || undefined };
  if (tab === 'play') return fieldsOfSource(play.games[0].source);
  if (tab === 'analyse') return { ...fieldsOfSource(analyse), on: analyse.isEntered && 'record' };
  return { ...fieldsOfSource({ spec: open.name, files: open.files, entry: open.entry }), on: undefined };
}

/** @returns {Fields} */
function fieldsOfTaking() {
  const { subject, format, figure } = state.take;
  const claim = (format === 'proof' && state.draw.claim) || undefined;
  const own = subject === 'draw' ? { on: 'drawing', drawing: drawnPosition(), claim } : fieldsOfTab(subject);
  const on = { analyse: 'record', open: 'entry' }[String(subject)] ?? own.on;
  return { ...own, on, format, ...prefixedFields('figure', PICTURE_FORMATS.includes(format) ? figure : {}) };
}

/** @returns {string} These are the fields of a link to the open tab. */
export function linkFields() {
  const { tab } = state;
  const fields = new URLSearchParams({ tab });
  for (const [key, value] of Object.entries(tab === 'take' ? fieldsOfTaking() : fieldsOfTab(tab))) {
    if (value !== undefined && value !== false) fields.set(key, value === true ? 'on' : String(value));
  }
  const progress =
    tab === 'take' ? noProgress() : (tab === 'play' ? state.play.games[0] : state[tab]).progress;
  return progress.moves.length > 0 || progress.match ? `${fields}&${progressText(progress)}` : String(fields);
}

/**
 * @param {string} fields
 * @returns {Promise<string>}
 */
export async function fragmentOf(fields) {
  if (fields.length <= LONGEST_PLAIN_LINK) return `#v=${LINK_VERSION}&${fields}`;
  const bytes = await piped(fields, new CompressionStream('deflate'));
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#v=${LINK_VERSION}&z=${packed.replaceAll('+', '-').replaceAll('/', '_')}`;
}

/**
 * @param {URLSearchParams} fields
 * @param {string} prefix
 * @returns {Record<string, string>}
 */
function fieldsUnder(fields, prefix) {
  const own = [...fields].filter(([key]) => key.startsWith(`${prefix}.`) && !key.includes('/'));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length + 1), value]));
}

/**
 * @param {URLSearchParams} fields
 * @returns {Record<string, import('./messages.js').Source>} There is one for each value of `on`.
 */
function sourcesIn(fields) {
  const files = fieldsUnder(fields, 'file');
  return {
    game: {
      game: fields.get('game') ?? EXAMPLE_GAME,
      strategy: fields.get('strategy') ?? '',
      edgeFree: Boolean(fields.get('edgeFree')),
      checkerboard: Boolean(fields.get('checkerboard')),
    },
    drawing: { board: fields.get('drawing') ?? EXAMPLE_DRAWING },
    opening: { board: openingOf(fields.get('opening') ?? '') },
    record: { record: fields.get('record') ?? '', opening: fields.get('recordOpening') ?? '' },
    entry: {
      spec: fields.get('file') ?? '',
      files: Object.keys(files).length > 0 ? files : undefined,
      entry: fields.has('entry') ? Number(fields.get('entry')) : undefined,
    },
  };
}

/**
 * Replaces one tab's state by what the link says of it.
 * @param {import('./state.js').Tab} tab
 * @param {URLSearchParams} fields
 * @param {import('../page/address.js').Progress} progress
 * @returns {void}
 */
function readTab(tab, fields, progress) {
  const sources = sourcesIn(fields);
  const on = fields.get('on') ?? 'game';
  if (tab === 'play') return keepGame({ source: sources[on], progress });
  const { spec, files, entry } = sources.entry;
  const own = {
    compile: { ...sources.game, draft: fields.get('draft') ?? undefined, progress },
    draw: {
      ...{ drawing: sources.drawing.board, typedRows: undefined, progress },
      ...{ claim: fields.get('claim') ?? '', isClaimEntered: true },
    },
    analyse: { ...sources.record, isEntered: on === 'record', progress },
    open: { name: spec, files, entry, progress },
    take: {
      subject: TAB_OF_SOURCE[on],
      format: fields.get('format') ?? 'svg',
      figure: fieldsUnder(fields, 'figure'),
    },
  };
  Object.assign(state[tab], own[tab]);
}

/**
 * In version 1 the tabs shared one board and its moves, a record was under Open, and a link held every tab. It also left
 * out three values that were then the defaults.
 * @param {URLSearchParams} fields These are changed to those of version 2.
 * @returns {{others: BoardTab[], ownerOfMoves?: BoardTab}} The link holds those tabs too.
 */
function migrateVersion1(fields) {
  const on = fields.get('on') ?? 'game';
  const defaults = { strategy: 'carvalho-santos', recordOpening: '8x8', entry: '0' };
  for (const [key, value] of Object.entries(defaults)) fields.set(key, fields.get(key) ?? value);
  if (on !== 'entry') fields.delete('entry');
  if (on === 'record' && fields.get('tab') === 'open') fields.set('tab', 'analyse');
  const keysOfTabs = { compile: 'game draft', draw: 'drawing claim', analyse: 'record', open: 'file' };
  const others = Object.entries(keysOfTabs)
    .filter(([, keys]) => keys.split(' ').some((key) => fields.has(key)))
    .map(([tab]) => /** @type {BoardTab} */ (tab));
  const isPlayed = fields.has('you') || ['play', 'take'].includes(fields.get('tab') ?? '');
  const ownerOfMoves = isPlayed ? 'play' : TAB_OF_SOURCE[on];
  return { others: fields.has('moves') && ownerOfMoves ? [...others, ownerOfMoves] : others, ownerOfMoves };
}

/**
 * Opens the link's tab as the link has it, and leaves the other tabs alone.
 * @param {string} fragment
 * @returns {Promise<string>} This says what is wrong with the link, if anything is. The state is then unchanged.
 */
export async function readLink(fragment) {
  // Mail and social sites add keys of their own, some of them after a question mark.
  let fields = new URLSearchParams(fragment.slice(1).replace('?', '&'));
  const version = fields.get('v') ?? '1';
  if (version !== '1' && version !== LINK_VERSION) return 'it was made by a later version of this page';
  const packed = fields.get('z')?.replaceAll('-', '+').replaceAll('_', '/');
  try {
    if (packed !== undefined) {
      const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
      fields = new URLSearchParams(
        new TextDecoder().decode(await piped(bytes, new DecompressionStream('deflate'))),
      );
    }
  } catch {
    return 'it has been cut short or changed';
  }
  const old = version === '1' ? migrateVersion1(fields) : undefined;
  const tab = TABS.find((name) => name === (fields.get('tab') ?? 'compile'));
  const on = fields.get('on') ?? 'game';
  const subject = Object.hasOwn(TAB_OF_SOURCE, on) && TAB_OF_SOURCE[on];
  if (!tab || !subject) return 'it names no part of this page';
  if (!isBoardText(fields.get('drawing') ?? '.')) return 'it holds no board';
  const progress = progressIn(fields) ?? noProgress();
  for (const one of new Set([...(old?.others ?? []), ...(tab === 'take' ? [subject] : []), tab]))
    readTab(one, fields, one === (old?.ownerOfMoves ?? tab) ? progress : noProgress());
  state.tab = tab;
  return '';
}
