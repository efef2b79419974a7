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
/** @typedef {{to?: number, verdict?: Verdict, wins?: boolean}} Step */
/** @typedef {{value: string, steps: Record<string, Step | undefined>, best?: Partial<Record<Player, string>>}} Position */
/**
 * @typedef {object} BoardData
 * @property {string} title
 * @property {string} caption
 * @property {number} width
 * @property {number} height
 * @property {string} cells These are the rows, from the top down.
 * @property {number[]} parts Each stone of a gadget has four: its x, its y, the gadget and the node.
 * @property {TreeNode[]} tree
 * @property {Position[]} positions
 * @property {boolean} isWhole
 * @property {string[]} played
 * @property {string[]} coming
 */
/** @typedef {{title: string, caption: string, boards: BoardData[]}} PageData */

/** @returns {PageData} */
export function readData() {
  return JSON.parse(document.getElementById('data')?.textContent ?? '');
}
