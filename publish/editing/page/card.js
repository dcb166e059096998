// The Card view: one card's fields beside its picture, with buttons to add, copy and cut cards.

import { byId, element, fill } from "../dom.js";
import { choices, choose, hooks, page, render } from "../store.js";
import { addMode, currentCard, stage } from "./bench.js";
import { cropOverlay, dropLocalCrop, showCrop } from "./card-crop.js";
import { chooser, focusName, panel, showForm, showSaved } from "./card-form.js";
import { Session } from "./card-session.js";
import { edition, takeDrops, tell } from "./frame.js";
import { carrying } from "./server.js";
import { button, mainButton } from "./widgets.js";

let session = null;
let asked = "";
let isAsking = false;
let isNewCard = false;

const add = mainButton("Add a card", () => create("add"), { title: "Add a card of this type after this one" });
const forACard = [
  button("Copy", () => create("copy"), { title: "Add a copy of this card" }),
  button("Cut from the game", () => remove("cut"), { title: 'It stays in its file, marked "status: cut", and can be brought back' }),
  button("Delete", () => remove("delete"), { title: "Take this card out of its file" }),
];
const bringBack = element("select", { ariaLabel: "Bring back a cut card", hidden: true, onchange: () => create("bring-back", { at: session.form.cut[bringBack.value].at }) });
const tools = element("div", { id: "card-tools" }, add, ...forACard, bringBack);

function reload() {
  asked = "";
  render();
}

function showRefusal(why) {
  tell(why, true);
  reload();
}

// The form stays with its card when a new name gives that a new key.
function follow(key) {
  if (!key || key === session.key) return;
  session.key = key;
  choose({ card: key });
}

function saved(saver, values, answer) {
  showSaved(saver, values, answer);
  if (saver !== session || answer.by_hand) return;
  if (answer.refused) dropLocalCrop();
  if (session.key === choices.card) follow(answer.key);
  reload();
}

async function create(verb, fields) {
  const answer = await session.act(verb, fields);
  if (answer.refused) return showRefusal(answer.refused);
  if (session.at && verb === "add" && answer.at.file !== session.at.file) tell(`This card's list has no room for another, so the new one is in ${answer.at.file}.`);
  session = Object.assign(new Session(session.game, answer.key, saved), { at: answer.at });
  asked = "";
  isNewCard = verb !== "bring-back";
  choose({ card: answer.key, search: "" });
}

async function remove(verb) {
  const { cards } = page.state;
  const card = currentCard();
  const target = session;
  const answer = await target.act(verb);
  if (answer.refused) return showRefusal(answer.refused);
  const decks = target.form?.decks ?? []; // the form may have come only after the click
  const done = verb === "cut" ? `${card.name} is cut. It stays in its file.` : `${card.name} is deleted. Undo brings it back.`;
  tell(decks.length ? `${done} Take it out of these deck lists too: ${decks.join(", ")}.` : done, decks.length > 0);
  // A namesake that follows it takes over its key.
  const others = (each) => each.place !== card.place;
  const next = cards.slice(cards.indexOf(card)).find(others) ?? cards.findLast(others);
  session = null;
  choose({ card: next?.name === card.name && cards.indexOf(next) > cards.indexOf(card) ? card.key : (next?.key ?? "") });
}

async function putPicture(target, file) {
  const fields = await carrying(file);
  if (fields) await target.act("picture", fields);
}

async function load() {
  const asker = session;
  asked = edition();
  isAsking = true;
  const isSettled = !page.state.updating;
  const form = await asker.load(() => [currentCard()?.key]);
  isAsking = false;
  if (form && asker === session) {
    showForm(session, form);
    showCrop(session, currentCard(), isSettled);
    for (const each of forACard) each.disabled = !form.at;
    const cut = form.cut ?? [];
    fill(bringBack, ["Bring back…", ...cut.map(({ name }) => name)], (name, at) => element("option", { value: at - 1, hidden: !at }, name));
    Object.assign(bringBack, { hidden: !cut.length, selectedIndex: 0 });
    if (isNewCard) focusName();
    isNewCard = false;
    if (session.key === choices.card) follow(form.key);
  }
  render();
}

function show(card) {
  const key = choices.card || card?.key || "";
  if (!session || session.game !== page.state.game || session.key !== key) {
    session?.flush();
    session = new Session(page.state.game, key, saved);
    asked = "";
    if (choices.card !== key) return choose({ card: key });
  }
  const isReady = card || !page.state.updating || session.at;
  if (isReady && !isAsking && asked !== edition()) load();
}

addMode("card", "Edit card", { tools, overlay: element("div", { id: "card-overlay" }, ...cropOverlay), panel, show });
hooks.openCard = (card) => choose({ view: "card", card: card.key });

chooser.onchange = () => {
  putPicture(session, chooser.files[0]);
  chooser.value = "";
};
takeDrops(stage, (file, event) => choices.view === "card" && session.at && file === event.dataTransfer.files[0] && putPicture(session, file));
addEventListener("pagehide", () => session?.flush());

// A picture that is dropped on a tile goes to that card.
const tileAt = (event) => event.dataTransfer.types.includes("Files") && event.target.closest?.(".tile.card");
byId("cards").addEventListener("dragover", (event) => tileAt(event)?.classList?.add("dropping"));
byId("cards").addEventListener("dragleave", (event) => tileAt(event)?.classList?.remove("dropping"));
byId("cards").addEventListener("drop", async (event) => {
  const tile = tileAt(event);
  const [file] = event.dataTransfer.files;
  if (!tile || !file) return;
  tile.classList.remove("dropping");
  const target = new Session(page.state.game, tile.dataset.key, showSaved);
  const { refused } = await target.load(() => []);
  if (refused) tell(refused, true);
  else putPicture(target, file);
});
