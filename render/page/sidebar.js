import { commandFor, commentaryOn } from './commentary.js';
import { byId, find, make, markOverflow, onSingleClick, refill, scrollToCurrent } from './dom.js';
import { valueAfter } from './knowledge.js';
import { recordText } from './match.js';
import { recordOn, sharedMoves } from './record.js';
import { moveText, named, playerOf, withPlayersNamed } from './rules.js';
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
 * Lists a record, or the game that the reader has left, apart from any side line.
 * @param {Table} table
 * @returns {number} So many of the moves on the board are the record's.
 */
function showRecord(table) {
  const record = recordOn(table);
  const shared = record.length > 0 ? sharedMoves(table) : 0;
  const chips = record.map(({ index, number, player, move, isMistake }) => {
    /** @type {Record<string, string>} */
    const attributes = { 'data-key': String(index), class: isMistake ? `${player} mistake` : player };
    if (index + 1 === shared) attributes['aria-current'] = shared === table.play.count ? 'step' : 'location';
    if (isMistake) attributes.title = 'This move threw away a win.';
    const words = `${number}. ${player} ${named(table.data, move)}${isMistake ? ' ??' : ''}`;
    return chip(attributes, withPlayersNamed(table.data, words), () => table.jumpAlongMainLine(index + 1));
  });
  refill(byId('main-line'), chips);
  byId('main-line-section').hidden = record.length === 0;
  byId('main-line-heading').textContent = table.match ? 'The game that was played' : 'The record';
  return shared;
}

/**
 * @param {Table} table
 * @returns {void}
 */
function showLine(table) {
  const { line, count } = table.play;
  const shared = showRecord(table);
  const hasRecord = !byId('main-line-section').hidden;
  const from = table.sides?.from ?? 0;
  const chips = line.map(({ player, text }, index) => {
    /** @type {Record<string, string>} */
    const attributes = { 'data-key': String(index), class: player };
    if (index + 1 === count) attributes['aria-current'] = 'step';
    const number = hasRecord || index < from ? '' : `${index - from + 1}. `;
    const words = withPlayersNamed(table.data, `${number}${player} ${named(table.data, text)}`);
    return chip(attributes, words, () => table.jumpTo(index + 1));
  });
  const isRecordNext = hasRecord && shared === count && line[count]?.text === table.mainLine()[count];
  refill(byId('line'), chips.slice(shared, count));
  refill(byId('coming'), isRecordNext ? [] : chips.slice(count));
  byId('line-heading').textContent = hasRecord ? 'Your side line' : 'Moves played';
  byId('back-to-record').hidden = !hasRecord;
  byId('line-section').hidden = count === shared;
  byId('coming-section').hidden = count === line.length || isRecordNext;
  for (const list of ['main-line', 'line']) scrollToCurrent(byId(list));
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
        withPlayersNamed(data, `${player} ${named(data, text)}${outcome}`),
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
      .map((gadget) => entry({ style: `background: var(--gadget-${gadget})` }, table.gadgetWords[gadget][0])),
  );
}

/**
 * @param {Table} table
 * @returns {void}
 */
function showGame(table) {
  const { data, host, match, sides } = table;
  const hasMoves = match !== undefined && match.moves.length > match.from;
  byId('game-section').hidden = !data.isWhole && !host.isLive;
  byId('leave-game').hidden = !sides;
  byId('resume-game').hidden = !match || sides !== undefined;
  byId('start-game').textContent = sides ? 'Start again' : match ? 'Start another' : 'Start';
  byId('start-game').classList.toggle('main', !hasMoves);
  byId('earlier-game-button').hidden = !table.earlierMatch;
  byId('review').hidden = !(hasMoves && table.isOver && table.turn() === match.you);
  byId('record-copy-section').hidden = !hasMoves;
  const record = hasMoves ? recordText(data, match) : '';
  if (record !== byId('record-text').textContent) {
    byId('record-text').textContent = record;
    byId('copy-record-reply').textContent = '';
  }
  const key = sides ? `${sides.you} ${sides.first}` : '';
  // The reader may be choosing the next game while this one goes on.
  if (sides && byId('game-section').dataset.sides !== key) {
    find('you', HTMLSelectElement).value = sides.you;
    find('first', HTMLSelectElement).value = sides.first === sides.you ? 'you' : 'program';
  }
  byId('game-section').dataset.sides = key;
  const [you, first] = ['you', 'first'].map((id) => find(id, HTMLSelectElement).value);
  byId('next-sides').hidden =
    !sides || (you === sides.you && (first === 'you') === (sides.first === sides.you));
}

/**
 * Brings all that stands beside the board up to date.
 * @param {Table} table
 * @returns {void}
 */
export function showSidebar(table) {
  const { data, play } = table;
  const { sentences, lacksAnswer } = commentaryOn(table);
  /** @type {(part: Node | string) => Node | string} */
  const inItsNames = (part) => (typeof part === 'string' ? withPlayersNamed(data, part) : part);
  byId('commentary').replaceChildren(...sentences.map((parts) => make('p', {}, ...parts.map(inItsNames))));
  byId('words').classList.toggle('roomy', !data.isWhole && !table.host.isLive);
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
  markOverflow();
}

/**
 * @param {string} fault This is empty if there is none.
 * @returns {void}
 */
export function showLinkFault(fault) {
  byId('notice').hidden = !fault;
  byId('notice').textContent = fault && `The link is damaged: ${fault}.`;
}
