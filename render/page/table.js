import { Camera, clamp } from './camera.js';
import { opponentOf } from './commentary.js';
import { byId, find, make, speak } from './dom.js';
import { GADGETS, partsOf } from './gadgets.js';
import { forcedMoves, knowledgeAfter, valueAfter } from './knowledge.js';
import { placeInFlight } from './jumps.js';
import { Painter } from './painter.js';
import { Play } from './play.js';
import { BLACK, BLOCKED, cellText, isStone, moveText, sameCell } from './rules.js';
import { showSidebar } from './sidebar.js';

/** @typedef {import('./rules.js').Cell} Cell */
/** @typedef {import('./camera.js').Pixel} Pixel */

// These are in milliseconds.
const JUMP_TIME = 170;
const LONGEST_MOVE = 1300;
const PAUSE = 350;
// These are in pixels. A finger needs more room than a mouse, to hit a stone and to tell two stops apart.
const REACH = { mouse: 8, finger: 22 };
const LEAST_CELL = { mouse: 6, finger: 16 };

/** One board in play: what the reader has chosen, and what is on the move. */
export class Table {
  /**
   * @param {import('./data.js').BoardData} data
   * @param {(moves: string[]) => void} onChange
   */
  constructor(data, onChange) {
    this.data = data;
    this.onChange = onChange;
    this.canvas = find('board', HTMLCanvasElement);
    this.play = new Play(data);
    this.parts = partsOf(data, this.play.board);
    this.camera = new Camera(data);
    this.painter = new Painter(this.canvas, data, this.play.board, this.parts, this.camera);
    this.knowledge = knowledgeAfter(data, []);
    /** @type {import('./rules.js').Move[]} */
    this.legal = [];
    /** @type {Cell[]} */
    this.movable = [];
    /** @type {Cell | undefined} */
    this.chosen = undefined;
    /** @type {Cell | undefined} */
    this.cursor = undefined;
    this.showsCursor = false;
    /** @type {{turn: import('./play.js').Turn, start: number, time: number} | undefined} */
    this.flight = undefined;
    this.frame = 0;
    this.timer = 0;
  }

  /** @type {() => Cell[]} */
  stops = () => (this.chosen ? this.play.board.movesFrom(this.chosen).map((move) => move.to) : []);
  /** @type {() => boolean} */
  follows = () => find('follow', HTMLInputElement).checked;
  /** @type {() => string} */
  opponent = () => (this.data.isWhole ? find('opponent', HTMLSelectElement).value : '');

  /** @returns {void} */
  repaint() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const { flight, chosen } = this;
      const share = flight ? Math.min(1, (performance.now() - flight.start) / flight.time) : 1;
      if (flight && this.follows()) this.camera.keepInView(placeInFlight(flight.turn, share));
      if (share < 1) this.repaint();
      else this.flight = undefined;
      this.painter.paint({
        place: this.knowledge.place,
        movable: this.movable,
        chosen,
        stops: chosen
          ? this.stops().map((to) => ({
              cell: to,
              value: valueAfter(this.data, this.knowledge, moveText({ from: chosen, to })),
            }))
          : [],
        cursor: this.showsCursor ? this.cursor : undefined,
        next: this.play.next(),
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
    this.describe(undefined);
    this.repaint();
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
    this.canvas.removeAttribute('aria-busy');
  }

  /**
   * Shows the position after a change to it.
   * @returns {void}
   */
  settle() {
    this.halt();
    for (const turn of this.play.line.slice(0, this.play.count)) turn.wasSeen = true;
    this.knowledge = knowledgeAfter(this.data, this.play.played());
    if (!this.play.next()) this.play.prepare(forcedMoves(this.knowledge));
    this.legal = this.play.board.moves();
    this.movable = [...new Set(this.legal.map((move) => move.from))];
    this.chosen = undefined;
    this.painter.forget();
    this.describe(undefined);
    showSidebar(this);
    this.onChange(this.play.played());
    this.repaint();
  }

  /**
   * Animates the next move of the line.
   * @param {() => void} [then] This is called after a pause.
   * @returns {void}
   */
  advance(then) {
    const turn = this.play.next();
    if (!turn) return;
    this.play.goTo(this.play.count + 1);
    this.settle();
    this.cursor = turn.to;
    const jumps = (Math.abs(turn.to.x - turn.from.x) + Math.abs(turn.to.y - turn.from.y)) / 2;
    const time = matchMedia('(prefers-reduced-motion: reduce)').matches
      ? 0
      : Math.min(LONGEST_MOVE, JUMP_TIME * (jumps + 1));
    if (this.follows()) this.camera.closeIn(turn.from, LEAST_CELL.mouse / 2);
    if (time > 0) this.flight = { turn, start: performance.now(), time };
    else if (this.follows()) this.camera.keepInView(turn.to);
    this.canvas.setAttribute('aria-busy', 'true');
    const land = () => {
      this.canvas.removeAttribute('aria-busy');
      then?.();
    };
    this.timer = window.setTimeout(land, time + (then ? PAUSE : 0));
  }

  /**
   * Plays a move of the reader's, or of the page's.
   * @param {string} move
   * @returns {void}
   */
  move(move) {
    if (this.play.next()?.text !== move) this.play.prepare([move]);
    const mover = this.play.next()?.player;
    this.advance(mover && this.opponent() === opponentOf(mover) ? () => this.reply() : undefined);
  }

  /**
   * Makes the best move for the side that the page plays, unless that side has just moved.
   * @returns {void}
   */
  reply() {
    const player = /** @type {import('./data.js').Player} */ (this.opponent());
    const best = this.knowledge.position?.best?.[player];
    if (best && this.play.last()?.player !== player) this.move(best);
  }

  /**
   * @param {number} count
   * @returns {void}
   */
  jumpTo(count) {
    this.play.goTo(clamp(count, 0, this.play.line.length));
    this.settle();
    const place = this.play.last()?.to ?? this.play.next()?.from;
    if (place && this.follows()) this.camera.keepInView(place);
  }

  /** @type {() => void} */
  undo = () => this.jumpTo(this.play.count - 1);
  /** @type {() => void} */
  redo = () => this.advance();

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
    this.play.headFor([]);
    this.camera.fit();
    this.settle();
  }

  /**
   * @param {string[]} moves These lead from the start to a node of the tree.
   * @returns {void}
   */
  headFor(moves) {
    this.play.headFor(moves);
    // On a phone the tree stands under the board.
    this.canvas.scrollIntoView({ block: 'nearest' });
    this.jumpTo(this.play.count);
    if (!find('stepwise', HTMLInputElement).checked) this.playOn();
  }

  /**
   * Jumps to the cell if it is a stop, and otherwise takes up the stone on it, if that can move.
   * @param {Cell | undefined} cell
   * @returns {void}
   */
  choose(cell) {
    const { chosen } = this;
    if (cell && chosen && this.stops().some((stop) => sameCell(stop, cell)))
      return this.move(moveText({ from: chosen, to: cell }));
    const canMove = cell && this.movable.some((stone) => sameCell(stone, cell));
    this.chosen = canMove && !(chosen && sameCell(chosen, cell)) ? cell : undefined;
    if (this.chosen) speak(`It may stop on ${this.stops().map(cellText).join('; ')}.`);
    else speak(chosen ? 'No stone is chosen.' : 'Nothing here can move.');
    this.describe(undefined);
    this.repaint();
  }

  /**
   * Gives the nearest stop or movable stone within reach, or else the cell under the pixel.
   * @param {Pixel} pixel
   * @param {number} reach
   * @returns {{cell: Cell, isTarget: boolean}}
   */
  cellNear(pixel, reach) {
    const place = this.camera.placeOf(pixel);
    const under = { x: Math.round(place.x), y: Math.round(place.y) };
    /** @type {(cell: Cell) => number} */
    const distanceOf = (cell) => Math.hypot(cell.x - place.x, cell.y - place.y) * this.camera.cell;
    const near = [...this.stops(), ...this.movable].filter(
      (cell) => sameCell(cell, under) || distanceOf(cell) <= reach,
    );
    return {
      cell: near.sort((a, b) => distanceOf(a) - distanceOf(b))[0] ?? under,
      isTarget: near.length > 0,
    };
  }

  /**
   * @param {Pixel} pixel
   * @param {boolean} isFinger
   * @returns {void}
   */
  tap(pixel, isFinger) {
    const kind = isFinger ? 'finger' : 'mouse';
    const { cell, isTarget } = this.cellNear(pixel, REACH[kind]);
    this.showsCursor = false;
    this.choose(cell);
    if (this.chosen) this.camera.closeIn(this.chosen, LEAST_CELL[kind]);
    if (!isTarget) this.describe(cell);
  }

  /**
   * @param {Pixel} pixel
   * @returns {void}
   */
  pointAt(pixel) {
    const { cell, isTarget } = this.cellNear(
      pixel,
      Math.min(REACH.mouse, Math.max(0, 12 - this.camera.cell)),
    );
    this.canvas.classList.toggle('over-move', isTarget);
    this.describe(cell);
  }

  /**
   * @param {Cell} cell
   * @returns {string[]} These are a heading and perhaps more, or nothing for a cell that is of no interest.
   */
  wordsFor(cell) {
    const content = this.play.board.at(cell.x, cell.y);
    if (this.chosen && this.stops().some((stop) => sameCell(stop, cell))) {
      const value = valueAfter(this.data, this.knowledge, moveText({ from: this.chosen, to: cell }));
      return [`${cellText(cell)}: a stop`, value ? `It leaves ${value}.` : ''];
    }
    if (!isStone(content)) return [];
    const origin = this.play.originOf(cell);
    const part = this.parts.get(this.play.board.indexOf(origin.x, origin.y));
    const heading = `${cellText(cell)}: ${content === BLACK ? 'black' : 'white'} stone`;
    const canMove = this.movable.some((stone) => sameCell(stone, cell)) ? ' It can move.' : '';
    if (!part) return [heading, canMove];
    const [name, purpose] = GADGETS[part.gadget];
    return [
      `${heading}, ${name}`,
      `${purpose}${part.node > 0 ? ` It is laid out for ${this.data.tree[part.node].value}.` : ''}${canMove}`,
    ];
  }

  /**
   * Shows what stands on the cell, or hides that.
   * @param {Cell | undefined} cell
   * @returns {void}
   */
  describe(cell) {
    const tip = byId('tip');
    const [heading, more] = cell ? this.wordsFor(cell) : [];
    tip.hidden = !heading;
    if (!cell || !heading) return;
    tip.replaceChildren(make('strong', {}, heading), make('div', {}, more));
    const { x, y } = this.camera.pixelOf(cell);
    const gap = this.camera.cell + 8;
    tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, this.camera.width - tip.offsetWidth)}px`;
    tip.style.top = `${y - gap - tip.offsetHeight > 0 ? y - gap - tip.offsetHeight : y + gap}px`;
  }

  /**
   * @param {Cell} cell
   * @returns {void}
   */
  setCursor(cell) {
    this.cursor = cell;
    this.showsCursor = true;
    this.camera.closeIn(cell, LEAST_CELL.mouse);
    this.look((camera) => camera.keepInView(cell));
    this.describe(cell);
    speak(
      this.wordsFor(cell).join('. ') ||
        `${cellText(cell)}: ${this.play.board.at(cell.x, cell.y) === BLOCKED ? 'blocked' : 'empty'}`,
    );
  }

  /**
   * @param {number} dx
   * @param {number} dy
   * @returns {void}
   */
  moveCursor(dx, dy) {
    if (!this.cursor) return this.setCursor(this.movable[0] ?? { x: 0, y: 0 });
    this.setCursor({
      x: clamp(this.cursor.x + dx, 0, this.data.width - 1),
      y: clamp(this.cursor.y + dy, 0, this.data.height - 1),
    });
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  cycleCursor(step) {
    const cells = this.chosen ? this.stops() : this.movable;
    if (cells.length === 0) return speak('No stone can move.');
    const index = cells.findIndex((cell) => this.showsCursor && this.cursor && sameCell(cell, this.cursor));
    this.setCursor(
      cells[index < 0 ? (step > 0 ? 0 : cells.length - 1) : (index + step + cells.length) % cells.length],
    );
  }

  /** @returns {void} */
  chooseAtCursor() {
    if (this.showsCursor) this.choose(this.cursor);
    else this.cycleCursor(1);
  }

  /** @returns {void} */
  hideCursor() {
    this.showsCursor = false;
    this.look(() => {});
  }
}
