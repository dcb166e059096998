// Sending a correction, and asking first if it would break something.

import { element } from "../dom.js";
import { tell } from "./frame.js";
import { change, fieldsOf } from "./server.js";
import { asking, button, mainButton, say } from "./widgets.js";

export const hooks = { saved: async () => {} };

function isWanted(sentences) {
  const breaks = element("ul", {}, ...sentences.map((each) => element("li", { dir: "auto" }, each)));
  const comfort = element("p", { className: "quiet" }, "Nothing has been changed yet. If you go on, you can still undo it.");
  const buttons = (give) => [mainButton("Leave it as it is", () => give(false)), button("Change it anyway", () => give(true))];
  return asking("This would break something", () => [breaks, comfort], buttons);
}

let unanswered = 0;
export const isCorrecting = () => unanswered > 0;

export async function correct(verb, fields) {
  unanswered += 1;
  let answer = await change(`columns/${verb}`, fields);
  if (answer?.breaks) answer = (await isWanted(answer.breaks)) && (await change(`columns/${verb}`, () => ({ ...fieldsOf(fields), anyway: true })));
  unanswered -= 1;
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
