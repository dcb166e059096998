// The bar above the card: adding parts, starting from another layout, and the aids. Also, files dropped on the card.

import { element } from "../dom.js";
import { choices, render } from "../store.js";
import { currentCard, isNarrowed, narrowTo, stage, view } from "./bench.js";
import { takeDrops, tell } from "./frame.js";
import { pointAt } from "./layout-dragging.js";
import { chooseFile, chooseIcon, choosePicture, option } from "./layout-pickers.js";
import { MM, aids, edit, layout, partAt } from "./layout-state.js";
import { carrying, change } from "./server.js";
import { asking, button, signButton } from "./widgets.js";

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];
const FRAME = ["frame"]; // the part, in a layout that was started on one
const BUILT_IN = {
  bars: "Costs and name down the left, stats down the right",
  classic: "The name across the top, a large picture and a text box",
  "full-art": "The picture fills the card",
  text: "No picture, and room for many words",
  picture: "Each card's picture alone, as a finished face",
};

const fromList = (title, labels) => asking(title, (give) => [element("div", { className: "files" }, ...labels.map((label) => option(label, "", () => give(label))))]);

async function add(kind, which) {
  if (which) await edit("add", { kind, which });
}

async function addPicture() {
  const fields = await choosePicture();
  if (fields) await edit("add", { kind: "picture", ...fields });
}

async function addFont(file) {
  const fields = file && (await carrying(file));
  const answer = fields && (await edit("font", fields));
  if (answer) tell(answer.used ? `These words are now in ${answer.font}.` : `The font ${answer.font} is ready. Choose some words on the card, and pick it under Font.`);
}

// Gives the control, and the fields that it stands for.
function whichCards() {
  const { type } = layout.answer;
  const only = element("input", { type: "checkbox" });
  return [element("label", { hidden: !type, className: "only" }, only, ` Only for cards of the type ${type}`), () => ({ only: only.checked })];
}

async function editAndTell(action, fields) {
  const notes = (await edit(action, fields))?.notes;
  if (notes?.length) tell(notes.join(" "));
}

async function chooseLayout() {
  const fields = await asking("Start from another layout", (give) => {
    const [control, cards] = whichCards();
    const onAFrame = async () => {
      const frame = await choosePicture(false);
      if (frame) give({ ...cards(), ...frame });
    };
    return [
      control,
      option("Your own frame…", "A new layout on a picture that you painted, with every field ready to drag", onAFrame),
      option("A bare card", "A new layout with nothing but the picture and the fields", () => give(cards())),
      ...layout.answer.layouts.map((name) => option(name, name === layout.answer.layout ? "In use now" : (BUILT_IN[name] ?? "Your own"), () => give({ ...cards(), layout: name }))),
    ];
  });
  if (fields) await editAndTell("choose", fields);
}

async function dropPicture(file, middle) {
  const picture = await carrying(file);
  const wanted = picture && (await asking(`What is ${file.name} for?`, (give) => {
    const [control, cards] = whichCards();
    const repainted = option("A new painting of this frame", "Every part stays where you put it", () => give(["set", { part: FRAME, key: "art" }]));
    return [
      ...(partAt(FRAME)?.draw === "art" ? [repainted] : []),
      option("The card's frame", "A new layout on this picture, with every field ready to drag", () => give(["choose", cards()])),
      control,
      option("One more part", "Put it on this layout, where it was dropped", () => give(["add", { kind: "picture", middle }])),
    ];
  }));
  if (wanted) await editAndTell(wanted[0], { ...wanted[1], ...picture });
}

async function worstCases() {
  if (isNarrowed()) return narrowTo(null);
  const answer = await change("layout/worst", { card: currentCard().key });
  if (answer) narrowTo(new Map(Object.entries(answer.cards)));
}

function zoom(way) {
  view.zoom = ZOOMS[ZOOMS.indexOf(view.zoom) + way] ?? view.zoom;
  render();
}

function aid(name, label, title) {
  const input = element("input", { type: "checkbox", checked: aids[name] });
  input.onchange = () => {
    aids[name] = input.checked;
    render();
  };
  return element("label", { title }, input, ` ${label}`);
}

const adders = [
  button("Text", async () => add("text", await fromList("Which words?", layout.answer.texts))),
  button("Picture", addPicture),
  button("Icon", async () => add("icon", await chooseIcon())),
  button("Shape", async () => add("shape", await fromList("Which shape?", layout.answer.shapes))),
  button("Font", async () => addFont(await chooseFile(".ttf, .otf"))),
];
const worst = button("Worst cases", worstCases, { title: "Keep only the cards with the longest and the shortest text" });
export const otherLayout = button("Change…", chooseLayout, { title: "Start from another layout, or from your own frame" });
const zoomers = [signButton("−", "Zoom out", () => zoom(-1)), signButton("+", "Zoom in", () => zoom(1))];
const helps = [aid("outlines", "Outlines", "Show every part's box"), aid("snapping", "Snap", "Hold Alt to drag freely"), aid("safe", "Safe zone", "Words must stay inside it")];
export const tools = element("div", {}, element("span", { className: "quiet" }, "Add"), ...adders, element("span", { className: "gap" }), ...helps, worst, ...zoomers);

export function showTools(card) {
  for (const each of adders) each.disabled = !card || !layout.answer || Boolean(layout.answer.broken);
  worst.disabled = !card;
  otherLayout.disabled = !card || !layout.answer?.layouts.length || Boolean(layout.answer.back);
  worst.setAttribute("aria-pressed", isNarrowed());
}

takeDrops(stage, (file, event) => {
  if (choices.view !== "layout" || !layout.answer) return;
  const { width, height } = currentCard().picture;
  const middle = pointAt(event).map((at, axis) => Math.min(Math.max(at, 0), axis ? height : width) / MM);
  return /\.(ttf|otf|woff2?|ttc)$/i.test(file.name) ? addFont(file) : dropPicture(file, middle);
});
