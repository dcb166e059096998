// The page: the server's state, seen through the reader's choices.

import { follow } from "./connection.js";
import { arrange, byId, counted, element, fill, folded, setText } from "./dom.js";
import { addedViews, choices, choose, hooks, onRender, page, render as renderAll, tellInSight } from "./store.js";
import { newTile, problemItem, updateTile } from "./tiles.js";

// CSS pixels to the point at 100%. A card is about life size; a page is smaller, so that two fit side by side.
const SCALES = { cards: 4 / 3, pages: 1 };
const SHORTEST_PAGE = 520; // CSS pixels along its longer side. A smaller page is enlarged, so that its type can be read

const tiles = { cards: new Map(), pages: new Map() };
const scrolled = new Map();
const closeUp = { tile: null, key: null };
let state = null;
let connected = true;
let shown = [];

const zoomOf = (view) => Math.min(300, Math.max(50, Number(choices[view]) || 100));

function currentView() {
  if (Object.hasOwn(SCALES, choices.view) || addedViews.has(choices.view)) return choices.view;
  return state?.pages.length && !state.cards.length ? "pages" : "cards";
}

function switchView(view, more = {}) {
  scrolled.set(currentView(), scrollY);
  choose({ view, ...more });
  scrollTo(0, scrolled.get(view) ?? 0);
}

function connect(left = "") {
  const onState = (next) => {
    if (state && next.game !== state.game) scrolled.clear();
    [state, connected] = [next, true];
    page.state = state;
    for (const card of state.cards) card.words = folded(card.words);
    // With nothing left to mend, this filter would hide every card.
    if (choices.faulty && !state.updating && !faultyCards().length) choose({ faulty: "" });
    else renderAll();
  };
  follow(choices.game, left, onState, () => {
    connected = false;
    renderAll();
  });
}

const faultyCards = () => state.cards.filter((card) => card.problems.length);

function render() {
  const view = currentView();
  renderStatus();
  renderControls(view);
  if (!state) return;
  renderHeader();
  renderTypes();
  renderBooks();
  if (!addedViews.has(view)) renderTiles(view);
  renderProblems();
  renderCloseUp();
}

function tally() {
  const parts = [[state.errors, "error"], [state.warnings, "warning"]];
  return parts.filter(([count]) => count).map((part) => counted(...part)).join(", ");
}

function renderStatus() {
  let status = ["good", "Up to date"];
  if (!connected) status = ["lost", "Not connected. Is publish serve running?"];
  else if (!state || state.updating) status = ["busy", "Updating…"];
  else if (tally()) status = [state.errors ? "error" : "warning", tally()];
  byId("status").className = status[0];
  setText(byId("status"), status[1]);
}

function renderControls(view) {
  document.body.dataset.view = view;
  document.body.classList.toggle("in-added-view", addedViews.has(view));
  for (const each of ["cards", "pages"]) byId(`show-${each}`).setAttribute("aria-pressed", each === view);
  for (const guide of ["trim", "safe"]) {
    byId(guide).checked = Boolean(choices[guide]);
    document.body.classList.toggle(`show-${guide}`, Boolean(choices[guide]));
  }
  if (byId("search").value !== choices.search) byId("search").value = choices.search;
  byId("zoom").value = zoomOf(view);
  setText(byId("zoom-level"), `${zoomOf(view)}%`);
}

function renderHeader() {
  document.title = `${state.title || "No game"} · preview`;
  setText(byId("title"), state.title || "Preview");
  fill(byId("game"), state.games, (game) => element("option", { value: game }, game));
  Object.assign(byId("game"), { value: state.game, hidden: state.games.length < 2 });
  for (const view of ["cards", "pages"]) setText(byId(`show-${view}`).lastChild, String(state[view].length || ""));
  byId("open-pdfs").disabled = !state.pdfs.length;
  fill(byId("pdfs"), state.pdfs, ({ href, label, pages }) =>
    element("a", { href, target: "_blank" }, element("b", {}, label), element("small", {}, counted(pages, "page"))),
  );
  const note = state.errors ? "Stamped as drafts until the errors are mended." : "Print at 100% (“actual size”).";
  setText(byId("pdf-note"), note);
}

function renderTypes() {
  const counts = new Map();
  for (const { type } of state.cards) counts.set(type, (counts.get(type) ?? 0) + 1);
  if (choices.type && !counts.has(choices.type)) counts.set(choices.type, 0);
  const chips = counts.size > 1 || choices.type ? [["", state.cards.length], ...counts] : [];
  fill(byId("types"), chips, ([type, count]) => {
    const onclick = () => choose({ type: choices.type === type ? "" : type });
    return element("button", { value: type, onclick }, `${type || "All"} `, element("small", {}, count));
  });
  for (const chip of byId("types").children) chip.setAttribute("aria-pressed", chip.value === choices.type);
}

// The one chosen, or the first if that has gone.
const currentBook = () => (state.pages.find((page) => page.book === choices.book) ?? state.pages[0])?.book;
const pagesOf = (book) => state.pages.filter((page) => page.book === book);

function renderBooks() {
  const titles = new Map(state.pages.map(({ book, title }) => [book, title]));
  setText(byId("show-pages").firstChild, titles.size > 1 ? "Books" : (state.pages[0]?.title ?? "Rulebook"));
  const chips = titles.size > 1 ? [...titles].map(([book, title]) => [book, title, pagesOf(book).length]) : [];
  fill(byId("books"), chips, ([book, title, count]) => {
    const onclick = () => {
      choose({ book });
      scrollTo(0, 0);
    };
    return element("button", { value: book, onclick }, `${title} `, element("small", {}, count));
  });
  for (const chip of byId("books").children) chip.setAttribute("aria-pressed", chip.value === currentBook());
}

function matchingCards() {
  const words = folded(choices.search).split(/\s+/);
  return state.cards.filter(
    (card) =>
      (!choices.type || card.type === choices.type) &&
      (!choices.faulty || card.problems.length) &&
      words.every((word) => card.words.includes(word)),
  );
}

function renderTiles(view) {
  const pages = pagesOf(currentBook()).map((page, index) => ({ ...page, key: `${page.book}/${index}`, name: `Page ${index + 1}` }));
  const all = view === "cards" ? state.cards : pages;
  shown = view === "cards" ? matchingCards() : pages;
  const before = tiles[view];
  const name = (item) => `${state.game}/${item.key}`;
  tiles[view] = new Map(all.map((item) => [name(item), before.get(name(item)) ?? newTile()]));
  const { width, height } = pages[0]?.picture ?? {};
  const enlarged = view === "pages" && width ? SHORTEST_PAGE / Math.max(width, height) : 0;
  const scale = (Math.max(SCALES[view], enlarged) * zoomOf(view)) / 100;
  const widest = shown.reduce((most, item) => Math.max(most, item.picture.width), 0);
  byId(view).style.setProperty("--column", `${widest * scale}px`);
  const placed = shown.map((item) => {
    const tile = tiles[view].get(name(item));
    updateTile(tile, item, scale, state);
    tile.querySelector(".face").onclick = () => (view === "cards" && hooks.openCard ? hooks.openCard(item) : showCloseUp(item.key));
    tile.dataset.key = item.key;
    return tile;
  });
  arrange(byId(view), placed);
  noteInSight();

  const copies = shown.reduce((sum, card) => sum + (card.back ? 0 : card.count), 0);
  const designs = `${shown.length < all.length ? `${shown.length} of ` : ""}${counted(all.length, "design")}`;
  const summary = view === "cards" ? `${designs} · ${counted(copies, "card")} to print` : counted(all.length, "page");
  setText(byId("summary"), all.length ? summary : "");
  byId("empty").hidden = shown.length > 0;
  setText(byId("empty"), whyEmpty(view, all));
}

function noteInSight() {
  if (!state || currentView() !== "cards") return;
  const isInSight = (tile) => {
    const { top, bottom } = tile.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  tellInSight([...byId("cards").children].filter(isInSight).map((tile) => tile.dataset.key));
}

function whyEmpty(view, all) {
  if (all.length) return "No card matches.";
  if (!state.game) return "There is no game here. Each needs a file rulebooks/<game>/rules.yaml.";
  if (state.updating) return "Drawing…";
  if (state.errors) return "Nothing to show yet. The errors are listed below.";
  const [game] = state.game.split("/");
  if (view === "cards") return `No cards yet. Add a file of them in cards/${game}.`;
  return `No rulebook yet. Add a chapter, such as rulebooks/${game}/01-setup.md.`;
}

function renderProblems() {
  const faulty = faultyCards().length;
  const stale = [...state.cards, ...state.pages].some((item) => item.stale);
  Object.assign(byId("problems"), { hidden: !tally(), className: state.errors ? "error" : "warning" });
  setText(byId("tally"), tally());
  setText(byId("held"), stale ? "Stale pictures are the last good ones. They update once this is mended." : "");
  const errorsFirst = ["error", "warning"].flatMap((kind) => state.problems.filter((each) => each.severity === kind));
  fill(byId("problem-list"), errorsFirst, problemItem);
  byId("traceback").hidden = !state.traceback;
  setText(byId("traceback"), state.traceback);
  byId("show-faulty").hidden = !faulty;
  setText(byId("show-faulty"), choices.faulty ? "Show all cards" : `Show the ${counted(faulty, "card")} with problems`);
}

function showCloseUp(key) {
  if (key === undefined) return;
  Object.assign(closeUp, { key, tile: newTile() });
  byId("close-up").replaceChildren(closeUp.tile);
  if (!byId("close-up").open) byId("close-up").showModal();
  renderCloseUp();
}

function renderCloseUp() {
  if (!byId("close-up").open) return;
  const item = shown.find((each) => each.key === closeUp.key);
  if (!item) return byId("close-up").close();
  const { width, height } = item.picture;
  updateTile(closeUp.tile, item, Math.min((innerWidth * 0.86) / width, (innerHeight * 0.82) / height), state);
}

byId("game").onchange = ({ target }) => {
  const left = state.game;
  Object.assign(state, { game: target.value, title: target.value, cards: [], pages: [], updating: true });
  scrolled.clear();
  choose({ game: target.value, view: "", book: "", type: "", faulty: "" });
  connect(left);
};
byId("show-cards").onclick = () => switchView("cards");
byId("show-pages").onclick = () => switchView("pages");
byId("show-faulty").onclick = () => switchView("cards", { faulty: choices.faulty ? "" : "1", type: "", search: "" });
byId("search").oninput = ({ target }) => choose({ search: target.value });
byId("zoom").oninput = ({ target }) => choose({ [currentView()]: target.value });
for (const guide of ["trim", "safe"]) byId(guide).onchange = ({ target }) => choose({ [guide]: target.checked ? "1" : "" });
byId("close-up").onclick = ({ target }) => target.closest(".problems") || byId("close-up").close();
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && byId("close-up").open) showCloseUp(shown[shown.findIndex((item) => item.key === closeUp.key) + step]?.key);
});
addEventListener("resize", renderAll);
addEventListener("scrollend", noteInSight);

onRender(render);
renderAll();
connect();
