// How to print: paper, ink and backs are remembered from screen to screen.

import { all } from "./dom.js";
import { lasting } from "./storage.js";

const fields = all("[data-option]");
// A style suits one download, and would spoil the next if it lingered.
const lasts = (name) => name !== "style";

export const remembered = () => lasting.get("printing") ?? {};
export const remember = (name, value) => lasting.set("printing", { ...remembered(), [name]: value });

export const printOptions = () =>
  Object.fromEntries(fields.map((field) => [field.dataset.option, field.value]));

export const onOptions = (changed) => fields.forEach((field) => field.addEventListener("input", changed));

for (const field of fields) {
  const name = field.dataset.option;
  if ([...field.options].some(({ value }) => value === remembered()[name])) {
    field.value = remembered()[name];
  }
  if (lasts(name)) field.addEventListener("input", () => remember(name, field.value));
}
