import { make } from './dom.js';

// A tree of no more nodes than this is shown whole. A larger one is open only along the way that play has taken.
const SMALL_TREE = 14;

/**
 * Draws the game's tree as nested lists of buttons.
 * @param {import('./data.js').TreeNode[]} tree
 * @param {import('./knowledge.js').Whereabouts} place
 * @param {(moves: string[]) => void} goTo It is given the moves from the start to the node that was clicked.
 * @returns {HTMLElement}
 */
export function treeList(tree, { path, since, open }, goTo) {
  const isSmall = tree.reduce((count, node) => count + node.options.length, 1) <= SMALL_TREE;

  /**
   * @param {import('./data.js').TreeOption | undefined} option There is none for the whole game.
   * @param {string[]} before
   * @param {number} depth
   * @param {boolean} isOnPath
   * @returns {HTMLElement}
   */
  function item(option, before, depth, isOnPath) {
    const node = tree[option?.node ?? 0];
    const moves = [...before, ...(option?.exchange ?? [])];
    const isReachable = !option || option.exchange.length > 0;
    const name = option ? `${option.mover}’s option ${node.value}` : `The whole game, ${node.value}`;
    const button = make(
      'button',
      { 'data-key': `${moves.join(';')} ${name}`, 'aria-label': name, 'aria-disabled': String(!isReachable) },
      node.value,
    );
    if (isReachable) button.addEventListener('click', () => goTo(moves));
    const entry = make('li', { class: option?.mover ?? '' }, button);
    if (!isReachable) entry.append(make('small', {}, 'no way to it is stored'));
    if (isOnPath && depth === path.length) {
      button.setAttribute('aria-current', since.length === 0 ? 'location' : 'step');
      entry.append(
        make(
          'small',
          {},
          since.length === 0
            ? 'you are here'
            : open.length > 0
              ? 'on the way to an option'
              : 'play left the tree here',
        ),
      );
    }
    if (node.options.length > 0 && isReachable && (isOnPath || isSmall))
      entry.append(
        make(
          'ul',
          {},
          ...node.options.map((next) => item(next, moves, depth + 1, isOnPath && next === path[depth])),
        ),
      );
    return entry;
  }

  return make('ul', {}, item(undefined, [], 0, true));
}
