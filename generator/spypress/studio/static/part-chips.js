// The buttons above a preview that choose which part of a kit it shows.

import { all, button, byId, refill } from "./dom.js";
import { clearPages } from "./viewer.js";

export class PartChips {
  view = { part: "", leaf: 0 };
  #parts = [];
  #changed;

  constructor(changed) {
    this.#changed = changed;
    byId("sheet").addEventListener("leaf", ({ detail }) => {
      this.view.leaf = detail;
      changed();
    });
  }

  // Each part has a `name` and a `title`, and may be `secret`.
  show(parts) {
    this.#parts = parts;
    if (!parts.some(({ name }) => name === this.view.part)) this.view.part = parts[0]?.name ?? "";
    const chip = ({ name, title, secret }) =>
      Object.assign(button(title, () => this.#turnTo(name), secret ? "secret" : ""), { value: name });
    refill(byId("parts"), parts.map(chip));
    for (const shown of all("button", byId("parts"))) shown.ariaPressed = shown.value === this.view.part;
  }

  #turnTo(part) {
    Object.assign(this.view, { part, leaf: 0 });
    this.show(this.#parts);
    clearPages();
    this.#changed();
  }
}
