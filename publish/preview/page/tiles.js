// One card or page: its picture, caption and problems.

import { byId, element, fill, setText } from "./dom.js";
import { page, pictureFile } from "./store.js";

const updatedWith = new WeakMap();

export function problemItem({ severity, message, place }) {
  return element(
    "li",
    { className: severity },
    element("b", {}, severity),
    element("span", { dir: "auto" }, message),
    element("code", {}, place),
  );
}

export function newTile(key) {
  const tile = byId("tile").content.firstElementChild.cloneNode(true);
  tile.dataset.key = key;
  const image = tile.querySelector("img");
  image.addEventListener("load", () => tile.classList.remove("undrawn"));
  image.addEventListener("error", () => tile.classList.add("undrawn"));
  return tile;
}

// `scale` is in CSS pixels to the point.
export function updateTile(tile, item, scale) {
  const { state } = page;
  const { key, width, height, outline } = item.picture;
  const problems = item.problems ?? [];
  // Most tiles are as they were, and a game may have hundreds.
  const signature = [key, scale, devicePixelRatio, item.name, item.count, item.back, item.place, item.stale, JSON.stringify(problems)].join("\n");
  if (updatedWith.get(tile) === signature && !tile.classList.contains("undrawn")) return;
  updatedWith.set(tile, signature);
  tile.style.setProperty("--width", width);
  tile.style.setProperty("--height", height);
  tile.style.setProperty("--scale", scale);
  tile.style.setProperty("--safe", state.safe);
  tile.classList.toggle("card", "type" in item);
  tile.classList.toggle("shaped", Boolean(outline));
  tile.querySelector(".guides").replaceChildren(...(outline ? [edgeGuides(item.picture, state.safe)] : []));
  tile.classList.toggle("stale", item.stale);
  for (const severity of ["error", "warning"]) {
    tile.classList.toggle(`has-${severity}`, problems.some((each) => each.severity === severity));
  }

  const image = tile.querySelector("img");
  const source = `/picture/${key}/${pictureFile(Math.max(width, height) * scale)}`;
  if (image.getAttribute("src") !== source || tile.classList.contains("undrawn")) image.src = source;
  image.alt = item.name;
  if (tile.dataset.picture && tile.dataset.picture !== key) glow(image);
  tile.dataset.picture = key;

  setText(tile.querySelector(".name"), item.name);
  setText(tile.querySelector(".count"), item.back ? "a back" : "count" in item ? `× ${item.count}` : "");
  // A long file name is cut short, but never its line or row.
  const [, file, line] = item.place?.match(/([^/]*)(:\d+|, row \d+)$/) ?? ["", item.place ?? "", ""];
  setText(tile.querySelector(".file"), file);
  setText(tile.querySelector(".line"), line.replace(",", "\u00a0·"));
  tile.querySelector(".place").title = item.place ?? "";
  fill(tile.querySelector(".problems"), problems, problemItem);
}

// For a piece that is not a rectangle: its cut, and the band inside that words must keep out of.
function edgeGuides({ width, height, outline }, safe) {
  const guides = byId("edge").content.firstElementChild.cloneNode(true);
  guides.setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const ring of guides.children) ring.setAttribute("points", outline.join(" "));
  guides.querySelector(".unsafe").setAttribute("stroke-width", 2 * safe);
  guides.style.clipPath = `polygon(${outline.map(([x, y]) => `${(100 * x) / width}% ${(100 * y) / height}%`)})`;
  return guides;
}

// Shows what a save has changed.
function glow(image) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  image.animate({ boxShadow: ["0 0 0 7px #e8b63a", "0 0 0 7px #e8b63a00"] }, { duration: 1600, easing: "ease-in" });
}
