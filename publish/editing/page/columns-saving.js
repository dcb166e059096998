// Sending a correction, and asking first if it would break something.

import { element } from "../dom.js";
import { button, say } from "./columns-controls.js";
import { tell } from "./frame.js";
import { change } from "./server.js";

export const hooks = { saved: async () => {} };

const breaks = element("ul");
const question = element(
  "dialog",
  { id: "columns-question", ariaLabel: "This would break something" },
  element("h2", {}, "This would break something"),
  breaks,
  element("p", { className: "quiet" }, "Nothing has been changed yet. If you go on, you can still undo it."),
  element("div", {}, button("Leave it as it is", () => question.close(), "button main"), button("Change it anyway", () => question.close("yes"))),
);
document.body.append(question);

function isWanted(sentences) {
  breaks.replaceChildren(...sentences.map((each) => element("li", { dir: "auto" }, each)));
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => question.addEventListener("close", () => resolve(question.returnValue === "yes"), { once: true }));
}

export async function correct(verb, fields) {
  let answer = await change(`columns/${verb}`, fields);
  if (answer?.breaks) answer = (await isWanted(answer.breaks)) && (await change(`columns/${verb}`, { ...fields, anyway: true }));
  if (answer?.remarks?.length) tell(answer.remarks.join(" "));
  await hooks.saved();
}

// The reason for a guess, with the button that confirms it. `more` are other ways to answer it.
export function doubtNote(about, ...more) {
  let line = 0;
  const reason = element("span", { dir: "auto" });
  const confirm = button("That is right", () => correct("confirm", () => ({ line })));
  confirm.ariaLabel = `That is right: ${about}`;
  const note = element("div", { className: "columns-note unsure" }, element("b", {}, "Unsure"), reason, ...more, confirm);
  note.show = (doubt) => {
    note.hidden = !doubt;
    line = doubt?.line ?? line;
    say(reason, doubt?.reason);
  };
  return note;
}
