// Keeping the reader's place in each list of cards or pages.
//
// A place is the tiles that were in sight when the reader last scrolled. Nothing else changes it, so it outlasts
// a zoom, a reload, and a file that is missing for a while.

import { byId } from "./dom.js";
import { tileOf } from "./grid.js";
import { currentBook } from "./showing.js";
import { choices, page, tellInSight } from "./store.js";

const MOST_PLACES = 30;
const PAUSE_MS = 100;

const places = new Map(stored());
let onShow = null; // { view, list, y, width }, as the page was last left
let timer;

function stored() {
  try {
    return JSON.parse(sessionStorage.places);
  } catch {
    return []; // there are none yet, or the browser allows no storage
  }
}

// In a narrow window only the masthead stays at the top.
const covered = () => document.querySelector("header").offsetHeight || document.querySelector(".masthead").offsetHeight;
const face = (tile) => tile.firstElementChild.getBoundingClientRect();
const shape = (view) => `${innerWidth} ${byId(view).style.getPropertyValue("--column")}`;

// Each as [key, how many of its own heights it is below the header].
function tilesInSight(view) {
  const line = covered();
  const found = [];
  for (const tile of byId(view).children) {
    const { top, bottom, height } = face(tile);
    if (top >= innerHeight) break;
    if (bottom > line) found.push([tile.dataset.key, (top - line) / height]);
  }
  return found;
}

// Called before anything moves. The browser also scrolls when the window changes, which is not the reader's doing.
export function notePlace() {
  if (!onShow || scrollY === onShow.y || innerWidth !== onShow.width) return;
  onShow.y = scrollY;
  places.delete(onShow.list);
  if (scrollY) places.set(onShow.list, { shape: shape(onShow.view), marks: tilesInSight(onShow.view) });
}

function distanceTo(place, view) {
  const line = covered();
  const marks = place.marks.filter(([key]) => tileOf(view, key)?.isConnected).map(([key, share]) => {
    const { top, height } = face(tileOf(view, key));
    return { share, distance: top - line - share * height };
  });
  if (!marks.length) return null;
  // At another size, the first that was mostly in sight stays put. Otherwise most do, since one may have been moved.
  if (place.shape !== shape(view)) return (marks.find(({ share }) => share > -0.5) ?? marks[0]).distance;
  return marks.map(({ distance }) => distance).sort((a, b) => a - b)[marks.length >> 1];
}

// `view` is null while the grid is not on show.
export function returnToPlace(view) {
  if (!view) {
    onShow = null;
    return;
  }
  const filters = view === "cards" ? [choices.type, choices.faulty, choices.search] : [currentBook()];
  const list = JSON.stringify([page.state.game, view, ...filters]);
  const distance = places.has(list) ? distanceTo(places.get(list), view) : null;
  if (distance === null && list !== onShow?.list) scrollTo(0, 0);
  else if (Math.abs(distance) >= 1) scrollBy(0, distance);
  onShow = { view, list, y: scrollY, width: innerWidth };
  tellSoon();
}

function tellSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => onShow?.view === "cards" && tellInSight(tilesInSight("cards").map(([key]) => key)), PAUSE_MS);
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => {
  notePlace();
  tellSoon();
});
addEventListener("pagehide", () => {
  notePlace();
  try {
    sessionStorage.places = JSON.stringify([...places].slice(-MOST_PLACES));
  } catch {
    // The page then opens at the top.
  }
});
