// The agent screen: points left, a random agent, a portrait and the two downloads.

import { byId, note, notify, onFiles, onPress } from "./dom.js";
import { Editor } from "./editor.js";
import { upload } from "./server.js";

const editor = new Editor({
  checked({ budget }) {
    const { portrait } = editor.draft.values;
    byId("budget").textContent = budget?.words ?? "";
    byId("budget").classList.toggle("overspent", Boolean(budget?.overspent));
    if (budget) byId("budget-rule").textContent = budget.rule;
    byId("portrait-name").textContent = portrait ?? "Or drop a photograph anywhere on this page.";
    byId("no-portrait").hidden = !portrait;
  },
});

async function roll() {
  const report = await editor.ask("roll");
  if (report.changes) editor.change(report.changes, `Rolled ${report.changes.name}.`);
  else editor.refuse(report, "Nothing was rolled.");
}

onPress(byId("roll"), roll);
onPress(byId("download"), () => editor.download("Printing the sheet…"));
onPress(byId("download-fillable"), () => editor.download("Printing the sheet…", { fillable: true }));
onPress(byId("no-portrait"), () => editor.change({ portrait: undefined }, "Portrait removed."));
onFiles(byId("portrait"), async ([file]) => {
  if (!file) return;
  notify(note("Reading the picture…"));
  const report = await upload("portrait", file, { file: editor.draft.file ?? "" });
  if (report.ok) editor.change(report.changes, "Portrait added.");
  else editor.refuse(report);
});

const resumed = editor.start();
if (location.hash === "#roll") {
  history.replaceState(null, "", location.search);
  if (!resumed) roll();
}
