// The list of a zine's chapters, and the text of the one that is open.

import { asList, CONTROLS } from "./controls.js";
import { all, byId, element } from "./dom.js";
import { say } from "./words.js";

export const TEXTS = "+texts";
const area = byId("text");

// A chapter is its file's name, or a set of keys that holds one.
export const fileOf = (item) =>
  String(item?.trim ? item : (Object.entries(item ?? {}).find(([key]) => /^file$/i.test(key))?.[1] ?? ""));

const titleOf = (name, texts) =>
  texts?.[name]?.text.match(/^# +([^{\n]*[^{\s])/m)?.[1] ?? name.replace(/^.*\/|\.\w+$/g, "");

export const cursorLine = () => area.value.slice(0, area.selectionStart).split("\n").length;

// `open` gives the open chapter's name, and `reveal` opens another; `press` hears of a row's buttons.
export function chapterControls({ values, open, reveal, press }) {
  let shown = {};

  function row(item, at, { length }) {
    const [file, name] = [fileOf(item), titleOf(fileOf(item), values()[TEXTS])];
    const pressable = (action, properties, ...children) => {
      const made = element("button", { type: "button", className: `quiet ${action}`, ...properties }, ...children);
      made.addEventListener("click", () => made.ariaDisabled !== "true" && press(action, at, name));
      return made;
    };
    const sign = (action, words, ariaDisabled) =>
      pressable(action, { ariaLabel: say(`zines.chapters.${action}`, { name }), ariaDisabled }, words);
    return element(
      "li",
      {},
      pressable("open", { ariaCurrent: file === open() }, element("bdi", {}, name), element("code", {}, file)),
      sign("up", "↑", !at),
      sign("down", "↓", at === length - 1),
      sign("remove", "✕", length === 1),
    );
  }

  CONTROLS.chapters = {
    show: (_, listed) => byId("chapters").replaceChildren(...asList(listed).map(row)),
  };
  CONTROLS.texts = {
    read: (_, texts) => (shown = { ...texts, [open()]: { ...texts[open()], text: area.value } }),
    show(holder, texts = {}) {
      // An undo must not change a chapter out of sight.
      const changed = Object.keys(texts).filter((chapter) => shown[chapter] && shown[chapter].text !== texts[chapter].text);
      if (changed.length && !changed.includes(open())) reveal(changed[0]);
      shown = texts;
      const [name, text] = [open(), texts[open()]?.text];
      area.hidden = byId("insert").hidden = text === undefined;
      byId("text-label").textContent = say("zines.chapters.text", { name });
      const help = area.hidden ? "zines.chapters.elsewhere" : "zines.chapters.help";
      byId("text-help").textContent = say(help, { name, count: holder.dataset.most });
      if (area.value === (text ?? "")) return;
      // After an undo, the cursor goes to what has changed.
      let same = 0;
      while (area.dataset.name === name && same < area.value.length && area.value[same] === text?.[same]) same++;
      area.value = text ?? "";
      area.dataset.name = name;
      area.setSelectionRange(same, same);
    },
  };
}

export const focusRow = (at, action) => all(`#chapters .${action}`)[at]?.focus();

const FENCE = /^(:{3,})(.*)$/;

// A box ends at the first fence that is as long as its own, so those around a new box must be longer.
function withRoomForBox(lines, at) {
  const open = [];
  const around = [];
  lines.forEach((line, number) => {
    const [, colons, rest] = line.match(FENCE) ?? [];
    if (!colons) return;
    if (rest.trim() || colons.length < open.at(-1)?.length || !open.length) {
      open.push({ start: number, length: colons.length });
    } else {
      const { start } = open.pop();
      if (start < at && number >= at) around.push([start, number]);
    }
  });
  let inner = ":::".length;
  for (const ends of around) {
    inner = Math.max(inner + 1, lines[ends[0]].match(FENCE)[1].length);
    for (const end of ends) lines[end] = lines[end].replace(/^:+/, ":".repeat(inner));
  }
  return lines;
}

// The open text with a block after the cursor's line, between empty lines, and where the block starts.
export function withBlock(block) {
  const { value, selectionEnd } = area;
  let lines = value.split("\n");
  const at = selectionEnd ? value.slice(0, selectionEnd).split("\n").length : lines.length;
  if (block.startsWith(":::")) lines = withRoomForBox(lines, at);
  const before = lines.slice(0, at).join("\n").replace(/\n*$/, "\n\n").replace(/^\n+$/, "");
  const after = lines.slice(at).join("\n").replace(/^\n*(?=[^\n])/, "\n");
  return [`${before}${block}\n${after}`, before.length];
}
