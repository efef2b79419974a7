// Several tabs show the board that the program builds from a game, a spec's entry or a record.
import { isShort } from '../page/data.js';
import { make } from '../page/dom.js';
import { ask } from './answers.js';
import { faultLine, noteLines, verdictLine } from './words.js';

/** @typedef {import('./messages.js').Source} Source */
/**
 * @typedef {object} Built
 * @property {Source} source This names the strategy, if the page has had to choose one.
 * @property {import('./messages.js').Compiled} [compiled]
 * @property {boolean} isProvisional
 * @property {boolean} isTooLargeToShow
 * @property {import('./messages.js').Fault} [fault]
 * @property {HTMLElement[]} lines These give the verdict, or the fault.
 */

// The program's own choice may be too large for a page. These are then tried in turn.
const SMALLER_STRATEGIES = ['crossbar', 'compact'];

/**
 * @param {Source} source
 * @returns {import('./answers.js').Inquiry<import('./messages.js').Compiled>}
 */
function askToCompile(source) {
  const inquiry = ask({ kind: 'compile', source }, { isPatient: true, label: 'Laying out the board' });
  if (inquiry.latest) inquiry.manner.label = 'Verifying the board';
  return inquiry;
}

/**
 * @param {import('./messages.js').Fault} fault
 * @param {Source} source
 * @returns {HTMLElement}
 */
function refusalLine(fault, { game, strategy }) {
  const isTooLarge = fault.limit === 'stones' || fault.limit === 'picture';
  const advice =
    game && strategy && isTooLarge ? 'Under Compile, choose “Any strategy” for a smaller board.' : '';
  return faultLine(fault, { advice });
}

/**
 * @param {import('./messages.js').Compiled} compiled
 * @param {boolean} isProvisional
 * @returns {HTMLElement[]}
 */
function verdictLines({ board, stones, strategy, method, verdict, notes = [] }, isProvisional) {
  const size = `${board.width} × ${board.height} cells and ${stones.toLocaleString('en')} stones`;
  if (isProvisional) return [make('p', {}, `The board has ${size}. It is not verified yet.`)];
  const value =
    verdict?.value && (isShort(verdict.value) ? `the value ${verdict.value}` : 'the game’s value');
  return [
    ...(verdict ? [verdictLine(verdict, value ? `this board, of ${size}, has ${value}` : undefined)] : []),
    ...noteLines([...(method ? [`the strategy is ${strategy}: ${method}`] : []), ...notes]),
  ];
}

/**
 * @param {Source} wanted
 * @returns {Built}
 */
export function build(wanted) {
  let source = wanted;
  let inquiry = askToCompile(source);
  const isFreeToChoose = wanted.game !== undefined && !wanted.strategy && !wanted.checkerboard;
  for (const strategy of isFreeToChoose && inquiry.fault?.limit === 'picture' ? SMALLER_STRATEGIES : []) {
    inquiry = askToCompile((source = { ...wanted, strategy }));
    if (!inquiry.fault?.limit) break;
  }
  const { fault, answer } = inquiry;
  const compiled = fault ? undefined : inquiry.latest;
  const lines = fault ? [refusalLine(fault, wanted)] : compiled ? verdictLines(compiled, !answer) : [];
  if (answer && source !== wanted)
    lines.push(
      ...noteLines([`the paper’s board is too large for a page, so the strategy is ${source.strategy}`]),
    );
  return {
    source,
    compiled,
    fault,
    lines,
    isProvisional: !answer,
    isTooLargeToShow: fault?.limit === 'picture',
  };
}

/**
 * @param {Built} built
 * @param {import('./stage.js').Setting['keeper']} keeper
 * @returns {import('./stage.js').Setting | undefined}
 */
export function settingOf({ source, compiled, isProvisional }, keeper) {
  return compiled && { source, keeper, data: compiled.board, isProvisional };
}
