// One column's row: a few of its values, what it became, and the details of that.

import { element, fill } from "../dom.js";
import { labelled, line, picker } from "./columns-controls.js";
import { pick, suggest } from "./columns-sample.js";
import { correct, doubtNote } from "./columns-saving.js";
import { tell } from "./frame.js";
import { ask } from "./server.js";
import { button, say } from "./widgets.js";

const [NO_ICON, OTHER_ICON] = ["(none)", "(other)"];
const UNPRINTED = ["ignore", "notes", "unshown", "id"];

const listed = (names) => new Intl.ListFormat("en").format(names);
const iconWords = (name) => name.replace(/^mdi:/, "").replace(/^rpg:(.*)/, "$1 (fantasy)").replaceAll("-", " ");

function sample({ text, card }) {
  return element("button", { dir: "auto", title: card ? `${text}\nShow this card` : text, disabled: !card, tabIndex: -1, onclick: () => pick(card) }, text);
}

function meaningsFor(column, form) {
  const groups = Object.entries(form.meanings).map(([title, group]) => [title, Object.entries(group)]);
  const isListed = groups.some(([, pairs]) => pairs.some(([meaning]) => meaning === column.meaning));
  const others = Object.entries(form.fields).filter(([key]) => key !== column.key);
  return [
    ...(isListed ? [] : [[column.meaning, form.words[column.meaning] ?? "Choose…"]]),
    ...groups,
    ...(others.length ? [["Another heading for", others.map(([key, label]) => [`same:${key}`, label])]] : []),
  ];
}

function iconPicker(name, set) {
  let [usual, found, current] = [[], [], ""];
  const search = element("input", { type: "search", hidden: true, placeholder: "A word, then Enter", ariaLabel: `Find an icon for ${name}` });
  const list = picker(`Icon of ${name}`, (icon) => {
    search.hidden = icon !== OTHER_ICON;
    return search.hidden ? set(icon === NO_ICON ? "" : icon) : search.focus();
  });
  function show() {
    const pairs = (names) => [...new Set(names)].filter(Boolean).map((each) => [each, iconWords(each)]);
    list.show([...(found.length ? [["Found", pairs(found)]] : []), [NO_ICON, "None"], [OTHER_ICON, "Find another…"], ...pairs([current, ...usual])], current || NO_ICON);
  }
  search.onchange = async () => {
    if (!search.value.trim()) return;
    found = (await ask("columns/icons", { word: search.value })).icons ?? [];
    tell(found.length ? `The icons for "${search.value}" are now at the top of the list.` : `No icon is called "${search.value}".`);
    show();
    if (found.length) list.focus();
  };
  const setting = labelled("Icon", list);
  setting.append(search);
  setting.show = (icon, icons) => {
    current = icon;
    usual = icons;
    show();
  };
  return setting;
}

// The kind, label and icon of one of the game's own values.
function fieldSettings(name, which) {
  const set = (setting) => (value) => correct("field", { ...which, setting, value });
  const kind = picker(`Kind of ${name}`, set("kind"));
  const label = line(`Label of ${name}`, set("label"));
  const icon = iconPicker(name, set("icon"));
  const tick = element("input", { type: "checkbox", ariaLabel: `Print the label of ${name}`, onchange: () => set("labelled")(tick.checked) });
  const [labelSetting, tickSetting] = [labelled("Label", label), element("label", { className: "columns-tick" }, tick, "Print it")];
  const settings = element("div", { className: "columns-settings" }, labelled("Holds", kind), labelSetting, icon, tickSetting);
  settings.show = ({ field, meaning }, form) => {
    settings.hidden = !field;
    if (!field) return;
    kind.show(Object.entries(form.kinds), field.kind);
    label.show(field.label);
    icon.show(field.icon, form.icons);
    tick.checked = field.labelled;
    labelSetting.hidden = meaning === "unshown";
    icon.hidden = !["cost", "stat"].includes(meaning);
    tickSetting.hidden = !icon.hidden || labelSetting.hidden || field.kind === "bool" || (meaning === "line" && field.kind !== "text");
  };
  return settings;
}

function languageSettings(name, which) {
  const save = () => language.value && correct("meaning", { ...which, meaning: "translation", of: of.value, language: language.value });
  const of = picker(`What ${name} translates`, (key) => (language.value ? save() : (of.dataset.value = key)));
  const language = picker(`Language of ${name}`, save);
  const settings = element("div", { className: "columns-settings" }, labelled("Of", of), labelled("Into", language));
  settings.show = (column, form) => {
    const languages = Object.entries(form.languages).sort(([, one], [, other]) => one.localeCompare(other));
    of.show(Object.entries(form.translatable), column.language ? column.key : (of.dataset.value ?? "text"));
    language.show([["", "Choose…"], ...languages], column.language);
  };
  return settings;
}

export function columnRow(sheet, { name }) {
  const which = { sheet, column: name };
  let [latest, isChoosingLanguage] = [[], false];
  const meaning = picker(`What ${name} is`, async (chosen) => {
    // A translation is saved once it has a language.
    isChoosingLanguage = chosen === "translation";
    if (isChoosingLanguage) row.show(...latest);
    else await correct("meaning", { ...which, meaning: chosen });
  });
  const [values, hint, shared] = [element("div", { className: "columns-values" }), element("small", { dir: "auto" }), element("span")];
  const apart = button("Set apart", () => correct("apart", which), { className: "columns-link", title: "Correct this column on this sheet alone" });
  const [field, language, doubt] = [fieldSettings(name, which), languageSettings(name, which), doubtNote(name)];
  const [troubleWords, fit] = [element("span", { dir: "auto" }), button("Allow these values", () => correct("fit", which))];
  const trouble = element("div", { className: "columns-note trouble" }, troubleWords, fit);
  const sharing = element("small", {}, shared, apart);
  const heading = element("div", { role: "rowheader" }, element("b", { dir: "auto" }, name), sharing);
  const cell = (...children) => element("div", { role: "cell" }, ...children);
  const row = element("div", { className: "columns-row", role: "row" }, heading, cell(values), cell(meaning, hint), cell(field, language), cell(trouble, doubt));
  row.addEventListener("focusin", () => suggest(latest[0].samples.map(({ card }) => card).filter(Boolean)));
  row.show = (column, form) => {
    latest = [column, form];
    isChoosingLanguage &&= !column.language;
    const shown = isChoosingLanguage ? { ...column, meaning: "translation", field: null } : column;
    fill(values, column.samples, sample);
    meaning.show(meaningsFor(shown, form), shown.meaning);
    field.show(shown, form);
    language.hidden = shown.meaning !== "translation";
    if (!language.hidden) language.show(shown, form);
    const effect = (shown.field?.inLayout && "Your layout uses it.") || (shown.field?.colours && "It colours the card.");
    say(hint, [column.joined.length && `With ${listed(column.joined)}.`, effect, shown.field?.allowed].filter(Boolean).join(" "));
    hint.title = hint.textContent;
    say(shared, column.shared.length > 2 ? `Also in ${column.shared.length} more ` : `Also in ${listed(column.shared)} `);
    sharing.hidden = !column.shared.length;
    apart.hidden = !column.canStandApart;
    doubt.show(column.doubt);
    say(troubleWords, column.trouble || (column.unfit && "The rules do not allow every card's value here."));
    [trouble.hidden, fit.hidden] = [troubleWords.hidden, !column.unfit];
    if (!trouble.hidden) row.dataset.state = "trouble";
    else if (column.doubt) row.dataset.state = "unsure";
    else row.dataset.state = UNPRINTED.includes(column.meaning) ? "unprinted" : "";
  };
  return row;
}
