// The cards, or a book's pages, side by side.

import { arrange, byId, counted, setText } from "./dom.js";
import { itemsOf, zoomOf } from "./showing.js";
import { choose, hooks, page } from "./store.js";
import { newTile, updateTile } from "./tiles.js";

// CSS pixels to the point at 100%. A card is about life size; a page is smaller, so that two fit side by side.
const SCALES = { cards: 4 / 3, pages: 1 };
const SHORTEST_PAGE = 520; // CSS pixels along its longer side. A smaller page is enlarged, so that its type can be read
const TWO_CARDS = 384; // points across two poker cards and a gap, which even a phone has room for

const tiles = { cards: new Map(), pages: new Map() };
let game = null;

export const tileOf = (view, key) => tiles[view].get(key);

// Gives each picture's scale. At 100% it fits the window, so that zooming always shows.
export function scalesIn(view) {
  const room = byId("summary").clientWidth;
  const zoom = zoomOf(view) / 100;
  return ({ width, height }) => {
    const usual = view === "pages" ? Math.max(SCALES.pages, SHORTEST_PAGE / Math.max(width, height)) : Math.min(SCALES.cards, room / TWO_CARDS);
    return Math.min(usual, room / width) * zoom;
  };
}

export function renderGrid(view) {
  const { all, shown } = itemsOf(view);
  const scaleOf = scalesIn(view);
  const before = game === page.state.game ? tiles[view] : new Map();
  game = page.state.game;
  tiles[view] = new Map(all.map(({ key }) => [key, before.get(key)]));
  const widest = shown.reduce((most, { picture }) => Math.max(most, picture.width * scaleOf(picture)), 0);
  byId(view).style.setProperty("--column", `${widest}px`);
  const placed = shown.map((item) => {
    const tile = tiles[view].get(item.key) ?? newTile(item.key);
    tiles[view].set(item.key, tile);
    updateTile(tile, item, scaleOf(item.picture));
    return tile;
  });
  arrange(byId(view), placed);

  const copies = shown.reduce((sum, card) => sum + (card.back ? 0 : card.count), 0);
  const designs = `${shown.length < all.length ? `${shown.length} of ` : ""}${counted(all.length, "design")}`;
  const summary = view === "cards" ? `${designs} · ${counted(copies, "card")} to print` : counted(all.length, "page");
  setText(byId("summary"), all.length ? summary : "");
  byId("empty").hidden = shown.length > 0;
  setText(byId("empty"), whyEmpty(view, all));
}

function whyEmpty(view, all) {
  const { state } = page;
  if (all.length) return "No card matches.";
  if (!state.game) return "There is no game here. Each needs a file rulebooks/<game>/rules.yaml.";
  if (state.updating) return "Drawing…";
  if (state.errors) return "Nothing to show yet. The errors are listed below.";
  const [folder] = state.game.split("/");
  if (view === "cards") return `No cards yet. Add a file of them in cards/${folder}.`;
  return `No rulebook yet. Add a chapter, such as rulebooks/${folder}/01-setup.md.`;
}

for (const view of Object.keys(tiles)) {
  byId(view).onclick = ({ target }) => {
    const key = target.closest(".face")?.parentElement.dataset.key;
    if (!key) return;
    if (view === "cards" && hooks.openCard) hooks.openCard(page.state.cards.find((card) => card.key === key));
    else choose({ closeup: key });
  };
}
