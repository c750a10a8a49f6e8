// Next week's night: what it would change, and then on to its editor.

import { byId, onPress } from "./dom.js";
import { choicesIn, showPlan } from "./review.js";
import { ask, latest, tell } from "./server.js";

const form = byId("form");

function call() {
  const chosen = Object.entries(choicesIn(form)).filter(([name, value]) => name.startsWith("status ") && value);
  const statuses = Object.fromEntries(chosen.map(([name, value]) => [name.slice("status ".length), value]));
  return { file: form.dataset.file, ...choicesIn(form), statuses };
}

const plan = latest(async (outdated) => {
  form.ariaBusy = true;
  const report = await ask("plan_next", call());
  if (outdated()) return;
  showPlan(byId("plan"), report.html);
  tell(report);
  byId("make").hidden = !report.ok;
  if (report.ok) [byId("choices").hidden, byId("replacing").hidden] = [false, !report.can_replace];
  if (report.ok && byId("returning").length === 1) {
    byId("returning").append(...report.returning.map(([id, words]) => new Option(words, id)));
  }
  form.ariaBusy = false;
});

form.addEventListener("change", plan);
// Also on coming back from setting an agent's status.
addEventListener("pageshow", ({ persisted }) => persisted && plan());
onPress(byId("make"), async () => {
  const report = await ask("make_next", call());
  if (!report.ok) return tell(report);
  byId("make").hidden = true;
  location.assign(`/night?${new URLSearchParams({ file: report.file })}`);
});
plan();
