// Every value in these sentences was solved or proved by the program. Where there is none, they say so.
import { make } from './dom.js';

/** @typedef {(Node | string)[]} Sentence */

// A board of more cells than this is offered as a file, since its rows would make too long a command.
const MOST_CELLS_IN_COMMAND = 300;

/** @type {(value: string) => HTMLElement} */
const valueSpan = (value) => make('span', { class: 'value' }, value);
/** @type {(player: import('./data.js').Player) => import('./data.js').Player} */
export const opponentOf = (player) => (player === 'Left' ? 'Right' : 'Left');

/**
 * @param {import('./knowledge.js').Story} story
 * @param {import('./play.js').Turn} turn This is the move that the story is about.
 * @returns {Sentence}
 */
function storySentence({ verdict, before, rest }, { player, text }) {
  const leaves = [
    verdict.isBound ? (player === 'Left' ? 'at most ' : 'at least ') : '',
    valueSpan(verdict.leaves),
  ];
  if (verdict.kind === 'dominated')
    return [
      `${player}’s move ${text} leaves `,
      ...leaves,
      `, which is no better for ${player} than the option `,
      valueSpan(verdict.option ?? ''),
      '.',
    ];
  if (verdict.kind === 'refuted') {
    const reply = `${opponentOf(player)} refutes ${text} by ${verdict.exchange.join(' ')}. That leaves `;
    return [
      reply,
      ...leaves,
      `, which is no better for ${player} than `,
      valueSpan(before),
      ', the value before.',
    ];
  }
  const option = [`${player}’s option `, valueSpan(verdict.leaves)];
  return rest.length === 0
    ? ['This is ', ...option, '.']
    : ['The exchange leads on to ', ...option, `, by ${rest.join(' and ')}.`];
}

/**
 * @param {import('./data.js').BoardData} data
 * @param {import('./play.js').Play} play
 * @param {import('./knowledge.js').Knowledge} knowledge
 * @param {Set<import('./data.js').Player>} movers These players have a move.
 * @returns {{paragraphs: HTMLElement[], hasAnswer: boolean}}
 */
export function commentaryOn(data, play, { position, story, place }, movers) {
  /** @type {Sentence[]} */
  const sentences = [];
  const last = play.last();
  const captured = last ? (Math.abs(last.to.x - last.from.x) + Math.abs(last.to.y - last.from.y)) / 2 : 0;
  if (last)
    sentences.push([
      `${last.player} played ${last.text}, capturing ${captured === 1 ? 'one stone' : `${captured} stones`}.`,
    ]);
  if (story) sentences.push(storySentence(story, play.line[story.index]));
  if (position?.value && (!story || (data.isWhole && story.rest.length > 0)))
    sentences.push(['The board is worth ', valueSpan(position.value), '.']);
  if (!last && movers.size > 0)
    sentences.push([
      `Choose a ringed stone to see where it may stop${data.tree[0]?.options.length ? ', or an option in the tree' : ''}.`,
    ]);
  if (movers.size === 0) sentences.push(['Neither player can move.']);
  else if (last && data.isWhole && !movers.has(opponentOf(last.player)))
    sentences.push([`${opponentOf(last.player)} has no move, and so would lose.`]);

  const hasAnswer = Boolean(story || position?.value);
  if (!hasAnswer) {
    if (place.path.length > 0 && place.since.length === 0)
      sentences.push(['The construction lays this place out for the option that is marked in the tree.']);
    sentences.push(['This page holds no checked value for this position. To ask for one, run:']);
  }
  return { paragraphs: sentences.map((sentence) => make('p', {}, ...sentence)), hasAnswer };
}

/**
 * @param {import('./data.js').BoardData} data
 * @returns {string[]} These are the rows at the start.
 */
export function rowsOf({ cells, width, height }) {
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/**
 * @param {import('./data.js').BoardData} data
 * @param {string[]} moves
 * @returns {{command: string, needsFile: boolean}}
 */
export function commandFor(data, moves) {
  const needsFile = data.cells.length > MOST_CELLS_IN_COMMAND;
  const board = needsFile ? 'board.txt' : `-b '${rowsOf(data).join('|')}'`;
  return {
    command: `konane explain ${board}${moves.length > 0 ? ` --play '${moves.join(' ')}'` : ''}`,
    needsFile,
  };
}
