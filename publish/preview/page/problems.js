// The bar at the foot of the window, with the problems that belong to no one card.

import { byId, counted, fill, setText } from "./dom.js";
import { faultyCards, tally } from "./showing.js";
import { choices, choose, page } from "./store.js";
import { problemItem } from "./tiles.js";

export function renderProblems() {
  const { state } = page;
  const faulty = faultyCards().length;
  const stale = [state.cards, state.pages].some((items) => items.some((item) => item.stale));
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

byId("show-faulty").onclick = () => choose({ view: "cards", faulty: choices.faulty ? "" : "1", type: "", search: "" });
