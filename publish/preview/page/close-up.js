// One card or page, large, with whatever is wrong with it.

import { byId, fill, setText } from "./dom.js";
import { scalesIn, tileOf } from "./grid.js";
import { itemsOf } from "./showing.js";
import { addedViews, choices, choose, page, settle } from "./store.js";
import { newTile, problemItem, updateTile } from "./tiles.js";

// How many times larger than in the grid it is at the least, even if it must then be scrolled.
const ENLARGED = { cards: 1.2, pages: 1.6 };
const MARGIN = { across: 48, down: 100 }; // CSS pixels, for the guides and the caption

const dialog = byId("close-up");
const stage = byId("close-up-stage");
let open = null; // { view, tile, number, among, hasMoved }
let neighbours = {};

export function renderCloseUp(view) {
  if (!choices.closeup || addedViews.has(view)) return close();
  const { all, shown } = itemsOf(view);
  // A card that has been renamed has a new key, but keeps its place.
  const item = all.find(({ key }) => key === choices.closeup) ?? (open?.among === all.length ? all[open.number] : null);
  if (!item && page.state.updating) return;
  if (item?.key !== choices.closeup) settle({ closeup: item?.key ?? "" });
  if (!item) return close();

  if (open?.tile.dataset.key !== item.key) {
    open = { view, tile: newTile(item.key), hasMoved: Boolean(open) };
    open.tile.querySelector(".face").tabIndex = -1;
    if (stage.contains(document.activeElement)) stage.focus();
    stage.replaceChildren(open.tile);
    stage.scrollTo(0, 0);
  }
  Object.assign(open, { number: all.indexOf(item), among: all.length });
  if (!dialog.open) dialog.showModal();
  renderBar(item, shown);
  fill(byId("close-up-problems"), [...(item.problems ?? []), ...whyStale(item)], problemItem);
  const { width, height } = item.picture;
  const fits = Math.min((stage.offsetWidth - MARGIN.across) / width, (stage.offsetHeight - MARGIN.down) / height);
  updateTile(open.tile, item, Math.max(fits, scalesIn(view)(item.picture) * ENLARGED[view]));
}

// A mistake in a whole file: the card's own, if that has one.
function whyStale({ stale, place }) {
  const errors = stale ? page.state.problems.filter(({ severity }) => severity === "error") : [];
  const fileOf = (where) => where?.split(/:\d|, (?:sheet|row) /)[0];
  const own = errors.filter((error) => fileOf(error.place) === fileOf(place));
  return own.length ? own : errors;
}

function renderBar(item, shown) {
  const number = shown.indexOf(item);
  neighbours = number < 0 ? {} : { previous: shown[number - 1], next: shown[number + 1] };
  // Not `disabled`, which would take the focus away at either end.
  for (const way of ["previous", "next"]) byId(way).ariaDisabled = !neighbours[way];
  setText(byId("close-up-name"), item.name);
  setText(byId("close-up-number"), number < 0 ? "" : `${number + 1} of ${shown.length}`);
}

function close() {
  if (!open) return;
  const face = tileOf(open.view, open.tile.dataset.key)?.querySelector(".face");
  dialog.close();
  face?.focus({ preventScroll: true });
  if (open.hasMoved) face?.scrollIntoView({ block: "nearest" });
  open = null;
}

const move = (way) => neighbours[way] && choose({ closeup: neighbours[way].key });
const dismiss = () => choose({ closeup: "" });

for (const way of ["previous", "next"]) byId(way).onclick = () => move(way);
byId("close").onclick = dismiss;
stage.onclick = ({ target }) => target.closest("figcaption") || dismiss();
dialog.oncancel = dismiss;
addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
  if (!way || !open || event.altKey || event.metaKey) return; // with those, the keys are Back and Forward
  event.preventDefault();
  move(way);
});
