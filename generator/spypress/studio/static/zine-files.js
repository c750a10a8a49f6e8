// Texts and pictures, copied into a zine's folder.

import { element, note, notify, problemNote, question } from "./dom.js";
import { upload } from "./server.js";
import { say } from "./words.js";

const isText = ({ name }) => /\.(md|markdown|docx)$/i.test(name);
// A dropped folder looks like a file, but cannot be read.
const isFolder = (file) => file.stream().getReader().read().then(() => false, () => true);
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

// With no `manifest`, the first text starts a folder. `notes` tell what was refused or renamed.
// `taken` are the names of chapters that may have no file yet.
export async function addFiles(files, manifest, taken = []) {
  const [texts, pictures, notes] = [[], [], []];
  // Texts go first, since they say where their pictures belong.
  for (const file of files.toSorted((a, b) => isText(b) - isText(a) || inOrder(a.name, b.name))) {
    if (await isFolder(file)) {
      notes.push(note(say("zines.drop.folder", { name: file.name })));
      continue;
    }
    if (!manifest && !isText(file)) continue;
    notify(note(say("zines.drop.reading", { name: file.name })));
    const send = (more) => upload("add_file", file, { file: manifest ?? "", taken: taken.join("\n"), ...more });
    let report = await send();
    if (report.is_revised) {
      const about = element("p", {}, say("zines.drop.replace-about"));
      const yes = await question(say("zines.drop.replace-title", file), about, say("zines.drop.replace"));
      report = await send({ earlier: yes ? "replace" : "keep" });
      if (yes && report.ok) notes.push(note(say("zines.drop.replaced", file)));
    }
    notes.push(...report.problems.map((problem) => problemNote(problem)));
    if (!report.ok) continue;
    const { reference, renamed } = report;
    if (renamed) notes.push(note(say("zines.drop.renamed", { name: file.name, reference })));
    (isText(file) ? texts : pictures).push(reference);
    manifest = report.file;
  }
  notify();
  return { manifest, texts, pictures, notes };
}
