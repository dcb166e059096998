// The two bars at the top: the game, the views, the status and the PDFs; and the filters and looks.

import { byId, counted, element, fill, setText } from "./dom.js";
import { currentBook, currentView, pagesOf, tally, zoomOf } from "./showing.js";
import { addedViews, choices, choose, page } from "./store.js";

const GUIDES = ["trim", "safe"];
const VIEWS = ["cards", "pages"];

export function renderHeader(view) {
  renderStatus();
  document.body.dataset.view = view;
  document.body.classList.toggle("in-added-view", addedViews.has(view));
  for (const each of VIEWS) byId(`show-${each}`).setAttribute("aria-pressed", each === view);
  if (!addedViews.has(view)) renderLooks(view);
  if (!page.state) return;
  renderGame(page.state);
  renderPdfs(page.state);
  renderBooks(page.state);
  if (view === "cards") renderTypes(page.state);
}

function renderStatus() {
  const { state, connected } = page;
  const command = document.body.classList.contains("editing") ? "edit" : "serve";
  let status = ["good", "Up to date"];
  if (!connected) status = ["lost", `Not connected. Is publish ${command} running?`];
  else if (!state || state.updating) status = ["busy", "Updating…"];
  else if (tally()) status = [state.errors ? "error" : "warning", tally()];
  byId("status").className = status[0];
  setText(byId("status"), status[1]);
}

function renderLooks(view) {
  for (const guide of GUIDES) {
    byId(guide).checked = Boolean(choices[guide]);
    document.body.classList.toggle(`show-${guide}`, Boolean(choices[guide]));
  }
  if (byId("search").value !== choices.search) byId("search").value = choices.search;
  byId("zoom").value = zoomOf(view);
  setText(byId("zoom-level"), `${zoomOf(view)}%`);
}

function renderGame(state) {
  document.title = `${state.title || "No game"} · ${document.body.classList.contains("editing") ? "editor" : "preview"}`;
  setText(byId("title"), state.title || "Preview");
  fill(byId("game"), state.games, (game) => element("option", { value: game }, game));
  Object.assign(byId("game"), { value: state.game, hidden: state.games.length < 2 });
  for (const view of VIEWS) setText(byId(`show-${view}`).lastChild, String(state[view].length || ""));
}

function renderPdfs({ pdfs, errors }) {
  byId("open-pdfs").disabled = !pdfs.length && !errors;
  fill(byId("pdfs"), pdfs, ({ href, label, pages }) =>
    element("a", { href, target: "_blank" }, element("b", {}, label), element("small", {}, counted(pages, "page"))),
  );
  const withErrors = pdfs.length ? "Stamped as drafts until the errors are mended." : "No PDF can be made until the errors are mended.";
  setText(byId("pdf-note"), errors ? withErrors : "Print at 100% (“actual size”).");
}

// Each chip is [value, label, count].
function renderChips(group, chips, chosen, pick) {
  fill(group, chips, ([value, label, count]) =>
    element("button", { value, onclick: () => pick(value) }, `${label} `, element("small", {}, count)),
  );
  for (const chip of group.children) chip.setAttribute("aria-pressed", chip.value === chosen);
}

function renderTypes({ cards }) {
  const counts = new Map();
  for (const { type } of cards) counts.set(type, (counts.get(type) ?? 0) + 1);
  if (choices.type && !counts.has(choices.type)) counts.set(choices.type, 0);
  const chips = [["", "All", cards.length], ...[...counts].map(([type, count]) => [type, type, count])];
  const pick = (type) => choose({ type: choices.type === type ? "" : type });
  renderChips(byId("types"), counts.size > 1 || choices.type ? chips : [], choices.type, pick);
}

function renderBooks({ pages }) {
  const titles = new Map(pages.map(({ book, title }) => [book, title]));
  setText(byId("show-pages").firstChild, titles.size > 1 ? "Books" : (pages[0]?.title ?? "Rulebook"));
  const chips = titles.size > 1 ? [...titles].map(([book, title]) => [book, title, pagesOf(book).length]) : [];
  renderChips(byId("books"), chips, currentBook(), (book) => choose({ book }));
}

byId("game").onchange = ({ target }) =>
  choose({ game: target.value, view: addedViews.has(choices.view) ? choices.view : "", book: "", card: "", type: "", faulty: "" });
for (const view of VIEWS) byId(`show-${view}`).onclick = () => view === currentView() || choose({ view });
for (const guide of GUIDES) byId(guide).onchange = ({ target }) => choose({ [guide]: target.checked ? "1" : "" });
byId("search").oninput = ({ target }) => choose({ search: target.value });
byId("zoom").oninput = ({ target }) => choose({ [currentView()]: target.value });
