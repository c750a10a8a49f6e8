// The lists of agents and of nights: unsaved work to pick up, and files to import.

import { all, byId, element, note, onFiles, problemNote } from "./dom.js";
import { upload } from "./server.js";
import { unsavedDrafts } from "./unsaved.js";

const { kind } = document.body.dataset;

function showUnsaved() {
  const listed = all("[data-file]").map((link) => link.dataset.file);
  const row = ({ file, game, values }) => {
    // Work on a file that has since gone can still be opened, and saved as a copy.
    const query = listed.includes(file) ? { file } : file ? { game, rescue: file } : { game };
    const href = `/${kind}?${new URLSearchParams(query)}`;
    const name = values.name ?? values.title ?? file ?? `A new ${kind}`;
    const link = element("a", { href, className: "button quiet" }, "Carry on");
    return note(`${name} has unsaved changes.`, link);
  };
  byId("unsaved").replaceChildren(...unsavedDrafts(kind).map(row));
}

function outcome(file, report) {
  const names = (isNew) =>
    (report.agents ?? []).filter((agent) => agent.new === isNew).map(({ name }) => name);
  const said = [
    names(true).length && `Imported ${names(true).join(", ")}.`,
    names(false).length && `Already here: ${names(false).join(", ")}.`,
    !report.ok && "Nothing was imported.",
  ];
  const summary = note(`${file.name}: ${said.filter(Boolean).join(" ")}`);
  return [summary, ...report.problems.map((problem) => problemNote(problem))];
}

async function importFiles(files) {
  const notes = [];
  for (const file of files) {
    byId("imported").replaceChildren(...notes, note(`Reading ${file.name}…`));
    notes.push(...outcome(file, await upload("agents", file)));
  }
  byId("imported").replaceChildren(...notes);
  const page = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
  byId("games").replaceWith(page.getElementById("games"));
  byId("drop").scrollIntoView({ block: "nearest" });
}

addEventListener("pageshow", showUnsaved);
if (byId("import")) onFiles(byId("import"), importFiles);
