import { cellsAlong } from './rules.js';

/** @typedef {import('./camera.js').Pixel} Pixel */

// A press that moves less than this many pixels is a tap.
const TAP_SLACK = 6;
const ROOMY_CELL = 24;

/**
 * Lets a mouse, a pen or fingers point, tap, draw, drag and pinch.
 * @param {HTMLCanvasElement} canvas
 * @param {() => import('./table.js').Table} table
 * @returns {void}
 */
export function listenToPointers(canvas, table) {
  /** @type {Map<number, Pixel>} */
  const pressed = new Map();
  let isDragging = false;
  /** @type {(event: MouseEvent) => Pixel} */
  const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });
  /** @type {(a: Pixel, b: Pixel) => number} */
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  // A finger that moves means to scroll or to pinch, so it draws only by a tap.
  /** @type {(event: PointerEvent) => import('./hand.js').Hand['pen']} */
  const strokePen = (event) => (event.pointerType === 'touch' ? undefined : table().hand.pen);

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    isDragging = pressed.size > 0;
    pressed.set(event.pointerId, pixelOf(event));
    const { hand } = table();
    hand.showsCursor = false;
    if (!isDragging) strokePen(event)?.([hand.cellUnder(pixelOf(event))], true);
  });

  canvas.addEventListener('pointermove', (event) => {
    const [before, now] = [pressed.get(event.pointerId), pixelOf(event)];
    const { hand } = table();
    if (!before) return hand.pointAt(now);
    const pen = strokePen(event);
    if (pen && !isDragging) {
      pressed.set(event.pointerId, now);
      return pen(cellsAlong({ from: hand.cellUnder(before), to: hand.cellUnder(now) }), false);
    }
    isDragging ||= distance(before, now) > TAP_SLACK;
    if (!isDragging) return;
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, now);
    table().look((camera) => {
      if (other) camera.zoom(distance(other, now) / Math.max(1, distance(other, before)), other);
      else camera.pan(now.x - before.x, now.y - before.y);
    });
  });

  canvas.addEventListener('pointerup', (event) => {
    if (!pressed.delete(event.pointerId) || isDragging || strokePen(event)) return;
    const { hand } = table();
    if (hand.pen) hand.pen([hand.cellUnder(pixelOf(event))], true);
    else hand.tap(pixelOf(event), event.pointerType === 'touch');
  });
  canvas.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  canvas.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'touch') table().hand.describe(undefined);
  });

  /** @type {(event: WheelEvent) => void} */
  const onWheel = (event) => {
    // There is nothing to look into on a small board, so the wheel scrolls the page.
    if (!event.ctrlKey && table().camera.isFitted && table().camera.cell >= ROOMY_CELL) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    table().look((camera) => camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), pixelOf(event)));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}
