// Blank sheets, and a printer's calibration.

import { all, byId, note, notify, onPress } from "./dom.js";
import { bindFields } from "./fields.js";
import { onOptions, printOptions } from "./options.js";
import { goToFirstError, showProblems } from "./problems.js";
import { ask, download, latest, tell } from "./server.js";
import { setBusy, showPages } from "./viewer.js";

const chips = all("#sheets button");
let [sheet, values] = [chips[0].value, {}];
const call = () => ({ game: document.body.dataset.game, sheet, values, printing: printOptions() });

const preview = latest(async (outdated) => {
  const report = await ask("preview", call());
  if (outdated()) return;
  if (!report.ok) tell(report);
  showPages(report, !report.ok && "none");
  setBusy(false);
});

const showCalibration = latest(async () => {
  const { in_force } = await ask("calibration", call());
  byId("in-force").hidden = !in_force;
  byId("in-force").firstChild.textContent = in_force ?? "";
});

function refresh() {
  showCalibration();
  const flips = printOptions().backs.endsWith("edge");
  [byId("steps").hidden, byId("needs-flip").hidden] = [!flips, flips];
  for (const chip of chips) chip.ariaPressed = chip.value === sheet;
  setBusy(true);
  preview();
}

for (const chip of chips) onPress(chip, () => ((sheet = chip.value), refresh()));
bindFields(() => values, (changed) => (values = changed));
onOptions(refresh);
onPress(byId("one-sheet"), () => download("one_sheet", call()));
onPress(byId("all-sheets"), () => download("all_sheets", call()));
onPress(byId("test-page"), () => download("test_page", call()));
onPress(byId("save-readings"), async () => {
  const report = await ask("save_readings", call());
  showProblems(report.problems);
  notify(...(report.ok ? [note(report.summary)] : []));
  goToFirstError();
  showCalibration();
});
onPress(byId("remove-calibration"), async () => {
  const report = await ask("remove_calibration", call());
  report.ok ? notify(note(report.summary)) : tell(report);
  showCalibration();
});
refresh();
