// What the Layout view knows: the layout of the card on show, and which part of it is chosen.

import { page, render } from "../store.js";
import { currentCard } from "./bench.js";
import { edition } from "./frame.js";
import { ask, change, fieldsOf } from "./server.js";

export const MM = 72 / 25.4;

// `part` is a path of names, and `spot` says which of its repeats. `answer` is the server's.
export const layout = { answer: null, part: [], spot: 0, isBusy: false };
export const aids = { outlines: false, snapping: true, safe: true };

let asked = "";
let changes = 0;
let waiting = 0;

export const nameOf = (path) => JSON.stringify(path);
export const isInside = (path, outer) => outer.every((name, depth) => path[depth] === name);
export const partAt = (path) => layout.answer?.parts.find((part) => nameOf(part.path) === nameOf(path));
export const chosenPart = () => partAt(layout.part);
export const isAnswerOld = () => layout.answer.changes !== changes;
export const labelOf = (part) => part.path.at(-1).replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

// A row of a stack has no place of its own, so it is the stack that is dragged.
export const placedPart = () => (chosenPart()?.stacked ? partAt(layout.part.slice(0, -1)) : chosenPart());
export const placedSpot = () => placedPart()?.spots[layout.spot] ?? placedPart()?.spots[0];

export function choosePart(part, spot = 0) {
  Object.assign(layout, { part, spot });
  render();
}

export async function refresh(card) {
  const wanted = JSON.stringify([edition(), card.key, layout.part, changes]);
  if (wanted === asked || waiting || layout.isBusy) return;
  asked = wanted;
  const [part, before] = [layout.part, changes];
  const answer = await ask("layout/look", { card: card.key, part });
  if (asked !== wanted) return;
  // An older answer would put back a part that has been moved since, so it is asked for again.
  if (before !== changes || layout.isBusy) {
    asked = "";
    return;
  }
  if (answer.refused && page.state.updating) return;
  layout.answer = answer.refused ? { parts: [], settings: [], texts: [], shapes: [], layouts: [], broken: answer.refused } : answer;
  Object.assign(layout.answer, { part, changes });
  if (part.length && !answer.refused && !chosenPart()) layout.part = [];
  render();
}

export async function edit(action, fields) {
  const common = { card: currentCard().key, part: layout.part };
  changes += 1;
  waiting += 1;
  const answer = await change(`layout/${action}`, () => ({ ...common, ...fieldsOf(fields) }));
  waiting -= 1;
  if (answer?.part) layout.part = answer.part;
  render();
  return answer;
}

let unsent = null;

// Adds to the chosen part's x, y, width and height, in mm, and to its turn. Steps that come faster than they can be saved go as one.
export function place(by, run = "") {
  const [part, spot] = [placedPart(), placedSpot()];
  if (!spot || !by.some(Boolean)) return Promise.resolve(null);
  spot.box = spot.box.map((side, number) => side + by[number] * MM);
  spot.turn += by[4];
  const fields = { part: part.path, spot: part.spots.indexOf(spot), run: run && `${run} ${nameOf(part.path)}`, by };
  if (run && unsent?.run === fields.run) {
    unsent.by = unsent.by.map((each, number) => each + by[number]);
    return Promise.resolve(render());
  }
  unsent = fields;
  const saved = edit("place", () => {
    if (unsent === fields) unsent = null;
    return fields;
  });
  render();
  return saved;
}
