// What the reader's choices pick out of the server's state.

import { counted, folded } from "./dom.js";
import { addedViews, choices, page } from "./store.js";

const ZOOM = { least: 50, most: 300 };

const withCards = new Set();

export const zoomOf = (view) => Math.min(ZOOM.most, Math.max(ZOOM.least, Number(choices[view]) || 100));

export function currentView() {
  if (["cards", "pages"].includes(choices.view) || addedViews.has(choices.view)) return choices.view;
  // A game with no cards opens at its book, but one whose cards have just gone missing stays where it is.
  if (page.state?.cards.length) withCards.add(page.state.game);
  return page.state?.pages.length && !withCards.has(page.state.game) ? "pages" : "cards";
}

// The one chosen, or the first if that has gone.
export const currentBook = () => (page.state.pages.find((each) => each.book === choices.book) ?? page.state.pages[0])?.book;

export const pagesOf = (book) => page.state.pages.filter((each) => each.book === book);

export const faultyCards = () => page.state.cards.filter((card) => card.problems.length);

export function tally() {
  const parts = [[page.state.errors, "error"], [page.state.warnings, "warning"]];
  return parts.filter(([count]) => count).map((part) => counted(...part)).join(", ");
}

export function searched(cards) {
  const words = folded(choices.search).split(/\s+/);
  return cards.filter((card) => words.every((word) => card.words.includes(word)));
}

// Every card or page of a view, and those that the filters leave.
export function itemsOf(view) {
  if (view === "pages") {
    const all = pagesOf(currentBook()).map((each, index) => ({ ...each, key: `${each.book}/${index}`, name: `Page ${index + 1}` }));
    return { all, shown: all };
  }
  const matches = (card) => (!choices.type || card.type === choices.type) && (!choices.faulty || card.problems.length);
  return { all: page.state.cards, shown: searched(page.state.cards).filter(matches) };
}
