// The night screen: the table, what is drawn, the secrets and the parts of the kit.

import { CONTROLS, put, valueAt } from "./controls.js";
import { all, button, byId, element, notify, onPress, refill } from "./dom.js";
import { Editor } from "./editor.js";
import { clearPages } from "./viewer.js";

const view = { reveal: false, part: "", leaf: 0 };
const seen = [];
let parts = [];

const editor = new Editor({
  view: () => ({ ...view }),
  edited(path) {
    // Where only one plays, choosing who it is replaces any made-up agent.
    if (path === "agents" && byId("agents").dataset.type === "radio") {
      put(editor.draft.values, "pregenerate", undefined);
    }
  },
  checked(report) {
    showTeam(report.team ?? [], report.madeUp ?? []);
    Object.entries(report.choices ?? {}).forEach(offer);
    const facts = (report.drawn ?? []).flatMap(([head, words]) => [
      element("h3", { dir: "auto" }, head),
      element("p", { dir: "auto" }, words),
    ]);
    refill(byId("drawn"), facts);
    if (report.parts?.length) parts = report.parts;
    showParts();
  },
});

function showTeam(lines, madeUp) {
  const row = ({ name, about, leads, titles }, at) =>
    element(
      "li",
      {},
      element("b", { dir: "auto" }, name),
      element("em", {}, [about, madeUp[at] && "made up"].filter(Boolean).join(", ")),
      leads && element("span", { className: "tag" }, leads),
      element("span", { className: "titles" }, titles),
    );
  refill(byId("team-lines"), lines.map(row));
  byId("roll").hidden = !madeUp.includes(true);
}

function offer([path, choices]) {
  const [select, value] = [byId(path), valueAt(editor.draft.values, path)];
  const holder = select.closest(".field");
  const offered = JSON.stringify(choices);
  if (holder.dataset.offered !== offered) {
    holder.dataset.offered = offered;
    select.replaceChildren(select[0], ...choices.map(([name, words]) => new Option(words, name)));
    CONTROLS.choice.show(holder, value);
  }
  holder.hidden = !choices.length && !value;
}

function showParts() {
  const open = parts.filter(({ secret }) => view.reveal || !secret);
  if (!open.some(({ name }) => name === view.part)) view.part = open[0]?.name ?? "";
  const chip = ({ name, title, secret }) =>
    Object.assign(button(title, () => turnTo(name), secret ? "secret" : ""), { value: name });
  refill(byId("parts"), open.map(chip));
  for (const shown of all("button", byId("parts"))) shown.ariaPressed = shown.value === view.part;
}

function turnTo(part) {
  Object.assign(view, { part, leaf: 0 });
  showParts();
  clearPages();
  editor.refresh();
}

byId("sheet").addEventListener("leaf", ({ detail }) => {
  view.leaf = detail;
  editor.refresh();
});

byId("reveal").addEventListener("click", () => {
  view.reveal = !view.reveal;
  byId("reveal").ariaExpanded = view.reveal;
  byId("reveal").textContent = view.reveal ? "Hide secrets" : "Show secrets";
  byId("secrets").hidden = !view.reveal;
  if (byId("secrets").contains(byId("drawn"))) byId("drawn").replaceChildren();
  if (parts.some(({ name, secret }) => secret && name === view.part)) clearPages();
  notify();
  showParts();
  editor.refresh();
});

onPress(byId("draw"), async () => {
  const report = await editor.ask("draw", { seen });
  if (!report.changes) return editor.refuse(report, "Nothing was drawn.");
  seen.push(report.drawn);
  editor.change(report.changes, "Drawn again.");
});

onPress(byId("roll"), async () => {
  const report = await editor.ask("roll");
  if (report.changes) editor.change(report.changes, "Made up afresh.");
  else editor.refuse(report);
});

onPress(byId("download"), () => editor.download("Printing every page. This takes a few seconds…"));

editor.start();
