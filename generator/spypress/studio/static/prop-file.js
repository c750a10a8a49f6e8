// A file of props: each kind's own fields, and words blacked out by selecting them.

import { barAround, barsIn, blackedOut, lifted } from "./bars.js";
import { plain } from "./controls.js";
import { all, byId, element, note, notify, onFiles, onPress } from "./dom.js";
import "./facts.js";
import { PieceEditor, allRows, enter, entryOf, unfold } from "./pieces.js";
import "./plans.js";
import { say } from "./words.js";

const TYPES = JSON.parse(byId("types").textContent);
const NOT_WORDS = ["type", "face", "portrait", "picture", "copies", "grid", "doors"];
const asked = location.hash.slice(1);
const firstType = Object.hasOwn(TYPES, asked) ? asked : "memo";
const columnOf = (field) => field.closest("[data-column]")?.dataset.column;
const takesBars = (field) => field.matches(".row :is(input, textarea)") && !NOT_WORDS.includes(columnOf(field));
let lastField;

// What another kind left in a field stays in sight, beside its problem, until it is removed.
function showFields(row) {
  const type = TYPES[plain(row.item.type ?? "").toLowerCase()] ?? { fields: {} };
  const cells = new Map(all(".more > .cell", row).map((cell) => [cell.dataset.column, cell]));
  for (const [key, cell] of cells) {
    cell.hidden = !(key in type.fields || key in row.item || cell.matches(":focus-within"));
  }
  if (row.shownType !== type) {
    row.shownType = type;
    const order = new Set([type.needs, ...Object.keys(type.fields)]);
    for (const key of order) cells.get(key)?.parentElement.append(cells.get(key));
    for (const [key, cell] of cells) {
      cell.classList.toggle("needed", key === type.needs);
      if (cell.querySelector(":scope > label")) entryOf(row, key).ariaRequired = key === type.needs;
    }
  }
  row.querySelector(".gist").textContent = plain(row.item[type.needs === "grid" ? "title" : type.needs] ?? "");
}

function put(field, { text, start, end }) {
  enter(field, text);
  field.focus();
  field.setSelectionRange(start, end);
}

// Under each field, its hidden words, each of which lifts its own bar.
function showBars(row) {
  for (const cell of all(".more > .cell", row)) {
    const fields = all("input, textarea", cell).filter(takesBars);
    const chips = fields.flatMap((field) =>
      barsIn(field.value).map((bar) => {
        const title = say("props.bars.lift", bar);
        const onclick = () => put(field, lifted(field.value, bar));
        return element("button", { type: "button", title, ariaLabel: title, onclick }, element("bdi", {}, bar.words));
      }),
    );
    cell.querySelector(".bars")?.remove();
    if (chips.length) cell.append(element("div", { className: "bars" }, ...chips));
  }
}

function toggleBar(field) {
  const { value, selectionStart: start, selectionEnd: end } = field ?? {};
  const bar = field && barAround(value, start, end);
  const changed = bar ? lifted(value, bar) : field && blackedOut(value, start, end);
  if (changed) put(field, changed);
  else notify(note(say("props.bars.select")));
}

const editor = new PieceEditor({
  fresh: (values) => ({ ...values, props: [{ type: firstType }] }),
  // A prop that has only just been added is not scolded for being blank.
  checked(report) {
    const { props = [] } = editor.draft.values;
    const isBlank = ([key, at]) => key === "props" && Object.keys(props[at] ?? {}).join() === "type";
    if (!editor.strict) report.problems = report.problems.filter(({ field }) => !isBlank(field.split(".")));
  },
  dress(row) {
    showFields(row);
    showBars(row);
  },
  added(row) {
    allRows().forEach((other) => unfold(other, other === row));
    enter(entryOf(row, "type"), firstType);
  },
});
await editor.start();
unfold(allRows()[0]);

const rows = byId("pieces");
rows.addEventListener("focusin", ({ target }) => takesBars(target) && (lastField = target));
// So that the words stay visibly selected.
rows.addEventListener("mousedown", (event) => event.target.closest("[data-black-out]") && event.preventDefault());
rows.addEventListener("click", ({ target }) => {
  const row = target.closest(".row");
  if (target.closest("[data-black-out]")) toggleBar(row.contains(lastField ?? null) ? lastField : undefined);
  if (target.closest(".gist")) row.querySelector("[data-more]").click();
});
rows.addEventListener("keydown", (event) => {
  const { ctrlKey, metaKey, altKey, key, target } = event;
  if (!(ctrlKey || metaKey) || altKey || key.toLowerCase() !== "b" || !takesBars(target)) return;
  event.preventDefault();
  toggleBar(target);
});
onFiles(byId("dropped"), ([file]) => file && editor.dropPicture(file, editor.current?.item.type === "photograph" ? "picture" : "portrait"));
onPress(byId("download"), () => editor.download());
