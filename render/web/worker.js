// The linker puts this after Emscripten's own script. The first message holds the compiled program, and each later
// one a question.

/** @typedef {{mkdir(path: string): void, chdir(path: string): void, readdir(path: string): string[], unlink(path: string): void, writeFile(path: string, data: string | Uint8Array): void, readFile(path: string): Uint8Array}} Files */
/** @typedef {{FS: Files, _konane_answer(): void}} Program */

/* global startKonane */

/** @type {Promise<Program>} */
let started;
/** @type {string} */
let lastLine;

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Program>}
 */
async function start(module) {
  /** @type {Program} */
  // @ts-expect-error: Emscripten's script defines it.
  const program = await startKonane({
    /** @type {(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, ready) =>
      void WebAssembly.instantiate(module, imports).then(ready, reportError),
    /** @type {(line: string) => void} */
    print: (line) => {
      if (/^{"(interim|progress)"/.test(line)) postMessage(JSON.parse(line));
      else lastLine = line;
    },
    printErr: () => {},
  });
  for (const folder of ['/fonts', '/files']) program.FS.mkdir(folder);
  program.FS.chdir('/files');
  return program;
}

/**
 * @param {Program} program
 * @param {{question: string, files: Record<string, string | Uint8Array>}} message
 * @returns {void}
 */
function answer({ FS, _konane_answer }, { question, files }) {
  for (const name of FS.readdir('.').slice(2)) FS.unlink(name);
  for (const [name, contents] of Object.entries(files)) FS.writeFile(name, contents);
  FS.writeFile('/question', question);
  _konane_answer();
  const last = JSON.parse(lastLine);
  if (last.answer?.hasFile) {
    last.answer.bytes = FS.readFile('/answer');
    FS.unlink('/answer');
  }
  postMessage(last, { transfer: last.answer?.bytes ? [last.answer.bytes.buffer] : [] });
}

addEventListener('message', async ({ data }) => {
  try {
    if (data.module) started = start(data.module);
    else answer(await started, data);
  } catch (error) {
    postMessage({ crash: String(error) });
  }
});
