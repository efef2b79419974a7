// The painter draws only the cells in view. Where cells are too small for stones, it draws one image of the board, with a
// pixel for each cell. So a frame takes about as long on any board.
import { Brush } from './brush.js';
import { MARGIN } from './camera.js';
import { drawChoices, drawFlight, drawTrail } from './jumps.js';
import { drawLabels } from './labels.js';
import { BLACK, BLOCKED, EMPTY, WHITE, columnLetters, parseMove, sameCell } from './rules.js';

/** @typedef {import('./rules.js').Cell} Cell */
/** @typedef {import('./play.js').Turn} Turn */
/** @typedef {import('./data.js').TreeNode & {mover: import('./data.js').Player}} Region */
/**
 * @typedef {object} View This is all that a frame shows besides the stones.
 * @property {import('./data.js').TreeNode[]} tree
 * @property {boolean} showsGadgets
 * @property {import('./knowledge.js').Whereabouts} place
 * @property {Cell[]} movable
 * @property {Cell} [chosen]
 * @property {{cell: Cell, value: string}[]} stops
 * @property {Cell} [cursor]
 * @property {Turn} [next]
 * @property {Turn} [last]
 * @property {{turn: Turn, share: number}} [flight] The board is already as the move leaves it.
 */

const SMALLEST_STONE_CELL = 3.5;
// A canvas cannot be much wider than this in every browser.
const LARGEST_IMAGE = 4096;

export class Painter extends Brush {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./rules.js').Board} board
   * @param {Map<number, import('./gadgets.js').Part>} parts
   * @param {import('./camera.js').Camera} camera
   */
  constructor(canvas, board, parts, camera) {
    super(canvas, camera);
    this.board = board;
    this.start = board.cells.slice();
    this.parts = parts;
    this.hasLetters = false;
    /** @type {HTMLCanvasElement | undefined} */
    this.image = undefined;
  }

  /**
   * Drops what was kept of the stones and the colours, since one of them has changed.
   * @returns {void}
   */
  forget() {
    this.image = undefined;
    this.inks.clear();
  }

  /**
   * @param {View} view
   * @returns {void}
   */
  paint(view) {
    const { canvas, context, camera } = this;
    const [width, height] = [camera.width, camera.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width, camera.height);
    context.lineJoin = 'round';
    const corner = camera.pixelOf({ x: -0.5, y: this.board.height - 0.5 });
    const frame = /** @type {const} */ ([
      corner.x,
      corner.y,
      camera.cell * this.board.width,
      camera.cell * this.board.height,
    ]);
    context.fillStyle = this.ink('board');
    context.fillRect(...frame);
    const options = (view.tree[view.place.node]?.options ?? []).map(({ mover, node }) => ({
      mover,
      ...view.tree[node],
    }));
    for (const option of options) this.outline(option);
    if (camera.cell >= 2 * SMALLEST_STONE_CELL) this.grid();
    if (view.showsGadgets && camera.cell >= SMALLEST_STONE_CELL) this.tints(view.place.node);
    this.stroke('faint', 1, () => context.rect(...frame));
    // Lanes would hide the stops of a chosen stone.
    if (!view.chosen) this.lanes(view.place);
    if (view.last && !view.flight) drawTrail(this, view.last);
    if (camera.cell >= SMALLEST_STONE_CELL) this.stones(view.flight?.turn.to);
    else this.drawImage(frame);
    Object.assign(context, {
      font: `16px ${this.style.fontFamily}`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    if (camera.cell >= SMALLEST_STONE_CELL) drawLabels(this, options);
    if (view.flight) drawFlight(this, view.flight.turn, view.flight.share);
    else drawChoices(this, view);
    this.axes(corner.x, corner.y + frame[3]);
  }

  /** @returns {{low: Cell, high: Cell}} */
  cellsInView() {
    const low = this.camera.placeOf({ x: 0, y: this.camera.height });
    const high = this.camera.placeOf({ x: this.camera.width, y: 0 });
    return {
      low: { x: Math.max(0, Math.floor(low.x)), y: Math.max(0, Math.floor(low.y)) },
      high: {
        x: Math.min(this.board.width - 1, Math.ceil(high.x)),
        y: Math.min(this.board.height - 1, Math.ceil(high.y)),
      },
    };
  }

  /**
   * @param {(cell: Cell, content: number, index: number) => void} visit
   * @returns {void}
   */
  forEachInView(visit) {
    const { low, high } = this.cellsInView();
    for (let y = low.y; y <= high.y; ++y) {
      for (let x = low.x, index = this.board.indexOf(x, y); x <= high.x; ++x, ++index) {
        if (this.board.cells[index] !== EMPTY) visit({ x, y }, this.board.cells[index], index);
      }
    }
  }

  /**
   * @param {Region} option
   * @returns {void}
   */
  outline({ mover, outline }) {
    const trace = () => {
      for (const loop of outline ?? []) {
        this.trace(loop.map(([x, y]) => ({ x: x - 0.5, y: y - 0.5 })));
        this.context.closePath();
      }
      this.context.fillStyle = this.ink(`${mover}-wash`);
      this.context.fill();
    };
    this.stroke(mover, this.lineWidth(), trace, mover === 'Right');
  }

  /** @returns {void} */
  grid() {
    const { low, high } = this.cellsInView();
    this.stroke('grid', 0.6, () => {
      for (let x = low.x + 0.5; x < high.x; ++x)
        this.trace([
          { x, y: low.y - 0.5 },
          { x, y: high.y + 0.5 },
        ]);
      for (let y = low.y + 0.5; y < high.y; ++y)
        this.trace([
          { x: low.x - 0.5, y },
          { x: high.x + 0.5, y },
        ]);
    });
  }

  /**
   * As in print, only the gadgets of the position in play are tinted.
   * @param {number} node
   * @returns {void}
   */
  tints(node) {
    const { cell: size } = this.camera;
    /** @type {(x: number, y: number) => number} */
    const gadgetAt = (x, y) => {
      const index = this.board.indexOf(x, y);
      const part =
        this.board.contains(x, y) && this.board.cells[index] === this.start[index]
          ? this.parts.get(index)
          : undefined;
      return part && (part.node === node || part.node < 0) ? part.gadget : -1;
    };
    this.forEachInView((cell) => {
      const gadget = gadgetAt(cell.x, cell.y);
      if (gadget < 0 || !this.ink(`gadget-${gadget}`)) return;
      /** @type {(dx: number, dy: number) => number} */
      const reach = (dx, dy) =>
        this.board.at(cell.x + dx, cell.y + dy) === EMPTY &&
        gadgetAt(cell.x + 2 * dx, cell.y + 2 * dy) === gadget
          ? 2
          : 1;
      const { x, y } = this.camera.pixelOf({ x: cell.x - 0.5, y: cell.y + 0.5 });
      this.context.fillStyle = this.ink(`gadget-${gadget}`);
      this.context.fillRect(x - 0.3, y - 0.3, size * reach(1, 0) + 0.6, size + 0.6);
      if (reach(0, -1) > 1) this.context.fillRect(x - 0.3, y, size + 0.6, 2 * size);
    });
  }

  /**
   * @param {import('./knowledge.js').Whereabouts} place
   * @returns {void}
   */
  lanes({ open, since }) {
    // Of the runs that share a start and a way, only the longest is drawn, or their dashes would merge.
    /** @type {Map<string, {move: import('./rules.js').Move, player: string, length: number}>} */
    const runs = new Map();
    const stops = [];
    for (const { mover, exchange } of open) {
      for (let index = since.length; index < exchange.length; ++index) {
        const move = parseMove(exchange[index]);
        const [dx, dy] = [move.to.x - move.from.x, move.to.y - move.from.y];
        const key = [move.from.x, move.from.y, Math.sign(dx), Math.sign(dy)].join();
        const player = ((exchange.length - index) % 2 === 1) === (mover === 'Left') ? 'Left' : 'Right';
        if (Math.abs(dx + dy) > (runs.get(key)?.length ?? 0))
          runs.set(key, { move, player, length: Math.abs(dx + dy) });
        stops.push(move.to);
      }
    }
    for (const { move, player } of runs.values())
      this.stroke(player, this.lineWidth(), () => this.trace([move.from, move.to]), player === 'Right');
    const radius = Math.min(0.33, 7 / this.camera.cell);
    this.context.beginPath();
    for (const { x, y } of stops)
      this.trace([
        { x: x - radius, y },
        { x, y: y - radius },
        { x: x + radius, y },
        { x, y: y + radius },
      ]);
    this.context.fillStyle = this.ink('accent');
    this.context.fill();
  }

  /**
   * @param {Cell} [hidden]
   * @returns {void}
   */
  stones(hidden) {
    /** @type {Cell[][]} */
    const cells = [[], [], [], []];
    this.forEachInView((cell, content) => {
      if (!hidden || !sameCell(cell, hidden)) cells[content].push(cell);
    });
    this.context.fillStyle = this.ink('faint');
    for (const cell of cells[BLOCKED]) {
      const { x, y } = this.camera.pixelOf({ x: cell.x - 0.5, y: cell.y + 0.5 });
      this.context.fillRect(x, y, this.camera.cell, this.camera.cell);
    }
    for (const colour of [BLACK, WHITE]) this.discs(colour, cells[colour]);
  }

  /**
   * @param {readonly [number, number, number, number]} frame
   * @returns {void}
   */
  drawImage(frame) {
    const { width, height, cells } = this.board;
    if (!this.image) {
      const scale = Math.min(1, LARGEST_IMAGE / Math.max(width, height));
      this.image = Object.assign(document.createElement('canvas'), {
        width: Math.ceil(scale * width),
        height: Math.ceil(scale * height),
      });
      const pixels = new ImageData(this.image.width, this.image.height);
      // A speck of the board's own shade would not show, so it is grey.
      const isLight = this.ink('page') === this.ink('white');
      const greys = [0, isLight ? 20 : 165, isLight ? 165 : 255, 110];
      for (let index = 0; index < cells.length; ++index) {
        if (cells[index] === EMPTY) continue;
        const at =
          4 *
          (Math.floor(scale * Math.floor(index / width)) * pixels.width +
            Math.floor(scale * (index % width)));
        pixels.data.fill(greys[cells[index]], at, at + 3)[at + 3] = 255;
      }
      this.image.getContext('2d')?.putImageData(pixels, 0, 0);
    }
    this.context.imageSmoothingEnabled = this.camera.cell * devicePixelRatio < 2;
    this.context.drawImage(this.image, ...frame);
  }

  /**
   * The numbers stand beside the board, or at the edge of the canvas if the board runs past it.
   * @param {number} boardLeft
   * @param {number} boardBottom
   * @returns {void}
   */
  axes(boardLeft, boardBottom) {
    const { context, camera } = this;
    context.clearRect(0, 0, MARGIN, camera.height);
    context.clearRect(0, camera.height - MARGIN, camera.width, MARGIN);
    Object.assign(context, { font: `13px ${this.style.fontFamily}`, fillStyle: this.ink('faint') });
    let step = 1;
    // On a board of a size that people play on, each row and column is labelled.
    const leastGap = Math.max(this.board.width, this.board.height) <= 12 ? 14 : 32;
    const { hasLetters } = this;
    const shift = hasLetters ? 1 : 0;
    for (let turn = 0; step * camera.cell < leastGap; ++turn) step *= turn % 3 === 1 ? 2.5 : 2;
    const { low, high } = this.cellsInView();
    context.textAlign = 'center';
    for (let x = Math.ceil(low.x / step) * step; x <= high.x; x += step) {
      const across = camera.pixelOf({ x, y: 0 }).x;
      if (across > MARGIN)
        context.fillText(
          hasLetters ? columnLetters(x) : String(x),
          across,
          Math.min(boardBottom, camera.height - MARGIN) + 13,
        );
    }
    context.textAlign = 'right';
    for (let y = Math.ceil((low.y + shift) / step) * step - shift; y <= high.y; y += step) {
      const down = camera.pixelOf({ x: 0, y }).y;
      if (down < camera.height - MARGIN)
        context.fillText(String(y + shift), Math.max(boardLeft, MARGIN) - 5, down, MARGIN - 5);
    }
  }
}
