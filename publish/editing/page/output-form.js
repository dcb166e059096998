// What the server says of the options, the PDFs and the exports; and the controls that save to publish.yaml.

import { page, render } from "../store.js";
import { edition } from "./frame.js";
import { newControl } from "./output-controls.js";
import { ask, change } from "./server.js";

export const form = { latest: null, refused: "" };

const controls = new Map();
let askedFor = "";
let isAsking = false;
let saves = 0;
let saving = null; // the latest save, until it is answered

export async function refresh() {
  const [wanted, game] = [`${edition()} ${saves}`, page.state.game];
  if (isAsking || wanted === askedFor) return;
  [askedFor, isAsking] = [wanted, true];
  const savesBefore = saves;
  const answer = await ask("output/form");
  isAsking = false;
  form.refused = answer.refused ?? "";
  if (!answer.refused && saves === savesBefore) {
    form.latest = { ...answer, game };
    for (const [name, control] of controls) control.update(answer.fields[name]);
  }
  render();
}

export async function save(action, fields) {
  const mine = (saving = change(action, fields));
  const answer = await mine;
  if (saving === mine) saving = null;
  saves += 1;
  setTimeout(render);
  return answer;
}

// The click that leaves a field also saves it, and a PDF must not be made before that.
export function afterSaving(link) {
  link.onclick = (event) => {
    if (!saving) return;
    event.preventDefault();
    saving.then(() => link.click());
  };
  return link;
}

export function savedControl(name) {
  if (!controls.has(name)) {
    const field = form.latest.fields[name];
    controls.set(name, newControl(field, (text) => save("output/set", { option: name, text })));
    controls.get(name).update(field);
  }
  return controls.get(name);
}
