import { loadFonts, loadProgram } from './program.js';

/** @typedef {import('./messages.js').Fault} Fault */
/**
 * @typedef {object} Request
 * @property {import('./messages.js').Question} question
 * @property {boolean} [needsFonts]
 * @property {(part: any) => void} takePart
 * @property {(answer: any) => void} take
 * @property {(fault: Fault) => void} fail
 */

// A worker that is replaced forgets the board that it has verified, so it gets this many milliseconds to finish.
const GRACE = 400;
// WebAssembly never gives memory back, so a worker that has taken this many bytes is replaced.
const MOST_BYTES_KEPT = 600e6;

/** @type {WeakMap<object, number>} */
const numbersOfFiles = new WeakMap();
let filesNumbered = 0;

/**
 * Files may be large, and never change once they are opened. So a number stands for them, which is new at each opening.
 * @param {object} question This may also be a part of one.
 * @returns {string}
 */
export function textOfQuestion(question) {
  return JSON.stringify(question, (key, value) => {
    if (key !== 'files' || !value) return value;
    if (!numbersOfFiles.has(value)) numbersOfFiles.set(value, ++filesNumbered);
    return numbersOfFiles.get(value);
  });
}

/**
 * @param {string} crash
 * @returns {Fault}
 */
function faultOfCrash(crash) {
  // A browser gives a worker a small stack, whose size the program cannot learn, and ends the work when that is full.
  const isTooDeep = /call stack|too much recursion/i.test(crash);
  return {
    limit: 'other',
    message: isTooDeep
      ? 'the game is too deep for this browser, which gives the program little room for recursion'
      : `the program has stopped (${crash}), and will start afresh`,
  };
}

/** Puts one question at a time to a worker. A new question takes the place of the last. */
export class Asker {
  /** @param {(progress: {steps: number, bytes: number}) => void} [onProgress] */
  constructor(onProgress) {
    this.onProgress = onProgress;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    this.hasFonts = false;
    /** @type {Request | undefined} */
    this.wanted = undefined;
    /** @type {Request | undefined} */
    this.running = undefined;
    this.timer = 0;
  }

  /**
   * @param {Request | undefined} request With none, the last is only withdrawn.
   * @returns {void}
   */
  ask(request) {
    this.wanted = request;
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
    const request = this.wanted;
    if (!request) return;
    try {
      const [program, fonts] = [await loadProgram(), request.needsFonts ? await loadFonts() : undefined];
      if (this.wanted !== request || this.running) return;
      const worker = (this.worker ??= this.start(program));
      const { question } = request;
      const files = { ...(question.files ?? question.source?.files), ...(this.hasFonts ? {} : fonts) };
      this.hasFonts ||= fonts !== undefined;
      this.running = request;
      worker.postMessage({ question: textOfQuestion(question), files });
    } catch (error) {
      if (this.wanted !== request) return;
      this.wanted = undefined;
      const cause = location.protocol === 'file:' ? 'it needs a web server' : Object(error).message;
      request.fail({ message: `the program could not be loaded: ${cause}`, limit: 'loading' });
    }
  }

  /**
   * @param {import('./program.js').Program} program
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
    const request = this.running === this.wanted ? this.running : undefined;
    if (progress) return request && this.onProgress?.(progress);
    if (interim) return request?.takePart(interim);
    const mayHoldMemory = Boolean(error?.limit && error.limit !== 'time');
    this.finish(crash !== undefined || mayHoldMemory || bytesHeld > MOST_BYTES_KEPT);
    if (answer) request?.take(answer);
    else request?.fail(error ?? faultOfCrash(crash ?? ''));
  }
}
