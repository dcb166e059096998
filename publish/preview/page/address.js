// The reader's choices are kept in the address, so that a reload, a bookmark, Back and Forward all keep them too.

const DEFAULTS = { game: "", view: "", book: "", card: "", search: "", type: "", faulty: "", trim: "", safe: "", cards: "100", pages: "100", closeup: "" };
// A change of these is a step that Back undoes, and so is opening a close-up.
const STEPS = ["game", "view", "book", "type", "faulty"];
const PAUSE_MS = 150; // Safari throws if the address changes as fast as a slider moves

const inAddress = () => ({ ...DEFAULTS, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });

export const choices = inAddress();

let timer = null;
let isLeavingCloseUp = false;

const isStep = (from, to) => STEPS.some((key) => from[key] !== to[key]) || Boolean(to.closeup && !from.closeup);

function address() {
  return `#${new URLSearchParams(Object.entries(choices).filter(([key, value]) => value !== DEFAULTS[key]))}`;
}

function write() {
  clearTimeout(timer);
  timer = null;
  history.replaceState(history.state, "", address());
}

const step = () => history.pushState({ isCloseUp: Boolean(choices.closeup) }, "", address());

// What the page decides for itself is never a step, or Back would only lead to it again.
export function record(changes, isReaders) {
  const next = { ...choices, ...changes };
  const [isNew, closes] = [isStep(choices, next), choices.closeup && !next.closeup];
  if (timer && (isNew || closes)) write();
  Object.assign(choices, changes);
  if (isLeavingCloseUp) return;
  if (isNew && isReaders) step();
  else if (isNew) write();
  else if (closes && history.state?.isCloseUp) {
    isLeavingCloseUp = true;
    history.back();
  } else timer ??= setTimeout(write, PAUSE_MS);
}

// After Back, Forward or a bookmark.
export function onArrival(arrived) {
  addEventListener("popstate", () => {
    const found = inAddress();
    if (isLeavingCloseUp) {
      // Going back takes a moment, in which more may have been chosen.
      isLeavingCloseUp = false;
      return isStep(found, choices) ? step() : write();
    }
    found.game ||= choices.game;
    for (const key of Object.keys(choices)) delete choices[key];
    Object.assign(choices, found);
    write();
    arrived();
  });
}
