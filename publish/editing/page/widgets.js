// The small things that every view is made of: buttons, sentences and dialogs.
import { element, setText } from "../dom.js";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const button = (label, onclick, properties = {}) => element("button", { className: "button", onclick, ...properties }, label);
export const mainButton = (label, onclick, properties = {}) => button(label, onclick, { className: "button main", ...properties });
// One that shows only a sign, such as ×, and so needs its words elsewhere.
export const signButton = (sign, words, onclick, properties = {}) => button(sign, onclick, { ariaLabel: words, title: words, ...properties });

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const sentence = (words) => words && capitalised(words).replace(/[^.?]$/, "$&.");

export const worstOf = (problems) => ["error", "warning"].find((kind) => problems.some((each) => each.severity === kind)) ?? "";

// Shows the node only while it has words.
export function say(node, words) {
  setText(node, words || "");
  node.hidden = !words;
}

const justCancel = (give) => [button("Cancel", () => give(null))];

// A dialog that asks one thing, and gives the answer or null.
// `fillIn` and `buttons` are given the function that closes it with an answer, and give its contents and its footer's.
export function asking(title, fillIn, buttons = justCancel) {
  return new Promise((resolve) => {
    let answer = null;
    const dialog = element("dialog", { className: "added-view asking", ariaLabel: title });
    const give = (given) => {
      answer = given;
      dialog.close();
    };
    dialog.onclose = () => {
      dialog.remove();
      resolve(answer);
    };
    // Not `onclick`, whose false would cancel every click inside, such as a tick.
    dialog.addEventListener("click", ({ target }) => target === dialog && give(null));
    dialog.append(element("div", {}, element("h2", {}, title), ...fillIn(give), element("footer", {}, ...buttons(give))));
    document.body.append(dialog);
    dialog.showModal();
  });
}
