// One sheet or file with its columns, and the guesses that are about no column.

import { counted, element } from "../dom.js";
import { keyed, line, picker } from "./columns-controls.js";
import { columnRow } from "./columns-rows.js";
import { correct, doubtNote } from "./columns-saving.js";
import { button, say } from "./widgets.js";

export function sheetPanel({ id, title }) {
  const became = picker(`What the sheet ${title} is`, (choice) => correct("sheet", { sheet: id, became: choice }));
  const [about, headings] = [element("span", { className: "quiet", dir: "auto" }), element("p", { className: "columns-headings quiet", dir: "auto" })];
  const [doubt, trouble] = [doubtNote(title), element("div", { className: "columns-note trouble" })];
  const titles = ["Column", "Some of its values", "Became", ""].map((words) => element("div", { role: "columnheader" }, words));
  const rows = element("div", { role: "rowgroup" });
  const table = element("div", { role: "table", ariaLabel: `Columns of ${title}` }, element("div", { className: "columns-row titles", role: "row" }, ...titles), rows);
  const showRows = keyed(rows, (column) => column.name, (column) => columnRow(id, column));
  const top = element("div", { className: "columns-top" }, element("h2", { dir: "auto" }, title), about, became);
  const panel = element("section", { className: "columns-sheet" }, top, trouble, doubt, headings, table);
  panel.show = (sheet, form) => {
    say(about, `${counted(sheet.rows, sheet.columns.length ? "card" : "row")}${sheet.name ? ` in ${sheet.file.split("/").at(-1)}` : ""}`);
    became.hidden = !sheet.options.length;
    became.show([...(sheet.became ? [] : [["", "Choose…"]]), ...sheet.options], sheet.became);
    doubt.show(sheet.doubt);
    say(trouble, sheet.trouble);
    table.hidden = !sheet.columns.length;
    say(headings, table.hidden && sheet.headings.join(" · "));
    showRows(sheet.columns, form);
  };
  return panel;
}

export function guessNote({ reason }) {
  let number = 0;
  const send = (choice) => correct("guess", () => ({ line: number, choice }));
  const [list, box] = [picker(`Correct this guess: ${reason}`, send), line(`What to print: ${reason}`, send)];
  const note = doubtNote(reason, list, box);
  const showDoubt = note.show;
  note.show = (guess) => {
    number = guess.line;
    showDoubt(guess);
    list.hidden = !guess.options.length;
    box.hidden = !guess.about;
    box.placeholder = `Print ${guess.about} as…`;
    list.show([["", "If it is wrong…"], ...guess.options], "");
  };
  return note;
}

export function lostNote({ key, label }) {
  const words = `The cards need "${label}", but no column has it. If its heading has changed, make that column another heading for ${label}.`;
  const forget = button(`Do without ${label}`, () => correct("forget", { key }));
  return Object.assign(element("div", { className: "columns-note trouble" }, element("span", { dir: "auto" }, words), forget), { show: () => {} });
}
