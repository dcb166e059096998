// Controls for several values: a list, and a card's keywords.

import { element, folded } from "../dom.js";
import { singleControl, smallButton, textBox } from "./card-controls.js";

// `makeRow(text)` gives a row's `parts` and its `get`.
function rows(adder, changed, makeRow) {
  const list = element("div", { className: "rows" });
  const getters = new WeakMap();
  const add = (text) => {
    const { parts, get } = makeRow(text);
    const remove = () => {
      adder.focus();
      row.remove();
      changed();
    };
    const row = element("div", { className: "row" }, ...parts, smallButton("×", `Remove ${text || "this"}`, remove));
    getters.set(row, get);
    list.append(row);
    return row;
  };
  return {
    node: element("div", { className: "list" }, list, adder),
    input: adder,
    add,
    get: () => [...list.children].map((row) => getters.get(row)().trim()).filter(Boolean),
    set(items) {
      list.replaceChildren();
      items.forEach(add);
    },
  };
}

// A menu that adds what is chosen from it. Enter or a click chooses, as the arrow keys alone must not.
function addingMenu(label, choices, add) {
  const options = choices.map(({ value, label: text }) => element("option", { value }, text));
  const select = element("select", { className: "adder", ariaLabel: label }, element("option", { value: "" }, `+ ${label}`), ...options);
  select.onchange = () => {
    const { value } = select;
    select.value = "";
    if (value) add(value);
  };
  select.onkeydown = (event) => {
    if (event.key !== "ArrowDown" || !select.showPicker) return;
    event.preventDefault();
    select.showPicker();
  };
  return select;
}

export function listControl(about, changed) {
  const item = { ...about, kind: about.items, usual: "", required: true };
  const label = `Add to ${about.label.toLowerCase()}`;
  const addChoice = (value) => {
    control.add(value);
    changed();
  };
  const adder = about.choices.length
    ? addingMenu(label, about.choices, addChoice)
    : element("button", { className: "button adder", onclick: () => control.add("").querySelector("input").focus() }, `+ ${label}`);
  const control = rows(adder, changed, (text) => {
    const one = valueControl(item, text, changed);
    return { parts: [one.node], get: one.get };
  });
  return control;
}

// A choice that is left alone keeps the spelling that it has in the file.
function valueControl(about, text, changed) {
  const control = singleControl(about, changed);
  const shown = about.choices?.find(({ value, label }) => [value, label].map(folded).includes(folded(text)))?.value ?? text;
  control.set(shown);
  return { ...control, get: () => (control.get() === shown ? text : control.get()) };
}

// "Rally: Heal 2/1" is the card's own name for it, the keyword, and its parameters.
function parsed(text, keywords) {
  const colon = text.lastIndexOf(": ");
  const name = text.slice(0, Math.max(0, colon));
  const words = text.slice(colon < 0 ? 0 : colon + 2).trim().split(/\s+/);
  for (let length = words.length; length > 0; length -= 1) {
    const label = words.slice(0, length).join(" ");
    const keyword = keywords.find((each) => [each.key, each.label].some((one) => one.toLowerCase() === label.toLowerCase()));
    const values = words.length > length ? words.slice(length).join(" ").split("/") : [];
    if (keyword) return values.length > keyword.parameters.length ? null : { name, label, keyword, values };
  }
  return null;
}

function keywordRow(text, keywords, changed) {
  const found = parsed(text, keywords);
  if (!found) {
    const box = textBox({ label: "Keyword" }, changed, { value: text });
    return { parts: [box.node], get: box.get };
  }
  const { name, label, keyword, values } = found;
  const parameters = keyword.parameters.map((about, at) =>
    valueControl({ ...about, kind: about.kind === "list" ? "text" : about.kind, label: `${keyword.label}: ${about.label}` }, values[at]?.trim() ?? "", changed),
  );
  for (const { input } of parameters) input.title = input.ariaLabel;
  const own = textBox({ label: `Its own name for ${keyword.label}`, usual: "Its own name, if any" }, changed, { value: name, className: "own-name" });
  const whole = () => `${own.get().trim() ? `${own.get().trim()}: ` : ""}${label} ${parameters.map((each) => each.get().trim()).join("/").replace(/\/+$/, "")}`;
  const first = whole();
  const body = element("div", { className: "keyword" }, element("b", {}, keyword.label), ...parameters.map((each) => each.node), ...(name || keyword.named ? [own.node] : []));
  return { parts: [body], get: () => (whole() === first ? text : whole()) };
}

export function keywordsControl(about, changed) {
  const allowed = about.keywords.filter((each) => each.allowed);
  const adder = addingMenu("Add a keyword", allowed.map(({ key, label }) => ({ value: key, label })), (key) => {
    const { label, parameters } = allowed.find((each) => each.key === key);
    const values = parameters.map((each) => (each.required ? each.first : each.usual)).join("/").replace(/\/+$/, "");
    control.add(`${label} ${values}`.trim()).querySelector("input, select")?.focus();
    changed();
  });
  adder.hidden = !allowed.length;
  const control = rows(adder, changed, (text) => keywordRow(text, about.keywords, changed));
  return control;
}
