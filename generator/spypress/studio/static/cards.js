// The list of cards. A spreadsheet that is dropped here opens as new cards.

import { byId, note, onFiles } from "./dom.js";
import "./listing.js";
import { onlyFile, readSpreadsheet } from "./spreadsheet.js";
import { ofThisTab } from "./storage.js";
import { say } from "./words.js";

onFiles(
  byId("import"),
  onlyFile(async (file) => {
    const read = await readSpreadsheet(file);
    if (!read) return;
    if (ofThisTab.set("spreadsheet", read)) location.assign("/card-file");
    else byId("imported").replaceChildren(note(say("cards.import.too-large")));
  }),
);
