import { clamp } from './camera.js';
import { BLACK } from './rules.js';

/** @typedef {import('./rules.js').Cell} Cell */

const STONE_RADIUS = 0.41;

/** Draws on a canvas by places on the board, in the inks that the style sheet names. */
export class Brush {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./camera.js').Camera} camera
   */
  constructor(canvas, camera) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.camera = camera;
    this.style = getComputedStyle(canvas);
    /** @type {Map<string, string>} */
    this.inks = new Map();
  }

  /**
   * @param {string} name
   * @returns {string} It is empty for a gadget that has no tint.
   */
  ink(name) {
    const ink = this.inks.get(name) ?? this.style.getPropertyValue(`--${name.toLowerCase()}`).trim();
    this.inks.set(name, ink);
    return ink;
  }

  /**
   * @param {string} ink
   * @param {number} width
   * @param {() => void} trace
   * @param {boolean} isDashed
   * @returns {void}
   */
  stroke(ink, width, trace, isDashed = false) {
    this.context.beginPath();
    trace();
    this.context.strokeStyle = this.ink(ink);
    this.context.lineWidth = width;
    this.context.setLineDash(isDashed ? [3.5 * width, 1.75 * width] : []);
    this.context.stroke();
  }

  /**
   * @param {Cell[]} places
   * @returns {void}
   */
  trace(places) {
    places
      .map(this.camera.pixelOf)
      .forEach(({ x, y }, index) => (index === 0 ? this.context.moveTo(x, y) : this.context.lineTo(x, y)));
  }

  /**
   * @param {Cell} place
   * @param {number} radius This is in pixels.
   * @returns {void}
   */
  circle(place, radius) {
    const { x, y } = this.camera.pixelOf(place);
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @type {() => number} */
  lineWidth = () => clamp(0.12 * this.camera.cell, 0.6, 2.5);

  /**
   * @param {number} colour
   * @param {Cell[]} places
   * @returns {void}
   */
  discs(colour, places) {
    const name = colour === BLACK ? 'black' : 'white';
    const rim = Math.min(1.2, 0.08 * this.camera.cell);
    // One path for thousands of stones is slow to fill.
    for (let first = 0; first < places.length; first += 32) {
      this.stroke(`${name}-rim`, rim, () => {
        for (const place of places.slice(first, first + 32))
          this.circle(place, STONE_RADIUS * this.camera.cell - rim / 2);
        this.context.fillStyle = this.ink(name);
        this.context.fill();
      });
    }
  }

  /**
   * @param {string} text
   * @param {import('./camera.js').Pixel} centre
   * @param {string} ink
   * @param {string} ground
   * @returns {void}
   */
  tag(text, { x, y }, ink, ground) {
    const width = this.context.measureText(text).width + 10;
    this.stroke(ink, 1, () => {
      this.context.rect(x - width / 2, y - 11, width, 22);
      this.context.fillStyle = this.ink(ground);
      this.context.fill();
    });
    this.context.fillStyle = this.ink('text');
    this.context.fillText(text, x, y + 1);
  }
}
