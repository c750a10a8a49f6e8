// Rows of cards or props: which is previewed, which are unfolded, and their pictures.

import { CONTROLS } from "./controls.js";
import { all, byId } from "./dom.js";
import { Editor } from "./editor.js";
import { say } from "./words.js";

const holder = byId("pieces");
const { screen } = document.body.dataset;
export const allRows = () => all(".rows > .row", holder);
// An empty row is not among the values.
const filledRows = () => allRows().filter((row) => Object.keys(row.item).length);
export const entryOf = (row, column) => row.querySelector(`[data-column=${column}] :is(input, textarea, select)`);

// As if it were typed, but as a step of its own.
export function enter(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function unfold(row, open = true) {
  row.classList.toggle("open", open);
  row.querySelector("[data-more]").ariaExpanded = open;
}

CONTROLS.game = {
  read: (field) => (document.body.dataset.game = CONTROLS.choice.read(field)),
  show(field, value) {
    CONTROLS.choice.show(field, value ?? byId("game")[0].value);
    document.body.dataset.game = byId("game").value;
  },
};

export class PieceEditor extends Editor {
  #current;
  #previewed = 0;
  #show = byId("show").firstElementChild.value;
  #takePicture;

  // `dress` brings a row's own parts up to date, given its number; `added` is given a new row.
  constructor({ dress, added = () => {}, view = () => ({}), ...more }) {
    super({ ...more, view: () => ({ row: this.#place(), show: this.#show, ...view() }) });
    let numbered;
    const dressAll = () =>
      allRows().forEach((row, at) => {
        if (row.dressed?.item === row.item && row.dressed.at === at) return;
        row.dressed = { item: row.item, at };
        const more = row.querySelector("[data-more]");
        more.title = more.ariaLabel = say(`${screen}.more`, { row: at + 1 });
        dress(row, at + 1);
      });
    CONTROLS.pieces = {
      read() {
        dressAll();
        // Numbering hundreds of rows takes too long to do at every key.
        if (numbered === filledRows().length) return allRows().map((row) => row.given);
        numbered = filledRows().length;
        return CONTROLS.rows.read(holder);
      },
      show: (_, value) => {
        numbered = undefined;
        this.#keepingPlace(() => CONTROLS.rows.show(holder, value?.length ? value : [{}]));
        dressAll();
      },
      press: (_, pressed) => {
        numbered = undefined;
        const row = pressed.closest(".row");
        const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
        const said = CONTROLS.rows.press(holder, pressed);
        if (pressed.dataset.row === "add") added(allRows().at(-1));
        if (pressed.dataset.row === "remove" && neighbour) neighbour.querySelector("[data-more]").focus();
        dressAll();
        return said;
      },
    };
    holder.addEventListener("focusin", ({ target }) => this.#choose(target.closest(".row")));
    holder.addEventListener("click", ({ target }) => this.#clicked(target));
    byId("sheet").addEventListener("leaf", ({ detail }) => this.#choose(filledRows()[detail]));
    byId("show").addEventListener("click", ({ target }) => target.value && this.show(target.value));
    byId("picture-file").addEventListener("change", ({ target }) => {
      if (target.files.length) this.#takePicture(target.files[0]);
      target.value = "";
    });
  }

  get current() {
    return this.#current?.isConnected ? this.#current : allRows()[0];
  }

  get showing() {
    return this.#show;
  }

  // While an empty row is being edited, the preview stays where it was.
  #place() {
    const at = filledRows().indexOf(this.current);
    return (this.#previewed = at < 0 ? this.#previewed : at);
  }

  #mark(row) {
    this.#current?.classList.remove("current");
    (this.#current = row).classList.add("current");
  }

  #choose(row) {
    if (!row || row === this.#current) return;
    this.#mark(row);
    if (filledRows().includes(row)) this.refresh();
  }

  // Undo and redo make every row anew.
  #keepingPlace(remake) {
    const [before, focused] = [allRows(), document.activeElement];
    const at = Math.max(before.indexOf(this.#current), 0);
    const column = holder.contains(focused) && focused.closest("[data-column]")?.dataset.column;
    remake();
    const rows = allRows();
    rows.forEach((row, n) => before[n]?.classList.contains("open") && unfold(row));
    this.#mark(rows[at] ?? rows.at(-1));
    // If the very field is gone, the cursor stays in its column.
    const stayInColumn = () => holder.contains(document.activeElement) || entryOf(this.#current, column)?.focus();
    if (column) queueMicrotask(stayInColumn);
  }

  #clicked(target) {
    const row = target.closest(".row");
    this.#choose(row?.isConnected && row);
    if (target.closest("[data-more]")) unfold(row, !row.classList.contains("open"));
    if (target.closest("[data-picture]")) {
      const { column } = target.closest("[data-column]").dataset;
      this.askForPicture((file) => this.putPicture(file, () => entryOf(this.current, column)));
    }
  }

  show(what) {
    if (what === this.#show) return;
    this.#show = what;
    for (const chip of byId("show").children) chip.ariaPressed = chip.value === what;
    this.refresh();
  }

  // For the row being edited.
  dropPicture(file, column) {
    if (!this.current) holder.querySelector("[data-row=add]").click();
    unfold(this.current);
    return this.putPicture(file, () => entryOf(this.current, column));
  }

  askForPicture(take) {
    this.#takePicture = take;
    byId("picture-file").click();
  }

  // `fieldOf` is asked again if an undo has taken its field away meanwhile.
  async putPicture(file, fieldOf) {
    const [field, reference] = [fieldOf(), await this.uploadPicture(file)];
    if (reference) enter(field.isConnected ? field : fieldOf(), reference);
  }
}
