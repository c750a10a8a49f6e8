// How to print cards, beyond paper and ink.

import { all, byId } from "./dom.js";
import { printOptions } from "./options.js";

const menus = all("[data-card-option]");
const atHome = () => byId("print-target").value === "home";

export const cardOptions = () => Object.fromEntries(menus.map((it) => [it.dataset.cardOption, it.value]));
export const onCardOptions = (changed) => menus.forEach((it) => it.addEventListener("input", changed));
// Only a printer at home has a choice of backs.
export const printing = () => ({ ...printOptions(), ...(!atHome() && { backs: undefined }) });

onCardOptions(() => (byId("print-backs").parentElement.hidden = !atHome()));
