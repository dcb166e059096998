// A list of the cards, to tick those that are to be printed.

import { counted, element, folded, setText } from "../dom.js";
import { save } from "./output-form.js";
import { change } from "./server.js";
import { button, mainButton } from "./widgets.js";

const search = element("input", { type: "search", placeholder: "Find a card", ariaLabel: "Find a card to tick", oninput: narrow });
const list = element("div", { className: "ticks", onchange: count });
const done = mainButton("", null);
export const chooser = element(
  "dialog",
  { id: "chooser", ariaLabel: "Cards to print" },
  element("h2", {}, "Cards to print"),
  element("div", { className: "inputs" }, search, button("Tick all shown", () => tickShown(true)), button("Untick them", () => tickShown(false))),
  list,
  element("div", { className: "inputs ending" }, button("Cancel", () => chooser.close()), done),
);

const ticked = () => [...list.querySelectorAll(":checked")].map((box) => box.value);

function count() {
  setText(done, ticked().length ? `Choose ${counted(ticked().length, "card")}` : "Choose none");
}

function narrow() {
  for (const row of list.children) row.hidden = !folded(row.textContent).includes(folded(search.value));
}

function tickShown(checked) {
  for (const row of list.children) if (!row.hidden) row.control.checked = checked;
  count();
}

export async function chooseCards(afterwards) {
  const answer = await change("output/cards");
  if (!answer) return;
  const row = ({ id, name, chosen }) => element("label", { dir: "auto" }, element("input", { type: "checkbox", value: id, checked: chosen }), name);
  list.replaceChildren(...answer.cards.map(row));
  search.value = "";
  count();
  done.onclick = async () => {
    chooser.close();
    if (await save("output/select", { ids: ticked() })) afterwards();
  };
  chooser.showModal();
}
