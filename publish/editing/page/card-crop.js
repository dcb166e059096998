// Dragging and zooming a card's picture in its frame. Until the true picture comes, the page paints it from two layers.

import { element } from "../dom.js";
import { view } from "./bench.js";
import { newRun } from "./card-session.js";
import { ask } from "./server.js";
import { ARROWS, button } from "./widgets.js";

const PAUSE_MS = 200;
const RUN_MS = 1000; // turns of the wheel and presses of a key that are this close are undone as one
const NUDGE = 2; // points
const SLIDER_ZOOM = 4;

const canvas = element("canvas", { hidden: true });
const handle = element("div", { id: "crop", hidden: true, tabIndex: 0, role: "application", ariaLabel: "The picture's crop. Arrow keys move it" });
export const cropOverlay = [canvas, handle];
const slider = element("input", { type: "range", min: 1, step: 0.01, ariaLabel: "Picture zoom" });
const reset = button("Reset", resetCrop);
export const cropTools = element("div", { className: "crop-tools", hidden: true }, element("label", {}, "Zoom", slider), reset);

let session, card, crop, drag, layers, layersOf;
let local = null; // the focus and zoom that are ahead of the true picture
let run = "";
let touched = new Set(); // which of the focus and the zoom this run has changed
let lastMove = 0;

export const bitmapOf = (base64) => createImageBitmap(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]));
const between = (least, value, most) => Math.min(most, Math.max(least, value));

// As the server places it: the focus comes as near the middle as the picture's edges allow.
function placed({ focus, zoom }) {
  const frame = crop.frame.slice(2);
  const scale = zoom * Math.max(...frame.map((side, axis) => side / crop.pixels[axis]));
  const size = crop.pixels.map((side) => side * scale);
  const edges = frame.map((side, axis) => side / 2 / size[axis]);
  return { size, focus: focus.map((share, axis) => between(edges[axis], share, 1 - edges[axis])) };
}

function paint() {
  if (!local || !layers || !crop) return;
  const scale = view.scale * devicePixelRatio;
  Object.assign(canvas, { hidden: false, width: card.picture.width * scale, height: card.picture.height * scale });
  const pen = canvas.getContext("2d");
  const { size, focus } = placed(local);
  const [x, y, width, height] = crop.frame;
  pen.scale(scale, scale);
  pen.transform(...crop.matrix);
  pen.rect(x, y, width, height);
  pen.clip();
  pen.fillStyle = "#fff";
  pen.fill();
  pen.drawImage(layers.photo, x + width / 2 - focus[0] * size[0], y + height / 2 - focus[1] * size[1], ...size);
  pen.resetTransform();
  pen.drawImage(layers.above, 0, 0, canvas.width, canvas.height);
}

async function fetchLayers() {
  if (!crop || (local && layers) || layersOf === card.picture.key) return;
  layersOf = card.picture.key;
  const asker = session;
  const answer = await ask("card/layers", { card: card.key });
  if (!answer.photo) return;
  const [photo, above] = await Promise.all([answer.photo, answer.above].map(bitmapOf));
  if (asker !== session) return;
  layers = { photo, above };
  paint();
}

function move(changes) {
  if (!drag?.hasMoved && performance.now() - lastMove > RUN_MS) [run, touched] = [newRun(), new Set()];
  lastMove = performance.now();
  for (const key of Object.keys(changes)) touched.add(key);
  fetchLayers();
  local = { focus: crop.focus, zoom: crop.zoom, ...local, ...changes };
  slider.value = local.zoom;
  paint();
}

function save(pause) {
  const shares = local.focus.map((share) => Number((share * 100).toFixed(1)));
  const focus = shares.every((share) => share === 50) ? "" : shares.map((share) => `${share}%`).join(" ");
  const zoom = Number(local.zoom.toFixed(2));
  const values = [["focus", 0, focus], ["zoom", 0, zoom === 1 ? "" : `${zoom}`]];
  session.set(values.filter(([key]) => touched.has(key)), run, pause);
}

// By so many points on the card.
function shifted(from, across, down) {
  const { size, focus } = placed(from);
  const by = new DOMMatrix([...crop.matrix.slice(0, 4), 0, 0]).inverse().transformPoint({ x: across, y: down });
  return placed({ ...from, focus: [focus[0] - by.x / size[0], focus[1] - by.y / size[1]] }).focus;
}

function zoomTo(zoom) {
  move({ zoom: between(1, zoom, crop.most_zoom) });
  save(PAUSE_MS);
}

handle.onpointerenter = handle.onfocus = slider.onpointerenter = slider.onfocus = fetchLayers;
handle.onpointerdown = (event) => {
  if (event.button) return;
  handle.setPointerCapture(event.pointerId);
  drag = { x: event.clientX, y: event.clientY, from: local ?? crop };
  lastMove = 0;
};
handle.onpointermove = (event) => {
  if (!drag) return;
  move({ focus: shifted(drag.from, (event.clientX - drag.x) / view.scale, (event.clientY - drag.y) / view.scale) });
  drag.hasMoved = true;
};
handle.onlostpointercapture = () => {
  if (drag?.hasMoved) save(0);
  [drag, lastMove] = [null, 0];
};
handle.onkeydown = (event) => {
  const way = ARROWS[event.key];
  if (!way) return;
  event.preventDefault();
  move({ focus: shifted(local ?? crop, ...way.map((each) => each * NUDGE * (event.shiftKey ? 5 : 1))) });
  save(PAUSE_MS);
};
handle.addEventListener("wheel", (event) => {
  if (crop.most_zoom === 1 || drag) return;
  event.preventDefault();
  zoomTo((local ?? crop).zoom * Math.exp(-between(-100, event.deltaY, 100) / 1000));
}, { passive: false });
slider.oninput = () => zoomTo(Number(slider.value));
handle.onblur = slider.onblur = () => session.flush();

function resetCrop() {
  lastMove = 0;
  move({ focus: [0.5, 0.5], ...(crop.most_zoom > 1 ? { zoom: 1 } : {}) });
  save(0);
}

export function dropLocalCrop() {
  local = null;
  canvas.hidden = true;
}

// Called with each new form. `isSettled` says that the true picture has all that was saved.
export function showCrop(shownSession, shownCard, isSettled) {
  if (session !== shownSession) {
    dropLocalCrop();
    drag = layers = layersOf = crop = undefined;
  }
  [session, card] = [shownSession, shownCard];
  if (drag || session.isSaving) return;
  const next = session.form?.crop;
  if (`${next?.pixels}` !== `${crop?.pixels}` || (!local && layersOf !== card?.picture.key)) layers = layersOf = undefined;
  crop = card && next;
  handle.hidden = cropTools.hidden = !crop;
  if (!crop) return dropLocalCrop();
  const [x, y, width, height] = crop.frame;
  const [a, b, c, d, e, f] = crop.matrix;
  for (const [name, value] of Object.entries({ x: a * x + c * y + e, y: b * x + d * y + f, w: width, h: height })) handle.style.setProperty(`--${name}`, value);
  handle.style.transform = `matrix(${[a, b, c, d, 0, 0]})`;
  slider.max = Math.min(crop.most_zoom, Math.max(SLIDER_ZOOM, crop.zoom));
  slider.parentElement.hidden = crop.most_zoom === 1;
  const was = local;
  const isNear = (one, other) => Math.abs(one - other) < 0.006;
  const isCaughtUp = local && isNear(local.zoom, crop.zoom) && local.focus.every((share, axis) => isNear(share, crop.focus[axis]));
  if (!local || isCaughtUp || isSettled) {
    slider.value = crop.zoom;
    document.getElementById("picture").decode().catch(() => {}).then(() => local === was && !drag && dropLocalCrop());
  }
  if (handle.matches(":hover")) fetchLayers();
}
