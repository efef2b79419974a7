// These are the answers of the program, which `compiler/web/questions.cpp` writes.

/** @typedef {import('../page/data.js').Outcome} Outcome */
/** @typedef {{value: string, outcome: Outcome}} Value */
/** @typedef {{kind: string, seconds?: number} & Record<string, unknown>} Question */
/** @typedef {Record<string, string | Uint8Array>} Attachments These are files, by their names. */
/**
 * @typedef {object} Source This says which board a question is about, in one of four ways.
 * @property {string} [game]
 * @property {string} [strategy]
 * @property {boolean} [edgeFree]
 * @property {boolean} [checkerboard]
 * @property {string} [board]
 * @property {string} [claim]
 * @property {string} [record]
 * @property {string} [opening]
 * @property {string} [spec]
 * @property {number} [entry]
 */
/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {boolean} [isLimit]
 * @property {boolean} [isTimeLimit]
 * @property {string} [file]
 * @property {number} [line] This and the column count from 1, and are 0 if they are not known.
 * @property {number} [column]
 * @property {string} [sourceLine]
 */
/**
 * @typedef {object} Judgement
 * @property {'holds' | 'fails' | 'undecided'} kind
 * @property {string} claim
 * @property {boolean} isProved The checker has spoken, and not the solver.
 * @property {string} unchecked This says what the proof does not cover, if there is anything.
 * @property {boolean} isTimeLimit
 * @property {string} explanation
 */
/**
 * @typedef {object} Compiled
 * @property {import('../page/data.js').BoardData} board
 * @property {number} stones
 * @property {string} method
 * @property {Judgement | null} [verdict] It is missing until the board has been verified.
 * @property {string[]} [notes]
 */
/** @typedef {{wins?: boolean, after?: Value, verdict?: import('../page/data.js').Verdict}} Finding */
/** @typedef {Partial<Value> & {steps: Record<string, Finding>, limit?: Fault}} Findings */
/** @typedef {{name: string, verdict?: Judgement | null, hasBoard?: boolean, error?: Fault}} SpecRow */
/** @typedef {{name: string, kind: string, argument: string, help: string}} Setting */
/** @typedef {{bytes: Uint8Array<ArrayBuffer>, notes: string[]}} Saved */

export {};
