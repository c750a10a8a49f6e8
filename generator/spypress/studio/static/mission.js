// The mission screen: its form, the leads of its scenes, and the parts of the kit that show it.

import { CONTROLS, asList, plain } from "./controls.js";
import { all, byId, onPress } from "./dom.js";
import { Editor } from "./editor.js";
import "./facts.js";
import { holders } from "./fields.js";
import { PartChips } from "./part-chips.js";
import "./plans.js";

const TYPES = JSON.parse(byId("types").textContent);
const entry = (cell) => cell.querySelector("textarea, input");

// A line is a scene's title, then a colon and the clue. An arrow may stand for the colon.
CONTROLS.leads = {
  show(cell, value) {
    const line = ({ to = "", clue }) =>
      plain(to).includes(":") ? `${to} → ${clue ?? ""}` : clue ? `${plain(to)}: ${plain(clue)}` : plain(to);
    entry(cell).value = asList(value).map(line).join("\n");
  },
  read: (cell) =>
    entry(cell)
      .value.split("\n")
      .filter((line) => line.trim())
      .map((line) => {
        const titles = asList(editor.draft.values.scenes).map(({ title = "" }) => plain(title));
        const fitting = titles.filter((title) => title && `${line.trim()}:`.toLowerCase().startsWith(`${title}:`.toLowerCase()));
        const length = Math.max(...fitting.map((title) => title.length));
        if (fitting.length && !line.includes("→")) return { to: line.trim().slice(0, length), clue: line.trim().slice(length + 1).trim() };
        const [, to, clue] = line.match(line.includes("→") ? /^(.*?)→(.*)$/ : /^([^:]*):?(.*)$/);
        return { to: to.trim(), clue: clue.trim() };
      }),
};

// A prop shows its own kind's fields, and any other that has something in it.
function showPropFields() {
  for (const row of all("[data-path=props] .rows > .row")) {
    const { fields = {} } = TYPES[plain(row.item.type ?? "").toLowerCase()] ?? {};
    for (const cell of all("[data-column]", row)) {
      const { column } = cell.dataset;
      const isCommon = ["type", "when", "public"].includes(column);
      cell.hidden = !(isCommon || column in row.item || (column in fields && column !== "note"));
    }
  }
}

const chips = new PartChips(() => editor.refresh());
const editor = new Editor({
  view: () => ({ ...chips.view }),
  checked(report) {
    if (report.parts) chips.show(report.parts);
  },
});

let pictureField;
byId("form").addEventListener("click", ({ target }) => {
  if (!target.closest("[data-picture]")) return;
  pictureField = entry(target.closest("[data-control]"));
  byId("picture-file").click();
});
byId("picture-file").addEventListener("change", async ({ target }) => {
  const reference = target.files.length && (await editor.uploadPicture(target.files[0]));
  target.value = "";
  if (!reference || !pictureField.isConnected) return;
  pictureField.value = reference;
  pictureField.dispatchEvent(new Event("input", { bubbles: true }));
});
onPress(byId("download"), () => editor.download());

const props = holders.find(({ dataset }) => dataset.path === "props");
props.addEventListener("input", showPropFields);
new MutationObserver(showPropFields).observe(props.querySelector(".rows"), { childList: true });
await editor.start();
// What has something in it is open, and so is the first section.
for (const [at, fold] of all("#form .fold").entries()) {
  fold.open ||= !at || all("[data-path]", fold).some(({ dataset }) => dataset.path.split(".")[0] in editor.draft.values);
}
