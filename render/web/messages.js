// These are the questions to the program, and its answers, which `compiler/web/questions.cpp` writes.

/** @typedef {import('../page/data.js').Outcome} Outcome */
/** @typedef {{value: string, outcome: Outcome}} Value */
/** @typedef {Record<string, string | Uint8Array>} Attachments These are files, by their names. */
/** @typedef {{kind: string, seconds?: number, source?: Source, files?: Attachments} & Record<string, unknown>} Question */
/**
 * @typedef {object} Source This says which board a question is about: that of a game, a board, a record or a spec.
 * @property {string} [game]
 * @property {string} [strategy]
 * @property {boolean} [edgeFree]
 * @property {boolean} [checkerboard]
 * @property {string} [board]
 * @property {string} [claim]
 * @property {string} [record]
 * @property {string} [opening]
 * @property {string} [spec]
 * @property {Attachments} [files]
 * @property {number} [entry]
 */
/** @typedef {'time' | 'stones' | 'picture' | 'other' | 'loading' | null} Limit The page itself finds the last. */
/**
 * @typedef {object} Fault
 * @property {string} message
 * @property {Limit} [limit]
 * @property {string} [file]
 * @property {number} [line] This and the column count from 1, and are 0 if they are not known.
 * @property {number} [column]
 * @property {string} [sourceLine]
 */
/**
 * @typedef {object} Judgement
 * @property {'holds' | 'fails' | 'undecided'} kind
 * @property {string} claim
 * @property {string} value This is the game that the board is claimed to equal, if the claim is of that kind.
 * @property {boolean} isProved The checker has spoken, and not the solver.
 * @property {string} unchecked This says what the proof does not cover, if there is anything.
 * @property {Limit} limit
 * @property {string} explanation
 */
/**
 * @typedef {object} Compiled
 * @property {import('../page/data.js').BoardData} board
 * @property {number} stones
 * @property {string} strategy
 * @property {string} method
 * @property {string} entryName The command takes this for the spec's entry.
 * @property {Judgement | null} [verdict] It is missing until the board has been verified.
 * @property {string[]} [notes]
 */
/** @typedef {{wins?: boolean, after?: Value, verdict?: import('../page/data.js').Verdict}} Finding */
/** @typedef {Partial<Value> & {steps: Record<string, Finding>, limit?: Fault}} Findings */
/** @typedef {{board: import('../page/data.js').BoardData, summary: string, critical: number, notes: string[]}} Analysis */
/** @typedef {{name: string, verdict?: Judgement | null, hasBoard?: boolean, error?: Fault}} SpecRow */
/** @typedef {{name: string, kind: string, argument: string, help: string, ownValues: string[]}} Setting */
/** @typedef {{bytes: Uint8Array<ArrayBuffer>, notes: string[]}} Saved */

export {};
