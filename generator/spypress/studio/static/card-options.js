// How to print cards, beyond paper and ink.

import { all, byId } from "./dom.js";
import { printOptions, remember, remembered } from "./options.js";

const menus = all("[data-card-option]");
const atHome = () => byId("print-target").value === "home";

export const cardOptions = () => Object.fromEntries(menus.map((menu) => [menu.dataset.cardOption, menu.value]));
export const onCardOptions = (changed) => menus.forEach((menu) => menu.addEventListener("input", changed));
// Only a printer at home has a choice of backs.
export const printing = () => ({ ...printOptions(), ...(!atHome() && { backs: undefined }) });

for (const menu of menus.filter(({ dataset }) => dataset.cardOption === "size")) {
  if ([...menu.options].some(({ value }) => value === remembered().size)) menu.value = remembered().size;
  menu.addEventListener("input", () => remember("size", menu.value));
}

onCardOptions(() => (byId("print-backs").parentElement.hidden = !atHome()));
