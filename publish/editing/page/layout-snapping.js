// Pulling a drag to the card's edges and middle, the safe zone, and the other parts.

import { page } from "../store.js";
import { view } from "./bench.js";
import { isSquareOn, linesOf } from "./layout-geometry.js";
import { MM, isInside, layout } from "./layout-state.js";

const REACH = 6; // CSS pixels
const STEP = 0.1 * MM;
const NEAR_DEGREES = 3;

// The lines that pull, across and then down. Where two are as near, the earlier wins.
export function magnets(card, moving) {
  const { safe } = page.state;
  const others = layout.answer.parts.filter((part) => part.shows && !isInside(part.path, moving.path));
  const theirs = others.flatMap((part) => part.spots).filter(isSquareOn).map(linesOf);
  return [card.picture.width, card.picture.height].map((side, axis) => ({
    own: [0, side, side / 2, safe, side - safe],
    others: theirs.flatMap((lines) => lines[axis]),
  }));
}

function nearest(points, lines) {
  let best = null;
  for (const line of lines) {
    for (const point of points) {
      const gap = line - point;
      if (Math.abs(gap) < (best ? Math.abs(best.gap) - 1e-6 : REACH / view.scale)) best = { line, gap };
    }
  }
  return best;
}

// Gives the step as it is to be taken, and the line that holds it on each axis. `edges` are what moves with it.
export function snapped(step, edges, pulls) {
  const held = step.map((length, axis) => {
    const points = length ? edges[axis].map((edge) => edge + length) : [];
    return pulls && (nearest(points, pulls[axis].own) ?? nearest(points, pulls[axis].others));
  });
  return {
    step: step.map((length, axis) => (held[axis] ? length + held[axis].gap : Math.round(length / STEP) * STEP)),
    guides: held.map((each) => each?.line ?? null),
  };
}

export function snappedTurn(turn, pulls, inSteps) {
  const stop = inSteps ? 15 : 45;
  const nearestStop = Math.round(turn / stop) * stop;
  return inSteps || (pulls && Math.abs(turn - nearestStop) < NEAR_DEGREES) ? nearestStop : Math.round(turn);
}
