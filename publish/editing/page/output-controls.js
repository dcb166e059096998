// The control for one option. `update(field)` shows what is saved, but leaves alone whatever is being typed.

import { element, fill, setText } from "../dom.js";
import { sentence } from "./widgets.js";

const OTHER = "another";
let made = 0;

// Typed text is the control's own until it has been saved.
function textBox(properties, save) {
  const box = element("input", { type: "text", spellcheck: false, autocomplete: "off", ...properties });
  let saved = "";
  box.oninput = () => (box.isUnsaved = box.value !== saved);
  box.onchange = async () => {
    const sent = box.value;
    if ((await save()) && box.value === sent) box.isUnsaved = false;
  };
  box.show = (text, example = "") => {
    saved = text;
    if (!box.isUnsaved && box.value !== text) box.value = text;
    box.placeholder = example;
  };
  return box;
}

function plain(id, save, { shape }) {
  const box = textBox({ id }, () => save(box.value));
  const unit = element("span", { className: "quiet", hidden: shape !== "length" });
  const show = ({ text = "", example }) => {
    box.show(text, example);
    setText(unit, /[a-z]/i.test(box.value) ? "" : "mm");
  };
  return { parts: [box, unit], show };
}

function flag(id, save) {
  const box = element("input", { id, type: "checkbox", onchange: () => save(String(box.checked)) });
  return { parts: [box], show: ({ on }) => (box.checked = on) };
}

function offset(id, save) {
  const saveBoth = () => save(boxes.map((box) => box.value.trim().replace(",", ".") || "0").join(", "));
  const boxes = [textBox({ id, ariaLabel: "X, mm to the right" }, saveBoth), textBox({ ariaLabel: "Y, mm down" }, saveBoth)];
  const words = (text) => element("span", { className: "quiet" }, text);
  const parts = [words("X"), boxes[0], words("mm right"), words("Y"), boxes[1], words("mm down")];
  return { parts, show: ({ pair }) => boxes.forEach((box, side) => box.show(pair[side] === "0" ? "" : pair[side], "0")) };
}

function list(id, save, { other }) {
  const box = textBox({ ariaLabel: other }, () => save(box.value));
  let isAsking = false; // the last choice has been picked, but nothing is typed yet
  const onchange = () => {
    isAsking = menu.value === OTHER;
    Object.assign(box, { hidden: !isAsking, isUnsaved: false });
    if (!isAsking) save(menu.value);
  };
  const menu = element("select", { id, onchange });
  box.addEventListener("change", () => (isAsking = false));
  const show = ({ choices, choice, text, example }) => {
    const last = other || choice === null ? [{ value: OTHER, label: other || text }] : [];
    fill(menu, [...choices, ...last], ({ value, label }) => element("option", { value }, label));
    menu.value = isAsking || box.isUnsaved ? OTHER : (choice ?? OTHER);
    box.hidden = !other || menu.value !== OTHER;
    box.show(choice === null ? text : "", example && `Such as ${example}`);
  };
  return { parts: [menu, box], show };
}

const SHAPES = { text: plain, length: plain, cards: plain, flag, offset, list };

// `save(text)` gives the server's answer, or null if it was refused.
export function newControl(field, save) {
  const id = `option-${(made += 1)}`;
  const mistake = element("p", { className: "mistake", role: "alert" });
  let [typedMistake, saving] = ["", 0];
  const saveAndTell = async (text) => {
    saving += 1;
    const answer = await save(text);
    saving -= 1;
    typedMistake = answer?.mistake ? `${sentence(answer.mistake)} This is not saved.` : "";
    setText(mistake, typedMistake);
    return Boolean(answer) && !answer.mistake;
  };
  const { parts, show } = SHAPES[field.shape](id, saveAndTell, field);
  const row = element("div", { className: "inputs" }, ...parts);
  const help = element("p", { className: "quiet", id: `${id}-help` }, field.help);
  const box = element("div", { className: `option is-${field.shape}` }, element("label", { htmlFor: id }, field.label), row, help, mistake);
  box.querySelector(`#${id}`).setAttribute("aria-describedby", help.id);
  const update = (latest) => {
    if (saving) return; // what was asked for before the change would put it back
    show(latest);
    setText(mistake, typedMistake || sentence(latest.mistake ?? ""));
  };
  return { box, row, help, update };
}
