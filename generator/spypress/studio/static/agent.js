// The agent screen: points left, a random agent, the face and the download.

import { all, byId, onFiles, onPress } from "./dom.js";
import { Editor } from "./editor.js";
import { say } from "./words.js";

const rollAtOnce = location.hash === "#roll";
const editor = new Editor({
  checked({ budgets, face }) {
    const { portrait } = editor.draft.values;
    for (const line of all(".budget")) {
      const key = line.id.replace(/-budget$/, "");
      line.textContent = budgets?.[key].words ?? "";
      line.classList.toggle("overspent", Boolean(budgets?.[key].overspent));
      if (budgets) byId(`${key}-rule`).textContent = budgets[key].rule;
    }
    byId("face-picture").hidden = !face;
    if (face) byId("face-picture").src = face;
    byId("no-portrait").hidden = !portrait;
    byId("drawn-face").hidden = Boolean(portrait) && !editor.draft.values.face;
  },
});
await editor.start();

async function roll() {
  const report = await editor.ask("roll");
  if (!report.changes) return editor.refuse(report, say("form.not-done"));
  const [{ changes }, { file, values }] = [report, editor.draft];
  if (!file) return editor.change({ changes }, say("agents.rolled", changes));
  // Somebody else must not take the place of a saved agent.
  const { house_rules } = values;
  const other = { values: {}, changes: { ...changes, house_rules }, kept: {}, asNew: true };
  editor.change(other, say("agents.rolled-new", { name: changes.name, file }));
}

const set = (changes, words) => editor.change({ changes }, say(words));

onPress(byId("roll"), roll);
onPress(byId("download"), () => editor.download());
onPress(byId("redraw-face"), () => editor.act("redraw_face", say("agents.face.redrawn")));
onPress(byId("no-face"), () => set({ face: "none" }, "agents.face.removed"));
onPress(byId("no-portrait"), () => set({ portrait: null }, "agents.portrait.removed"));
onFiles(byId("portrait"), async ([file]) => {
  const portrait = file && (await editor.uploadPicture(file));
  if (portrait) set({ portrait }, "agents.portrait.added");
});
if (rollAtOnce) roll();
