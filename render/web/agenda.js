// Each part of the page says what it wants to know in its present state. The first such job that has not been done is
// the one that the worker is on, so no part has to start, cancel or restart work.
import { byId } from '../page/dom.js';
import { Asker } from './asker.js';

/**
 * @template Answer
 * @typedef {import('./asker.js').Inquiry<Answer> & {label: string, isPatient?: boolean}} Job
 * A job that is not patient has a time limit, until the reader lifts it.
 */

const QUICK_SECONDS = 5;

/** @type {(() => Job<any> | undefined)[]} */
let planners = [];
/** @type {Map<string, string>} These questions were cut short, for these reasons. */
const givenUp = new Map();
/** @type {Set<string>} */
const unlimited = new Set();
/** @type {{key: string, label: string, start: number} | undefined} */
let underWay;

const worker = new Asker(({ bytes }) => {
  if (!underWay) return;
  const seconds = Math.floor((performance.now() - underWay.start) / 1000);
  byId('progress').textContent = seconds > 0 ? `${seconds} s, ${Math.round(bytes / 1e6)} MB` : '';
});

/** @type {(question: import('./messages.js').Question) => string} */
const keyOf = (question) => JSON.stringify(question);
/** @type {() => Job<any>[]} */
const wantedJobs = () => planners.flatMap((planner) => planner() ?? []);

/**
 * @param {Job<any>} job
 * @returns {void}
 */
function begin(job) {
  const key = keyOf(job.question);
  underWay = { key, label: job.label, start: performance.now() };
  byId('progress').textContent = '';
  /** @type {(limit?: import('./messages.js').Fault) => void} */
  const end = (limit) => {
    underWay = undefined;
    if (limit)
      givenUp.set(key, limit.isTimeLimit ? 'It is undecided so far.' : `It is undecided: ${limit.message}.`);
  };
  worker.ask({
    ...job,
    question: { seconds: job.isPatient || unlimited.has(key) ? 0 : QUICK_SECONDS, ...job.question },
    take: (answer, isLast) => {
      const { verdict } = answer;
      const undecided = verdict?.kind === 'undecided' && { ...verdict, message: verdict.explanation };
      if (isLast) end(answer.limit ?? undecided);
      job.take(answer, isLast);
      review();
    },
    fail: (fault) => {
      end(fault.isTimeLimit ? fault : undefined);
      if (!fault.isTimeLimit) job.fail(fault);
      review();
    },
  });
}

/**
 * Puts the worker on the job that matters most now.
 * @returns {void}
 */
export function review() {
  const jobs = wantedJobs();
  const job = jobs.find(({ question }) => !givenUp.has(keyOf(question)));
  if (!job) {
    underWay = undefined;
    worker.ask(undefined);
  } else if (keyOf(job.question) !== underWay?.key) begin(job);
  const reason = jobs.map(({ question }) => givenUp.get(keyOf(question))).find(Boolean);
  byId('work').dataset.state = underWay ? 'busy' : reason ? 'halted' : 'idle';
  byId('doing').textContent = underWay ? `${underWay.label}…` : (reason ?? '');
}

/**
 * Gives each job that was cut short another chance.
 * @returns {void}
 */
export function forgive() {
  givenUp.clear();
}

/**
 * @param {typeof planners} inOrder
 * @returns {void}
 */
export function followPlanners(inOrder) {
  planners = inOrder;
  byId('stop').addEventListener('click', () => {
    for (const { question } of wantedJobs()) givenUp.set(keyOf(question), 'Stopped.');
    review();
    byId('go-on').focus({ preventScroll: true });
  });
  byId('go-on').addEventListener('click', () => {
    for (const { question } of wantedJobs()) {
      if (givenUp.delete(keyOf(question))) unlimited.add(keyOf(question));
    }
    review();
  });
}

/** This worker reads what is typed, so that it never waits for the other. */
export const typist = new Asker();
