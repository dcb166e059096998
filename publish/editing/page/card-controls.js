// A control for one value. Each has a `node`, and can `get` and `set` its text. It calls `changed` after each edit.

import { element, fill } from "../dom.js";
import { page } from "../store.js";
import { signButton } from "./widgets.js";

export const cardNames = element("datalist", { id: "card-names" });
let lists = 0;

export const smallButton = (sign, label, onclick) => signButton(sign, label, onclick, { className: "small" });

export function textBox(about, changed, properties = {}) {
  const input = element("input", { dir: "auto", autocomplete: "off", ariaLabel: about.label, placeholder: about.usual ?? "", oninput: changed, ...properties });
  if (about.longest) input.maxLength = about.longest;
  const control = { node: input, input, get: () => input.value, set: (value) => (input.value = value) };
  if (!about.suggestions?.length) return control;
  const list = element("datalist", { id: `card-list-${(lists += 1)}` }, ...about.suggestions.map((value) => element("option", { value })));
  input.setAttribute("list", list.id);
  return { ...control, node: element("span", { className: "joined" }, input, list) };
}

function cardBox(about, changed) {
  const names = () => [...new Set(page.state.cards.map((card) => card.name))];
  const control = textBox(about, changed, { onfocus: () => fill(cardNames, names(), (value) => element("option", { value })) });
  control.input.setAttribute("list", cardNames.id);
  return control;
}

// Not the browser's own, which would refuse X, +1 and 1/2.
function numberBox(about, changed) {
  const control = textBox(about, changed, { className: "number" });
  const { input } = control;
  const step = (by) => {
    const typed = input.value.trim() || about.usual;
    const next = typed && Number.isFinite(Number(typed)) ? Number((Number(typed) + by).toFixed(6)) : (about.least ?? 0);
    const allowed = Math.min(about.most ?? Infinity, Math.max(about.least ?? -Infinity, next));
    input.value = `${typed.startsWith("+") && allowed >= 0 ? "+" : ""}${allowed}`;
    changed();
  };
  input.onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  };
  const [less, more] = [["−", "less", -1], ["+", "more", 1]].map(([sign, word, by]) =>
    Object.assign(smallButton(sign, `One ${word}`, () => step(by)), { tabIndex: -1 }),
  );
  return { ...control, node: element("span", { className: "joined stepper" }, less, input, more) };
}

function menu(about, changed) {
  const nothing = about.required ? "Choose…" : "None";
  const blank = about.usual ? `${about.usual} (as usual)` : nothing;
  const options = about.choices.map(({ value, label }) => element("option", { value }, label));
  const none = element("option", { value: "", hidden: Boolean(about.required) }, blank);
  const select = element("select", { ariaLabel: about.label, onchange: changed }, none, ...options);
  const stray = element("option");
  const set = (value) => {
    stray.remove();
    if (value && !options.some((option) => option.value === value)) select.append(Object.assign(stray, { value, textContent: value }));
    select.value = value;
  };
  return { node: select, input: select, get: () => select.value, set };
}

const yesOrNo = (about, changed) => menu({ ...about, choices: [{ value: "yes", label: "Yes" }, { value: "no", label: "No" }] }, changed);

function colorBox(about, changed) {
  const control = textBox(about, changed);
  const pick = element("input", { type: "color", ariaLabel: `Pick a ${about.label.toLowerCase()}` });
  pick.oninput = () => {
    control.set(pick.value);
    changed();
  };
  const set = (value) => {
    control.set(value);
    pick.value = /^#[\da-f]{6}$/i.test(value) ? value : "#ffffff";
  };
  return { ...control, set, node: element("span", { className: "joined" }, control.node, pick) };
}

function linesBox(about, changed) {
  const area = element("textarea", { dir: "auto", ariaLabel: about.label, oninput: changed });
  return { node: area, input: area, get: () => area.value, set: (value) => (area.value = value) };
}

const KINDS = { lines: linesBox, number: numberBox, choice: menu, bool: yesOrNo, card: cardBox, color: colorBox };
export const singleControl = (about, changed) => (KINDS[about.kind] ?? textBox)(about, changed);

export function rangeOf({ least, most, also = [] }) {
  const [hasLeast, hasMost] = [least, most].map((each) => typeof each === "number");
  let range = "";
  if (hasLeast && hasMost) range = `${least} to ${most}`;
  else if (hasLeast) range = `${least} or more`;
  else if (hasMost) range = `up to ${most}`;
  return [range, ...also].filter(Boolean).join(", ");
}
