// What is drawn over the card: rulers, the safe zone, outlines, and the chosen part's handles.

import { page } from "../store.js";
import { view } from "./bench.js";
import { cornersOf, linesOf, pointOf, upwardsOf } from "./layout-geometry.js";
import { MM, aids, layout, placedPart } from "./layout-state.js";

// In CSS pixels.
const RULER_GAP = 14;
const HANDLE = 4.5;
const STALK = 24;
const HANDLES = [0, 0.5, 1].flatMap((down) => [0, 0.5, 1].map((across) => [across, down])).filter((each) => each.some((share) => share !== 0.5));

export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const [behind, hovered, ahead] = [svg("g", {}), svg("g", {}), svg("g", {})];
export const marks = svg("svg", { id: "marks", "aria-hidden": "true" }, behind, hovered, ahead);

const outline = (spot, kind) => svg("polygon", { class: kind, points: cornersOf(spot).join(" ") });

function ruler(length, axis) {
  const pixel = 1 / view.scale;
  const at = (along, out) => (axis ? [-out * pixel, along] : [along, -out * pixel]);
  const [fine, numbered] = MM * view.scale > 3.5 ? [1, 10] : MM * view.scale > 0.9 ? [5, 50] : [10, 100];
  const made = [];
  let ticks = "";
  for (let mm = 0; mm * MM <= length + 0.01; mm += fine) {
    ticks += `M ${at(mm * MM, RULER_GAP)} L ${at(mm * MM, RULER_GAP + (mm % numbered ? (mm % (numbered / 2) ? 4 : 7) : 10))} `;
    const [x, y] = at(mm * MM, RULER_GAP + (axis ? 22 : 18));
    if (mm % numbered === 0) made.push(svg("text", { x, y, "font-size": 11 * pixel }, String(mm)));
  }
  return svg("g", { class: "ruler" }, svg("path", { d: ticks }), ...made);
}

function safeZone({ width, height, outline: edge }) {
  const { safe } = page.state;
  if (!edge) return svg("rect", { class: "safe", x: safe, y: safe, width: width - 2 * safe, height: height - 2 * safe });
  const points = edge.join(" ");
  const inside = svg("clipPath", { id: "on-the-piece" }, svg("polygon", { points }));
  return svg("g", {}, inside, svg("polygon", { class: "unsafe", points, "stroke-width": 2 * safe, "clip-path": "url(#on-the-piece)" }));
}

export function showAids(card) {
  const { width, height } = card.picture;
  marks.setAttribute("viewBox", `0 0 ${width} ${height}`);
  const outlined = aids.outlines ? (layout.answer?.parts ?? []).flatMap((part) => part.spots) : [];
  behind.replaceChildren(ruler(width, 0), ruler(height, 1), ...(aids.safe ? [safeZone(card.picture)] : []), ...outlined.map((spot) => outline(spot, "outline")));
}

export const showHovered = (spots) => hovered.replaceChildren(...spots.map((spot) => outline(spot, "hovered")));

function handle(spot, shares) {
  const [[x, y], middle] = [pointOf(spot, shares), pointOf(spot, [0.5, 0.5])];
  const [sideX, sideY] = shares.map((share, axis) => (share === 0.5 ? [0, 0] : pointOf(spot, axis ? [0.5, share] : [share, 0.5]).map((at, each) => at - middle[each])));
  const unit = (vector) => vector.map((each) => each / (Math.hypot(...vector) || 1));
  const eighth = Math.round((Math.atan2(unit(sideX)[1] + unit(sideY)[1], unit(sideX)[0] + unit(sideY)[0]) * 4) / Math.PI + 8) % 4;
  const half = HANDLE / view.scale;
  const made = svg("rect", { class: "handle", "data-handle": shares, x: x - half, y: y - half, width: 2 * half, height: 2 * half });
  made.style.cursor = `${["ew", "nwse", "ns", "nesw"][eighth]}-resize`;
  return made;
}

function turner(spot) {
  const foot = pointOf(spot, [0.5, 0]);
  const [cx, cy] = foot.map((at, axis) => at + (upwardsOf(spot)[axis] * STALK) / view.scale);
  return [svg("path", { class: "chosen", d: `M ${foot} L ${cx} ${cy}` }), svg("circle", { class: "handle turner", "data-handle": "turn", cx, cy, r: (HANDLE + 1.5) / view.scale })];
}

let shown = "";

// `guides` are the lines that a drag has snapped to.
export function showChosen(spot, guides = [null, null]) {
  const wanted = JSON.stringify([spot, guides, view.scale, layout.isBusy, placedPart()?.spots]);
  if (wanted === shown) return;
  shown = wanted;
  if (!spot) return ahead.replaceChildren();
  const { width, height } = marks.viewBox.baseVal;
  const [across, down] = linesOf(spot);
  const out = -RULER_GAP / view.scale;
  const repeats = placedPart().spots.length > 1 && !layout.isBusy ? placedPart().spots : [];
  // On a small part, the handles of its sides would leave nothing to take hold of.
  const hasRoom = (shares) => shares.every((share, axis) => share !== 0.5 || spot.box[2 + axis] * view.scale > 7 * HANDLE || spot.box[3 - axis] === 0);
  const isOnALine = (shares) => shares.every((share, axis) => spot.box[2 + axis] > 0 || share === 0.5);
  ahead.replaceChildren(
    ...repeats.map((each) => outline(each, "repeat")),
    svg("path", { class: "span", d: `M ${across[0]} ${out} H ${across[2]} M ${out} ${down[0]} V ${down[2]}` }),
    ...guides.flatMap((line, axis) => (line === null ? [] : svg("path", { class: "guide", d: axis ? `M ${out} ${line} H ${width}` : `M ${line} ${out} V ${height}` }))),
    outline(spot, "halo"),
    outline(spot, "chosen"),
    ...turner(spot),
    ...HANDLES.filter(hasRoom).filter(isOnALine).map((shares) => handle(spot, shares)),
  );
}
