// The card beside the table, which shows what each correction does.

import { element, setSource, setText } from "../dom.js";
import { choices, choose, page, pictureFile, tellInSight } from "../store.js";
import { capitalised, say, signButton } from "./widgets.js";

const WIDEST = 360; // CSS pixels

const [front, back] = [0, 1].map(() => element("img", { alt: "", draggable: false }));
const [name, place, note] = [element("b", { dir: "auto" }), element("small", { className: "quiet" }), element("p", { dir: "auto" })];
const turn = (words, mark, step) => signButton(mark, words, () => move(step));
const steps = element("div", {}, turn("Previous card", "‹", -1), element("div", {}, name, place), turn("Next card", "›", 1));
export const sampleCard = element("aside", { id: "columns-sample", ariaLabel: "A sample card" }, steps, front, note, back);

let number = 0; // a correction can rename every card, and the sample then keeps its place
const fronts = () => page.state.cards.filter((card) => !card.back);

let isPicked = false;

// Until a card has been picked with the arrows, the sample is one that has a value in the column being corrected.
export function suggest(keys) {
  if (!isPicked && keys.length && !keys.includes(fronts()[number]?.key)) choose({ card: keys[0] });
}

export function pick(card) {
  isPicked = false;
  choose({ card });
}

function move(step) {
  isPicked = true;
  const cards = fronts();
  choose({ card: cards.at((number + step) % cards.length).key });
}

function draw(image, card) {
  image.hidden = !card;
  if (!card) return;
  const { key, width, height } = card.picture;
  setSource(image, `/picture/${key}/${pictureFile(WIDEST * Math.max(1, height / width))}`);
  image.alt = card.back ? `The back of ${card.name}` : card.name;
  image.classList.toggle("stale", card.stale);
}

export function showSample() {
  const cards = fronts();
  const found = cards.findIndex((card) => card.key === choices.card);
  number = found < 0 ? Math.max(0, Math.min(number, cards.length - 1)) : found;
  const card = cards[number];
  const behind = page.state.cards.find((each) => each.back && each.place === card?.place && each.name === card.name);
  draw(front, card);
  draw(back, behind);
  steps.hidden = !card;
  setText(name, card?.name ?? "");
  setText(place, `${number + 1} of ${cards.length}`);
  const problem = card?.problems.find((each) => each.severity === "error")?.message;
  const whyNone = page.state.updating ? "Drawing…" : "No card can be drawn yet.";
  say(note, card ? capitalised(problem ?? "") : whyNone);
  note.className = problem ? "columns-note trouble" : "quiet";
  if (card) tellInSight([card, behind].filter(Boolean).map((each) => each.key));
}
