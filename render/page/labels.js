import { clamp } from './camera.js';
import { isShort } from './data.js';
import { EMPTY } from './rules.js';

/** @typedef {import('./rules.js').Cell} Cell */
/** @typedef {import('./painter.js').Region} Region */
/** @typedef {{centre: Cell, half: Cell}} LabelBox This is in cells, and `half` is half of its size. */

// A label is tried at these offsets from its option's focal point, the nearest first. That point's own row and
// column may hold its lane.
const OFFSETS = Array.from({ length: 441 }, (_, index) => ({
  x: (index % 21) - 10,
  y: Math.floor(index / 21) - 10,
}))
  .filter(({ x, y }) => x !== 0 && y !== 0)
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/**
 * Measures from a box to the nearest cell of a region, whose sides all run along the grid.
 * @param {LabelBox} box
 * @param {Pick<Region, 'outline' | 'focalPoint'>} region
 * @returns {number}
 */
export function gapToRegion({ centre, half }, { outline, focalPoint = [Infinity, Infinity] }) {
  let gap = Infinity;
  let isInside = false;
  for (const loop of outline ?? [[focalPoint]]) {
    for (const [index, corner] of loop.entries()) {
      const next = loop[(index + 1) % loop.length];
      const [[left, right], [bottom, top]] = [0, 1].map((axis) =>
        [corner[axis] - 0.5, next[axis] - 0.5].sort((a, b) => a - b),
      );
      const across = Math.abs(clamp(centre.x, left, right) - centre.x) - half.x;
      const down = Math.abs(clamp(centre.y, bottom, top) - centre.y) - half.y;
      gap = Math.min(gap, Math.hypot(Math.max(0, across), Math.max(0, down)));
      if (left > centre.x && bottom < centre.y && centre.y < top) isInside = !isInside;
    }
  }
  return isInside ? 0 : gap;
}

/**
 * Labels are placed anew in each frame, so most regions are ruled out by the rectangle around them.
 * @param {Region} region
 * @returns {(box: LabelBox, gap: number) => boolean} This says whether the region is further than that from the box.
 */
function distanceTest(region) {
  const corners = region.outline?.flat() ?? [];
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
    const values = corners.map((corner) => corner[axis] - 0.5);
    return [
      values.reduce((a, b) => Math.min(a, b), Infinity),
      values.reduce((a, b) => Math.max(a, b), -Infinity),
    ];
  });
  return (box, gap) => {
    const { centre, half } = box;
    const across = Math.max(left - centre.x, centre.x - right) - half.x;
    const down = Math.max(bottom - centre.y, centre.y - top) - half.y;
    return (corners.length > 0 && Math.max(across, down) > gap) || gapToRegion(box, region) > gap;
  };
}

/**
 * Puts each option's label on empty cells near its focal point, where it is clearly nearer to its own region than to any
 * other. One that finds no such room is left to the tree.
 * @param {import('./rules.js').Board} board
 * @param {Region[]} options
 * @param {(value: string) => Cell} halfOf
 * @returns {(LabelBox & {option: Region})[]}
 */
export function placeLabels(board, options, halfOf) {
  /** @type {(LabelBox & {option: Region})[]} */
  const placed = [];
  const isFurther = options.map(distanceTest);
  for (const option of options) {
    const { value, focalPoint } = option;
    if (!focalPoint || !isShort(value)) continue;
    const half = halfOf(value);
    const [across, down] = [half.x, half.y].map((length) => Math.ceil(length - 0.6));
    /** @type {(centre: Cell) => boolean} */
    const isFree = ({ x, y }) => {
      for (let row = y - down; row <= y + down; ++row) {
        for (let column = x - across; column <= x + across; ++column) {
          if (board.at(column, row) !== EMPTY || (column === focalPoint[0] && row === focalPoint[1]))
            return false;
        }
      }
      return placed.every(
        (other) =>
          Math.abs(other.centre.x - x) > other.half.x + half.x ||
          Math.abs(other.centre.y - y) > other.half.y + half.y,
      );
    };
    // In a crossbar, both players may have an option in one place.
    const others = isFurther.filter(
      (_, index) => options[index].focalPoint?.some((at, axis) => at !== focalPoint[axis]) ?? true,
    );
    /** @type {(centre: Cell) => boolean} */
    const isItsOwn = (centre) => {
      const gap = gapToRegion({ centre, half }, option);
      return others.every((test) => test({ centre, half }, 2 * gap));
    };
    const centre = OFFSETS.map(({ x, y }) => ({ x: focalPoint[0] + x, y: focalPoint[1] + y })).find(
      (place) => isFree(place) && isItsOwn(place),
    );
    if (centre) placed.push({ centre, half, option });
  }
  return placed;
}

/**
 * @param {import('./painter.js').Painter} brush
 * @param {Region[]} options
 * @returns {void}
 */
export function drawLabels(brush, options) {
  const { board, camera, context } = brush;
  /** @type {(value: string) => Cell} */
  const halfOf = (value) => ({
    x: (context.measureText(value).width / 2 + 6) / camera.cell,
    y: 12 / camera.cell,
  });
  for (const { centre, option } of placeLabels(board, options, halfOf))
    brush.tag(option.value, camera.pixelOf(centre), option.mover, `${option.mover}-wash`);
}
