// The Columns view: what each sheet and column of the card files became, with a list to correct it from.

import { counted, element, setText } from "../dom.js";
import { keyed } from "./columns-controls.js";
import { sampleCard, showSample } from "./columns-sample.js";
import { correct, hooks, isCorrecting } from "./columns-saving.js";
import { guessNote, lostNote, sheetPanel } from "./columns-sheets.js";
import { addView, edition } from "./frame.js";
import { ask } from "./server.js";
import { button, mainButton, say } from "./widgets.js";

const [headline, advice] = [element("h2"), element("p", { className: "quiet" })];
const next = button("Show me", showNext);
const confirmAll = mainButton("Confirm all", () => correct("confirm", {}));
const summary = element("div", { id: "columns-summary" }, element("div", { role: "status" }, headline, advice), next, confirmAll);
const refusal = element("div", { className: "columns-note trouble", hidden: true });
const [lost, guesses, sheets] = [0, 1, 2].map(() => element("div", { className: "columns-stack" }));
const body = element("div", { className: "columns-stack" }, lost, guesses, sheets);
const list = element("div", { id: "columns-list" }, summary, refusal, body);

const showLost = keyed(lost, (each) => each.key, lostNote);
const showGuesses = keyed(guesses, (each) => each.about + each.reason, guessNote);
const showSheets = keyed(sheets, (each) => each.id, sheetPanel);

let askedAt = "";
let waiting = null; // a request for the form that has not left yet
let lastShown = -1;

// The next guess or fault, round and round.
function showNext() {
  const notes = [...body.querySelectorAll(".columns-note")].filter((note) => note.offsetParent);
  lastShown = (lastShown + 1) % notes.length;
  const place = notes[lastShown].closest(".columns-row") ?? notes[lastShown];
  place.scrollIntoView({ block: "center" });
  (place.querySelector("select:not([hidden]), button.button") ?? place.parentElement.querySelector("select"))?.focus({ preventScroll: true });
}

function showForm(form) {
  if (isCorrecting()) return; // it would put back what has just been changed
  say(refusal, form.refused);
  summary.hidden = body.hidden = Boolean(form.refused);
  if (form.refused) return;
  showLost(form.lost, form);
  showGuesses(form.guesses, form);
  showSheets(form.sheets, form);
  const columns = form.sheets.flatMap((sheet) => sheet.columns);
  const faults = form.lost.length + [...form.sheets, ...columns].filter((each) => each.trouble || each.unfit).length;
  const tasks = [faults && `${counted(faults, "thing")} to mend`, form.unsure && `${form.unsure} ${form.unsure === 1 ? "guess" : "guesses"} to check`].filter(Boolean);
  setText(headline, tasks.join(", and ") || (columns.length ? "Every column has a meaning" : "There are no card files yet"));
  setText(advice, "If a column is not what you meant, choose again from its list. Your card files are never changed here.");
  next.hidden = !tasks.length;
  confirmAll.hidden = !form.unsure;
}

// One request serves every change that comes while it waits its turn.
function refresh() {
  askedAt = edition();
  const asItLeaves = () => {
    waiting = null;
    return {};
  };
  waiting ??= ask("columns/form", asItLeaves).then(showForm);
  return waiting;
}
hooks.saved = refresh;

addView("columns", "Columns", element("section", { id: "columns" }, list, sampleCard), () => {
  showSample();
  if (askedAt !== edition()) refresh();
});
