/** @typedef {import('./messages.js').Fault} Fault */
/** @typedef {{script: string, module: WebAssembly.Module}} Program */
/**
 * @template Answer
 * @typedef {object} Inquiry
 * @property {import('./messages.js').Question} question
 * @property {import('./messages.js').Attachments} [files]
 * @property {boolean} [needsFonts]
 * @property {(answer: Answer, isLast: boolean) => void} take It is also given what is found on the way.
 * @property {(fault: Fault) => void} fail
 */

const FONT_FILES = ['lmroman10-regular.otf', 'latinmodern-math.otf', 'DejaVuSerif.ttf', 'DejaVuSans.ttf'];
// A worker that is replaced forgets the board that it has verified, so it gets this many milliseconds to finish.
const GRACE = 400;
// WebAssembly never gives memory back, so a worker that has taken this many bytes is replaced.
const MOST_BYTES_KEPT = 600e6;

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchBytes(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return response.arrayBuffer();
}

// All is fetched once, at the start, so that a new worker needs no request.
/** @type {Promise<Program>} */
const program = Promise.all([
  fetchBytes('konane.js'),
  fetchBytes('konane.wasm').then(WebAssembly.compile),
]).then(([script, module]) => ({
  script: URL.createObjectURL(new Blob([script], { type: 'text/javascript' })),
  module,
}));
const fonts = Promise.all(FONT_FILES.map(fetchBytes));

/**
 * Sets the page in the type of the figures.
 * @returns {Promise<void>}
 */
export async function addFonts() {
  const [roman, math] = await fonts;
  document.fonts.add(await new FontFace('Latin Modern Roman', roman).load());
  // The font's own metrics leave room for large operators, and would spread the lines.
  const metrics = { ascentOverride: '80%', descentOverride: '20%', lineGapOverride: '0%' };
  document.fonts.add(await new FontFace('Latin Modern Math', math, metrics).load());
}

/** Puts one question at a time to a worker. A new question takes the place of the last. */
export class Asker {
  /** @param {(progress: {steps: number, bytes: number}) => void} [onProgress] */
  constructor(onProgress) {
    this.onProgress = onProgress;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    this.hasFonts = false;
    /** @type {Inquiry<any> | undefined} */
    this.wanted = undefined;
    /** @type {Inquiry<any> | undefined} */
    this.running = undefined;
    this.timer = 0;
  }

  /**
   * @param {Inquiry<any> | undefined} inquiry With none, the last is only withdrawn.
   * @returns {void}
   */
  ask(inquiry) {
    this.wanted = inquiry;
    if (!this.running) void this.send();
    else this.timer ||= window.setTimeout(() => this.finish(true), GRACE);
  }

  /**
   * @param {boolean} dropsWorker
   * @returns {void}
   */
  finish(dropsWorker) {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.wanted === this.running) this.wanted = undefined;
    this.running = undefined;
    if (dropsWorker) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    void this.send();
  }

  /** @returns {Promise<void>} */
  async send() {
    const inquiry = this.wanted;
    if (!inquiry) return;
    try {
      const [loaded, typefaces] = [await program, inquiry.needsFonts ? await fonts : []];
      if (this.wanted !== inquiry || this.running) return;
      const worker = (this.worker ??= this.start(loaded));
      const files = { ...inquiry.files };
      for (const [index, bytes] of this.hasFonts ? [] : typefaces.entries())
        files[`/fonts/${FONT_FILES[index]}`] = new Uint8Array(bytes);
      this.hasFonts ||= typefaces.length > 0;
      this.running = inquiry;
      worker.postMessage({ question: inquiry.question, files });
    } catch (error) {
      if (this.wanted !== inquiry) return;
      this.wanted = undefined;
      inquiry.fail({ message: `the program could not be loaded (${error}); it needs a web server` });
    }
  }

  /**
   * @param {Program} loaded
   * @returns {Worker}
   */
  start({ script, module }) {
    const worker = new Worker(script);
    this.hasFonts = false;
    worker.addEventListener('message', ({ data }) => worker === this.worker && this.hear(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (worker === this.worker) this.hear({ crash: event.message ?? 'no reason was given' });
    });
    worker.postMessage({ module });
    return worker;
  }

  /**
   * @param {{progress?: {steps: number, bytes: number}, interim?: unknown, answer?: unknown, bytesHeld?: number, error?: Fault, crash?: string}} message
   * @returns {void}
   */
  hear({ progress, interim, answer, bytesHeld = 0, error, crash }) {
    const inquiry = this.running === this.wanted ? this.running : undefined;
    if (progress) return inquiry && this.onProgress?.(progress);
    if (interim) return inquiry?.take(interim, false);
    this.finish(
      crash !== undefined || Boolean(error?.isLimit && !error.isTimeLimit) || bytesHeld > MOST_BYTES_KEPT,
    );
    if (answer) inquiry?.take(answer, true);
    else
      inquiry?.fail(
        error ?? { message: `the program has stopped (${crash}), and will start afresh`, isLimit: true },
      );
  }
}
