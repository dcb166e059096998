// What the editor adds round every view: its tabs, Undo and Redo, and notices.

import { byId, element, setText } from "../dom.js";
import { addedViews, choices, choose, onRender, page, render } from "../store.js";
import { ask, change, listeners } from "./server.js";
import { capitalised } from "./widgets.js";

const NOTICE_MS = 5000;

const undo = element("button", { id: "undo", disabled: true, onclick: () => step("undo") }, "Undo");
const redo = element("button", { id: "redo", disabled: true, onclick: () => step("redo") }, "Redo");
const notice = element("div", { id: "notice", hidden: true, role: "alert", onclick: () => (notice.hidden = true) });
let noticeTimer;

// Counts the times that the files may have changed behind a panel's back, which must then ask for them again.
let steps = 0;
export const edition = () => `${page.state?.game} ${page.state?.version} ${steps}`;

// A refusal stays until it is clicked, or the next change succeeds.
export function tell(words, isRefusal = false) {
  clearTimeout(noticeTimer);
  setText(notice, capitalised(words));
  Object.assign(notice, { hidden: false, className: isRefusal ? "refusal" : "" });
  if (!isRefusal) noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

async function step(way) {
  document.activeElement?.blur(); // or its field would keep the text that is being taken back
  await change(way);
  steps += 1;
  render();
}

// `show` is called whenever the state or a choice changes, while this is the view on show.
export function addView(name, label, section, show) {
  const tab = element("button", { id: `show-${name}`, onclick: () => choose({ view: name }) }, label);
  addedViews.add(name);
  document.querySelector(".masthead nav").append(tab);
  section.classList.add("added-view");
  if (!section.isConnected) document.querySelector("main").after(section);
  section.dataset.views = `${section.dataset.views ?? ""} ${name}`;
  onRender(() => {
    tab.setAttribute("aria-pressed", choices.view === name);
    section.hidden = !section.dataset.views.split(" ").includes(choices.view || "none");
    if (choices.view === name && page.state) show();
  });
}

// Calls `take` with each file that is dropped on the target.
export function takeDrops(target, take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  target.addEventListener("dragover", (event) => target.classList.toggle("dropping", hasFiles(event)));
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    for (const file of event.dataTransfer.files) take(file, event);
  });
}

let lastHistory = "";
listeners.history = (labels) => {
  for (const [button, way] of [[undo, "undo"], [redo, "redo"]]) {
    Object.assign(button, { disabled: !labels[way], title: labels[way] ? `${button.textContent}: ${labels[way]}` : "" });
  }
  if (lastHistory !== JSON.stringify(labels) && notice.className) notice.hidden = true;
  lastHistory = JSON.stringify(labels);
};
listeners.refused = (why) => {
  tell(why, true);
  steps += 1;
  render();
};

// A file that misses its target would otherwise be opened in place of this page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || event.target.type === "search") return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
});

document.body.classList.add("editing");
byId("status").after(element("div", { id: "history" }, undo, redo));
document.body.append(notice);
ask("history").then(({ refused }) => refused && tell(refused, true));
