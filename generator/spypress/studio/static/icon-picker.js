// Choosing an icon by sight, and small pictures of those that are chosen.

import { all, byId, element, problemNote } from "./dom.js";
import { ask, latest } from "./server.js";
import { say } from "./words.js";

const [picker, grid] = [byId("picker"), byId("icons")];
const pictures = new Map();
let [first, take] = [0, () => {}];

const search = latest(async (outdated) => {
  const report = await ask("icons", { words: byId("icon-words").value, first });
  if (outdated()) return;
  grid.ariaBusy = false;
  if (!report.ok) return grid.replaceChildren(problemNote(report.problems[0]));
  const choice = ([value, src]) =>
    element("button", { type: "button", value }, element("img", { src, alt: "" }), value.replaceAll("-", " "));
  if (!first) grid.replaceChildren();
  grid.append(...report.icons.map(choice));
  if (first) grid.children[first]?.focus();
  byId("icon-count").textContent = say("cards.icons.found", report);
  byId("icon-credit").textContent = report.credit;
  byId("more-icons").hidden = grid.children.length >= report.count;
});

function searchFrom(start) {
  [first, grid.ariaBusy] = [start, true];
  search();
}

function choose(name) {
  picker.close();
  take(name);
}

// `chosen` is given the icon's name, or "" for none.
export function pickIcon(chosen) {
  take = chosen;
  picker.showModal();
  byId("icon-words").select();
  searchFrom(0);
}

// Fills each <img> that has `data-icon-name`.
export const showIcons = latest(async () => {
  const images = all("img[data-icon-name]");
  const names = [...new Set(images.map((image) => image.dataset.iconName))].filter((name) => name && !pictures.has(name));
  if (names.length) {
    const found = new Map((await ask("named_icons", { names })).icons);
    for (const name of names) pictures.set(name, found.get(name));
  }
  for (const image of images) {
    const src = pictures.get(image.dataset.iconName);
    image.hidden = !src;
    if (src && image.src !== src) image.src = src;
  }
});

function moveInGrid(event) {
  const choices = [...grid.children];
  const across = choices.filter(({ offsetTop }) => offsetTop === choices[0].offsetTop).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!by) return;
  event.preventDefault();
  (choices[choices.indexOf(event.target) + by] ?? (by < 0 ? byId("icon-words") : event.target)).focus();
}

byId("icon-words").addEventListener("input", () => searchFrom(0));
byId("icon-words").addEventListener("keydown", (event) => {
  if (!["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  grid.firstElementChild?.focus();
});
grid.addEventListener("keydown", moveInGrid);
grid.addEventListener("click", ({ target }) => target.closest("button") && choose(target.closest("button").value));
byId("more-icons").addEventListener("click", () => searchFrom(grid.children.length));
byId("no-icon").addEventListener("click", () => choose(""));
byId("picker-close").addEventListener("click", () => picker.close());
