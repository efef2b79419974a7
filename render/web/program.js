// The program and the fonts are fetched once, at the start, so that a new worker needs no request.
import { find } from '../page/dom.js';

/** @typedef {{script: string, module: WebAssembly.Module}} Program */

const FONT_FILES = ['lmroman10-regular.otf', 'latinmodern-math.otf', 'DejaVuSerif.ttf', 'DejaVuSans.ttf'];

/**
 * Gives a function that loads something once. After a failure it tries again, past the browser's cache.
 * @template Loaded
 * @param {(fetchBytes: (name: string) => Promise<ArrayBuffer>) => Promise<Loaded>} load
 * @returns {() => Promise<Loaded>}
 */
function loaderOf(load) {
  /** @type {Promise<Loaded> | undefined} */
  let loading;
  /** @type {RequestCache} */
  let cache = 'default';
  /** @type {(name: string) => Promise<ArrayBuffer>} */
  const fetchBytes = async (name) => {
    const response = await fetch(name, { cache });
    if (response.status === 404) throw new Error('the site has changed, so reload this page');
    if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
    return response.arrayBuffer();
  };
  return () =>
    (loading ??= load(fetchBytes).catch((error) => {
      [loading, cache] = [undefined, 'reload'];
      throw error;
    }));
}

/** @type {() => Promise<Program>} The build names the files after their contents, so a page never runs another's. */
export const loadProgram = loaderOf(async (fetchBytes) => {
  const name = find('program-name', HTMLMetaElement).content;
  const [script, module] = await Promise.all([
    fetchBytes(`${name}.js`),
    fetchBytes(`${name}.wasm`).then(WebAssembly.compile),
  ]);
  return { script: URL.createObjectURL(new Blob([script], { type: 'text/javascript' })), module };
});

/** @type {() => Promise<import('./messages.js').Attachments>} This also sets the page in the type of the figures. */
export const loadFonts = loaderOf(async (fetchBytes) => {
  const fonts = await Promise.all(FONT_FILES.map(fetchBytes));
  document.fonts.add(await new FontFace('Latin Modern Roman', fonts[0]).load());
  // The font's own metrics leave room for large operators, and would spread the lines.
  const metrics = { ascentOverride: '80%', descentOverride: '20%', lineGapOverride: '0%' };
  document.fonts.add(await new FontFace('Latin Modern Math', fonts[1], metrics).load());
  return Object.fromEntries(
    fonts.map((bytes, index) => [`/fonts/${FONT_FILES[index]}`, new Uint8Array(bytes)]),
  );
});
