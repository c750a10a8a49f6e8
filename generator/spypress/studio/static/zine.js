// The zine screen: what is previewed, what is inserted, and what is downloaded.

import { asList, CONTROLS } from "./controls.js";
import { all, button, byId, element, note, notify, onFiles, onPress, question, refill } from "./dom.js";
import { Editor } from "./editor.js";
import { holderAt, showValues } from "./fields.js";
import { printOptions, remembered } from "./options.js";
import { latest, tell } from "./server.js";
import { clearPages } from "./viewer.js";
import { say } from "./words.js";
import { chapterControls, cursorLine, fileOf, focusRow, TEXTS, withBlock } from "./zine-chapters.js";
import { addFiles } from "./zine-files.js";

const view = { part: "chapter", chapter: "", line: 1, leaf: null };
const area = byId("text");
const listed = () => asList(editor.draft.values.chapters);
let blocks;

function openChapter() {
  const names = listed().map(fileOf);
  return names.includes(view.chapter) ? view.chapter : (names[0] ?? "");
}

const editor = new Editor({
  strict: true,
  view: () => ({ ...view, chapter: openChapter() }),
  edited(values, path) {
    if (path === TEXTS) look({ part: "chapter", chapter: openChapter(), line: cursorLine(), leaf: null });
    else if (holderAt(path).closest("[data-shows]")) look({ part: "covers" });
    return values;
  },
  checked({ spare = [] }) {
    const putIn = (name) =>
      Object.assign(button(name, () => addChapters([name])), { ariaLabel: say("zines.chapters.put-in", { name }) });
    refill(byId("spare"), spare.length ? [element("span", {}, say("zines.chapters.spare")), ...spare.map(putIn)] : []);
    // A heading may have been retyped.
    if (!byId("chapters").contains(document.activeElement)) showValues(editor.draft.values, [holderAt("chapters")]);
  },
});

function look(changes) {
  Object.assign(view, changes);
  for (const chip of all("#parts button")) chip.ariaPressed = chip.value === view.part;
  byId("part-about").textContent = say(`zines.parts.${view.part}-about`);
}

function turnTo(chapter) {
  look({ part: "chapter", chapter, line: 1, leaf: null });
  showValues(editor.draft.values, [holderAt("chapters"), holderAt(TEXTS)]);
  byId("chapters").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  offerBlocks();
  editor.refresh();
}

chapterControls({
  values: () => editor.draft.values,
  open: openChapter,
  reveal: (chapter) => look({ chapter, line: 1, leaf: null }),
  press(action, at, name) {
    const to = at + ({ up: -1, down: 1 }[action] ?? 0);
    const [item, others] = [listed()[at], listed().toSpliced(at, 1)];
    view.chapter = openChapter();
    if (action === "open") turnTo(fileOf(item));
    else if (action === "remove") editor.change({ changes: { chapters: others } }, say("zines.chapters.removed", { name }));
    else editor.change({ changes: { chapters: others.toSpliced(to, 0, item) } });
    focusRow(Math.min(to, listed().length - 1), action === "remove" ? "open" : action);
  },
});

CONTROLS.colour = {
  read: () => byId("colour").value,
  show(holder, value) {
    CONTROLS.line.show(holder, value);
    showSwatch();
  },
  offer(holder, { usual }) {
    holder.dataset.usual = usual;
    showSwatch();
  },
};

function showSwatch() {
  // A canvas turns a colour's name into its code.
  const pen = element("canvas").getContext("2d");
  pen.fillStyle = byId("colour").value || holderAt("colour").dataset.usual;
  byId("swatch").value = pen.fillStyle;
}

byId("colour").addEventListener("input", showSwatch);
// A drag through the picker is one step to undo, not a hundred.
byId("swatch").addEventListener("input", (event) => event.stopPropagation());
byId("swatch").addEventListener("change", () => editor.change({ changes: { colour: byId("swatch").value } }));

function insert(block, name) {
  const [[text, start], chapter] = [withBlock(block), openChapter()];
  const texts = editor.draft.values[TEXTS];
  look({ part: "chapter", line: text.slice(0, start).split("\n").length, leaf: null });
  editor.change({ changes: { [TEXTS]: { ...texts, [chapter]: { ...texts[chapter], text } } } }, say("zines.insert.inserted", { name }));
  area.setSelectionRange(start + block.length, start + block.length);
  area.focus();
}

async function addChapters(names) {
  const said = say("zines.drop.added", { names: names.join(", ") });
  if (await editor.act("add_chapters", said, { view: { names } })) turnTo(names[0]);
}

const unsavedChapters = () => Object.keys(editor.draft.values[TEXTS] ?? {});

// `use` is given where any pictures went. Those that come with texts are already placed in them.
async function take(files, use) {
  if (!editor.draft.file) return notify(note(say("zines.drop.save-first")));
  const { texts, pictures, notes } = await addFiles(files, editor.draft.file, unsavedChapters());
  if (texts.length) await addChapters(texts);
  else if (pictures.length) use(pictures);
  else editor.refresh();
  byId("notice").append(...notes);
}

function showPictures(pictures) {
  const texts = Object.values(editor.draft.values[TEXTS] ?? {});
  const nameOf = (path) => path.split("/").at(-1);
  const isShown = (path) => texts.some(({ text }) => [path, encodeURI(path)].some((spelling) => text.includes(nameOf(spelling))));
  const fresh = area.hidden ? [] : pictures.filter((path) => !isShown(path));
  const up = "../".repeat(openChapter().split("/").length - 1);
  if (fresh.length) return insert(fresh.map((path) => `![](<${up}${path}>)`).join("\n\n"), fresh.join(", "));
  notify(note(say("zines.drop.added", { names: pictures.join(", ") })));
  editor.refresh();
}

const onCover = (key) => ([picture]) => {
  look({ part: "covers" });
  editor.change({ changes: { [key]: picture } }, say("zines.covers.chosen"));
};

// The cover whose fields were used last, for as long as the covers are in view.
let cover = "cover";
byId("form").addEventListener("focusin", ({ target }) => {
  if (target.closest("[data-shows=covers]")) {
    cover = target.closest("[data-path]")?.dataset.path.startsWith("back") ? "back_cover" : "cover";
  }
});
const isOnCovers = () =>
  Boolean(document.activeElement.closest("[data-shows=covers]")) ||
  (view.part === "covers" && document.activeElement !== area);

onFiles(byId("files"), (files) => take(files, isOnCovers() ? onCover(cover) : showPictures));
for (const chooser of all("[data-choose]")) {
  const { choose } = chooser.dataset;
  chooser.addEventListener("click", () => {
    const input = Object.assign(byId("picture"), { value: "" });
    input.onchange = () => take([...input.files], choose === "text" ? showPictures : onCover(choose));
    input.click();
  });
}

onPress(byId("new-chapter"), async () => {
  const report = await editor.act("new_chapter", say("zines.chapters.started"));
  if (!report) return;
  turnTo(report.chapter);
  area.setSelectionRange("# ".length, area.value.trimEnd().length);
  area.focus();
});

const showBlocks = () =>
  byId("block").replaceChildren(...blocks[byId("block-group").value].map(([words, text]) => new Option(words, text)));

// Agents are named from the open chapter's folder, so the menu is asked for afresh.
async function offerBlocks() {
  if (!byId("insert").open) return;
  const report = await editor.ask("block_menu");
  if (!report.groups) return tell(report);
  const was = byId("block-group").value;
  blocks = report.groups;
  byId("block-group").replaceChildren(...Object.keys(blocks).map((name) => new Option(name, name, false, name === was)));
  showBlocks();
}

byId("insert").addEventListener("toggle", offerBlocks);
byId("block-group").addEventListener("input", showBlocks);
onPress(byId("insert-block"), () => {
  const [chosen] = byId("block").selectedOptions;
  if (chosen) insert(chosen.value, chosen.text);
});

for (const chip of all("#parts button")) {
  chip.addEventListener("click", () => {
    look({ part: chip.value, leaf: null });
    clearPages();
    editor.refresh();
  });
}
byId("sheet").addEventListener("leaf", ({ detail }) => {
  view.leaf = detail;
  editor.refresh();
});
area.addEventListener("click", () => {
  if (view.part !== "chapter" || view.line === cursorLine()) return;
  look({ line: cursorLine(), leaf: null });
  editor.refresh();
});

const order = byId("order").content.firstElementChild;
const [target, flip] = all("select", order);
if ([...flip.options].some(({ value }) => value === remembered().backs)) flip.value = remembered().backs;

function showOrder() {
  // No shop binds one folded sheet.
  for (const shop of all("[data-shop]", order)) shop.disabled = ["mini", "pamphlet"].includes(editor.draft.values.size);
  if (target.selectedOptions[0].disabled) target.selectedIndex = 0;
  for (const field of all("[data-for]", order)) {
    field.hidden = field.querySelector("[name]").disabled = !field.dataset.for.split(" ").includes(target.value);
  }
}

const showLength = latest(async (outdated) => {
  const line = order.querySelector("[role=status]");
  const isShop = "shop" in target.selectedOptions[0].dataset;
  line.textContent = isShop ? say("zines.download.counting") : "";
  const report = isShop && (await editor.ask("shop_length", { view: { target: target.value } }, outdated));
  if (report && !outdated()) line.textContent = report.words ?? "";
});

target.addEventListener("input", () => (showOrder(), showLength()));
onPress(byId("download"), async () => {
  showOrder();
  showLength();
  const answer = question(say("zines.download.title"), order, say("zines.download.button"));
  target.focus();
  if (!(await answer)) return;
  const { backs, style = "", ...chosen } = Object.fromEntries(all("[name]:enabled", order).map(({ name, value }) => [name, value]));
  await editor.download("download", { view: chosen, printing: { ...printOptions(), backs, style } });
});

look({});
await editor.start();
