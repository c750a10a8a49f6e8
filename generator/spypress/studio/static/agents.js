// The list of agents: files to import, what they would change, and the way back.

import { button, byId, element, note, onFiles, problemNote } from "./dom.js";
import { refreshList } from "./listing.js";
import { choicesIn, copyOf, showPlan } from "./review.js";
import { ask, latest, upload } from "./server.js";
import { say } from "./words.js";

const problemsOf = (report) => report.problems.map((problem) => problemNote(problem));

function outcome(file, report) {
  const named = (key, names = []) => names.length && say(key, { names: names.join(", ") });
  const said = [
    named("agents.import.done", report.added),
    named("agents.import.updated", report.updated),
    named("form.carried", report.carried),
    named("agents.import.here", report.unchanged),
    !report.written && say("agents.import.nothing"),
  ];
  async function undo() {
    const undone = await ask("undo_import", { written: report.written, remembered: report.remembered });
    if (!undone.ok) return summary.after(...problemsOf(undone));
    summary.replaceChildren(element("span", {}, say("agents.import.undone", file)));
    byId("import").focus();
    await refreshList();
  }
  const wayBack = report.written?.length && button(say("page.undo"), undo);
  const summary = note(`${file.name}: ${said.filter(Boolean).join(" ")}`, wayBack);
  return [summary, ...problemsOf(report)];
}

// Gives the report of the import, once the user has agreed to it or left it.
function review(file, first, place) {
  const form = element("form", { className: "review" });
  const send = (more) => upload("import_file", file, { ...choicesIn(form), reviewing: 1, ...more });
  place.replaceChildren(form);
  showPlan(form, first.html);
  form.querySelector("h3").focus();
  return new Promise((done) => {
    const planAgain = latest(async (outdated) => {
      form.ariaBusy = true;
      const report = await send();
      if (outdated()) return;
      form.ariaBusy = false;
      report.html ? showPlan(form, report.html) : done(report);
    });
    form.addEventListener("change", planAgain);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.ariaBusy === "true") return;
      if (!event.submitter.value) return done({ problems: [] });
      form.ariaBusy = true;
      const report = await send({ agreed: event.submitter.value });
      form.ariaBusy = false;
      if (!report.html) return done(report);
      showPlan(form, report.html);
      form.prepend(note(say("agents.import.moved-on")));
    });
  });
}

async function importFile(dropped) {
  const place = element("div", {}, note(say("agents.import.reading", dropped)));
  byId("imported").append(place);
  const file = await copyOf(dropped).catch(() => dropped);
  let report = await upload("import_file", file);
  const reviewed = Boolean(report.html);
  if (reviewed) report = await review(file, report, place);
  place.replaceChildren(...outcome(file, report));
  await refreshList();
  if (reviewed) (place.querySelector("button") ?? byId("import")).focus();
  place.scrollIntoView({ block: "nearest" });
}

// One at a time, since each may change the agents with whom the next is compared.
let queue = Promise.resolve();
onFiles(byId("import"), (files) => {
  for (const file of files) queue = queue.then(() => importFile(file));
});
