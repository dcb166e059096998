// Where a part lies on the card, and what a drag does to it. Lengths are in points unless they say mm.

import { MM } from "./layout-state.js";

const SMALLEST = 0.5 * MM;

const pivotOf = ({ box: [x, y, width, height], pivot }) => [x + pivot[0] * width, y + pivot[1] * height];
const carried = (matrix, [x, y]) => [matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f];
const steered = (matrix, [x, y]) => [matrix.a * x + matrix.c * y, matrix.b * x + matrix.d * y];
const toFace = (spot) => new DOMMatrix(spot.toFace);
const turning = (spot) => new DOMMatrix().rotate(-spot.turn);

function matrixOf(spot) {
  const [x, y] = pivotOf(spot);
  return toFace(spot).translate(x, y).rotate(-spot.turn).translate(-x, -y);
}

// The point at these shares of its box.
export function pointOf(spot, [across, down]) {
  const [x, y, width, height] = spot.box;
  return carried(matrixOf(spot), [x + across * width, y + down * height]);
}

export const cornersOf = (spot) => [[0, 0], [1, 0], [1, 1], [0, 1]].map((shares) => pointOf(spot, shares));
export const areaOf = (spot) => spot.box[2] * spot.box[3];
export const upwardsOf = (spot) => steered(matrixOf(spot), [0, -1]);
export const isSquareOn = (spot) => Math.abs(matrixOf(spot).a * matrixOf(spot).b) < 1e-6;

// Its two sides and its middle, across and then down.
export function linesOf(spot) {
  return [0, 1].map((axis) => {
    const along = cornersOf(spot).map((corner) => corner[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return [least, (least + most) / 2, most];
  });
}

export function holds(spot, point, slack) {
  const [x, y] = carried(matrixOf(spot).inverse(), point);
  const [left, top, width, height] = spot.box;
  const [across, down] = [width, height].map((side) => Math.max(0, slack - side / 2)); // so that a line can be hit
  return x >= left - across && x <= left + width + across && y >= top - down && y <= top + height + down;
}

// Each of these gives what to add to x, y, width and height, in mm, and to the turn.

export const movedBy = (spot, step) => [...steered(toFace(spot).inverse(), step).map((each) => each / MM), 0, 0, 0];

// The side or corner across from the handle stays where it is.
export function resizedBy(spot, handle, step, keepsShape) {
  const [x, y, ...size] = spot.box;
  const own = steered(matrixOf(spot).inverse(), step);
  let sides = size.map((side, axis) => (handle[axis] === 0.5 ? side : Math.max(Math.min(side, SMALLEST), side + (2 * handle[axis] - 1) * own[axis])));
  if (keepsShape && !handle.includes(0.5) && size[0] && size[1]) sides = size.map((side) => side * Math.max(sides[0] / size[0], sides[1] / size[1]));
  const reach = (lengths) => steered(turning(spot), lengths.map((side, axis) => (1 - handle[axis] - spot.pivot[axis]) * side));
  const [before, after] = [reach(size), reach(sides)];
  const corner = pivotOf(spot).map((at, axis) => at + before[axis] - after[axis] - spot.pivot[axis] * sides[axis]);
  return [...[corner[0] - x, corner[1] - y, sides[0] - size[0], sides[1] - size[1]].map((each) => each / MM), 0];
}

export function turnedBy(spot, from, to, stop) {
  const middle = pivotOf(spot);
  const angle = (point) => {
    const [x, y] = carried(toFace(spot).inverse(), point);
    return (Math.atan2(middle[1] - y, x - middle[0]) * 180) / Math.PI;
  };
  const turn = stop(spot.turn + angle(to) - angle(from));
  return [0, 0, 0, 0, ((((turn + 179) % 360) + 360) % 360) - 179 - spot.turn];
}

export const withAdded = (spot, by) => ({ ...spot, box: spot.box.map((side, number) => side + by[number] * MM), turn: spot.turn + by[4] });
