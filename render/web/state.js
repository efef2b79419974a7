// All that the reader has entered lives here, and in the address.
import { progressIn, progressText, showInAddress } from '../page/address.js';

const LINK_VERSION = '1';
// A longer link is compressed.
const LONGEST_PLAIN_LINK = 1500;

const DEFAULTS = {
  tab: 'compile',
  // This says which board is on the table: that of the `game`, the `drawing`, the `opening`, the `record` or the `entry`.
  on: 'game',
  game: '{0, ^*, +-1 | -1, {*|-1}}',
  strategy: 'carvalho-santos',
  edgeFree: '',
  checkerboard: '',
  // This was in the field when the reader last left it without compiling.
  draft: '',
  drawing: '......|.xo.o.|..x...|......',
  claim: '',
  opening: '6x6',
  record: '',
  // This is what a link means if it names no opening. The field itself starts empty.
  recordOpening: '8x8',
  file: '',
  entry: '0',
  format: 'svg',
};

export const state = {
  ...DEFAULTS,
  /** @type {Record<string, string>} */
  figure: {},
  /** @type {import('./messages.js').Attachments} Those that are too long for a link stay bytes. */
  files: {},
  /** @type {import('../page/address.js').Progress} */
  progress: { moves: [] },
};

const PLAIN_KEYS = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));
let linksWritten = 0;

/**
 * @param {BlobPart} contents
 * @param {GenericTransformStream} stream
 * @returns {Promise<Uint8Array>}
 */
async function piped(contents, stream) {
  return new Uint8Array(await new Response(new Blob([contents]).stream().pipeThrough(stream)).arrayBuffer());
}

/** @returns {Promise<void>} */
export async function writeLink() {
  const fields = new URLSearchParams();
  for (const key of PLAIN_KEYS) {
    if (state[key] !== DEFAULTS[key]) fields.set(key, state[key]);
  }
  for (const [name, value] of Object.entries(state.figure)) fields.set(`figure.${name}`, value);
  for (const [name, text] of Object.entries(state.files)) {
    if (typeof text === 'string') fields.set(`file.${name}`, text);
  }
  const { moves, sides } = state.progress;
  let text = [String(fields), moves.length > 0 || sides ? progressText(state.progress) : '']
    .filter(Boolean)
    .join('&');
  const number = ++linksWritten;
  if (text.length > LONGEST_PLAIN_LINK) {
    const bytes = await piped(text, new CompressionStream('deflate'));
    text = `z=${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
    text = text.replaceAll('+', '-').replaceAll('/', '_');
  }
  if (number === linksWritten) showInAddress(`#v=${LINK_VERSION}${text && `&${text}`}`);
}

/** @returns {Promise<string>} This says what is wrong with the link, if anything is. */
export async function readLink() {
  let fields = new URLSearchParams(location.hash.slice(1).replace('?', '&'));
  Object.assign(state, DEFAULTS, { figure: {}, files: {}, progress: { moves: [] } });
  if ((fields.get('v') ?? LINK_VERSION) !== LINK_VERSION)
    return 'it was made by a later version of this page';
  const packed = fields.get('z');
  try {
    if (packed !== null) {
      const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (c) =>
        c.charCodeAt(0),
      );
      fields = new URLSearchParams(
        new TextDecoder().decode(await piped(bytes, new DecompressionStream('deflate'))),
      );
    }
  } catch {
    return 'it has been cut short or changed, so the page shows its start';
  }
  for (const key of PLAIN_KEYS) state[key] = fields.get(key) ?? DEFAULTS[key];
  for (const [key, value] of fields) {
    const [, kind, name] = /^(figure|file)\.([^/]+)$/.exec(key) ?? [];
    if (kind) state[kind === 'file' ? 'files' : 'figure'][name] = value;
  }
  state.progress = progressIn(fields) ?? state.progress;
  return '';
}
