import { clamp } from './camera.js';
import { byId, make, speak } from './dom.js';
import { valueAfter } from './knowledge.js';
import { BLACK, BLOCKED, cellText, isStone, moveText, named, sameCell } from './rules.js';

/** @typedef {import('./rules.js').Cell} Cell */
/** @typedef {import('./camera.js').Pixel} Pixel */

// These are in pixels. A finger needs more room than a mouse, to hit a stone and to tell two stops apart.
const REACH = { mouse: 8, finger: 22 };
const LEAST_CELL = { mouse: 6, finger: 24 };

/** What the reader points at and has taken up, with a mouse, a finger or the keyboard's cursor. */
export class Hand {
  /** @type {(cell: Cell) => string} */
  nameOf = (cell) => named(this.table.data, cellText(cell));

  /** @param {import('./table.js').Table} table */
  constructor(table) {
    this.table = table;
    /** @type {Cell | undefined} */
    this.chosen = undefined;
    /** @type {Cell | undefined} */
    this.cursor = undefined;
    this.showsCursor = false;
    /** @type {((cells: Cell[], startsStroke: boolean) => void) | undefined} With one, the hand draws and does not play. */
    this.pen = undefined;
  }

  /** @type {() => Cell[]} */
  stops = () => (this.chosen ? this.table.play.board.movesFrom(this.chosen).map((move) => move.to) : []);

  /** @returns {void} */
  letGo() {
    this.chosen = undefined;
    this.describe(undefined);
  }

  /**
   * Jumps to the cell if it is a stop, and otherwise takes up the stone on it, if that can move.
   * @param {Cell | undefined} cell
   * @returns {void}
   */
  choose(cell) {
    const { chosen, table } = this;
    if (this.pen) return cell && this.pen([cell], true);
    if (cell && chosen && this.stops().some((stop) => sameCell(stop, cell)))
      return table.move(moveText({ from: chosen, to: cell }));
    const canMove = cell && table.movable.some((stone) => sameCell(stone, cell));
    this.chosen = canMove && !(chosen && sameCell(chosen, cell)) ? cell : undefined;
    if (this.chosen)
      speak(
        `It may stop on ${this.stops()
          .map((stop) => this.nameOf(stop))
          .join('; ')}.`,
      );
    else speak(chosen ? 'No stone is chosen.' : 'Nothing here can move.');
    table.look(() => {});
  }

  /**
   * @param {Pixel} pixel
   * @returns {Cell}
   */
  cellUnder(pixel) {
    const { x, y } = this.table.camera.placeOf(pixel);
    return { x: Math.round(x), y: Math.round(y) };
  }

  /**
   * Gives the nearest stop or movable stone within reach, or else the cell under the pixel.
   * @param {Pixel} pixel
   * @param {number} reach
   * @returns {{cell: Cell, isTarget: boolean}}
   */
  cellNear(pixel, reach) {
    const { camera, movable } = this.table;
    const place = camera.placeOf(pixel);
    const under = this.cellUnder(pixel);
    /** @type {(cell: Cell) => number} */
    const distanceOf = (cell) => Math.hypot(cell.x - place.x, cell.y - place.y) * camera.cell;
    const near = [...this.stops(), ...movable].filter(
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
    const { camera, play } = this.table;
    const kind = isFinger ? 'finger' : 'mouse';
    const under = this.cellUnder(pixel);
    // Someone who hits a stone means that stone, unless it is a mere speck under a mouse.
    const isExact = isStone(play.board.at(under.x, under.y)) && (isFinger || camera.cell >= LEAST_CELL.mouse);
    const { cell, isTarget } = this.cellNear(pixel, isExact ? 0 : REACH[kind]);
    this.showsCursor = false;
    this.choose(cell);
    if (this.chosen || (isFinger && isExact)) camera.closeIn(cell, LEAST_CELL[kind]);
    if (!isTarget) this.describe(cell);
  }

  /**
   * @param {Pixel} pixel
   * @returns {void}
   */
  pointAt(pixel) {
    const { camera, canvas } = this.table;
    const { cell, isTarget } = this.cellNear(pixel, camera.cell < LEAST_CELL.mouse ? REACH.mouse : 0);
    canvas.classList.toggle('over-move', isTarget || this.pen !== undefined);
    if (!this.pen) this.describe(cell);
  }

  /**
   * @param {Cell} cell
   * @returns {string[]} These are a heading and perhaps more, or nothing for a cell that is of no interest.
   */
  wordsFor(cell) {
    const { data, knowledge, movable, parts, play } = this.table;
    const content = play.board.at(cell.x, cell.y);
    if (this.chosen && this.stops().some((stop) => sameCell(stop, cell))) {
      const value = valueAfter(data, knowledge, moveText({ from: this.chosen, to: cell }));
      return [`${this.nameOf(cell)}: a stop`, value ? `It leaves ${value}.` : ''];
    }
    if (!isStone(content)) return [];
    const heading = `${this.nameOf(cell)}: ${content === BLACK ? 'black' : 'white'} stone`;
    const canMove = movable.some((stone) => sameCell(stone, cell)) ? ' It can move.' : '';
    const origin = play.originOf(cell);
    if (!sameCell(origin, cell)) return [heading, `It started on ${this.nameOf(origin)}.${canMove}`];
    const part = parts.get(play.board.indexOf(cell.x, cell.y));
    if (!part || this.table.hidesAnswers()) return [heading, canMove];
    const [name, purpose] = this.table.gadgetWords[part.gadget];
    return [
      `${heading}, ${name}`,
      `${purpose}${part.node > 0 ? ` It is laid out for ${data.tree[part.node].value}.` : ''}${canMove}`,
    ];
  }

  /**
   * Shows what stands on the cell, or hides that.
   * @param {Cell | undefined} cell
   * @returns {void}
   */
  describe(cell) {
    const { camera } = this.table;
    const tip = byId('tip');
    const [heading, more] = cell ? this.wordsFor(cell) : [];
    tip.hidden = !heading;
    if (!cell || !heading) return;
    tip.replaceChildren(make('strong', {}, heading), make('div', {}, more));
    const { x, y } = camera.pixelOf(cell);
    const gap = camera.cell / 2 + 12;
    tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, camera.width - tip.offsetWidth)}px`;
    tip.style.top = `${y - gap - tip.offsetHeight > 0 ? y - gap - tip.offsetHeight : y + gap}px`;
  }

  /**
   * @param {Cell} cell
   * @returns {void}
   */
  setCursor(cell) {
    const { table } = this;
    this.cursor = cell;
    this.showsCursor = true;
    table.camera.closeIn(cell, LEAST_CELL.mouse);
    table.look((camera) => camera.keepInView(cell));
    if (!this.pen) this.describe(cell);
    speak(
      this.wordsFor(cell).join('. ') ||
        `${this.nameOf(cell)}: ${table.play.board.at(cell.x, cell.y) === BLOCKED ? 'blocked' : 'empty'}`,
    );
  }

  /**
   * @param {number} dx
   * @param {number} dy
   * @returns {void}
   */
  moveCursor(dx, dy) {
    const { data, movable } = this.table;
    if (!this.cursor) return this.setCursor(movable[0] ?? { x: 0, y: 0 });
    this.setCursor({
      x: clamp(this.cursor.x + dx, 0, data.width - 1),
      y: clamp(this.cursor.y + dy, 0, data.height - 1),
    });
  }

  /**
   * @param {number} step
   * @returns {void}
   */
  cycleCursor(step) {
    const cells = this.chosen ? this.stops() : this.table.movable;
    if (cells.length === 0) return speak('No stone can move.');
    const index = cells.findIndex((cell) => this.showsCursor && this.cursor && sameCell(cell, this.cursor));
    this.setCursor(
      cells[index < 0 ? (step > 0 ? 0 : cells.length - 1) : (index + step + cells.length) % cells.length],
    );
  }

  /** @returns {void} */
  chooseAtCursor() {
    if (this.showsCursor) this.choose(this.cursor);
    else if (this.pen) this.moveCursor(0, 0);
    else this.cycleCursor(1);
  }

  /** @returns {void} */
  hideCursor() {
    this.showsCursor = false;
    this.table.look(() => {});
  }
}
