// This reads what is in sight on the site, and compares each verdict there with the native program's.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, konane, shell } from '../page/program.js';

export const SLOW_GAME = 'Domineering(8,8)';

/** This runs in the browser, and reads the whole page at one moment. */
export async function lookAt() {
  const element = (id) => document.getElementById(id);
  const seen = (id) => (element(id).checkVisibility() ? element(id).textContent : '');
  const entered = (id) => (element(id)?.type === 'checkbox' ? element(id).checked : element(id)?.value);
  const { tab } = document.body.dataset;
  const hasTable = element('table').checkVisibility();
  const buttons = (id) => (hasTable ? [...element(id).querySelectorAll('button')] : []);
  const movesIn = (id) => buttons(id).map(({ textContent }) => /\S+-\S+/.exec(textContent)[0]);
  const onRecord = buttons('main-line').findIndex((button) => button.hasAttribute('aria-current')) + 1;
  const isOpening = /^\dx\d$/.test(entered('play-board'));
  const preview = element('preview');
  const sight = {
    tab,
    held: {
      compile: ['game', 'strategy', 'edge-free', 'checkerboard'].map(entered),
      draw: ['claim', 'rows'].map(entered),
      play: [],
      analyse: ['record', 'record-opening'].map(entered),
      open: [seen('file-name')],
      take: [entered('format')],
    }[tab],
    earlierGame: element('earlier-board').checkVisibility() ? seen('earlier-game') : undefined,
    areRowsRead: element('rows').ariaInvalid === 'false' && element('work').dataset.state === 'idle',
    playBoard: entered('play-board'),
    gameRecord: isOpening ? element('record-text').textContent : undefined,
    result: seen('result'),
    gameReply: seen('game-reply'),
    claimReply: seen('claim-reply'),
    entries: seen('entries'),
    commentary: seen('commentary'),
    worth: hasTable ? /The board is worth (.*?)\. /.exec(element('commentary').textContent)?.[1] : undefined,
    played: [...movesIn('main-line').slice(0, onRecord), ...movesIn('line')],
    legal: hasTable ? buttons('legal').map(({ dataset }) => dataset.key) : undefined,
    subject: element('subject').selectedOptions[0]?.textContent,
    command: seen('command-line'),
  };
  if (preview.checkVisibility() && !preview.classList.contains('outdated'))
    sight.preview = window.blobOf(preview.src);
  return { ...sight, preview: await sight.preview?.text() };
}

/** The page may not fetch a picture's address, so this keeps what each stands for. It runs in the browser. */
export function keepBlobs() {
  const [blobs, create] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    blobs.set(address, blob);
    return address;
  };
  window.blobOf = (address) => blobs.get(address);
}

const answers = new Map();

function native(args, input) {
  const key = JSON.stringify([args, input]);
  if (!answers.has(key)) {
    try {
      answers.set(key, JSON.parse(konane([...args, '--json', '--notation', 'unicode'], input)));
    } catch (error) {
      answers.set(key, JSON.parse(error.stdout));
    }
  }
  return answers.get(key);
}

const packed = (text) => text.replaceAll(' ', '');
const valueOf = (game) => packed(konane(['eval', '--notation', 'unicode', '--', game]).trim());

/** The legal moves tell which position is on the table, and its value must be that position's. */
function expectPosition({ legal, worth, played }, board, moves = played) {
  const position = ['-b', board, ...moves.flatMap((move) => ['--play', move])];
  if (board.length > 400) return;
  const solved = native(['solve', ...position, '--moves']);
  assert.deepEqual([...legal].sort(), solved.moves.map(({ move }) => move).sort(), 'the legal moves');
  if (worth) assert.equal(packed(worth), packed(solved.value), 'the value');
}

function* checkCompile(sight) {
  const [typed, strategy, edgeFree, checkerboard] = sight.held;
  const form = /canonical form is (.*?)\. /.exec(sight.gameReply)?.[1];
  if (form) assert.equal(packed(form), valueOf(typed));
  const [, size, value] =
    /^Verified.* of (.*) cells .* has the value (.*?)\.(Note|$)/.exec(sight.result) ?? [];
  if (!value) return;
  const game = sight.earlierGame ?? typed;
  assert.notEqual(game, SLOW_GAME);
  const flags = [
    strategy && `--strategy=${strategy}`,
    edgeFree && '--edge-free',
    checkerboard && '--checkerboard',
  ];
  const built = native(['compile', `--game=${game}`, ...flags.filter(Boolean)]);
  assert.deepEqual([size, packed(value)], [`${built.width} × ${built.height}`, packed(built.value)]);
  expectPosition(sight, built.board);
  yield 'a compiled game';
}

function* checkDraw(sight) {
  // Text that is being read, or is no board, does not say what is on the table.
  if (!sight.areRowsRead) return;
  const board = sight.held[1].replaceAll('\n', '|');
  expectPosition(sight, board, []);
  if (sight.worth) yield 'a drawn board';
  const verdict = /^(Verified|False)/.exec(sight.claimReply)?.[1];
  if (!verdict) return;
  const found = native(['verify', '-b', board, '--claim', sight.held[0]]).verdict;
  assert.equal(verdict, ['holds', 'equal'].includes(found) ? 'Verified' : 'False');
  yield 'a claim';
}

function* checkAnalyse(sight) {
  if (!sight.result) return assert.equal(sight.legal, undefined);
  const [record, opening] = sight.held;
  const analysis = native(['analyse', '-', ...(opening ? ['--opening', opening] : [])], record);
  assert.ok(sight.result.startsWith(analysis.summary));
  expectPosition(sight, analysis.positions[0].board);
  yield 'a record';
}

function* checkOpen(sight, files) {
  const value = /board = (.*?)\./.exec(sight.entries)?.[1];
  if (!value) return;
  assert.equal(value, valueOf(files.game));
  if (sight.legal) expectPosition(sight, native(['compile', '-e', files.game]).board);
  yield 'a spec';
}

function* checkTake({ subject, command, preview }) {
  const game = /^Compile: the board of (.*)/.exec(subject)?.[1];
  if (game && command) assert.ok(command.includes(game));
  if (!preview || !command.endsWith('.svg')) return;
  shell(command);
  const withoutLetters = (svg) => svg.replace(/(scale\([\d.]+\)") d="[^"]*"/g, '$1');
  // The site measures letters with another library, which can change the last digit of any length.
  const [own, expected] = [preview, readFileSync(join(folder, 'board.svg'), 'utf8')].map((svg) =>
    withoutLetters(svg).split(/(-?\d+(?:\.\d+)?)/),
  );
  const isNear = (piece, index) => index % 2 === 1 && Math.abs(piece - expected[index]) < 0.025;
  assert.equal(
    own.map((piece, index) => (isNear(piece, index) ? expected[index] : piece)).join(''),
    expected.join(''),
  );
  yield 'a figure';
}

/** Gives the kinds of verdict that it has compared. */
export function expectTrueVerdicts(sight, files) {
  const check = {
    compile: checkCompile,
    draw: checkDraw,
    analyse: checkAnalyse,
    open: checkOpen,
    take: checkTake,
  };
  return [...(check[sight.tab]?.(sight, files) ?? [])];
}
