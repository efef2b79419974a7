import { Camera, clamp } from './camera.js';
import { isRecord } from './data.js';
import { find } from './dom.js';
import { gadgetWordsFor, partsOf } from './gadgets.js';
import { Hand } from './hand.js';
import { placeInFlight } from './jumps.js';
import { forcedMoves, knowledgeAfter, startsWith, valueAfter } from './knowledge.js';
import { lastOwnTurn, takesTurns, turnAfter } from './match.js';
import { Painter } from './painter.js';
import { Play } from './play.js';
import { moveText, playerOf, sameCell } from './rules.js';
import { showSidebar } from './sidebar.js';

/** @typedef {import('./rules.js').Cell} Cell */
/** @typedef {import('./data.js').BoardData} BoardData */
/**
 * @typedef {object} Host This is the page around a table.
 * @property {(table: Table) => void} onChange It also has to call `answer` while the table `awaitsReply`.
 * @property {boolean} isLive The program is at hand, to play any board and to work out what is not stored.
 */

// These are in milliseconds.
const JUMP_TIME = 170;
const LONGEST_MOVE = 1300;
const PAUSE = 350;
const DOUBLE_CLICK = 450;
// A move cannot be followed on cells of fewer pixels than this.
const LEAST_CELL_OF_MOVE = 3;

/** One board in play: what is known of its position, whose turn it is, and what is on the move. */
export class Table {
  /**
   * @param {BoardData} data
   * @param {Host} host
   */
  constructor(data, host) {
    this.data = data;
    this.host = host;
    this.canvas = find('board', HTMLCanvasElement);
    this.play = new Play(data);
    this.parts = partsOf(data, this.play.board);
    this.gadgets = new Set([...this.parts.values()].map((part) => part.gadget));
    this.gadgetWords = gadgetWordsFor(data, this.gadgets);
    this.camera = new Camera(data);
    this.painter = new Painter(this.canvas, this.play.board, this.parts, this.camera);
    this.painter.hasLetters = Boolean(data.hasLetters);
    this.hand = new Hand(this);
    this.knowledge = knowledgeAfter(data, []);
    this.isExercise = data.isExercise;
    /** @type {import('./match.js').Match | undefined} */
    this.match = undefined;
    /** @type {'all' | 'some' | 'none'} So many of the game's moves are known to win or to lose. */
    this.judged = data.isWhole ? 'all' : 'none';
    this.awaitsReview = false;
    /** @type {import('./match.js').Match | undefined} A new game has replaced this one. */
    this.earlierMatch = undefined;
    // The reader has stopped the work for which the table waits.
    this.isStopped = false;
    /** @type {Set<string>} These nodes of the tree have been opened. */
    this.opened = new Set();
    /** @type {import('./rules.js').Move[]} The reader may make these. */
    this.legal = [];
    /** @type {Cell[]} */
    this.movable = [];
    this.isOver = false;
    this.awaitsReply = false;
    /** @type {{turn: import('./play.js').Turn, start: number, time: number} | undefined} */
    this.flight = undefined;
    this.frame = 0;
    this.timer = 0;
  }

  /** @returns {import('./match.js').Sides | undefined} There are sides only while a game is being played. */
  get sides() {
    return this.match?.status === 'playing' ? this.match : undefined;
  }

  /** @type {() => boolean} */
  follows = () => find('follow', HTMLInputElement).checked;
  /** @type {() => boolean} */
  hidesAnswers = () => this.isExercise || this.sides !== undefined;
  /** @type {() => BoardData} */
  shown = () => (this.hidesAnswers() ? { ...this.data, tree: [], positions: [] } : this.data);
  /** @type {() => import('./data.js').Player | undefined} */
  turn = () => this.sides && turnAfter(this.sides, this.play.count);
  /** @type {() => import('./address.js').Progress} */
  progress = () => ({ moves: this.play.played(), match: this.match && { ...this.match } });
  /** @type {() => number | undefined} */
  undoPoint = () =>
    this.sides
      ? lastOwnTurn(this.sides, this.play.count)
      : this.play.count > 0
        ? this.play.count - 1
        : undefined;

  /** @returns {string[]} No side line erases these moves: the game that was played, a record, or the author's. */
  mainLine() {
    const { data, match } = this;
    return match?.moves ?? (this.isExercise && !isRecord(data) ? [] : [...data.played, ...data.coming]);
  }

  /**
   * Makes the rest of the main line ready to be played, if the position is on it.
   * @returns {void}
   */
  rejoinMainLine() {
    const { play } = this;
    const main = this.mainLine();
    if (play.count < main.length && startsWith(main, play.played()) && !startsWith(play.wholeLine(), main))
      play.prepare(main.slice(play.count));
  }

  /** @returns {void} */
  repaint() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const { flight, hand } = this;
      const { chosen } = hand;
      const share = flight ? Math.min(1, (performance.now() - flight.start) / flight.time) : 1;
      if (flight && this.follows()) this.camera.keepInView(placeInFlight(flight.turn, share));
      if (share < 1) this.repaint();
      else this.flight = undefined;
      this.canvas.classList.toggle('fitted', this.camera.isFitted);
      this.painter.paint({
        tree: this.shown().tree,
        showsGadgets: !this.hidesAnswers(),
        place: this.knowledge.place,
        movable: hand.pen ? [] : this.movable,
        chosen,
        stops: chosen
          ? hand.stops().map((to) => ({
              cell: to,
              value: valueAfter(this.data, this.knowledge, moveText({ from: chosen, to })),
            }))
          : [],
        cursor: hand.showsCursor ? hand.cursor : undefined,
        next: this.sides ? undefined : this.play.next(),
        last: this.sides && this.play.last(),
        flight: flight && share < 1 ? { turn: flight.turn, share } : undefined,
      });
    });
  }

  /**
   * @param {(camera: Camera) => void} change
   * @returns {void}
   */
  look(change) {
    change(this.camera);
    this.hand.describe(undefined);
    this.repaint();
  }

  /**
   * Zooms about the stone that play is at, unless the reader has looked away from it.
   * @param {number} factor
   * @returns {void}
   */
  zoom(factor) {
    const stones = [this.hand.chosen, this.play.next()?.from, this.play.last()?.to, ...this.movable];
    this.look((camera) => {
      const stone = stones.find((cell) => cell && camera.shows(cell));
      if (!stone) return camera.zoom(factor);
      camera.zoom(factor, camera.pixelOf(stone));
      if (factor > 1) camera.keepInView(stone);
    });
  }

  /**
   * Stops whatever is moving by itself.
   * @returns {void}
   */
  halt() {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.flight = undefined;
    this.awaitsReply = false;
    this.canvas.removeAttribute('aria-busy');
  }

  /**
   * Shows what has been learned about the position.
   * @returns {void}
   */
  refresh() {
    this.knowledge = knowledgeAfter(this.shown(), this.play.played());
    if (!this.play.next()) this.rejoinMainLine();
    if (!this.play.next()) this.play.prepare(forcedMoves(this.knowledge));
    showSidebar(this);
    this.repaint();
  }

  /**
   * Shows the position after a change to it.
   * @param {number} wait The program moves no sooner than this.
   * @param {() => void} [then] This is called after that time, if it is not the program's turn.
   * @returns {void}
   */
  settle(wait = 0, then = undefined) {
    this.halt();
    const { board, line, count } = this.play;
    const turn = this.turn();
    if (this.match && turn) this.match.moves = this.play.wholeLine();
    for (const played of line.slice(0, count)) played.wasSeen = true;
    const moves = board.moves().filter(({ from }) => !turn || playerOf(board.at(from.x, from.y)) === turn);
    const isProgramsTurn = turn !== this.sides?.you && moves.length > 0;
    this.isOver = moves.length === 0;
    this.legal = isProgramsTurn ? [] : moves;
    this.movable = [...new Set(this.legal.map((move) => move.from))];
    this.hand.letGo();
    this.painter.forget();
    this.refresh();
    this.host.onChange(this);
    if (wait === 0 && !isProgramsTurn && !then) return;
    this.canvas.setAttribute('aria-busy', 'true');
    const land = () => {
      if (!isProgramsTurn) {
        this.canvas.removeAttribute('aria-busy');
        return then?.();
      }
      if (this.play.next()) return this.advance(then);
      this.awaitsReply = true;
      this.host.onChange(this);
    };
    this.timer = window.setTimeout(land, wait + (isProgramsTurn || then ? PAUSE : 0));
  }

  /**
   * Takes the canvas and the sidebar over.
   * @returns {void}
   */
  show() {
    const { canvas, data } = this;
    canvas.setAttribute('aria-label', `Konane board of ${data.width} by ${data.height} cells`);
    canvas.style.setProperty('--rows', String(data.height));
    canvas.style.setProperty('--columns', String(data.width));
    this.camera.resize(canvas.clientWidth, canvas.clientHeight);
    this.settle();
  }

  /**
   * Shows the board after the moves of a link.
   * @param {import('./address.js').Progress} [progress] Without it, the board opens as its author chose.
   * @returns {string} This says what is wrong with the progress, if anything is.
   */
  open({ moves, match } = { moves: this.data.played }) {
    const { data, play } = this;
    play.goTo(0);
    play.prepare(match?.moves ?? []);
    const gameMoves = play.wholeLine();
    const takesItsTurns = match && (data.isWhole || this.host.isLive) && takesTurns(match, play.line);
    const legal = play.prepare(moves);
    play.goTo(legal);
    const isWithinGame = legal >= (match?.from ?? 0) && startsWith(gameMoves, play.played());
    const isGame = takesItsTurns && (isWithinGame || match.status !== 'playing');
    this.setMatch(isGame ? { ...match, moves: gameMoves } : undefined);
    this.rejoinMainLine();
    this.show();
    // In the middle of an exchange, the stone that travels is not the one that moved last.
    const stops = play.line
      .slice(0, play.count)
      .map(({ to }) => to)
      .reverse();
    this.lookAt(stops.find((stop) => this.movable.some((stone) => sameCell(stone, stop))) ?? stops[0]);
    if (legal < moves.length) return `its move ${legal + 1} is not legal, so play stops before it`;
    return match && !isGame ? 'its moves are not those of a game against the program' : '';
  }

  /**
   * @param {Cell | undefined} stone
   * @returns {void}
   */
  lookAt(stone) {
    if (!stone || !this.follows()) return;
    this.camera.closeIn(stone, LEAST_CELL_OF_MOVE);
    this.camera.keepInView(stone);
  }

  /**
   * Animates the next move of the line.
   * @param {() => void} [then] This is called after a pause.
   * @returns {void}
   */
  advance(then) {
    const turn = this.play.next();
    if (!turn) return;
    const jumps = (Math.abs(turn.to.x - turn.from.x) + Math.abs(turn.to.y - turn.from.y)) / 2;
    const time = matchMedia('(prefers-reduced-motion: reduce)').matches
      ? 0
      : Math.min(LONGEST_MOVE, JUMP_TIME * (jumps + 1));
    this.play.goTo(this.play.count + 1);
    this.settle(time, then);
    this.hand.cursor = turn.to;
    this.lookAt(time > 0 ? turn.from : turn.to);
    if (time > 0) this.flight = { turn, start: performance.now(), time };
  }

  /**
   * @param {string} move
   * @returns {void}
   */
  move(move) {
    if (this.play.next()?.text !== move) this.play.prepare([move]);
    this.advance();
  }

  /**
   * Plays the program's move.
   * @param {string} move
   * @param {boolean} isGuess
   * @returns {void}
   */
  answer(move, isGuess) {
    this.play.prepare([move]);
    this.play.line[this.play.count].isGuess = isGuess;
    this.advance();
  }

  /**
   * @param {number} count
   * @returns {void}
   */
  jumpTo(count) {
    const { play } = this;
    const isBack = count < play.count;
    play.goTo(clamp(count, this.sides?.from ?? 0, play.line.length));
    this.rejoinMainLine();
    this.lookAt(isBack ? play.next()?.from : play.last()?.to);
    this.settle();
  }

  /** @returns {void} */
  undo() {
    const count = this.undoPoint();
    if (count !== undefined) this.jumpTo(count);
  }

  /**
   * Plays the line up to this many moves.
   * @param {number} end
   * @returns {void}
   */
  playOn(end = this.play.line.length) {
    if (this.play.count < end) this.advance(this.play.count + 1 < end ? () => this.playOn(end) : undefined);
  }

  /** @returns {void} */
  reset() {
    this.play.headFor(this.mainLine());
    this.play.goTo(this.sides?.from ?? 0);
    this.camera.fit();
    this.settle();
  }

  /**
   * Leaves any side line for the position after so many moves of the main line.
   * @param {number} count
   * @returns {void}
   */
  jumpAlongMainLine(count) {
    this.play.headFor(this.mainLine());
    this.jumpTo(count);
  }

  /**
   * @param {import('./match.js').Match | undefined} match
   * @returns {void}
   */
  setMatch(match) {
    this.match = match;
    this.judged = this.data.isWhole ? 'all' : 'none';
    this.awaitsReview = false;
  }

  /**
   * @param {boolean} isStopped
   * @returns {void}
   */
  noteStopped(isStopped) {
    if (isStopped === this.isStopped) return;
    this.isStopped = isStopped;
    if (isStopped) this.canvas.removeAttribute('aria-busy');
    this.refresh();
  }

  /**
   * @param {string[]} moves These lead from the start to a node of the tree.
   * @returns {void}
   */
  headFor(moves) {
    this.play.headFor(moves);
    // On a phone the tree stands under the board. It stays under the finger for as long as a double tap takes.
    setTimeout(() => this.canvas.scrollIntoView({ block: 'nearest' }), DOUBLE_CLICK);
    this.lookAt(this.play.next()?.from ?? this.play.last()?.to);
    this.settle();
    if (!find('stepwise', HTMLInputElement).checked) this.playOn();
  }
}
