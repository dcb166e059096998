// The card that is open in the form: where it is in its file, and saving what is typed.

import { ask } from "./server.js";

const PAUSE_MS = 120;
const pageId = Math.random().toString(36).slice(2);
let runs = 0;

// Changes that share a run are undone as one.
export const newRun = () => `card ${pageId} ${(runs += 1)}`;

export class Session {
  at = null; // the server's locator, which holds for one version of the file
  form = null;
  #waiting = null;
  #timer;
  #sent = 0;

  // `onSaved` is given the session, the values and the server's answer.
  constructor(game, key, onSaved) {
    Object.assign(this, { game, key, onSaved });
  }

  get isSaving() {
    return Boolean(this.#waiting || this.#sent);
  }

  // Each value is [field, part, value].
  set(values, run, pause = PAUSE_MS) {
    if (this.#waiting && this.#waiting.run !== run) this.flush();
    const isFirst = !this.#waiting;
    this.#waiting = { values, run };
    if (isFirst) this.#timer = setTimeout(() => this.#flushInTurn(), pause);
  }

  // A slow save is not followed by a queue of stale ones.
  #flushInTurn() {
    if (this.#sent) this.#timer = setTimeout(() => this.#flushInTurn(), 20);
    else this.flush();
  }

  flush() {
    clearTimeout(this.#timer);
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting) this.#send("set", waiting);
  }

  act(verb, fields = {}) {
    this.flush();
    return this.#send(verb, fields);
  }

  // The locator is read at the last moment, and renewed before the next request leaves.
  #send(verb, fields) {
    this.#sent += 1;
    return ask(`card/${verb}`, () => ({ game: this.game, at: this.at, ...fields })).then((answer) => {
      this.#sent -= 1;
      if (verb === "set" || verb === "picture") {
        this.at = answer.at ?? this.at;
        this.onSaved(this, fields.values ?? [], answer);
      }
      return answer;
    });
  }

  // Gives the answer, with `isChanged` if something else has changed the file; or null if it is already out of date.
  load(otherKeys) {
    const fields = () => ({ game: this.game, at: this.at ?? {}, keys: [this.key, ...otherKeys()].filter(Boolean) });
    return ask("card/form", fields).then((answer) => {
      const isChanged = answer.at?.digest !== this.at?.digest;
      // What was typed over the old version must not be saved over the new one.
      if (isChanged && this.at && this.isSaving) return null;
      this.at = answer.at ?? null;
      this.form = answer;
      return { ...answer, isChanged };
    });
  }
}
