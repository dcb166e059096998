// Asking the server to read or change the files. Requests go one at a time, in the order in which they were made.

import { page } from "../store.js";

const secret = new URLSearchParams(location.search).get("secret") ?? "";
const LARGEST_FILE = 64_000_000;

// Which version of each file this page has seen. The server refuses to change any other.
const seen = {};
let queue = Promise.resolve();

export const listeners = { history: () => {}, refused: () => {} };

// A request's fields may be given as a function, which is called at the last moment.
export const fieldsOf = (fields) => (typeof fields === "function" ? fields() : fields);

async function post(action, fields) {
  try {
    const body = JSON.stringify({ game: page.state?.game, seen, ...fieldsOf(fields) });
    const reply = await fetch(`/edit/${action}`, { method: "POST", headers: { "X-Secret": secret }, body });
    const answer = reply.headers.get("Content-Type") === "application/json" ? await reply.json() : { refused: await reply.text() };
    Object.assign(seen, answer.seen);
    if (answer.history) listeners.history(answer.history);
    return answer;
  } catch {
    return { refused: "Not connected, so nothing was saved. Is publish edit still running?" };
  }
}

// Gives the answer, which has `refused` if the server would not.
export const ask = (action, fields = {}) => (queue = queue.then(() => post(action, fields)));

// Gives the answer; or shows why the change was refused, and gives null.
export async function change(action, fields = {}) {
  const answer = await ask(action, fields);
  if (!answer.refused) return answer;
  listeners.refused(answer.refused);
  return null;
}

// The fields that carry a dropped file. Null, with the reason shown, if it cannot be sent.
export function carrying(file) {
  return new Promise((resolve) => {
    const refuse = (why) => {
      listeners.refused(`${file.name} ${why}`);
      resolve(null);
    };
    if (file.size > LARGEST_FILE) return refuse(`is larger than ${LARGEST_FILE / 1e6} MB`);
    const reader = new FileReader();
    reader.onload = () => resolve({ file_name: file.name, file: reader.result.split(",").at(-1) });
    reader.onerror = () => refuse("cannot be read");
    reader.readAsDataURL(file);
  });
}
