// A convention's room: a sign-up sheet shown seated, then saved, and every table's kit.

import { byId, note, notify, onFiles, onPress, whileBusy } from "./dom.js";
import { printOptions } from "./options.js";
import { choicesIn, copyOf, showPlan } from "./review.js";
import { download, latest, tell, upload } from "./server.js";
import { say } from "./words.js";

const form = byId("form");
const savedAs = form.elements.file.value;
let sheet;

function show(report) {
  report.html ? notify() : tell(report);
  showPlan(byId("plan"), report.html);
}

const plan = latest(async (outdated) => {
  if (!sheet) return;
  form.ariaBusy = true;
  notify(note(say("rooms.reading", sheet)));
  const report = await upload("seat", sheet, choicesIn(form));
  if (outdated()) return;
  show(report);
  form.ariaBusy = false;
});

async function agree() {
  const report = await upload("seat", sheet, { ...choicesIn(form), agreed: 1 });
  if (report.ok) sheet = undefined;
  if (report.ok && !savedAs) {
    byId("agree").hidden = true;
    return location.replace(`/room?${new URLSearchParams({ file: report.file })}`);
  }
  if (report.ok) await replaceFrom(location.href, ["#seated"]);
  show(report);
  byId("plan").querySelector("[tabindex]")?.focus();
}

async function replaceFrom(address, selectors) {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  for (const it of selectors) form.querySelector(it).replaceWith(page.querySelector(it) ?? "");
}

// The page is not left, so that a sheet which has been dropped stays.
async function changeGame(game) {
  const [address, { title, same_mission }] = [`/room?${new URLSearchParams({ game })}`, choicesIn(form)];
  await replaceFrom(address, [".heading", ".toolbar"]);
  history.replaceState(null, "", address);
  form.elements.title.value = title;
  form.elements.same_mission.checked = Boolean(same_mission);
  document.body.dataset.game = game;
  byId("plan").replaceChildren();
  byId("game").focus();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("change", async ({ target }) => {
  if (target.id === "game") await whileBusy(form, () => changeGame(target.value));
  // Leaving the name for the Save button must not take that button away.
  if (target.name && target.name !== "title") plan();
});
form.addEventListener("click", ({ target }) => {
  if (target.id === "agree" && form.ariaBusy !== "true") whileBusy(target, agree);
});
onFiles(byId("sheet"), async ([file]) => {
  if (!file) return;
  sheet = await copyOf(file).catch(() => file);
  byId("plan").replaceChildren();
  await plan();
  byId("plan").scrollIntoView({ block: "nearest" });
});
if (savedAs) {
  onPress(byId("download"), () => download("download", { file: savedAs, printing: printOptions() }));
}
