// Building and updating elements. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

// Without case or accents, for searching.
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function setSource(image, source) {
  if (image.getAttribute("src") !== source) image.src = source;
}

const filledWith = new WeakMap();

// Left alone while its items are the same, so that a selection or an open menu survives a save.
export function fill(parent, items, make) {
  const signature = JSON.stringify(items);
  if (filledWith.get(parent) === signature) return;
  filledWith.set(parent, signature);
  parent.replaceChildren(...items.map(make));
}

// Moves only what is out of place, which lets the browser hold the scroll position.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
