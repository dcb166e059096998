// The panel's controls, for the chosen part or for the whole layout.

import { element, setText } from "../dom.js";
import { chooseIcon, choosePicture } from "./layout-pickers.js";
import { MM, chosenPart, edit, isAnswerOld, layout, nameOf, place, placedSpot } from "./layout-state.js";

const TYPING_MS = 250;
const FOLDED = ["Formulas"];
const WORDS = { center: "centre", fill: "fill, and crop", inside: "show it all", whole: "as a finished face", trim: "as a back", sans: "sans (built in)", serif: "serif (built in)" };
const MASKS = { "": "nothing", oval: "an oval", "M 1 0 L 2 1 L 1 2 L 0 1 Z": "a diamond", "M 2 0 L 4 1 V 3 L 2 4 L 0 3 V 1 Z": "a hexagon" };

export const settingList = element("div", { id: "settings" });
const unfolded = new Set();
let rows = new Map();
let madeFor = "";

function put(control, properties) {
  if (document.activeElement !== control || control.type === "checkbox") Object.assign(control, properties);
}

// Saves once the keys or the colour picker pause, or at once if the control is left.
function saveOnPause(control, save) {
  let timer = null;
  const flush = () => {
    if (timer === null) return;
    clearTimeout(timer);
    timer = null;
    save();
  };
  control.onblur = flush;
  control.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(flush, TYPING_MS);
  };
}

// What is refused stays in its field, to be put right.
function typedInto(input, save) {
  let isUnsaved = false;
  input.onchange = async () => {
    isUnsaved = true;
    input.ariaInvalid = isUnsaved = !(await save({ source: input.value }));
  };
  return [[input], ({ source }) => isUnsaved || put(input, { value: source })];
}

function swatches(setting, save) {
  const [first, second] = ["", ", fading to"].map((more) => element("input", { type: "color", ariaLabel: setting.label + more }));
  const fades = element("input", { type: "checkbox" });
  const saveColors = () => save({ source: fades.checked ? `linear("${first.value}", "${second.value}")` : first.value });
  for (const swatch of [first, second]) saveOnPause(swatch, saveColors);
  fades.onchange = saveColors;
  const update = ({ value }) => {
    put(first, { value: value[0] ?? "#000000", className: value.length ? "" : "unset" });
    put(second, { value: value[1] ?? "#ffffff" });
    [fades.checked, second.hidden] = [value.length > 1, value.length < 2];
  };
  return [setting.kind === "paint" ? [first, second, element("label", { className: "quiet" }, fades, " fade")] : [first], update];
}

function menu(options, save) {
  const select = element("select", { onchange: () => save({ source: select.value }) });
  const update = (setting) => {
    const all = { ...(setting.source && { [setting.source]: setting.source }), ...options(setting) };
    if (document.activeElement !== select) select.replaceChildren(...Object.entries(all).map(([value, label]) => element("option", { value }, label)));
    select.value = setting.source || Object.keys(all)[0];
  };
  return [[select], update];
}

function picker(choose, nothing, save) {
  const button = element("button", { className: "button picked", onclick: async () => (await choose().then((fields) => fields && save(fields))) });
  return [[button], ({ source }) => setText(button, source || nothing)];
}

// Each gives its elements, and how to bring them up to date.
const CONTROLS = {
  color: swatches,
  paint: swatches,
  choice: (_, save) => menu(({ choices }) => Object.fromEntries(choices.map((each) => [each, WORDS[each] ?? each])), save),
  mask: (_, save) => menu(() => MASKS, save),
  icon: (_, save) => picker(() => chooseIcon().then((name) => name && { source: name }), "Choose…", save),
  picture: (_, save) => picker(choosePicture, "Each card's own", save),
  number({ step }, save) {
    const input = element("input", { type: "number", step: "any" });
    saveOnPause(input, () => input.value !== "" && save({ number: input.valueAsNumber }));
    input.onkeydown = (event) => stepBy(event, input, step);
    return [[input], ({ value }) => put(input, { value: value ?? "" })];
  },
  flag(_, save) {
    const input = element("input", { type: "checkbox", onchange: () => save({ source: String(input.checked) }) });
    return [[input], ({ value }) => put(input, { checked: value })];
  },
  words: (_, save) => typedInto(element("textarea", { rows: 2, dir: "auto" }), save),
  formula: (_, save) => typedInto(element("input", { className: "formula", spellcheck: false }), save),
};

// The browser's own steps would first round the number to one of them.
function stepBy(event, input, step) {
  const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!way) return;
  event.preventDefault();
  input.value = Number(((input.valueAsNumber || 0) + way * step).toFixed(3));
  input.dispatchEvent(new Event(input.oninput ? "input" : "change"));
}

function newRow(setting, part) {
  const save = (fields) => edit("set", { part, key: setting.key, run: `${nameOf(part)} ${setting.key}`, ...fields });
  const [controls, update] = CONTROLS[setting.kind](setting, save);
  controls[0].id = `setting-${setting.key}`;
  const [[formula], updateFormula] = CONTROLS.formula(setting, save);
  Object.assign(formula, { ariaLabel: `${setting.label}, as a formula`, title: "This is worked out for each card" });
  const reset = element("button", { className: "reset", title: "Take this setting away", ariaLabel: `Reset ${setting.label}`, onclick: () => save({ source: "", run: "" }) }, "×");
  const row = element("div", { className: "setting" }, element("label", { htmlFor: controls[0].id }, setting.label), element("div", {}, ...controls, formula), reset);
  row.dataset.kind = setting.kind;
  return {
    row,
    update(now) {
      update(now);
      updateFormula(now);
      formula.hidden = !now.formula;
      reset.disabled = !now.own;
    },
  };
}

function section(heading, inside) {
  if (!FOLDED.includes(heading)) return element("section", {}, element("h2", {}, heading), ...inside);
  const made = element("details", { open: unfolded.has(heading) }, element("summary", {}, element("h2", {}, heading)), ...inside);
  made.ontoggle = () => (made.open ? unfolded.add(heading) : unfolded.delete(heading));
  return made;
}

// A part that lies on its side is measured as it is seen.
const asSeen = ([x, y, width, height], turn) => (Math.abs(turn % 180) === 90 ? [x + (width - height) / 2, y + (height - width) / 2, height, width] : [x, y, width, height]);
const measuresNow = () => [...asSeen(placedSpot().box, placedSpot().turn).map((side) => side / MM), placedSpot().turn].map((each) => Number(each.toFixed(2)));

const measures = ["Left", "Top", "Width", "Height", "Turn"].map((label, number) => {
  const input = element("input", { type: "number", step: "any", onkeydown: (event) => stepBy(event, input, number < 4 ? 0.5 : 5) });
  input.onchange = () => {
    if (input.value === "") return;
    const by = [0, 0, 0, 0, 0].with(number, Number((input.valueAsNumber - measuresNow()[number]).toFixed(2)));
    place([...asSeen(by, placedSpot().turn), by[4]], label);
  };
  return element("label", {}, `${label}${number < 4 ? "" : ", °"}`, input);
});
export const measureRow = element("div", { id: "measures" }, element("h2", {}, "Place, mm"), ...measures);

export function showSettings() {
  measureRow.hidden = !placedSpot() || chosenPart().stacked;
  if (placedSpot()) measures.forEach((label, number) => put(label.lastChild, { value: measuresNow()[number] }));
  const { settings, part, file } = layout.answer;
  settingList.inert = nameOf(part) !== nameOf(layout.part); // until the chosen part's own have come
  const wanted = JSON.stringify([file, part, settings.map(({ key, kind }) => [key, kind])]);
  if (wanted === madeFor && isAnswerOld()) return; // it would put back what has just been changed
  if (wanted !== madeFor) {
    madeFor = wanted;
    rows = new Map(settings.map((setting) => [setting.key, newRow(setting, part)]));
    const headings = [...new Set(settings.map(({ heading }) => heading))];
    settingList.replaceChildren(...headings.map((heading) => section(heading, settings.filter((each) => each.heading === heading).map(({ key }) => rows.get(key).row))));
  }
  for (const setting of settings) rows.get(setting.key).update(setting);
}
