// The controls of the Columns view. Each is made once, and is then told what to show.

import { arrange, element, fill } from "../dom.js";

const option = ([value, words]) => element("option", { value, disabled: value === "" }, words);


export const labelled = (words, control) => element("label", { className: "columns-setting" }, element("span", {}, words), control);

// A list to choose from. `show` takes [value, words] pairs, or [title, pairs] for a group of them.
export function picker(ariaLabel, chosen) {
  const list = element("select", { ariaLabel });
  let [isKeyed, isPending, isSaving] = [false, false, false];
  async function commit() {
    [isPending, isSaving] = [false, true];
    await chosen(list.value);
    isSaving = false;
    list.value = list.dataset.value;
  }
  // The arrow keys pass over choices on their way to one, and those must not each be saved.
  list.onkeydown = (event) => {
    if (isPending && event.key === "Enter") {
      event.preventDefault();
      commit();
    } else if (isPending && event.key === "Escape") {
      [isPending, list.value] = [false, list.dataset.value];
    }
    isKeyed = event.key !== "Enter";
    setTimeout(() => (isKeyed = false));
  };
  list.onkeypress = list.onkeydown;
  list.onchange = () => (isKeyed ? (isPending = true) : commit());
  list.onblur = () => isPending && commit();
  list.show = (options, value) => {
    const kept = list.value;
    fill(list, options, ([first, second]) => (Array.isArray(second) ? element("optgroup", { label: first }, ...second.map(option)) : option([first, second])));
    list.dataset.value = value;
    const wanted = isPending || isSaving ? kept : value;
    if (list.value !== wanted) list.value = wanted;
  };
  return list;
}

// A line to type in, which is saved on Enter or on leaving it.
export function line(ariaLabel, typed) {
  const box = element("input", { type: "text", ariaLabel, dir: "auto", onchange: () => typed(box.value) });
  box.show = (value) => document.activeElement !== box && (box.value = value);
  return box;
}

// Keeps a part for each item. `make` gives an element with a `show(item, form)`.
export function keyed(parent, keyOf, make) {
  const parts = new Map();
  return (items, form) => {
    const keys = items.map(keyOf);
    for (const key of parts.keys()) if (!keys.includes(key)) parts.delete(key);
    items.forEach((item, index) => {
      if (!parts.has(keys[index])) parts.set(keys[index], make(item));
      parts.get(keys[index]).show(item, form);
    });
    arrange(parent, keys.map((key) => parts.get(key)));
  };
}
