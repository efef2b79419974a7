// Every value in these sentences was solved or proved by the program. Where there is none, they say so.
import { isRecord, isShort, rowsOf } from './data.js';
import { make } from './dom.js';
import { lastOwnMistake } from './record.js';
import { named, opponentOf } from './rules.js';

/** @typedef {(Node | string)[]} Sentence */
/** @typedef {import('./table.js').Table} Table */

// A board of more cells than this is offered as a file, since its rows would make too long a command.
const MOST_CELLS_IN_COMMAND = 300;

export const OUTCOMES = {
  L: 'Left wins, whoever starts',
  R: 'Right wins, whoever starts',
  N: 'Whoever starts wins',
  P: 'Whoever starts loses',
};

/** @type {(value: string) => Node | string} */
export const valueSpan = (value) =>
  isShort(value) ? make('span', { class: 'value' }, value) : 'a value too long to show';

/**
 * @param {import('./knowledge.js').Story} story
 * @param {import('./play.js').Turn} turn This is the move that the story is about.
 * @param {import('./data.js').BoardData} data
 * @returns {Sentence}
 */
function storySentence({ verdict, before, rest, isFromNode }, turn, data) {
  const { player } = turn;
  const text = named(data, turn.text);
  const leaves = [
    verdict.isBound ? (player === 'Left' ? 'at most ' : 'at least ') : '',
    valueSpan(verdict.leaves),
  ];
  const rival = verdict.option ?? before;
  const isTie = verdict.leaves === rival || !isShort(verdict.leaves);
  /** @type {(subject: string) => Sentence} */
  const noBetter = (subject) => [
    ...(isTie ? [subject] : [`${subject} leaves `, ...leaves, ', which']),
    ` is no better for ${player} than `,
  ];
  if (verdict.kind === 'dominated')
    return [
      ...noBetter(`${player}’s move ${text}`),
      isFromNode ? 'the option ' : 'another, which leads to ',
      valueSpan(rival),
      '.',
    ];
  if (verdict.kind === 'refuted')
    return [
      `${opponentOf(player)} refutes ${text} by ${named(data, verdict.exchange.join(' '))}. `,
      ...noBetter('That'),
      ...(isShort(before) ? [valueSpan(before), ', the value before.'] : ['the position before.']),
    ];
  const way = rest.length > 0 ? `, by ${named(data, rest.join(' and '))}.` : '.';
  if (!isFromNode)
    return [
      rest.length > 0 ? 'The exchange leads on to ' : 'It leaves ',
      ...leaves,
      way,
      ...(isShort(before) ? [' The position before was worth ', valueSpan(before), '.'] : []),
    ];
  const option = isShort(verdict.leaves)
    ? [`${player}’s option `, ...leaves]
    : [`one of ${player}’s options`];
  return [rest.length > 0 ? 'The exchange leads on to ' : 'This is ', ...option, way];
}

/**
 * @param {import('./play.js').Turn} turn
 * @param {string} who
 * @param {import('./data.js').BoardData} data
 * @returns {string}
 */
function moveSentence({ from, to, text }, who, data) {
  const captured = (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / 2;
  return `${who} played ${named(data, text)}, capturing ${captured === 1 ? 'one stone' : `${captured} stones`}.`;
}

/**
 * @param {Table} table
 * @param {import('./match.js').Sides} sides
 * @returns {Sentence[]}
 */
function gameSentences(table, { you, from }) {
  const last = table.play.count > from ? table.play.last() : undefined;
  const isYours = table.turn() === you;
  const state = table.isOver
    ? isYours
      ? `You have no move, so the program wins as ${opponentOf(you)}.`
      : `The program has no move, so you win as ${you}.`
    : isYours
      ? `Your turn. Choose a ringed ${you === 'Left' ? 'black' : 'white'} stone, and then where it stops.`
      : table.isStopped
        ? 'You have stopped the program. Press Go on to let it move.'
        : 'The program is thinking.';
  const words = last ? [moveSentence(last, isYours ? 'The program' : 'You', table.data)] : [];
  if (last?.isGuess) words.push(' That was a guess, since it could not decide the position in time.');
  if (last?.isGuess === false && table.host.isLive) words.push(' It has solved the position.');
  return [[make('strong', {}, state)], words];
}

/**
 * @param {Table} table
 * @param {import('./match.js').Match} match
 * @returns {string}
 */
function reviewSentence({ data, judged, isStopped }, match) {
  if (judged === 'none')
    return isStopped ? 'The search for your mistake has stopped.' : 'Looking for your mistake…';
  const mistake = lastOwnMistake(data, match);
  if (!mistake)
    return judged === 'all'
      ? 'You made no mistake: against best play, the game was lost before your first move.'
      : 'No mistake of yours was found. The game was lost early, where who wins could not be decided in time.';
  const { index, better } = mistake;
  const played = `Move ${index - match.from + 1} (${named(data, match.moves[index])}) threw away your win.`;
  return better ? `${played} You could have won by ${named(data, better)}.` : played;
}

/**
 * @param {Table} table
 * @returns {{sentences: Sentence[], lacksAnswer: boolean}}
 */
function valueSentences({ data, host, knowledge: { position, story, place }, play }) {
  /** @type {Sentence[]} */
  const sentences = story ? [storySentence(story, play.line[story.index], data)] : [];
  if (position?.remark) sentences.unshift([make('strong', {}, position.remark)]);
  const outcome = position?.outcome ? `${OUTCOMES[position.outcome]}.` : '';
  const isToldAlready = story?.verdict.kind === 'reaches' && story.rest.length === 0;
  if (position?.value && !isShort(position.value)) {
    sentences.push([
      `${outcome} The value is too long to show here.${host.isLive ? '' : ' To print it, run:'}`,
    ]);
    return { sentences, lacksAnswer: !host.isLive };
  }
  if (position?.value && !isToldAlready && (!story || data.isWhole || host.isLive))
    sentences.push(['The board is worth ', valueSpan(position.value), `. ${outcome}`]);
  else if (outcome && (!story || (isToldAlready && !story.isFromNode))) sentences.push([outcome]);
  if (sentences.length > 0 || host.isLive) return { sentences, lacksAnswer: false };
  if (place.path.length > 0 && place.since.length === 0)
    sentences.push(['The construction lays this place out for the option that is marked in the tree.']);
  sentences.push(['This page holds no checked value for this position. To ask for one, run:']);
  return { sentences, lacksAnswer: true };
}

/**
 * @param {Table} table
 * @returns {{sentences: Sentence[], lacksAnswer: boolean}}
 */
export function commentaryOn(table) {
  if (table.sides) return { sentences: gameSentences(table, table.sides), lacksAnswer: false };
  const last = table.play.last();
  const exercise = isRecord(table.data)
    ? 'Step through the game. Where was it lost?'
    : 'What is this board worth, and who wins? Try it out.';
  const { sentences, lacksAnswer } = table.isExercise
    ? { sentences: [[exercise]], lacksAnswer: false }
    : valueSentences(table);
  if (last) sentences.unshift([moveSentence(last, last.player, table.data)]);
  const orTree = table.data.tree[0]?.options.length && !table.isExercise ? ', or an option in the tree' : '';
  if (table.isOver) sentences.splice(last ? 1 : 0, 0, ['Neither player can move.']);
  else if (!last && !lacksAnswer && !table.hand.pen)
    sentences.push([`Choose a ringed stone to see where it may stop${orTree}.`]);
  if (table.match?.status === 'reviewed')
    sentences.unshift([make('strong', {}, reviewSentence(table, table.match))]);
  return { sentences, lacksAnswer };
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
    command: `konane explain ${board}${moves.length > 0 ? ` --play '${named(data, moves.join(' '))}'` : ''}${data.hasLetters ? ' --cells a1' : ''}`,
    needsFile,
  };
}
