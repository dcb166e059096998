// The card beside the table, which shows what each correction does.

import { element, setText } from "../dom.js";
import { choices, choose, page, tellInSight } from "../store.js";
import { button, say } from "./columns-controls.js";

const WIDEST = 360; // CSS pixels

const [front, back] = [0, 1].map(() => element("img", { alt: "", draggable: false }));
const [name, place, note] = [element("b", { dir: "auto" }), element("small", { className: "quiet" }), element("p", { dir: "auto" })];
const turn = (words, mark, step) => Object.assign(button(mark, () => move(step)), { ariaLabel: words, title: words });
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
  const { sizes } = page.state;
  const needed = WIDEST * Math.max(1, height / width) * devicePixelRatio;
  const wanted = `/picture/${key}/${sizes.find((size) => size >= needed) ?? sizes.at(-1)}.png`;
  if (image.getAttribute("src") !== wanted) image.src = wanted;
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
  say(note, card ? problem && problem[0].toUpperCase() + problem.slice(1) : page.state.updating ? "Drawing…" : "No card can be drawn yet.");
  note.className = problem ? "columns-note trouble" : "quiet";
  if (card) tellInSight([card, behind].filter(Boolean).map((each) => each.key));
}
