import { commandFor, commentaryOn } from './commentary.js';
import { byId, find, make, onSingleClick, refill } from './dom.js';
import { GADGETS } from './gadgets.js';
import { valueAfter } from './knowledge.js';
import { moveText, named, playerOf } from './rules.js';
import { showTree } from './tree.js';

/** @typedef {import('./table.js').Table} Table */

const MOST_MOVES_LISTED = 400;

/**
 * @param {Record<string, string>} attributes
 * @param {string} text
 * @param {() => void} action
 * @returns {HTMLElement}
 */
function chip(attributes, text, action) {
  return make('li', {}, onSingleClick(make('button', attributes, text), action));
}

/**
 * @param {Table} table
 * @returns {void}
 */
function showLine(table) {
  const { line, count } = table.play;
  const chips = line.map(({ player, text }, index) => {
    /** @type {Record<string, string>} */
    const attributes = { 'data-key': String(index), class: player };
    if (index + 1 === count) attributes['aria-current'] = 'step';
    return chip(attributes, `${index + 1}. ${player} ${named(table.data, text)}`, () =>
      table.jumpTo(index + 1),
    );
  });
  refill(byId('line'), chips.slice(0, count));
  refill(byId('coming'), chips.slice(count));
  byId('line-section').hidden = count === 0;
  byId('coming-section').hidden = count === line.length;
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
      const wins = knowledge.position?.steps[text]?.wins;
      const outcome =
        wins === undefined ? '' : `${value ? ` leaves ${value},` : ''} ${wins ? 'wins' : 'loses'}`;
      return chip(
        { 'data-key': text, class: wins ? `${player} wins` : player },
        `${player} ${named(data, text)}${outcome}`,
        () => table.move(text),
      );
    });
  if (legal.length === 0) return [make('li', {}, table.isOver ? 'None.' : 'It is not your turn.')];
  return legal.length > chips.length
    ? [...chips, make('li', {}, `and ${legal.length - chips.length} more`)]
    : chips;
}

/**
 * @param {Table} table
 * @returns {void}
 */
function showLegend(table) {
  /** @type {(sign: Record<string, string>, name: string) => HTMLElement} */
  const entry = (sign, name) => make('li', {}, make('span', sign), name);
  const gadgets = table.hidesAnswers() ? [] : [...table.gadgets].sort();
  byId('legend').replaceChildren(
    ...(table.hand.pen ? [] : [entry({ class: 'ring' }, 'can move')]),
    ...(table.shown().tree[0]?.options.length
      ? [
          ...['Left', 'Right'].map((player) => entry({ class: player }, `${player}’s way to an option`)),
          entry({ class: 'diamond' }, 'stop on that way'),
        ]
      : []),
    ...gadgets
      .filter((gadget) => table.painter.ink(`gadget-${gadget}`))
      .map((gadget) => entry({ style: `background: var(--gadget-${gadget})` }, GADGETS[gadget][0])),
  );
}

/**
 * @param {Table} table
 * @returns {void}
 */
function showGame({ data, host, sides }) {
  byId('game-section').hidden = !data.isWhole && !host.isLive;
  byId('leave-game').hidden = !sides;
  byId('start-game').textContent = sides ? 'Start again' : 'Start';
  const key = JSON.stringify(sides ?? '');
  // The reader may be choosing the next game while this one goes on.
  if (sides && byId('game-section').dataset.sides !== key) {
    find('you', HTMLSelectElement).value = sides.you;
    find('first', HTMLSelectElement).value = sides.first === sides.you ? 'you' : 'program';
  }
  byId('game-section').dataset.sides = key;
}

/**
 * Brings all that stands beside the board up to date.
 * @param {Table} table
 * @returns {void}
 */
export function showSidebar(table) {
  const { data, play } = table;
  const { sentences, lacksAnswer } = commentaryOn(table);
  byId('commentary').replaceChildren(...sentences.map((sentence) => make('p', {}, ...sentence)));
  byId('reveal').hidden = !table.isExercise;
  byId('command').hidden = !lacksAnswer;
  if (lacksAnswer) {
    const { command, needsFile } = commandFor(data, play.played());
    byId('command-text').textContent = command;
    byId('download').hidden = !needsFile;
  }
  showGame(table);
  showTree(table);
  showLine(table);
  showLegend(table);
  refill(byId('legal'), legalChips(table));
  byId('redo').textContent = play.next() && !play.next()?.wasSeen ? 'Next' : 'Redo';
  byId('reset').setAttribute('aria-disabled', String(play.count === (table.sides?.from ?? 0)));
  byId('undo').setAttribute('aria-disabled', String(table.undoPoint() === undefined));
  for (const id of ['redo', 'play-on']) byId(id).setAttribute('aria-disabled', String(!play.next()));
}

/**
 * @param {string} fault This is empty if there is none.
 * @returns {void}
 */
export function showLinkFault(fault) {
  byId('notice').hidden = !fault;
  byId('notice').textContent = fault && `The link is damaged: ${fault}.`;
}
