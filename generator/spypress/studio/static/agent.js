// The agent screen: points left, a random agent, the face and the download.

import { all, byId, element, onFiles, onPress, question } from "./dom.js";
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
  const { draft } = editor;
  if (draft.file && draft.unsaved) {
    const about = element("p", {}, say("agents.roll-unsaved", { file: draft.file }));
    if (!(await question(say("agents.roll"), about, say("agents.save-and-roll")))) return;
    await editor.save();
    if (draft.unsaved) return;
  }
  const report = await editor.ask("roll");
  if (!report.changes) return editor.refuse(report, say("form.not-done"));
  // Nothing of the last person is kept, and somebody else must not take a saved agent's place.
  const { file, values } = draft;
  const changes = { ...report.changes, house_rules: values.house_rules, player: file ? null : values.player };
  const said = say(file ? "agents.rolled-new" : "agents.rolled", { name: changes.name, file });
  editor.change({ values: {}, changes, kept: {}, asNew: Boolean(file) }, said);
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
