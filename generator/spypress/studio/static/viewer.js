// The printed pages beside the form.

import { byId, showPlace } from "./dom.js";
import { say } from "./words.js";

// A leaf is one sheet of a part, and is fetched by itself. It has several pages if it runs over.
let shown = { pages: [], leaf: 0, leaves: 1 };
let at = 0;

function show() {
  const { pages, leaf, leaves } = shown;
  const page = pages[at];
  byId("enlarge").hidden = !page;
  byId("pager").hidden = pages.length < 2 && leaves < 2;
  byId("page-words").textContent = page?.words ?? "";
  if (page) byId("page").src = page.source;
  else byId("page").removeAttribute("src");
  const numbers = leaves > 1 ? { page: leaf + 1, pages: leaves } : { page: at + 1, pages: pages.length };
  const place = page?.place ?? shown.place ?? say(leaves > 1 && at ? "page.viewer.continued" : "page.viewer.place", numbers);
  byId("page").alt = say("page.viewer.picture", { place });
  showPlace(place, !leaf && !at, leaf === leaves - 1 && at === pages.length - 1);
}

function turn(by) {
  const leaf = shown.leaf + by;
  if (shown.pages[at + by]) {
    at += by;
    show();
  } else if (leaf >= 0 && leaf < shown.leaves) {
    [shown.leaf, at] = [leaf, 0];
    byId("sheet").dispatchEvent(new CustomEvent("leaf", { detail: leaf }));
  }
}

export const setBusy = (busy) => (byId("sheet").ariaBusy = busy);

export function showPages({ pages = [], leaf = 0, leaves = 1, place }, stamp) {
  shown = { pages, leaf, leaves, place };
  at = Math.max(Math.min(at, pages.length - 1), 0);
  byId("stamp").textContent = stamp ? say(`page.viewer.${stamp}`) : "";
  show();
}

export const clearPages = () => showPages({}, "setting");

byId("back").addEventListener("click", () => turn(-1));
byId("forward").addEventListener("click", () => turn(1));
byId("enlarge").addEventListener("click", () => {
  byId("loupe").querySelector("img").src = shown.pages[at].source;
  byId("loupe").showModal();
});
byId("loupe").addEventListener("click", () => byId("loupe").close());
byId("loupe").addEventListener("close", () => {
  byId("loupe").querySelector("img").removeAttribute("src");
});
show();
