// Choosing a part with the pointer, and moving, resizing and turning it with the pointer or the keys.

import { byId, element, setText } from "../dom.js";
import { choices, render } from "../store.js";
import { currentCard, stage, view } from "./bench.js";
import { areaOf, cornersOf, holds, isSquareOn, linesOf, movedBy, pointOf, resizedBy, turnedBy, withAdded } from "./layout-geometry.js";
import { marks, showChosen, showHovered } from "./layout-marks.js";
import { magnets, snapped, snappedTurn } from "./layout-snapping.js";
import { MM, aids, choosePart, chosenPart, edit, isInside, layout, partAt, place, placedPart, placedSpot } from "./layout-state.js";
import { ARROWS } from "./widgets.js";

const SLACK = 4; // CSS pixels: round a thin part, and before a press is a drag
const GHOST_MS = 1500;

// A cutting of the picture, which follows the pointer until the true picture has come.
const ghost = element("img", { id: "ghost", alt: "", hidden: true });
const readout = element("output", { id: "readout", hidden: true });
export const overlay = element("div", { id: "layout-overlay", tabIndex: 0, role: "application", ariaLabel: "The card. Arrow keys move the chosen part" }, ghost, marks, readout);
let drag = null;

export function pointAt({ clientX, clientY }) {
  const { left, top } = overlay.getBoundingClientRect();
  return [(clientX - left) / view.scale, (clientY - top) / view.scale];
}

// The smallest that is there, since a frame or a background covers everything.
function hit(point) {
  const leaves = (layout.answer?.parts ?? []).filter((part) => part.shows && part.draw !== "group");
  const under = leaves.flatMap((part) => part.spots.map((spot) => ({ part, spot }))).filter(({ spot }) => holds(spot, point, SLACK / view.scale));
  return under.reverse().sort((one, other) => Math.round(areaOf(one.spot) - areaOf(other.spot)))[0]?.part;
}

// A group is taken whole at first. Another click goes inside it.
function pickAt(point, goesInside) {
  const leaf = hit(point);
  if (!leaf) return null;
  const entered = goesInside ? layout.part : layout.part.slice(0, -1);
  let depth = 0;
  while (depth < leaf.path.length - 1 && entered[depth] === leaf.path[depth]) depth += 1;
  const part = partAt(leaf.path.slice(0, depth + 1));
  return { part, spot: Math.max(0, part.spots.findIndex((spot) => holds(spot, point, SLACK / view.scale))) };
}

function pick(point, goesInside) {
  const found = pickAt(point, goesInside);
  if (found?.part !== placedPart() || found?.spot !== layout.spot) choosePart(found?.part.path ?? [], found?.spot);
}

function dragged(event) {
  const { spot, from, handle } = drag;
  const to = pointAt(event);
  const pulls = aids.snapping && !event.altKey ? drag.pulls : null;
  if (handle === "turn") return { by: turnedBy(spot, from, to, (turn) => snappedTurn(turn, pulls, event.shiftKey)) };
  const free = to.map((at, axis) => at - from[axis]);
  if (handle) {
    const shares = handle.split(",").map(Number);
    const [grip, middle] = [pointOf(spot, shares), pointOf(spot, [0.5, 0.5])];
    const edges = grip.map((at, axis) => (Math.abs(at - middle[axis]) > 0.01 ? [at] : []));
    const { step, guides } = snapped(free, edges, isSquareOn(spot) && !event.shiftKey ? pulls : null);
    return { by: resizedBy(spot, shares, step, event.shiftKey), guides };
  }
  if (event.shiftKey) free[Math.abs(free[0]) > Math.abs(free[1]) ? 1 : 0] = 0;
  const { step, guides } = snapped(free, linesOf(spot), pulls);
  return { by: movedBy(spot, step), guides, step };
}

function follow(event) {
  const { by, guides, step } = dragged(event);
  const now = withAdded(drag.spot, by);
  drag.by = by;
  showChosen(now, guides);
  if (step) ghost.style.translate = step.map((length) => `${length * view.scale}px`).join(" ");
  const [x, y, width, height] = now.box.map((side) => (side / MM).toFixed(1));
  const lengths = drag.handle ? `${width} × ${height} mm` : `${x}, ${y} mm`;
  setText(readout, drag.handle === "turn" ? `${Math.round(now.turn)}°` : lengths);
  [readout.style.left, readout.style.top] = pointAt(event).map((at) => `${at * view.scale + 16}px`);
}

function begin() {
  layout.isBusy = true;
  showHovered([]);
  readout.hidden = false;
  Object.assign(ghost, { src: byId("picture").src, hidden: Boolean(drag.handle) });
  ghost.style.clipPath = `polygon(${cornersOf(drag.spot).map(([x, y]) => `${x * view.scale}px ${y * view.scale}px`)})`;
}

async function finish(isKept) {
  const by = isKept && drag?.by;
  drag = null;
  layout.isBusy = false;
  readout.hidden = true;
  const saved = by && (await place(by.map((each) => Math.round(each * 100) / 100)));
  if (saved) return void setTimeout(hideGhost, GHOST_MS); // in case the picture is the same
  hideGhost();
  render();
}

function hideGhost() {
  if (!layout.isBusy) ghost.hidden = true;
}

stage.addEventListener("pointerdown", (event) => {
  if (choices.view !== "layout" || event.button || !layout.answer || (event.target === stage && event.offsetX > stage.clientWidth)) return;
  document.activeElement?.blur(); // what was being typed is saved for the part that is still chosen
  const from = pointAt(event);
  const { handle } = event.target.dataset;
  const leaf = hit(from);
  // A large part that is chosen gives way to a smaller one that lies on it.
  const isHeld = placedSpot() && holds(placedSpot(), from, SLACK / view.scale) && (!leaf || isInside(leaf.path, placedPart().path) || areaOf(leaf.spots[0]) >= areaOf(placedSpot()));
  if (!handle && !isHeld) pick(from, false);
  if (!placedSpot()) return;
  drag = { from, handle, isHeld, spot: structuredClone(placedSpot()), pulls: magnets(currentCard(), placedPart()) };
  stage.setPointerCapture(event.pointerId);
});
stage.addEventListener("pointermove", (event) => {
  if (choices.view !== "layout") return;
  if (!drag) {
    const found = event.target.dataset.handle ? null : pickAt(pointAt(event), false);
    return showHovered(found && found.part !== placedPart() ? [found.part.spots[found.spot]] : []);
  }
  const distance = Math.hypot(...pointAt(event).map((at, axis) => at - drag.from[axis])) * view.scale;
  if (!layout.isBusy && distance >= SLACK) begin();
  if (layout.isBusy) follow(event);
});
stage.addEventListener("pointerup", (event) => {
  if (!drag) return;
  if (!layout.isBusy && drag.isHeld && !drag.handle) pick(pointAt(event), true);
  overlay.focus({ preventScroll: true });
  finish(true);
});
stage.addEventListener("pointercancel", () => drag && finish(false));
stage.addEventListener("pointerleave", () => showHovered([]));
stage.addEventListener("load", ({ target }) => target.id === "picture" && hideGhost(), true);

addEventListener("keydown", (event) => {
  if (choices.view !== "layout" || event.target.closest("input, select, textarea, dialog, [popover]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return drag ? finish(false) : choosePart(layout.part.slice(0, -1));
  if (drag || !chosenPart()) return;
  if (ARROWS[event.key] && placedSpot()) {
    const by = movedBy(placedSpot(), ARROWS[event.key].map((way) => way * (event.shiftKey ? 1 : 0.1) * MM));
    place(by.map((each) => Math.round(each * 100) / 100), "nudge");
  } else if (event.key === "Delete" || event.key === "Backspace") edit("arrange", { verb: "delete" });
  else return;
  event.preventDefault();
});
