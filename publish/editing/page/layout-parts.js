// The list of a layout's parts, topmost first: choosing, hiding and reordering them.

import { element, fill } from "../dom.js";
import { showHovered, svg } from "./layout-marks.js";
import { choosePart, edit, isInside, labelOf, layout, nameOf, partAt } from "./layout-state.js";

const KINDS = { text: "words", stack: "text box", art: "picture", box: "rectangle", path: "shape", polygon: "shape", rule: "line" };
const EYE = "M 2 12 Q 12 1 22 12 Q 12 23 2 12 Z M 15 12 A 3 3 0 1 0 9 12 A 3 3 0 1 0 15 12";

export const partList = element("ul", { id: "parts", ariaLabel: "Parts, topmost first" });
let held = null;

export const kindOf = (part) => KINDS[part.draw] ?? part.draw;
export const childrenOf = (path) => layout.answer.parts.filter((part) => part.path.length === path.length + 1 && isInside(part.path, path));

// A stack's rows are listed as they are read, from the top.
const listed = (parts) => (parts[0]?.stacked ? parts : parts.toReversed());

// Moves a part so that it is listed at this place among the others of its group.
export function listAt(part, place) {
  const others = listed(childrenOf(part.path.slice(0, -1))).filter((each) => each !== part);
  if (place < 0 || place > others.length) return;
  const next = others[part.stacked ? place : place - 1];
  // Here too, so that a quick second click starts from the new order.
  const parts = layout.answer.parts.filter((each) => each !== part);
  layout.answer.parts = parts.toSpliced(next ? parts.indexOf(next) : parts.length, 0, part);
  edit("arrange", { verb: "reorder", part: part.path, before: next?.path.at(-1) ?? "" });
}

export const placeOf = (part) => listed(childrenOf(part.path.slice(0, -1))).indexOf(part);

function rowsOf(path) {
  return listed(childrenOf(path)).flatMap((part) => [part, ...(isInside(layout.part, part.path) ? rowsOf(part.path) : [])]);
}

function reorderByDragging(item, path) {
  const isWelcome = () => held && held !== path && nameOf(held.slice(0, -1)) === nameOf(path.slice(0, -1));
  const isAbove = (event) => event.clientY < item.getBoundingClientRect().top + item.offsetHeight / 2;
  item.ondragstart = (event) => {
    held = path;
    event.dataTransfer.setData("text/plain", path.at(-1));
  };
  item.ondragend = () => (held = null);
  item.ondragleave = () => delete item.dataset.drop;
  item.ondragover = (event) => {
    if (!isWelcome()) return;
    event.preventDefault();
    item.dataset.drop = isAbove(event) ? "above" : "below";
  };
  item.ondrop = (event) => {
    delete item.dataset.drop;
    if (!isWelcome()) return;
    const [from, to] = [placeOf(partAt(held)), placeOf(partAt(path))];
    listAt(partAt(held), to + (isAbove(event) ? 0 : 1) - (from < to ? 1 : 0));
  };
}

function row({ path, label, kind, hidden, shows }) {
  const [note, look] = shows ? [kind, ""] : ["not on this card", "absent"];
  const words = [element("span", { dir: "auto" }, label), element("small", {}, hidden ? "hidden" : note)];
  const name = element("button", { className: "name", value: nameOf(path), onclick: () => choosePart(path) }, ...words);
  const eye = element("button", { className: "eye", ariaLabel: `${hidden ? "Show" : "Hide"} ${label}`, title: hidden ? "Show" : "Hide", onclick: () => edit("arrange", { verb: hidden ? "show" : "hide", part: path }) });
  eye.append(svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: hidden ? `${EYE} M 4 21 L 20 3` : EYE })));
  const item = element("li", { draggable: true, className: hidden ? "hidden" : look }, name, eye);
  item.style.setProperty("--depth", path.length - 1);
  item.onpointerenter = () => showHovered(partAt(path)?.spots ?? []);
  item.onpointerleave = () => showHovered([]);
  reorderByDragging(item, path);
  return item;
}

export function showParts() {
  const focused = partList.contains(document.activeElement) && document.activeElement.closest("li").firstChild.value;
  fill(partList, rowsOf([]).map((part) => ({ path: part.path, label: labelOf(part), kind: kindOf(part), hidden: part.hidden, shows: part.shows })), row);
  for (const { firstChild: name } of partList.children) {
    const [was, is] = [name.ariaCurrent === "true", name.value === nameOf(layout.part)];
    name.ariaCurrent = is;
    if (is && !was) name.scrollIntoView({ block: "nearest" });
    if (name.value === focused && !partList.contains(document.activeElement)) name.focus();
  }
}
