// The list of zines, and the three ways to start one.

import { byId, element, note, notify, onFiles, question, whileBusy } from "./dom.js";
import { refreshList } from "./listing.js";
import { ask, tell } from "./server.js";
import { say } from "./words.js";
import { addFiles } from "./zine-files.js";

const addressOf = ({ file }) => `/zine?${new URLSearchParams({ file })}`;
const open = (report) => (report.ok ? location.assign(addressOf(report)) : tell(report));

const STARTS = {
  async blank() {
    const typed = element("input", { type: "text", dir: "auto", required: true });
    const field = element("label", { className: "field" }, say("zines.ask-title"), typed);
    if (await question(say("zines.new"), field, say("zines.begin"))) open(await ask("start", { title: typed.value }));
  },
  bundled: async () => open(await ask("start_from_bundled", {})),
};

addEventListener("click", ({ target, detail }) => {
  const pressed = target.closest("[data-start]");
  if (pressed && detail < 2) whileBusy(pressed, STARTS[pressed.dataset.start]);
});

onFiles(byId("files"), async (files) => {
  const { manifest, notes } = await addFiles(files);
  if (!manifest) return notify(...(notes.length ? notes : [note(say("zines.drop.no-text"))]));
  const report = await ask("adopt", { file: manifest });
  if (!report.ok) return tell(report, ...notes);
  if (!notes.length) return open(report);
  // Leaving the page would hide what was refused.
  notify(...notes, element("a", { href: addressOf(report), className: "button" }, say("zines.drop.open")));
  await refreshList();
});
