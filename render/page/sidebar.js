import { commandFor, commentaryOn } from './commentary.js';
import { byId, make, refill } from './dom.js';
import { GADGETS } from './gadgets.js';
import { valueAfter } from './knowledge.js';
import { moveText, playerOf } from './rules.js';
import { treeList } from './tree.js';

/** @typedef {import('./table.js').Table} Table */

const MOST_MOVES_LISTED = 400;

/**
 * @param {Record<string, string>} attributes
 * @param {string} text
 * @param {() => void} action
 * @returns {HTMLElement}
 */
function chip(attributes, text, action) {
  const button = make('button', attributes, text);
  button.addEventListener('click', action);
  return make('li', {}, button);
}

/**
 * @param {Table} table
 * @returns {HTMLElement[]}
 */
function lineChips(table) {
  const { line, count } = table.play;
  if (line.length === 0) return [make('li', {}, 'None yet.')];
  return line.map(({ player, text }, index) => {
    /** @type {Record<string, string>} */
    const attributes = { 'data-key': String(index), class: index < count ? player : `${player} to-come` };
    if (index + 1 === count) attributes['aria-current'] = 'step';
    return chip(attributes, `${index + 1}. ${player} ${text}`, () => table.jumpTo(index + 1));
  });
}

/**
 * @param {Table} table
 * @returns {HTMLElement[]}
 */
function legalChips(table) {
  const { data, knowledge, legal } = table;
  const moves = legal.map((move) => ({
    text: moveText(move),
    player: playerOf(table.play.board.at(move.from.x, move.from.y)),
  }));
  const chips = moves
    .sort((a, b) => a.player.localeCompare(b.player))
    .slice(0, MOST_MOVES_LISTED)
    .map(({ text, player }) => {
      const value = valueAfter(data, knowledge, text);
      const outcome = value
        ? ` leaves ${value}, ${knowledge.position?.steps[text]?.wins ? 'wins' : 'loses'}`
        : '';
      return chip({ 'data-key': text, class: player }, `${player} ${text}${outcome}`, () => table.move(text));
    });
  if (legal.length === 0) return [make('li', {}, 'None.')];
  return legal.length > chips.length
    ? [...chips, make('li', {}, `and ${legal.length - chips.length} more`)]
    : chips;
}

/**
 * Brings all that stands beside the board up to date.
 * @param {Table} table
 * @returns {void}
 */
export function showSidebar(table) {
  const { data, play, knowledge } = table;
  const movers = new Set(table.movable.map(({ x, y }) => playerOf(play.board.at(x, y))));
  const { paragraphs, hasAnswer } = commentaryOn(data, play, knowledge, movers);
  byId('commentary').replaceChildren(...paragraphs);
  byId('command').hidden = hasAnswer;
  if (!hasAnswer) {
    const { command, needsFile } = commandFor(data, play.played());
    byId('command-text').textContent = command;
    byId('download').hidden = !needsFile;
  }
  if (data.tree.length > 0)
    refill(byId('tree'), [treeList(data.tree, knowledge.place, (moves) => table.headFor(moves))]);
  const current = byId('tree').querySelector('[aria-current]');
  // Scrolling the button itself into view would move the whole page on a phone.
  if (current)
    byId('tree').scrollTop +=
      current.getBoundingClientRect().top - byId('tree').getBoundingClientRect().top - 60;
  refill(byId('line'), lineChips(table));
  refill(byId('legal'), legalChips(table));
  byId('redo').textContent = play.next() && !play.next()?.wasSeen ? 'Next' : 'Redo';
  for (const id of ['reset', 'undo']) byId(id).setAttribute('aria-disabled', String(play.count === 0));
  for (const id of ['redo', 'play-on']) byId(id).setAttribute('aria-disabled', String(!play.next()));
}

/**
 * @param {Table} table
 * @returns {void}
 */
export function showLegend({ data, parts, painter }) {
  /** @type {(sign: HTMLElement, name: string) => HTMLElement} */
  const entry = (sign, name) => make('li', {}, sign, name);
  const gadgets = [...new Set([...parts.values()].map((part) => part.gadget))]
    .filter((gadget) => painter.ink(`gadget-${gadget}`))
    .sort();
  byId('legend').replaceChildren(
    entry(make('span', { class: 'ring' }), 'can move'),
    ...(data.tree[0]?.options.length ? ['Left', 'Right'] : []).map((player) =>
      entry(make('span', { class: player }), `${player}’s way to an option`),
    ),
    ...gadgets.map((gadget) =>
      entry(make('span', { style: `background: var(--gadget-${gadget})` }), GADGETS[gadget][0]),
    ),
  );
}
