// Print at home: the options, pictures of the sheets, and the PDFs.

import { counted, element, fill, setSource, setText } from "../dom.js";
import { page, pictureFile, render } from "../store.js";
import { edition } from "./frame.js";
import { chooseCards, chooser } from "./output-choosing.js";
import { afterSaving, form, savedControl } from "./output-form.js";
import { ask } from "./server.js";
import { button } from "./widgets.js";

const options = element("div");
const title = element("h2", { dir: "auto" });
const how = element("p", { className: "quiet" });
const link = (words, properties) => afterSaving(element("a", properties, words));
const open = link("Open to print", { className: "button main", target: "_blank" });
const download = link("Download", { className: "button", download: "" });
const draft = element("p", { className: "banner error" });
const sides = [0, 1].map(() => element("figure", { hidden: true }, element("img", { alt: "" }), element("figcaption", { className: "quiet" })));
const turner = (words, ariaLabel, by) => element("button", { className: "button turn", ariaLabel, onclick: () => turnTo(sheet.number + by) }, words);
const [earlier, later] = [turner("‹", "Earlier sheet", -1), turner("›", "Later sheet", 1)];
const paper = element("div", { id: "sheets" }, ...sides);
const viewer = element("div", { id: "sheet-viewer" }, earlier, paper, later);
const pdfs = element("div", { id: "pdf-list" });
const heading = element("div", { className: "heading" }, element("div", {}, title, how), download, open);

export const printing = {
  panel: element("div", {}, options, chooser),
  desk: element("div", { id: "printing" }, element("div", { className: "proofs" }, heading, draft, viewer), element("aside", { className: "panel" }, element("h2", {}, "PDFs"), pdfs)),
  show,
};

let [stem, number, askedFor] = ["", 0, ""];
let sheet = { sides: [], number: 0, of: 0 };

function turnTo(wanted, pdf = stem) {
  [number, stem] = [wanted, pdf];
  render();
}

function addOptions() {
  for (const group of form.latest.groups) {
    options.append(element("section", {}, element("h2", {}, group.heading), ...group.fields.map((name) => savedControl(name).box)));
  }
  savedControl("back_offset").help.append(" ", link("Open the calibration sheet", { href: "/edit/calibration.pdf", target: "_blank" }));
  const onclick = () => chooseCards(() => turnTo(0, "selection"));
  savedControl("select").row.prepend(button("Choose…", onclick));
}

async function askForSheet(pdf) {
  const wanted = `${edition()} ${pdf} ${number}`;
  if (wanted === askedFor) return;
  askedFor = wanted;
  const answer = await ask("output/sheet", { pdf, number });
  if (answer.refused || askedFor !== wanted) return;
  sheet = answer;
  render();
}

function showSheet() {
  sides.forEach((figure, index) => {
    const side = sheet.sides[index];
    figure.hidden = !side;
    if (!side) return;
    const [image, caption] = figure.children;
    setSource(image, `/edit/sheet/${side.key}/${pictureFile(innerHeight)}`);
    figure.style.setProperty("--shape", side.width / side.height);
    setText(caption, side.caption);
  });
  paper.dataset.lying = sheet.sides.every((side) => side.width > side.height);
  paper.classList.toggle("stale", page.state.updating);
  earlier.disabled = sheet.number < 1;
  later.disabled = sheet.number >= sheet.of - 1;
}

function show() {
  if (!options.children.length) addOptions();
  const { pdfs: all } = form.latest;
  const current = all.find((pdf) => pdf.stem === stem) ?? all[0];
  fill(pdfs, all, (pdf) => {
    const parts = [element("b", { dir: "auto" }, pdf.label), element("small", {}, counted(pdf.pages, "page"))];
    return element("button", { className: "pick", value: pdf.stem, onclick: () => turnTo(0, pdf.stem) }, ...parts);
  });
  for (const each of pdfs.children) each.ariaCurrent = each.value === current.stem;
  const { errors, updating } = page.state;
  draft.hidden = !errors || !current;
  setText(draft, `This game has ${counted(errors, "error")}, so every page is stamped as a draft. The stamp goes once all is mended.`);
  for (const part of [open, download, viewer]) part.hidden = !current;
  setText(title, current?.label ?? (updating ? "Drawing…" : "There is nothing to print yet"));
  setText(how, current ? `${current.purpose} ${current.how}` : errors ? "The errors are listed at the foot of the page." : "");
  if (!current) return;
  open.href = download.href = current.href;
  askForSheet(current.stem);
  showSheet();
}
