// A convention's room: a sign-up sheet shown seated, then saved, and every table's kit.

import { all, byId, element, note, notify, onFiles, onPress, question, whileBusy } from "./dom.js";
import { bindFields, showValues } from "./fields.js";
import { printOptions } from "./options.js";
import { showProblems } from "./problems.js";
import { choicesIn, copyOf, showPlan } from "./review.js";
import { ask, download, latest, tell, upload } from "./server.js";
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
  for (const selector of selectors) form.querySelector(selector).replaceWith(page.querySelector(selector) ?? "");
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
  if (target.name && target.name !== "title" && !target.closest("[data-path]")) plan();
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

async function move({ move: agent, name, from }) {
  const others = all("[data-night]").filter(({ dataset }) => dataset.night !== from);
  const menu = element("select", {}, ...others.map(({ dataset }) => new Option(dataset.name, dataset.night)));
  if (from) menu.append(new Option(say("rooms.not-coming"), ""));
  if (!menu.length) return notify(note(say("rooms.no-free-seat")));
  const field = element("label", { className: "field" }, say("rooms.move-to"), menu);
  if (!(await question(say("rooms.move-title", { name }), field, say("rooms.move")))) return;
  const report = await ask("move_player", { file: savedAs, agent, night: menu.value });
  if (!report.ok) return tell(report);
  await replaceFrom(location.href, ["#seated"]);
  notify(note(say(menu.value ? "rooms.moved" : "rooms.has-dropped", { name })));
  all("[data-move]").find(({ dataset }) => dataset.name === name)?.focus();
}

async function rename() {
  const { name } = byId("rename").dataset;
  const typed = element("input", { type: "text", value: name, dir: "auto", required: true });
  const field = element("label", { className: "field" }, say("list.new-name"), typed);
  if (!(await question(say("list.rename-title", { name }), field, say("list.rename")))) return;
  const report = await ask("rename_room", { file: savedAs, title: typed.value });
  report.ok ? location.replace(`/room?${new URLSearchParams({ file: report.file })}`) : tell(report);
}

async function remove() {
  const { users = [] } = await ask("room_users", { file: savedAs });
  const inUse = users.length && say("list.in-use", { names: users.join(", ") });
  const warning = element("p", {}, [inUse, say("rooms.delete-about")].filter(Boolean).join(" "));
  if (!(await question(say("list.delete-title", byId("rename").dataset), warning, say("list.delete")))) return;
  const report = await ask("delete_room", { file: savedAs });
  report.ok ? location.replace("/nights") : tell(report);
}

function offerSettings() {
  let values = JSON.parse(byId("settings").textContent);
  showValues(values);
  bindFields(() => values, (changed) => (values = changed));
  onPress(byId("save-settings"), async () => {
    const report = await ask("change_settings", { file: savedAs, values });
    showProblems(report.problems);
    notify(note(say(report.ok ? "rooms.settings-saved" : "form.not-done")));
  });
}

if (savedAs) {
  onPress(byId("download"), () => download("download", { file: savedAs, printing: printOptions() }));
  onPress(byId("packets"), () => download("download", { file: savedAs, printing: printOptions(), target: "players" }));
  onPress(byId("rename"), rename);
  onPress(byId("delete"), remove);
  form.addEventListener("click", ({ target }) => {
    const pressed = target.closest("[data-move]");
    if (pressed) whileBusy(pressed, () => move(pressed.dataset));
  });
  offerSettings();
}
