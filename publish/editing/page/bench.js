// The workbench that the Card and Layout views share: a strip of cards, one of them large, and a panel.

import { arrange, element, setSource, setText } from "../dom.js";
import { searched } from "../showing.js";
import { choices, choose, page, pictureFile, tellInSight } from "../store.js";
import { addView } from "./frame.js";
import { worstOf } from "./widgets.js";

const MARGIN = 56; // CSS pixels round the card, for rulers and handles
const LARGEST_SCALE = 8;

const search = element("input", { type: "search", placeholder: "Find a card", ariaLabel: "Find a card", oninput: () => choose({ search: search.value }) });
const list = element("div", { id: "strip", onscrollend: () => noteInSight() });
const picture = element("img", { id: "picture", alt: "", draggable: false, fetchPriority: "high" });
const empty = element("p", { className: "quiet" });

// The card's own box. What a view lays over the picture goes in here, measured in points by --point.
export const easel = element("div", { id: "easel" }, picture);
export const stage = element("div", { id: "stage" }, easel, empty);
const middle = element("div", { id: "middle" }, stage);
const side = element("aside", { id: "side" });
const bench = element("section", { id: "bench" }, element("aside", { id: "cards-to-pick" }, search, list), middle, side);

const thumbs = new Map();
const modes = new Map();
let lastNumber = 0;
let narrowed = null;

export const view = { scale: 1, zoom: 1 }; // `scale` is in CSS pixels to the point

// A card that has been renamed has a new key, but keeps its place.
export function currentCard() {
  const { cards } = page.state;
  const found = cards.findIndex((card) => card.key === choices.card);
  lastNumber = found < 0 ? Math.min(lastNumber, cards.length - 1) : found;
  if (lastNumber < 0) lastNumber = 0;
  return cards[lastNumber];
}

// Keeps only these cards in the strip, each with a caption; or every card again, with null.
export function narrowTo(captions) {
  narrowed = captions;
  choose(captions?.size ? { card: [...captions.keys()][0], search: "" } : {});
}

export const isNarrowed = () => Boolean(narrowed);

// A picture may be enlarged a little, since the next size is much slower to draw.
const source = ({ key, width, height }, scale) => `/picture/${key}/${pictureFile(Math.max(width, height) * scale * 0.95)}`;

function newThumb(key) {
  const parts = [element("img", { loading: "lazy", alt: "" }), element("span", { dir: "auto" }), element("small")];
  return element("button", { className: "thumb", value: key, onclick: () => choose({ card: key }) }, ...parts);
}

function showStrip(current) {
  const byKey = new Map(page.state.cards.map((card) => [card.key, card]));
  const cards = narrowed ? [...narrowed.keys()].map((key) => byKey.get(key)).filter(Boolean) : page.state.cards;
  for (const key of thumbs.keys()) if (!byKey.has(key)) thumbs.delete(key);
  const shown = searched(cards).map((card) => {
    if (!thumbs.has(card.key)) thumbs.set(card.key, newThumb(card.key));
    const thumb = thumbs.get(card.key);
    const [image, name, caption] = thumb.children;
    image.style.aspectRatio = `${card.picture.width} / ${card.picture.height}`;
    // The large picture comes first.
    if (picture.complete) setSource(image, source(card.picture, 0.1));
    setText(name, card.name);
    setText(caption, narrowed?.get(card.key) ?? "");
    thumb.dataset.problem = worstOf(card.problems);
    const [was, is] = [thumb.ariaCurrent === "true", card === current];
    if (was !== is) thumb.ariaCurrent = is;
    if (is && !was) requestAnimationFrame(() => thumb.scrollIntoView({ block: "nearest", inline: "nearest" }));
    return thumb;
  });
  arrange(list, shown);
  if (search.value !== choices.search) search.value = choices.search;
  noteInSight();
}

function noteInSight() {
  const { top, bottom, left, right } = list.getBoundingClientRect();
  const inSight = [...list.children].filter((thumb) => {
    const box = thumb.getBoundingClientRect();
    return box.bottom > top && box.top < bottom && box.right > left && box.left < right;
  });
  if (currentCard()) tellInSight([currentCard().key, ...inSight.map((thumb) => thumb.value)]);
}

function showCard(card) {
  const { width, height } = card.picture;
  const fits = Math.min((stage.offsetWidth - 2 * MARGIN) / width, (stage.offsetHeight - 2 * MARGIN) / height, LARGEST_SCALE);
  view.scale = Math.max(0.3, fits) * view.zoom;
  easel.style.setProperty("--point", `${view.scale}px`);
  easel.style.setProperty("--width", width);
  easel.style.setProperty("--height", height);
  easel.classList.toggle("stale", card.stale);
  easel.classList.toggle("shaped", Boolean(card.picture.outline));
  setSource(picture, source({ ...card.picture, key: card.unstamped ?? card.picture.key }, view.scale));
  picture.alt = card.name;
}

function show() {
  const card = currentCard();
  for (const [name, mode] of modes) for (const part of [mode.tools, mode.overlay, mode.panel]) part.hidden = name !== choices.view;
  easel.hidden = !card;
  const whyEmpty = page.state.updating ? "Drawing…" : "There are no cards to show yet.";
  setText(empty, card ? "" : whyEmpty);
  if (card) showCard(card);
  showStrip(card);
  modes.get(choices.view).show(card);
}

// `mode` has the elements `tools` (above the card), `overlay` (on it) and `panel`, and `show(card)`. There may be no card.
export function addMode(name, label, mode) {
  modes.set(name, mode);
  mode.tools.classList.add("bench-tools");
  mode.overlay.classList.add("overlay");
  mode.panel.classList.add("panel");
  middle.prepend(mode.tools);
  easel.append(mode.overlay);
  side.append(mode.panel);
  addView(name, label, bench, show);
}

const isOnShow = () => modes.has(choices.view) && page.state;
for (const name of ["load", "error"]) picture.addEventListener(name, () => isOnShow() && showStrip(currentCard()));
new ResizeObserver(() => isOnShow() && show()).observe(stage);
