// Export: the kinds, the chosen one's options, and what came of making it.

import { arrange, counted, element, fill, setText } from "../dom.js";
import { page, render } from "../store.js";
import { problemItem } from "../tiles.js";
import { edition, tell } from "./frame.js";
import { newControl } from "./output-controls.js";
import { form, savedControl } from "./output-form.js";
import { ask, change } from "./server.js";
import { button, mainButton, sentence } from "./widgets.js";

const POLL_MS = 200;
const MOST_LISTED = 200;

const kinds = element("div");
const [title, makes] = [element("h2"), element("p", { className: "quiet" })];
const options = element("div", { className: "options" });
const start = mainButton("Make the files", begin);
const stop = button("Stop", () => change("output/stop"));
const [bar, doing] = [element("progress", { ariaLabel: "Progress" }), element("span", { className: "quiet" })];
const outcome = element("div", { id: "outcome", role: "status" });
const [steps, caution] = [element("ol"), element("p", { className: "quiet" })];
const going = element("div", { className: "inputs going" }, start, stop, bar, doing);
const article = element("article", { className: "panel" }, element("div", { className: "heading" }, element("div", {}, title, makes)), options, going, outcome, element("h2", {}, "What to do with the files"), steps, caution);

export const exporting = { panel: kinds, desk: element("div", { id: "exporting" }, article), show };

// What is chosen for an export alone, and not saved.
const typed = { language: "", only_chosen: "" };
const controls = new Map();
let kind = "";
let latest = null; // what the server last said of the export
let askedFor = "";
let timer = 0;

function typedControl(key, field) {
  const keep = (text) => {
    typed[key] = text;
    return {};
  };
  if (!controls.has(key)) controls.set(key, newControl(field, keep));
  controls.get(key).update({ ...field, text: typed[key], choice: typed[key], on: typed[key] === "true" });
  return controls.get(key);
}

const currentKind = () => form.latest.kinds.find((each) => each.kind === kind) ?? form.latest.kinds[0];

function take(answer) {
  const wasRunning = latest?.running;
  if (answer && !answer.refused) latest = answer.export;
  clearTimeout(timer);
  if (latest?.running) timer = setTimeout(poll, answer?.refused ? 10 * POLL_MS : POLL_MS);
  render();
  if (wasRunning && !latest?.running) outcome.querySelector(".banner")?.scrollIntoView({ block: "nearest" });
}

const poll = async () => take(await ask("output/progress"));

async function begin() {
  await poll(); // behind the saving of whatever was typed last
  if (options.querySelector(".mistake:not(:empty)")) return tell("Mend the option that is marked in red first.");
  take(await change("output/export", { ...typed, kind: currentKind().kind, only_chosen: typed.only_chosen === "true" }));
}

function chooseKind(chosen) {
  kind = chosen;
  render();
}

function showKinds(current) {
  const all = form.latest.kinds;
  fill(kinds, [...new Set(all.map((each) => each.heading))], (heading) => {
    const pick = (each) => element("button", { className: "pick", value: each.kind, onclick: () => chooseKind(each.kind) }, element("b", {}, each.label));
    return element("section", {}, element("h2", {}, heading), ...all.filter((each) => each.heading === heading).map(pick));
  });
  for (const each of kinds.querySelectorAll("button")) each.ariaCurrent = each.value === current.kind;
}

function showOptions(current) {
  const { languages, fields } = form.latest;
  const shown = [...current.saved.map(savedControl), ...Object.entries(current.typed).map((each) => typedControl(...each))];
  if (!languages.some((each) => each.value === typed.language)) typed.language = "";
  if (!fields.select.text) typed.only_chosen = "";
  if (languages.length > 1) shown.push(typedControl("language", { label: "Language", help: "The game's own, or a translation.", shape: "list", choices: languages }));
  if (fields.select.text) shown.push(typedControl("only_chosen", { label: "Some cards only", help: "Those that are chosen under Print at home.", shape: "flag" }));
  arrange(options, shown.map((control) => control.box));
}

const inMegabytes = (size) => `${Math.max(0.1, size / 1e6).toFixed(1)} MB`;

function listed(summary, items, make, more = {}) {
  const rest = items.length > MOST_LISTED ? [element("li", {}, `And ${items.length - MOST_LISTED} more.`)] : [];
  const list = element("ul", { className: "problems" }, ...items.slice(0, MOST_LISTED).map(make), ...rest);
  return items.length ? [element("details", more, element("summary", {}, summary), list)] : [];
}

function outcomeParts({ why_not, problems, folder, files, other_files, download, is_old }) {
  const [errors, warnings] = ["error", "warning"].map((severity) => problems.filter((each) => each.severity === severity));
  const name = (file) => element("li", {}, file);
  const why = sentence(why_not) || (errors.length ? `An export is never a draft, so mend ${errors.length > 1 ? "these errors" : "this error"} first.` : "");
  const made = download && [
    element("div", {}, element("b", {}, `Made ${counted(files.length, "file")} (${inMegabytes(download.size)})`), element("p", { className: "quiet" }, "In ", element("code", {}, folder))),
    element("a", { className: "button main", href: download.href }, `Download ${download.name}`),
  ];
  return element(
    "div",
    {},
    made ? element("div", { className: "banner made" }, ...made) : element("p", { className: "banner error" }, element("b", {}, "No files were made. "), why),
    ...(is_old ? [element("p", { className: "banner warning" }, "The game's files have changed since this export. Make it again to bring it up to date.")] : []),
    ...listed(counted(errors.length, "error"), errors, problemItem, { open: true }),
    ...listed(counted(warnings.length, "warning"), warnings, problemItem, { open: true }),
    ...listed(files.length > 1 ? "The files" : "The file", files, name),
    ...listed(`The folder also holds ${counted(other_files.length, "file")} not from this export, left alone`, other_files, name),
  );
}

function show() {
  if (askedFor !== edition()) {
    askedFor = edition();
    poll();
  }
  kind ||= latest?.kind ?? "";
  const current = currentKind();
  showKinds(current);
  showOptions(current);
  setText(title, current.label);
  setText(makes, sentence(current.makes));
  fill(steps, current.steps, (step) => element("li", {}, step));
  setText(caution, current.caution);
  const isRunning = Boolean(latest?.running);
  const isThisOne = latest?.kind === current.kind && latest.game === page.state.game;
  start.disabled = isRunning;
  start.classList.toggle("main", !(isThisOne && latest.download && !latest.is_old));
  for (const part of [stop, bar, doing]) part.hidden = !isRunning;
  if (isRunning) {
    const [task, done, total] = latest.progress;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
    setText(doing, isThisOne ? `${task}${total ? `: ${done} of ${total}` : "…"}` : "Another export is being made.");
  }
  fill(outcome, isThisOne && !isRunning ? [latest] : [], outcomeParts);
}
