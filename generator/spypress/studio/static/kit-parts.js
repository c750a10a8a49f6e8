// The tick boxes that choose a kit's parts, and the count of what they come to.

import { all, byId, element, refill } from "./dom.js";
import { latest } from "./server.js";
import { say } from "./words.js";

export class KitParts {
  #editor;
  #choices = [];

  constructor(editor) {
    this.#editor = editor;
    byId("short-kit").addEventListener("change", ({ target }) => this.#choose(target.checked ? ["short"] : []));
    byId("kit-parts").addEventListener("change", () => this.#choose(this.#ticked()));
    byId("kit-parts").closest("details").addEventListener("toggle", this.#count);
  }

  // Each choice has a `name` and a `title`, and says whether it `isChosen` and whether it `isInShort`.
  show({ isShort, choices }) {
    this.#choices = choices;
    const box = ({ name, title }) => element("label", {}, element("input", { type: "checkbox", value: name }), title);
    if (all("input", byId("kit-parts")).map(({ value }) => value).join() !== choices.map(({ name }) => name).join()) {
      refill(byId("kit-parts"), choices.map(box));
    }
    all("input", byId("kit-parts")).forEach((input, at) => (input.checked = choices[at].isChosen));
    byId("short-kit").checked = isShort;
    this.#count();
  }

  // As a night's file says it: how the boxes differ from the short kit, or from the whole one.
  #ticked() {
    const isShort = byId("short-kit").checked;
    const words = all("input", byId("kit-parts")).flatMap(({ checked, value }, at) => {
      const isUsual = !isShort || this.#choices[at].isInShort;
      return checked === isUsual ? [] : checked ? value : `without ${value}`;
    });
    return isShort ? ["short", ...words] : words;
  }

  #choose(parts) {
    this.#editor.change({ changes: { parts } });
  }

  // Counting means setting the pages, so it waits until somebody is looking.
  #count = latest(async (outdated) => {
    if (!byId("kit-parts").closest("details").open) return;
    byId("kit-count").textContent = say("nights.counting");
    const { ok, sheets, pieces } = await this.#editor.ask("count_paper", {}, outdated);
    if (!outdated()) byId("kit-count").textContent = ok ? say("nights.count", { sheets, pieces }) : "";
  });
}
