// What every part of the page shares: the server's state, and the reader's choices.

import { choices, onArrival, record } from "./address.js";

export { choices };
export const page = { state: null, connected: true };

// For the editor: the names of the views that it adds, and what a click on a card does in place of a close-up.
export const addedViews = new Set();
export const hooks = { openCard: null };

const renderers = [];
let toldInSight = "";

export const onRender = (renderer) => renderers.push(renderer);

export function render() {
  for (const renderer of renderers) renderer();
}

export function choose(changes) {
  record(changes, true);
  render();
}

// A choice that the page makes for the reader, which Back does not undo.
export const settle = (changes) => record(changes, false);

// The name of the smallest size of picture that has so many CSS pixels along its longer side.
export function pictureFile(pixels) {
  const { sizes } = page.state;
  return `${sizes.find((size) => size >= pixels * devicePixelRatio) ?? sizes.at(-1)}.png`;
}

// After a save, the server draws these cards first.
export function tellInSight(keys) {
  const told = JSON.stringify([page.state.game, keys]);
  if (told === toldInSight) return;
  toldInSight = told;
  const numbers = new Map(page.state.cards.map((card, number) => [card.key, number]));
  const asked = new URLSearchParams({ game: page.state.game, cards: keys.map((key) => numbers.get(key)) });
  fetch(`/in-sight?${asked}`).catch(forgetInSight);
}

// A server that has been started again must be told again.
export const forgetInSight = () => (toldInSight = "");

onArrival(render);
