// Unsaved work to pick up, from any tab.

import { all, button, byId, element, note, notify } from "./dom.js";
import { rescued } from "./draft.js";
import { lasting } from "./storage.js";
import { say } from "./words.js";

const { kind: shownKind } = document.body.dataset;

function row({ key, kind, file, game, values, title }) {
  // Work on a file that has since gone can still be opened, and saved as a copy.
  const exists = all("[data-file]").some(({ dataset }) => dataset.file === file);
  const query = new URLSearchParams({ ...(exists ? { file } : { game }), draft: key });
  const name = title ?? values.name ?? file ?? say("list.untitled");
  const link = element("a", { href: `/${kind}?${query}`, className: "button quiet" });
  link.append(say("list.carry-on"));
  const discard = () => {
    const was = lasting.get(key);
    const undo = () => (lasting.set(key, was), notify(), showUnsaved());
    lasting.remove(key);
    notify(note(say("list.discarded", { name }), button(say("page.undo"), undo)));
    showUnsaved();
  };
  return note(say("list.unsaved", { name }), link, button(say("list.discard"), discard));
}

export function showUnsaved() {
  const drafts = rescued().filter(({ kind }) => !shownKind || kind === shownKind);
  byId("unsaved").replaceChildren(...drafts.map(row));
}

addEventListener("pageshow", showUnsaved);
addEventListener("storage", showUnsaved);
showUnsaved();
