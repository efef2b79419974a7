// These draw what is on the move, or could be.
import { BLACK, WHITE, cellsAlong, enemyOf, isStone } from './rules.js';

/** @typedef {import('./rules.js').Cell} Cell */
/** @typedef {import('./play.js').Turn} Turn */

/**
 * Gives the place of a jumping stone. Each jump is an arc that passes between the captured stone and its neighbour.
 * @param {Turn} turn
 * @param {number} share
 * @returns {Cell}
 */
export function placeInFlight({ from, to }, share) {
  const jumps = (Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / 2;
  const rise = 0.5 * Math.abs(Math.sin(Math.PI * jumps * share)) ** 0.8;
  return {
    x: from.x + share * (to.x - from.x) + (from.x === to.x ? rise : 0),
    y: from.y + share * (to.y - from.y) + (from.x === to.x ? 0 : rise),
  };
}

/**
 * @param {import('./painter.js').Painter} brush
 * @param {Turn} turn
 * @param {number} share
 * @returns {void}
 */
export function drawFlight(brush, turn, share) {
  const colour = turn.player === 'Left' ? BLACK : WHITE;
  const cells = cellsAlong(turn);
  brush.discs(
    enemyOf(colour),
    cells.filter((_, index) => index % 2 === 1 && index + 0.5 > share * (cells.length - 1)),
  );
  brush.discs(colour, [placeInFlight(turn, share)]);
  brush.stroke(turn.player, 2, () =>
    brush.circle(placeInFlight(turn, share), Math.max(5, brush.camera.cell / 2)),
  );
}

/**
 * @param {import('./painter.js').Painter} brush
 * @param {Turn} turn
 * @returns {void}
 */
function drawArcs(brush, turn) {
  const cells = cellsAlong(turn);
  const steps = 6 * (cells.length - 1);
  const places = Array.from({ length: steps + 1 }, (_, step) => placeInFlight(turn, step / steps)).slice(2);
  const [before, tip] = [places[places.length - 3], turn.to];
  const wing = { x: 0.4 * (tip.y - before.y), y: 0.4 * (before.x - tip.x) };
  brush.stroke(turn.player, 1.1 * brush.lineWidth(), () => {
    brush.trace(places);
    brush.trace([
      { x: before.x + wing.x, y: before.y + wing.y },
      tip,
      { x: before.x - wing.x, y: before.y - wing.y },
    ]);
  });
  for (const { x, y } of cells.filter(
    (cell, index) => index % 2 === 1 && isStone(brush.board.at(cell.x, cell.y)),
  )) {
    brush.stroke(turn.player === 'Left' ? 'black' : 'white', 0.8 * brush.lineWidth(), () => {
      for (const lean of [0.18, -0.18])
        brush.trace([
          { x: x - 0.18, y: y - lean },
          { x: x + 0.18, y: y + lean },
        ]);
    });
  }
}

/**
 * Shows where the last move came from, for a player who has looked away.
 * @param {import('./painter.js').Painter} brush
 * @param {Turn} turn
 * @returns {void}
 */
export function drawTrail(brush, { player, from, to }) {
  brush.stroke(
    player,
    brush.lineWidth(),
    () => {
      brush.circle(from, 0.08 * brush.camera.cell);
      brush.trace([from, to]);
    },
    player === 'Right',
  );
}

/**
 * @param {import('./painter.js').Painter} brush
 * @param {import('./painter.js').View} view
 * @returns {void}
 */
export function drawChoices(brush, { movable, chosen, stops, cursor, next }) {
  const { cell: size } = brush.camera;
  if (next && !chosen) drawArcs(brush, next);
  brush.stroke('accent', Math.max(1.5, brush.lineWidth()) * (chosen ? 1.6 : 1), () => {
    for (const cell of chosen ? [chosen] : movable) brush.circle(cell, Math.max(size / 2, 5));
  });
  for (const { cell, value } of stops) {
    brush.stroke('accent', 2, () => brush.circle(cell, Math.max(0.32 * size, 2)));
    if (value && brush.context.measureText(value).width < 1.5 * size)
      brush.tag(value, brush.camera.pixelOf(cell), 'accent', 'page');
  }
  if (!cursor) return;
  const { x, y } = brush.camera.pixelOf(cursor);
  const side = Math.max(size, 8) + 6;
  brush.stroke('text', 2, () => brush.context.rect(x - side / 2, y - side / 2, side, side));
}
