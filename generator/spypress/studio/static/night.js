// The night screen: the table, what is drawn, the secrets and the parts of the kit.

import { asList, valueAt, withValue } from "./controls.js";
import { byId, element, note, notify, onPress, refill } from "./dom.js";
import { Editor } from "./editor.js";
import { holderAt, showValues } from "./fields.js";
import { KitParts } from "./kit-parts.js";
import { remember, remembered } from "./options.js";
import { PartChips } from "./part-chips.js";
import { clearPages } from "./viewer.js";
import { say } from "./words.js";

const chips = new PartChips(() => editor.refresh());
const view = Object.assign(chips.view, { reveal: false });
let seen = [];
let parts = [];
let isMadeUpTyped = false;

const editor = new Editor({
  strict: true,
  view: () => ({ ...view }),
  fresh: (values) => withValue(values, "paper", remembered().paper),
  edited(values, path) {
    if (path === "paper") remember("paper", values.paper ?? "");
    // Where only one plays, choosing who it is replaces any made-up agent.
    if (path === "agents" && byId("agents").dataset.type === "radio") return withValue(values, "pregenerate", null);
    // In a new night, one's own agents take the made-up ones' seats until a number is typed for those.
    isMadeUpTyped ||= path === "pregenerate";
    const joined = asList(values.agents).length - asList(editor.draft.values.agents).length;
    if (joined < 1 || isMadeUpTyped || editor.draft.file || !Number(values.pregenerate)) return values;
    byId("pregenerate").value = Math.max(values.pregenerate - joined, 0);
    return withValue(values, "pregenerate", byId("pregenerate").value);
  },
  checked(report) {
    const { values } = editor.draft;
    showTeam(report.team ?? [], report.madeUp ?? 0);
    holderAt("agents").listed = report.listed;
    showValues(values, [holderAt("agents")]);
    if (byId("nobody-saved")) byId("nobody-saved").hidden = Boolean(values.agents);
    // A choice with nobody to choose among, such as the leader without a tie, is not asked.
    for (const [path, choices] of Object.entries(report.choices ?? {})) {
      if (byId(path)?.matches("select")) holderAt(path).hidden = !choices.length && !byId(path).value;
    }
    if (report.kitParts) kitParts.show(report.kitParts);
    if ("isDrawn" in report) showDrawing(report.isDrawn, values);
    const facts = (report.drawn ?? []).flatMap(([head, words]) => [
      element("h3", { dir: "auto" }, head),
      element("p", { dir: "auto" }, words),
    ]);
    if (byId("drawn")) refill(byId("drawn"), facts);
    if (byId("plan")) byId("plan").textContent = report.plan ?? "";
    if (report.redrawn) notify(note(say("nights.redrawn")));
    if (report.parts?.length) parts = report.parts;
    showParts();
  },
});

const kitParts = new KitParts(editor);

// What is for a drawn mission is hidden while the night has another, unless it has a value.
function showDrawing(isDrawn, values) {
  if (byId("draw")) byId("draw").hidden = !isDrawn;
  for (const path of ["assignment", "secrets.villain", "secrets.scheme"].filter(holderAt)) {
    holderAt(path).hidden = !isDrawn && !valueAt(values, path);
  }
}

function showTeam(lines, madeUp) {
  const row = ({ name, about, leads, titles }, at) =>
    element(
      "li",
      {},
      element("b", { dir: "auto" }, name),
      element("em", {}, [about, at >= lines.length - madeUp && say("nights.made-up")].filter(Boolean).join(", ")),
      leads && element("span", { className: "tag" }, leads),
      element("span", { className: "titles" }, titles),
    );
  refill(byId("team-lines"), lines.map(row));
  byId("roll").hidden = !madeUp;
}

const showParts = () => chips.show(parts.filter(({ secret }) => view.reveal || !secret));

byId("reveal").addEventListener("click", () => {
  view.reveal = !view.reveal;
  byId("reveal").ariaExpanded = view.reveal;
  byId("reveal").textContent = say(view.reveal ? "nights.hide" : "nights.show");
  byId("secrets").hidden = !view.reveal;
  if (byId("secrets").contains(byId("drawn"))) byId("drawn").replaceChildren();
  if (parts.some(({ name, secret }) => secret && name === view.part)) clearPages();
  notify();
  showParts();
  editor.refresh();
});

async function drawAgain() {
  const report = await editor.act("draw_again", say("nights.drawn-again"), { view: { ...view, seen } });
  if (report) seen = report.seen;
}

if (byId("draw")) onPress(byId("draw"), drawAgain);
onPress(byId("roll"), () => editor.act("other_agents", say("nights.others-made")));
onPress(byId("afresh"), () => editor.act("draw_afresh", say("nights.drawn-afresh")));
onPress(byId("download"), () => editor.download());
onPress(byId("packets"), () => editor.download("download_packets"));
onPress(byId("next-night"), () => {
  const { file, unsaved } = editor.draft;
  if (!file || unsaved) return notify(note(say("next.save-first")));
  location.assign(`/next-night?${new URLSearchParams({ file })}`);
});

await editor.start();
