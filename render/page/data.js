// What the program has written into the page. `page.hpp` says what each part means. A move is the text `X,Y-X,Y`.

/** @typedef {'Left' | 'Right'} Player */
/** @typedef {{mover: Player, node: number, exchange: string[]}} TreeOption */
/** @typedef {{value: string, options: TreeOption[], focalPoint?: number[], outline?: number[][][]}} TreeNode */
/**
 * @typedef {object} Verdict
 * @property {'reaches' | 'dominated' | 'refuted'} kind
 * @property {string[]} exchange
 * @property {string} leaves
 * @property {boolean} [isBound]
 * @property {string} [option]
 */
/** @typedef {{to?: number, verdict?: Verdict, wins?: boolean, isMistake?: boolean}} Step */
/** @typedef {'L' | 'R' | 'N' | 'P'} Outcome */
/** @typedef {{value: string, outcome: Outcome | '', steps: Record<string, Step | undefined>, best?: Partial<Record<Player, string>>, remark?: string}} Position */
/**
 * @typedef {object} BoardData
 * @property {string} title
 * @property {string} caption
 * @property {number} width
 * @property {number} height
 * @property {string} cells These are the rows, from the top down.
 * @property {number[]} parts Each stone of a gadget has four: its x, its y, the gadget and the node.
 * @property {'nested' | 'crossbar' | 'checkerboard'} construction
 * @property {TreeNode[]} tree
 * @property {Position[]} positions
 * @property {boolean} [hasLetters] Cells are shown as in a1.
 * @property {boolean} isWhole
 * @property {boolean} isExercise
 * @property {string[]} played
 * @property {string[]} coming
 * @property {number[]} numbers If the coming moves are a record, these are their numbers.
 */
/** @typedef {{title: string, caption: string, boards: BoardData[]}} PageData */

/** @type {(value: string) => boolean} The program writes a stand-in for a value that is too long to read. */
export const isShort = (value) => value !== '{…}';

/** @type {(data: BoardData) => boolean} */
export const isRecord = (data) => data.numbers.length > 0;

/**
 * @param {BoardData} data
 * @returns {string[]} These are the rows at the start.
 */
export function rowsOf({ cells, width, height }) {
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}
