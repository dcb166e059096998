// A control for a card's text, with its game's icons to insert and its phrases as suggestions.

import { element, folded } from "../dom.js";
import { bitmapOf } from "./card-crop.js";
import { ask } from "./server.js";
import { capitalised } from "./widgets.js";

const MOST_SUGGESTIONS = 6;
const SLOT = /<[^<>]+>/;
let lists = 0;

function insert(area, text, start = area.selectionStart, end = area.selectionEnd) {
  area.focus();
  area.setRangeText(text, start, end, "end");
  area.dispatchEvent(new Event("input"));
}

async function showIcons(tray, area) {
  const { icons = [], sheet } = await ask("card/icons");
  const picture = sheet && (await bitmapOf(sheet));
  const buttons = icons.map(({ name, typed, box }) => {
    const canvas = element("canvas", { width: box[2], height: box[3] });
    canvas.getContext("2d").drawImage(picture, ...box, 0, 0, box[2], box[3]);
    return element("button", { title: typed, ariaLabel: `Insert ${name}`, onclick: () => insert(area, typed) }, canvas);
  });
  const advice = "This game names no icons yet. Type one from a set, such as {mdi:heart}.";
  tray.replaceChildren(...(buttons.length ? buttons : [element("small", { className: "quiet" }, advice)]));
}

// A phrase's plainest wording: without its optional words, and with the first of each choice.
function plainest(phrase) {
  let text = phrase;
  for (let last = ""; last !== text; ) [last, text] = [text, text.replace(/ ?(?<!\\)\[[^[\]]*\]/g, "")];
  text = text.replace(/(?<!\\)\(([^()|]*)\|[^()]*\)/g, "$1").replace(/\\(.)/g, "$1").trim();
  return capitalised(text);
}

// The phrase with what has been typed so far in place of its first words, or null if they do not fit.
function completed(typed, phrase) {
  const [words, parts] = [typed.split(/\s+/), phrase.match(/(?:<[^<>]*>|\S)+/g) ?? []];
  const fits = (word, at) => {
    const [part, isLast] = [parts[at] ?? "", at === words.length - 1];
    if (SLOT.test(part)) return at > 0 || /\d/.test(word);
    return isLast ? folded(part).startsWith(folded(word)) : folded(part).replace(/s$/, "") === folded(word).replace(/s$/, "");
  };
  if (words.length > parts.length || !words.every(fits)) return null;
  const kept = words.filter((word, at) => at < words.length - 1 || (word && SLOT.test(parts[at])));
  const whole = [...kept, ...parts.slice(kept.length)].join(" ");
  return whole === typed ? null : whole;
}

function selectSlot(area, from) {
  const slot = SLOT.exec(area.value.slice(from));
  if (slot) area.setSelectionRange(from + slot.index, from + slot.index + slot[0].length);
  return Boolean(slot);
}

function suggesting(area) {
  const list = element("div", { id: `card-phrases-${(lists += 1)}`, className: "phrases", role: "listbox", ariaLabel: "Phrases", hidden: true });
  let phrases = [];
  let chosen = -1; // the suggestion that the arrow keys have reached
  let start = 0; // of the sentence that is being typed
  const take = (text) => {
    const from = start;
    insert(area, /[.:!?]$/.test(text) ? text : `${text}.`, from, area.selectionEnd);
    selectSlot(area, from);
    list.hidden = true;
  };
  const mark = (number) => {
    chosen = number;
    for (const [at, option] of [...list.children].entries()) option.ariaSelected = at === chosen;
    area.setAttribute("aria-activedescendant", list.children[chosen]?.id ?? "");
  };
  const suggest = () => {
    const [before, after] = [area.value.slice(0, area.selectionEnd), area.value.slice(area.selectionEnd)];
    const typed = /[^.!?\n]*$/.exec(before)[0].trimStart();
    start = before.length - typed.length;
    const isAtAnEnd = /^ *(\n|$)/.test(after) && document.activeElement === area;
    const found = !isAtAnEnd || (!typed && before.trim()) ? [] : phrases.map((phrase) => (typed ? completed(typed, phrase) : phrase));
    const options = [...new Set(found.filter(Boolean))].slice(0, MOST_SUGGESTIONS).map((text, at) =>
      element("div", { id: `${list.id}-${at}`, role: "option", onmousedown: (event) => (event.preventDefault(), take(text)) }, text),
    );
    list.replaceChildren(...options);
    list.hidden = !options.length;
    mark(-1);
  };
  area.setAttribute("aria-controls", list.id);
  area.addEventListener("input", suggest);
  area.addEventListener("blur", () => (list.hidden = true));
  area.addEventListener("focus", async () => {
    const before = area.value;
    phrases = ((await ask("card/phrases")).phrases ?? []).map(plainest);
    if (!area.value || area.value !== before) suggest();
  });
  area.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const count = list.hidden ? 0 : list.children.length;
    if (count && by && (by > 0 || chosen >= 0)) mark(Math.min(count - 1, chosen + by));
    else if (count && chosen >= 0 && ["Enter", "Tab"].includes(event.key)) take(list.children[chosen].textContent);
    else if (count && event.key === "Escape") list.hidden = true;
    else if (!(event.key === "Tab" && !event.shiftKey && phrases.length && selectSlot(area, area.selectionEnd))) return;
    event.preventDefault();
  });
  return list;
}

export function wordsControl(about, changed) {
  const area = element("textarea", { dir: "auto", rows: about.key === "text" ? 4 : 2, ariaLabel: about.label, placeholder: about.usual ?? "", oninput: changed });
  const tray = element("div", { className: "icons", hidden: true });
  const toggle = element("button", { className: "link", ariaExpanded: "false", ariaLabel: `Icons for ${about.label.toLowerCase()}` }, "Icons");
  toggle.onclick = () => {
    tray.hidden = !tray.hidden;
    toggle.ariaExpanded = !tray.hidden;
    if (!tray.hidden) showIcons(tray, area);
  };
  const node = element("div", { className: "words" }, area, ...(about.is_read ? [suggesting(area)] : []), toggle, tray);
  return { node, input: area, get: () => area.value, set: (value) => (area.value = [value].flat().join("\n")) };
}
