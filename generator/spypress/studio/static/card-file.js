// One's own cards: the table, its icons and pictures, and rows from a spreadsheet.

import { cardOptions, onCardOptions, printing } from "./card-options.js";
import { byId, onFiles, onPress } from "./dom.js";
import "./facts.js";
import { pickIcon, showIcons } from "./icon-picker.js";
import { PieceEditor, enter, entryOf } from "./pieces.js";
import { onlyFile, readSpreadsheet, showImported } from "./spreadsheet.js";
import { ofThisTab } from "./storage.js";
import { say } from "./words.js";

const editor = new PieceEditor({
  view: cardOptions,
  checked: showIcons,
  dress(row, number) {
    const art = row.querySelector("[data-icon]");
    art.title = art.ariaLabel = say("cards.icons.for-row", { row: number });
    art.firstElementChild.dataset.iconName = row.item.icon ?? "";
  },
});
await editor.start();

function addRows({ name, rows }) {
  const { cards = [], title } = editor.draft.values;
  const unnamed = !cards.length && title === say("cards.untitled");
  const changes = { cards: [...cards, ...rows], title: unnamed ? name.replace(/\.[^.]*$/, "") : title };
  editor.strict = true;
  editor.change({ changes }, say("cards.import.done", { name, count: rows.length }));
}

async function takeFile(file) {
  if (file.type.startsWith("image/")) {
    if (editor.showing === "back") return editor.putPicture(file, () => byId("back.picture"));
    return editor.dropPicture(file, "picture");
  }
  const read = await readSpreadsheet(file);
  if (read) addRows(read);
}

byId("pieces").addEventListener("click", ({ target }) => {
  if (target.closest("[data-icon]")) pickIcon((name) => enter(entryOf(editor.current, "icon"), name));
});
byId("form").addEventListener("focusin", ({ target }) => {
  if (target.id.startsWith("back")) editor.show("back");
  else if (target.closest(".row")) editor.show("front");
});
onPress(byId("back-picture"), () =>
  editor.askForPicture((file) => editor.putPicture(file, () => byId("back.picture"))),
);
onPress(byId("download"), () => editor.download("download", { printing: printing() }));
onCardOptions(editor.refresh);
onFiles(byId("import"), onlyFile(takeFile));

const dropped = ofThisTab.get("spreadsheet");
if (dropped) {
  ofThisTab.remove("spreadsheet");
  addRows(dropped);
  showImported(dropped.problems);
}
