// What every part of the page shares: the server's state, and the reader's choices.

const DEFAULTS = { game: "", view: "", book: "", card: "", search: "", type: "", faulty: "", trim: "", safe: "", cards: "100", pages: "100" };

// Kept in the address, so that a reload or a bookmark keeps them too.
export const choices = { ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
export const page = { state: null };

// For the editor: the names of the views that it adds, and what a click on a card does in place of a close-up.
export const addedViews = new Set();
export const hooks = { openCard: null };

const renderers = [];
let addressTimer;
let toldInSight = "";

export const onRender = (renderer) => renderers.push(renderer);

export function render() {
  for (const renderer of renderers) renderer();
}

export function choose(changes) {
  Object.assign(choices, changes);
  const chosen = Object.entries(choices).filter(([key, value]) => value !== DEFAULTS[key]);
  // Safari throws if the address changes as fast as a slider moves.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${new URLSearchParams(chosen)}`), 150);
  render();
}

// After a save, the server draws these cards first.
export function tellInSight(keys) {
  const told = JSON.stringify([page.state.game, keys]);
  if (told === toldInSight) return;
  toldInSight = told;
  const numbers = new Map(page.state.cards.map((card, number) => [card.key, number]));
  const asked = new URLSearchParams({ game: page.state.game, cards: keys.map((key) => numbers.get(key)) });
  fetch(`/in-sight?${asked}`).catch(() => (toldInSight = ""));
}
