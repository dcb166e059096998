// The Print and export view, which has a half for each.

import { element } from "../dom.js";
import { choices, choose, page } from "../store.js";
import { addView } from "./frame.js";
import { exporting } from "./output-exporting.js";
import { form, refresh } from "./output-form.js";
import { printing } from "./output-printing.js";
import { button, say, sentence } from "./widgets.js";

const halves = [["print", "Print at home", printing], ["export", "Export", exporting]].map(([name, label, half]) => {
  const tab = button(label, () => choose({ output: name }));
  return { name, tab, ...half };
});
const refusal = element("p", { className: "banner error", hidden: true });
const switcher = element("div", { className: "switch", role: "group", ariaLabel: "Print or export" }, ...halves.map((half) => half.tab));
const side = element("aside", { className: "panel" }, switcher, refusal, ...halves.map((half) => half.panel));

function show() {
  refresh();
  const current = halves.find((half) => half.name === choices.output) ?? halves[0];
  const isReady = form.latest?.game === page.state.game;
  for (const half of halves) {
    half.tab.ariaPressed = half === current;
    half.panel.hidden = half.desk.hidden = half !== current || !isReady;
  }
  say(refusal, sentence(form.refused));
  if (isReady) current.show();
}

addView("output", "Print and export", element("section", { id: "output" }, side, ...halves.map((half) => half.desk)), show);
