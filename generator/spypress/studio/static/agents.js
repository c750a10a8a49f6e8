// The list of agents: files to import.

import { byId, note, onFiles, problemNote } from "./dom.js";
import { refreshList } from "./listing.js";
import { upload } from "./server.js";
import { say } from "./words.js";

function outcome(file, report) {
  const named = (key, isNew) => {
    const names = (report.agents ?? []).filter((it) => it.new === isNew).map(({ name }) => name);
    return names.length && say(key, { names: names.join(", ") });
  };
  const said = [
    named("agents.import.done", true),
    named("agents.import.here", false),
    !report.ok && say("agents.import.nothing"),
  ];
  const summary = note(`${file.name}: ${said.filter(Boolean).join(" ")}`);
  return [summary, ...report.problems.map((problem) => problemNote(problem))];
}

onFiles(byId("import"), async (files) => {
  const notes = [];
  for (const file of files) {
    byId("imported").replaceChildren(...notes, note(say("agents.import.reading", file)));
    notes.push(...outcome(file, await upload("import_file", file)));
  }
  byId("imported").replaceChildren(...notes);
  await refreshList();
  byId("drop").scrollIntoView({ block: "nearest" });
});
