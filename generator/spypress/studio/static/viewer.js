// The printed pages beside the form.

import { byId, showPlace } from "./dom.js";

let pages = [];
let at = 0;

function show() {
  const page = pages[at];
  byId("enlarge").hidden = !page;
  byId("pager").hidden = pages.length < 2;
  byId("page-words").textContent = page?.words ?? "";
  if (page) byId("page").src = page.source;
  else byId("page").removeAttribute("src");
  byId("page").alt = `Page ${at + 1} as it will print`;
  showPlace(`Page ${at + 1} of ${pages.length}`, at === 0, at === pages.length - 1);
}

function turn(by) {
  at = Math.max(Math.min(at + by, pages.length - 1), 0);
  show();
}

export const setBusy = (busy) => (byId("sheet").ariaBusy = busy);

export function showPages(given, stamp = "") {
  pages = given;
  byId("stamp").textContent = stamp;
  turn(0);
}

export const clearPages = () => showPages([], "Setting the type");

byId("back").addEventListener("click", () => turn(-1));
byId("forward").addEventListener("click", () => turn(1));
byId("enlarge").addEventListener("click", () => {
  byId("loupe").querySelector("img").src = pages[at].source;
  byId("loupe").showModal();
});
byId("loupe").addEventListener("click", () => byId("loupe").close());
byId("loupe").addEventListener("close", () => {
  byId("loupe").querySelector("img").removeAttribute("src");
});
show();
