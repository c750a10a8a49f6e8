// A spreadsheet of cards, read by the studio into rows.

import { byId, note, problemNote } from "./dom.js";
import { upload } from "./server.js";
import { say } from "./words.js";

export const showImported = (problems) => byId("imported").replaceChildren(...problems.map((problem) => problemNote(problem)));

// Gives `name`, `rows` and `problems`, or undefined if it was refused.
export async function readSpreadsheet(file) {
  byId("imported").replaceChildren(note(say("cards.import.reading", { name: file.name })));
  const { ok, rows, problems } = await upload("spreadsheet", file);
  showImported(problems);
  if (problems.length) byId("imported").scrollIntoView({ block: "nearest" });
  return ok ? { name: file.name, rows, problems } : undefined;
}

// Several files at once are refused whole, so that none is passed over unsaid.
export const onlyFile = (take) => (files) => {
  if (files.length > 1) byId("imported").replaceChildren(note(say("cards.import.one")));
  else if (files.length) take(files[0]);
};
