// A file's facts: headings of one's own, each with its text, and always a blank pair to go on with.

import { CONTROLS, plain } from "./controls.js";
import { all, element } from "./dom.js";
import { say } from "./words.js";

const pairsOf = (cell) => all(".pair", cell).map((pair) => all("input, textarea", pair).map((field) => field.value.trim()));

function addPair(cell, [heading, fact] = ["", ""]) {
  const at = pairsOf(cell).length + 1;
  const entry = (tag, part, value) =>
    element(tag, {
      value,
      dir: "auto",
      ariaLabel: say(`props.facts.${part}`, { at }),
      placeholder: at > 1 ? "" : say(`props.facts.${part}-example`),
    });
  const entries = [entry("input", "heading", heading.trim()), entry("textarea", "text", plain(fact).trim())];
  cell.querySelector(".pairs").append(element("div", { className: "pair" }, ...entries));
}

CONTROLS.facts = {
  show(cell, value = {}) {
    cell.querySelector(".pairs").replaceChildren();
    for (const pair of value?.constructor === Object ? Object.entries(value) : [["", value]]) addPair(cell, pair);
    addPair(cell);
  },
  read(cell) {
    if (pairsOf(cell).at(-1).some(Boolean)) addPair(cell);
    const facts = new Map();
    for (const [typed, fact] of pairsOf(cell).filter((pair) => pair.some(Boolean))) {
      // A heading may stand only once, and the second must not wipe the first.
      let heading = typed;
      for (let n = 2; facts.has(heading); n++) heading = `${typed} (${n})`;
      facts.set(heading, fact);
    }
    // The spaces keep a heading that is a number in its place, and one with no fact yet at all.
    return Object.fromEntries([...facts].map(([heading, fact]) => [`${heading} `, fact || " "]));
  },
};
