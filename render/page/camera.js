/** @typedef {import('./rules.js').Cell} Cell */
/** @typedef {{x: number, y: number}} Pixel */

// These are in pixels. The margin holds the numbers of the rows and columns.
export const MARGIN = 28;
const READABLE_CELL = 14;
const LARGEST_CELL = 120;
const LARGEST_FITTED_CELL = 64;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Says which part of the board the canvas shows. A place on the board may lie between cells. */
export class Camera {
  /** @param {{width: number, height: number}} board */
  constructor(board) {
    this.board = board;
    this.width = 1;
    this.height = 1;
    this.cell = 1;
    this.centre = { x: 0, y: 0 };
    this.isFitted = true;
  }

  /** @type {(place: Cell) => Pixel} */
  pixelOf = ({ x, y }) => ({
    x: (this.width + MARGIN) / 2 + (x - this.centre.x) * this.cell,
    y: (this.height - MARGIN) / 2 - (y - this.centre.y) * this.cell,
  });

  /** @type {(pixel: Pixel) => Cell} */
  placeOf = ({ x, y }) => ({
    x: this.centre.x + (x - (this.width + MARGIN) / 2) / this.cell,
    y: this.centre.y - (y - (this.height - MARGIN) / 2) / this.cell,
  });

  /** @type {() => number} */
  fittedCell = () =>
    clamp(
      Math.min((this.width - MARGIN - 8) / this.board.width, (this.height - MARGIN - 8) / this.board.height),
      1e-4,
      LARGEST_FITTED_CELL,
    );

  /**
   * @param {number} width
   * @param {number} height
   * @returns {void}
   */
  resize(width, height) {
    // A hidden canvas has no size.
    if (width === 0) return;
    this.width = width;
    this.height = height;
    if (this.isFitted) this.fit();
  }

  /** @returns {void} */
  fit() {
    this.cell = this.fittedCell();
    this.centre = { x: (this.board.width - 1) / 2, y: (this.board.height - 1) / 2 };
    this.isFitted = true;
  }

  /**
   * Drags the board by so many pixels. Some of it always stays in view.
   * @param {number} dx
   * @param {number} dy
   * @returns {void}
   */
  pan(dx, dy) {
    this.centre = {
      x: clamp(this.centre.x - dx / this.cell, 0, this.board.width - 1),
      y: clamp(this.centre.y + dy / this.cell, 0, this.board.height - 1),
    };
    this.isFitted = false;
  }

  /**
   * @param {number} factor
   * @param {Pixel} about This stays where it is.
   * @returns {void}
   */
  zoom(factor, about = this.pixelOf(this.centre)) {
    const place = this.placeOf(about);
    this.cell = clamp(this.cell * factor, this.fittedCell() / 1.5, LARGEST_CELL);
    const moved = this.pixelOf(place);
    this.pan(about.x - moved.x, about.y - moved.y);
  }

  /**
   * @param {Cell} place
   * @returns {boolean}
   */
  shows(place) {
    const { x, y } = this.pixelOf(place);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /**
   * Pans as little as will keep the place well within the canvas, unless the whole board is in view.
   * @param {Cell} place
   * @returns {void}
   */
  keepInView(place) {
    if (this.isFitted) return;
    const { x, y } = this.pixelOf(place);
    this.pan(
      clamp(x, 0.25 * this.width, 0.8 * this.width) - x,
      clamp(y, 0.2 * this.height, 0.75 * this.height) - y,
    );
  }

  /**
   * Goes to the place, if the cells are too small to follow a move or to choose a stop.
   * @param {Cell} place
   * @param {number} leastCell
   * @returns {void}
   */
  closeIn(place, leastCell) {
    if (this.cell >= leastCell) return;
    this.cell = Math.max(leastCell, READABLE_CELL);
    this.centre = place;
    this.isFitted = false;
  }
}
