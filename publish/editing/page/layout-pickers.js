// Small dialogs that each ask one thing, and give the answer or null.

import { element } from "../dom.js";
import { svg } from "./layout-marks.js";
import { ask, carrying } from "./server.js";
import { asking } from "./widgets.js";

export const option = (label, note, onclick) => element("button", { className: "option", onclick }, element("b", { dir: "auto" }, label), element("small", {}, note));

export function chooseFile(accept) {
  return new Promise((resolve) => {
    const input = element("input", { type: "file", accept, onchange: () => resolve(input.files[0]), oncancel: () => resolve(null) });
    input.click();
  });
}

export const chooseIcon = () =>
  asking("Choose an icon", (give) => {
    const [found, note] = [element("div", { className: "icons" }), element("p", { className: "quiet" })];
    const search = element("input", { type: "search", placeholder: "Search, as for sword or coin", ariaLabel: "Search icons" });
    const tile = ({ name, path }) => element("button", { title: name, onclick: () => give(name) }, svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: path })), element("small", {}, name.split(":").at(-1)));
    search.oninput = async () => {
      const word = search.value;
      const { icons = [] } = await ask("layout/icons", () => ({ word: search.value === word ? word : "" }));
      if (search.value !== word) return;
      found.replaceChildren(...icons.map(tile));
      if (!word) note.textContent = "Type a word in English to search thousands of icons.";
      else note.textContent = icons.length ? "" : `No icon has a name like “${word}”.`;
    };
    search.oninput();
    return [search, note, found];
  });

// Gives the fields that name it or carry it. Where `ownToo`, they are {} for each card's own picture.
export async function choosePicture(ownToo = true) {
  const { pictures = [] } = await ask("layout/pictures");
  return asking("Choose a picture", (give) => [
    option("A file on this computer…", "It is copied into the game's art folder", async () => {
      const file = await chooseFile("image/png, image/jpeg, image/webp, image/svg+xml, image/tiff");
      if (file) give(await carrying(file));
    }),
    ...(ownToo ? [option("Each card's own picture", "A card that has none gets generated art", () => give({}))] : []),
    element("div", { className: "files" }, ...pictures.map((picture) => option(picture, "", () => give({ picture })))),
  ]);
}
