// The page: the server's state, seen through the reader's choices.

import { renderCloseUp } from "./close-up.js";
import { follow } from "./connection.js";
import { folded } from "./dom.js";
import { renderGrid } from "./grid.js";
import { renderHeader } from "./header.js";
import { notePlace, returnToPlace } from "./place.js";
import { renderProblems } from "./problems.js";
import { currentView, faultyCards } from "./showing.js";
import { addedViews, choices, forgetInSight, onRender, page, render, settle } from "./store.js";

const NOTHING_YET = { cards: [], pages: [], pdfs: [], problems: [], errors: 0, warnings: 0, traceback: "", updating: true };

let followed = null;
let foldedWords = new Map();

function unpack({ cards, outlines }) {
  const before = foldedWords;
  foldedWords = new Map(cards.map(({ words }) => [words, before.get(words) ?? folded(words)]));
  for (const card of cards) {
    card.words = foldedWords.get(card.words);
    card.picture.outline = outlines[card.picture.outline];
  }
}

function take(state) {
  unpack(state);
  Object.assign(page, { state, connected: true });
  // Named in the address from now on, since a game that is added later might come first.
  if (!choices.game && state.game) settle({ game: (followed = state.game) });
  // With nothing left to mend, this filter would hide every card.
  if (choices.faulty && !state.updating && !faultyCards().length) settle({ faulty: "" });
  render();
}

function lose() {
  page.connected = false;
  forgetInSight();
  render();
}

function connect() {
  const left = page.state?.game ?? "";
  followed = choices.game;
  page.state &&= { ...page.state, ...NOTHING_YET, game: followed, title: followed };
  follow(followed, left, take, lose);
}

onRender(() => {
  notePlace();
  if (choices.game !== followed) connect();
  const view = currentView();
  const hasGrid = !addedViews.has(view);
  renderHeader(view);
  if (!page.state) return;
  if (hasGrid) renderGrid(view);
  renderProblems();
  returnToPlace(hasGrid ? view : null);
  renderCloseUp(view);
});
addEventListener("resize", render);
render();
