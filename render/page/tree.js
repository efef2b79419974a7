import { isShort } from './data.js';
import { byId, make, onSingleClick, refill, scrollToCurrent } from './dom.js';

// A tree of no more nodes than this is shown whole. A larger one opens along the ways that play has taken, and never
// closes again, since that would move its buttons under the pointer.
const SMALL_TREE = 14;

/**
 * Draws the game's tree as nested lists of buttons.
 * @param {import('./table.js').Table} table
 * @returns {void}
 */
export function showTree(table) {
  const { tree } = table.shown();
  const { path, since, open } = table.knowledge.place;
  const holder = byId('tree');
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
    const key = `${moves.join(';')} ${name}`;
    const button = make(
      'button',
      { 'data-key': key, 'aria-label': name, 'aria-disabled': String(!isReachable) },
      isShort(node.value) ? node.value : option ? 'an option too long to show' : 'the whole game',
    );
    if (isReachable) onSingleClick(button, () => table.headFor(moves));
    const entry = make('li', { class: option?.mover ?? '' }, button);
    if (!isReachable) entry.append(make('small', {}, 'no way to it is stored'));
    if (isOnPath) table.opened.add(key);
    if (isOnPath && depth === path.length) {
      button.setAttribute('aria-current', since.length === 0 ? 'location' : 'step');
      const words = since.length === 0 ? 'you are here' : open.length > 0 ? 'on the way' : 'play left here';
      entry.append(make('small', { class: 'here' }, words));
    }
    if (node.options.length > 0 && isReachable && (isSmall || table.opened.has(key)))
      entry.append(
        make(
          'ul',
          {},
          ...node.options.map((next) => item(next, moves, depth + 1, isOnPath && next === path[depth])),
        ),
      );
    return entry;
  }

  byId('tree-section').hidden = !tree[0]?.options.length;
  holder.classList.toggle('large', !isSmall);
  refill(holder, tree.length > 0 ? [make('ul', {}, item(undefined, [], 0, true))] : []);
  scrollToCurrent(holder);
}
