// The Layout view, put together.

import { element, fill, setText } from "../dom.js";
import { problemItem } from "../tiles.js";
import { addMode } from "./bench.js";
import { overlay } from "./layout-dragging.js";
import { showAids, showChosen } from "./layout-marks.js";
import { childrenOf, kindOf, listAt, partList, placeOf, showParts } from "./layout-parts.js";
import { measureRow, settingList, showSettings } from "./layout-settings.js";
import { choosePart, chosenPart, edit, labelOf, layout, placedSpot, refresh } from "./layout-state.js";
import { otherLayout, showTools, tools } from "./layout-tools.js";
import { button } from "./widgets.js";

const shift = (way) => () => listAt(chosenPart(), placeOf(chosenPart()) + way);

const [title, about, partTitle, partKind] = [element("b", { dir: "auto" }), element("small"), element("b", { dir: "auto" }), element("small")];
const [up, down] = [button("↑", shift(-1)), button("↓", shift(1))];
const reset = button("Reset", () => edit("arrange", { verb: "reset" }), { title: "Put this part back as it was in the layout that this one started from" });
const remove = button("Delete", () => edit("arrange", { verb: "delete" }));
const heading = element("div", { className: "heading" }, element("div", {}, partTitle, " ", partKind), up, down, reset, remove);
const hint = element("p", { className: "quiet" });
const leftOut = element("p", { id: "left-out", dir: "auto" });
const inside = element("div", { id: "inside" });
const problems = element("ul", { className: "problems" });
const panel = element(
  "div",
  { id: "layout-panel" },
  element("div", { className: "heading" }, element("div", {}, title, about), otherLayout),
  partList,
  element("div", { id: "part-panel" }, heading, hint, inside, measureRow, settingList),
  leftOut,
  problems,
);

function hintFor(part) {
  if (!part) return "Click a part of the card, or drop a frame or a font on it.";
  if (part.shrunk) return "On this card, these words are made smaller to fit. Give them a larger box to see their full size.";
  return part.shows || part.hidden ? "" : "This card has nothing to show here. Another card may have.";
}

function showHeadings(part) {
  const { layout: name, file, types, back, broken } = layout.answer;
  setText(title, back ? "The back's layout" : `Layout: ${name ?? ""}`);
  setText(about, file ? `${types.length > 1 ? `For ${types.length} types. ` : ""}Saved in ${file}` : "");
  about.title = types?.join(", ") ?? "";
  setText(leftOut, layout.answer.leftOut?.length ? `This layout does not print ${layout.answer.leftOut.join(", ")}. To add one, click Text.` : "");
  heading.hidden = !part;
  setText(hint, broken ? `This layout cannot be edited until it is mended: ${broken}` : hintFor(part));
  const rows = part?.draw === "stack" ? childrenOf(part.path).map((each) => [each.path, labelOf(each)]) : [];
  fill(inside, rows, ([path, label]) => button(label, () => choosePart(path), { title: "Set its font, size and colour" }));
  if (!part) return;
  setText(partTitle, labelOf(part));
  setText(partKind, kindOf(part));
  const labels = part.stacked ? ["Move up", "Move down"] : ["Bring forward", "Send backward"];
  Object.assign(up, { title: labels[0], ariaLabel: labels[0], disabled: placeOf(part) === 0 });
  Object.assign(down, { title: labels[1], ariaLabel: labels[1], disabled: placeOf(part) === childrenOf(part.path.slice(0, -1)).length - 1 });
  Object.assign(reset, { hidden: !part.inherited, disabled: !part.changed });
  remove.hidden = part.inherited;
}

function show(card) {
  showTools(card);
  panel.inert = !card;
  if (!card) return;
  refresh(card);
  fill(problems, card.problems, problemItem);
  showAids(card);
  if (!layout.answer || layout.isBusy) return;
  showChosen(placedSpot());
  showHeadings(chosenPart());
  showParts();
  showSettings();
}

addMode("layout", "Layout", { tools, overlay, panel, show });
