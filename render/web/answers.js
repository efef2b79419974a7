// Whatever a tab shows is derived from its state, and from the answers to the questions that this state asks. Each time
// the tab is shown it asks them all again, the most urgent first, and is told what is known of each so far. An answer is
// found by the whole text of its question, and is dropped once no tab asks that. So no tab starts, cancels or restarts
// work, and no answer can stand beside another question.
import { byId } from '../page/dom.js';
import { Asker, textOfQuestion } from './asker.js';
import { asSentence } from './words.js';

/** @typedef {import('./messages.js').Fault} Fault */
/**
 * @typedef {object} Manner
 * @property {string} [label] This names the work while it lasts. Without it, the question is a quick one about what is
 *   being typed, and goes to a worker of its own, so that it never waits for the others.
 * @property {boolean} [isPatient] Otherwise there is a time limit, until the reader lifts it.
 * @property {boolean} [needsFonts]
 */
/**
 * @template Answer
 * @typedef {object} Inquiry
 * @property {import('./messages.js').Question} question
 * @property {Manner} manner
 * @property {Answer[]} parts These were told before the answer.
 * @property {Answer} [latest] This is the answer, or else the last part.
 * @property {Answer} [answer]
 * @property {Fault} [fault]
 * @property {{words: string, remedy: string}} [halt] The work was cut short, and a button offers to go on.
 * @property {boolean} isOver There is an answer, a fault or a halt.
 * @property {boolean} isUnlimited
 */

const QUICK_SECONDS = 5;
// Parts can come by the thousand, so the page is shown again at most once in this many milliseconds.
const PAUSE_BETWEEN_PARTS = 60;
const TRY_AGAIN = 'Try again';
export const STOPPED = { words: 'Stopped.', remedy: 'Go on' };

/** @type {Map<string, Map<string, Inquiry<any>>>} Each tab asked these when it was last shown, by their texts. */
const inquiriesOfTabs = new Map();
/** @type {Map<string, Inquiry<any>>} These are those of the tab that is open. */
let askedNow = new Map();
/** @type {() => void} */
let showPage = () => {};
let isShowDue = false;
let partTimer = 0;

/**
 * Has the page shown again, before the browser next draws it. Call this after any change to the state.
 * @returns {void}
 */
export function update() {
  if (isShowDue) return;
  isShowDue = true;
  queueMicrotask(() => {
    isShowDue = false;
    showPage();
  });
}

/** One worker, and the inquiry that it is on. */
class Lane {
  /** @param {ConstructorParameters<typeof Asker>[0]} [onProgress] */
  constructor(onProgress) {
    this.asker = new Asker(onProgress);
    /** @type {Inquiry<any> | undefined} */
    this.inquiry = undefined;
    this.start = 0;
  }

  /**
   * @param {Inquiry<any> | undefined} inquiry
   * @returns {void}
   */
  turnTo(inquiry) {
    if (inquiry === this.inquiry) return;
    Object.assign(this, { inquiry, start: performance.now() });
    if (!inquiry) return this.asker.ask(undefined);
    const { question, manner, isUnlimited } = inquiry;
    inquiry.parts = [];
    /** @type {(ending: Partial<Inquiry<any>>) => void} */
    const end = (ending) => {
      Object.assign(inquiry, ending, { isOver: true });
      this.inquiry = undefined;
      update();
    };
    const hasLimit = manner.label && !manner.isPatient && !isUnlimited;
    this.asker.ask({
      question: { seconds: hasLimit ? QUICK_SECONDS : 0, ...question },
      needsFonts: manner.needsFonts,
      takePart: (part) => {
        inquiry.parts.push((inquiry.latest = part));
        partTimer ||= window.setTimeout(() => {
          partTimer = 0;
          update();
        }, PAUSE_BETWEEN_PARTS);
      },
      take: (answer) => end({ answer, latest: answer, halt: haltAt(answer.limit ?? answer.verdict) }),
      fail: (fault) => {
        const halt = manner.label || fault.limit === 'loading' ? haltAt(fault) : undefined;
        end(halt ? { halt } : { fault });
      },
    });
  }
}

/**
 * @param {Partial<Fault> | null | undefined} obstacle
 * @returns {Inquiry<unknown>['halt']} There is none unless another try could do better.
 */
function haltAt(obstacle) {
  if (obstacle?.limit === 'time')
    return { words: 'It is undecided so far.', remedy: 'Go on, with no time limit' };
  if (obstacle?.limit === 'loading') return { words: asSentence(obstacle.message ?? ''), remedy: TRY_AGAIN };
  return undefined;
}

const quickLane = new Lane();
const mainLane = new Lane(({ bytes }) => {
  const seconds = Math.floor((performance.now() - mainLane.start) / 1000);
  byId('progress').textContent = seconds > 0 ? `${seconds} s, ${Math.round(bytes / 1e6)} MB` : '';
});

/**
 * Says what is known of the question. Only a tab that is being shown may call this.
 * @param {import('./messages.js').Question} question
 * @param {Manner} manner
 * @returns {Inquiry<any>}
 */
export function ask(question, manner = {}) {
  const text = textOfQuestion(question);
  const known = [askedNow, ...inquiriesOfTabs.values()].map((asked) => asked.get(text)).find(Boolean);
  const inquiry = known ?? { question, manner, parts: [], isOver: false, isUnlimited: false };
  askedNow.set(text, inquiry);
  return inquiry;
}

/**
 * Shows a tab, and then puts the workers on the first of its questions that are open.
 * @template Shown
 * @param {string} tab
 * @param {() => Shown} show
 * @returns {Shown}
 */
export function withQuestionsOf(tab, show) {
  askedNow = new Map();
  const shown = show();
  inquiriesOfTabs.set(tab, askedNow);
  const inquiries = [...askedNow.values()];
  const open = inquiries.filter(({ isOver }) => !isOver);
  const job = open.find(({ manner }) => manner.label);
  if (job !== mainLane.inquiry) byId('progress').textContent = '';
  mainLane.turnTo(job);
  quickLane.turnTo(open.find(({ manner }) => !manner.label));
  const halt = inquiries.find((inquiry) => inquiry.halt)?.halt;
  byId('work').dataset.state = job ? 'busy' : halt ? 'halted' : open.length > 0 ? 'reading' : 'idle';
  const words = job ? `${job.manner.label}…` : (halt?.words ?? '');
  if (byId('doing').textContent !== words) byId('doing').textContent = words;
  byId('go-on').textContent = halt?.remedy ?? '';
  return shown;
}

/**
 * Opens the inquiry again, if it was cut short or has failed.
 * @param {Inquiry<unknown>} inquiry
 * @returns {void}
 */
export function reopen(inquiry) {
  if (inquiry.halt || inquiry.fault)
    Object.assign(inquiry, { isOver: false, halt: undefined, fault: undefined, answer: undefined });
}

/**
 * Does that with each question of the open tab.
 * @returns {void}
 */
export function tryAgain() {
  askedNow.forEach(reopen);
  update();
}

/** @returns {void} */
function goOn() {
  for (const inquiry of askedNow.values()) {
    if (!inquiry.halt) continue;
    inquiry.isUnlimited ||= inquiry.halt.remedy !== TRY_AGAIN;
    reopen(inquiry);
  }
  update();
}

/**
 * @param {() => void} show This shows the whole page.
 * @returns {void}
 */
export function startShowing(show) {
  showPage = show;
  byId('stop').addEventListener('click', () => {
    for (const inquiry of askedNow.values()) {
      if (!inquiry.isOver && inquiry.manner.label) Object.assign(inquiry, { isOver: true, halt: STOPPED });
    }
    update();
    queueMicrotask(() => byId('go-on').focus({ preventScroll: true }));
  });
  byId('go-on').addEventListener('click', goOn);
  update();
}
