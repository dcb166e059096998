// The panel of a card's fields. A control lasts for as long as it can, so that typing is never disturbed.

import { arrange, element, fill, setText } from "../dom.js";
import { page } from "../store.js";
import { cardNames, rangeOf, singleControl, textBox } from "./card-controls.js";
import { cropTools } from "./card-crop.js";
import { keywordsControl, listControl } from "./card-lists.js";
import { newRun } from "./card-session.js";
import { wordsControl } from "./card-words.js";
import { tell } from "./frame.js";
import { ask } from "./server.js";
import { button, capitalised, say, worstOf } from "./widgets.js";

const WIDE = ["words", "lines", "keywords", "list"];

const note = element("p", { className: "note", hidden: true });
const byHand = element("div", { className: "by-hand", role: "status" });
const general = element("div", { className: "faults", ariaLive: "polite" });
const sections = Object.fromEntries(["card", "values", "words", "picture", "more"].map((name) => [name, element("div", { className: "fields" })]));
const derived = element("dl", { className: "derived" });
const more = element("details", {}, element("summary", {}, "More fields"), sections.more);
export const chooser = element("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.svg,.tif,.tiff", hidden: true, ariaLabel: "Picture file" });
const body = element("div", { hidden: true }, sections.card, sections.values, derived, sections.words, sections.picture, cropTools, more);
export const panel = element("div", { id: "card-form" }, note, byHand, general, body, cardNames, chooser);

let fields = new Map();
let shownSession = null;
const steps = new Map(); // what to change by hand in a workbook, by field

const faultLine = ({ severity, message }) => element("p", { className: `fault ${severity}`, dir: "auto" }, capitalised(message));

function pictureControl(about, changed) {
  const list = element("datalist", { id: "card-pictures" });
  const control = textBox({ ...about, usual: "Drop a picture on the card" }, changed, {
    onfocus: async () => fill(list, (await ask("card/pictures")).pictures ?? [], (value) => element("option", { value })),
  });
  control.input.setAttribute("list", list.id);
  const browse = button("Choose a file…", () => chooser.click());
  return { ...control, node: element("span", { className: "joined spaced" }, control.node, browse, list) };
}

function newField(about, session) {
  const make = about.key === "art" ? pictureControl : ({ words: wordsControl, list: listControl, keywords: keywordsControl }[about.kind] ?? singleControl);
  let run = newRun();
  const control = make(about, () => session.set([[about.key, about.part, control.get()]], run));
  control.input.id = `field-${about.key}-${about.part}`;
  const label = element("label", { htmlFor: control.input.id }, capitalised(about.label), element("small", {}, about.key === "count" ? "" : rangeOf(about)));
  const hint = element("small", { className: "quiet" });
  const faults = element("div", { className: "faults", id: `${control.input.id}-faults`, ariaLive: "polite" });
  control.input.setAttribute("aria-describedby", faults.id);
  const node = element("fieldset", { className: "field", disabled: Boolean(about.locked) }, label, control.node, hint);
  node.classList.toggle("wide", WIDE.includes(about.kind) || ["name", "art"].includes(about.key) || (about.kind === "text" && about.section === "values") || Boolean(about.hint));
  node.dataset.field = about.key;
  const field = { node, control, hint, faults, about, refusal: "", problems: [] };
  node.addEventListener("focusout", (event) => {
    if (node.contains(event.relatedTarget)) return;
    session.flush();
    run = newRun();
    if (field.refusal) giveUp(field);
  });
  return field;
}

// What could not be saved stays in its control only while that has the focus.
function giveUp(field) {
  tell(`${field.about.label} was not saved: ${field.refusal}`, true);
  field.refusal = "";
  field.control.set(field.about.value);
  showFaults(field);
}

function showFaults(field) {
  const all = [...(field.refusal ? [{ severity: "error", message: `Not saved: ${field.refusal}` }] : []), ...field.problems];
  fill(field.faults, all, faultLine);
  field.node.dataset.problem = worstOf(all);
  field.control.input.ariaInvalid = field.node.dataset.problem === "error";
}

function showSteps() {
  fill(byHand, [...steps.values()], ({ words, value }) => {
    const copy = element("button", { className: "link", onclick: () => navigator.clipboard.writeText(value).then(() => tell("Copied")) }, "Copy");
    return element("p", {}, words, ...(value ? [element("span", { className: "joined spaced" }, element("code", { dir: "auto" }, value), copy)] : []));
  });
}

export function showSaved(session, values, answer) {
  const edited = session === shownSession ? values.map(([key, part]) => fields.get(`${key} ${part}`)).filter(Boolean) : [];
  const focused = edited.find((field) => field.node.contains(document.activeElement));
  if (answer.refused && !focused) tell(`Not saved: ${answer.refused}`, true);
  for (const field of edited) {
    field.refusal = field === focused ? (answer.refused ?? "") : "";
    showFaults(field);
  }
  if (!answer.by_hand) return;
  if (session !== shownSession) return tell(answer.by_hand.map(({ words, value }) => `${words} ${value}`).join(" "), true);
  for (const [key] of values) steps.delete(key);
  for (const step of answer.by_hand) steps.set(step.key, step);
  showSteps();
}

// All that a control is built from. While this stays the same, the control is kept.
const shape = ({ value, hint, ...rest }) => JSON.stringify(rest);

export function showForm(session, form) {
  const isNew = session !== shownSession;
  if (isNew) fields = new Map();
  if (isNew || form.isChanged) {
    steps.clear();
    showSteps();
  }
  shownSession = session;
  const { controls = [], problems } = form;
  const refusal = form.refused && page.state.updating ? "Waiting for the game to be checked…" : form.refused;
  say(note, capitalised(refusal ?? form.workbook ?? ""));
  body.hidden = !controls.length;

  const before = fields;
  fields = new Map(controls.map((about) => {
    const id = `${about.key} ${about.part}`;
    const old = before.get(id);
    const hasFocus = old?.node.contains(document.activeElement);
    const field = old && (hasFocus || shape(old.about) === shape(about)) ? old : newField(about, session);
    const isAhead = session.isSaving || field.refusal || steps.has(about.key) || (hasFocus && !form.isChanged);
    if (field !== old || (!isAhead && JSON.stringify(field.control.get()) !== JSON.stringify(about.value))) field.control.set(about.value);
    field.about = about;
    setText(field.hint, about.hint);
    if (problems) field.problems = about.part ? [] : problems.filter((each) => each.key === about.key);
    showFaults(field);
    return [id, field];
  }));
  for (const [name, section] of Object.entries(sections)) {
    arrange(section, [...fields.values()].filter((field) => field.about.section === name).flatMap((field) => [field.node, field.faults]));
  }
  if (!problems && !isNew) return; // the preview has yet to catch up with a new name
  fill(general, (problems ?? []).filter((each) => !controls.some(({ key }) => key === each.key)), faultLine);
  fill(derived, form.derived ?? [], ({ label, value }) => element("div", { title: "The game works this out" }, element("dt", {}, label), element("dd", {}, value || "–")));
  if (sections.more.querySelector(".fault")) more.open = true;
}

export function focusName() {
  fields.get("name 0")?.control.input.select();
}
