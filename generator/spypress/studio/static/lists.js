// Controls for lists: rows with columns, shares by name, and files to tick.

import { CONTROLS, asList, plain, withValue } from "./controls.js";
import { all, element } from "./dom.js";
import { say } from "./words.js";

const cellsOf = (row) => all("[data-column]", row);
const rowsOf = (holder) => all(".rows > .row", holder);
const blankRow = (holder) => holder.querySelector("template").content.firstElementChild;

function addRow(holder, item = {}) {
  const row = document.importNode(blankRow(holder), true);
  const first = cellsOf(row)[0].dataset.column;
  // A bare text stands for the first column. Keys that have no column ride along in `item`.
  Object.assign(row, { given: item, item: item.constructor === Object ? item : { [first]: item } });
  holder.querySelector(".rows").append(row);
  for (const cell of cellsOf(row)) {
    CONTROLS[cell.dataset.control].show(cell, row.item[cell.dataset.column]);
  }
  row.addEventListener("input", ({ target }) => {
    const cell = target.closest("[data-column]");
    const { column, control } = cell.dataset;
    row.given = row.item = withValue(row.item, column, CONTROLS[control].read(cell, row.item[column]));
  });
  return row;
}

// An empty row is not among the values, so its problems are not counted either.
function number(holder) {
  let filled = 0;
  rowsOf(holder).forEach((row, at) => {
    const place = Object.keys(row.item).length ? `${holder.dataset.path}.${filled++}` : "?";
    row.querySelector("[data-problems]").dataset.problems = place;
    for (const cell of cellsOf(row)) {
      const name = say("form.rows.cell", { column: cell.dataset.label, row: at + 1 });
      const field = cell.querySelector(":scope > label > :is(input, textarea, select), :scope > select");
      if (field) field.ariaLabel = name;
    }
    for (const mover of all("[data-row]", row)) {
      mover.title = mover.ariaLabel = say(`form.rows.${mover.dataset.row}`, { row: at + 1 });
    }
  });
}

CONTROLS.rows = {
  read: (holder) => (number(holder), rowsOf(holder).map((row) => row.given)),
  show(holder, value) {
    holder.querySelector(".rows").replaceChildren();
    for (const item of asList(value)) addRow(holder, item);
    number(holder);
  },
  press(holder, pressed) {
    const [row, action] = [pressed.closest(".row"), pressed.dataset.row];
    if (action === "add") {
      addRow(holder).querySelector("input, textarea, select").focus();
      number(holder);
      return false;
    }
    if (action === "up") {
      row.previousElementSibling?.before(row);
      return void pressed.focus();
    }
    row.remove();
    holder.querySelector("[data-row=add]").focus();
    return say("form.rows.removed");
  },
  offer(holder, { column, choices }) {
    for (const row of column ? [blankRow(holder), ...rowsOf(holder)] : []) {
      const cell = cellsOf(row).find(({ dataset }) => dataset.column === column);
      CONTROLS[cell.dataset.control].offer(cell, { choices }, row.item?.[column]);
    }
  },
};

CONTROLS.shares = {
  read: (holder) => Object.fromEntries(all("input", holder).map((input) => [input.name, input.value])),
  show(holder, value) {
    const given = value?.constructor === Object ? value : {};
    // A file may know someone by their name where we would use their alias.
    const names = (holder.names ?? []).map(([key, words]) => [words in given ? words : key, words]);
    const strangers = Object.keys(given).filter((key) => !names.some(([name]) => name === key));
    const field = ([name, words]) => {
      const value = plain(given[name] ?? "");
      return element("label", {}, words, element("input", { name, value, inputMode: "numeric" }));
    };
    const fields = [...names, ...strangers.map((key) => [key, key])].map(field);
    holder.querySelector(".shares").replaceChildren(...fields);
  },
  offer(holder, { choices }, value) {
    holder.names = choices;
    this.show(holder, value);
  },
};

// `holder.listed` says which files the value brings in, and `through` which of its references.
const within = (holder, through) =>
  (holder.listed ?? []).filter((entry) => entry.through === through).map((entry) => entry.reference);

CONTROLS.files = {
  read(holder, before) {
    const ticked = all(":checked", holder).map((box) => box.value);
    const was = asList(before).map(plain);
    const covered = was.flatMap((name) => within(holder, name));
    // Unticking one who comes from a folder names the others one by one.
    const stay = was.flatMap((name) => {
      const files = within(holder, name);
      const left = files.filter((file) => ticked.includes(file));
      if (!files.length) return ticked.includes(name) ? [name] : [];
      return left.length === files.length ? [name] : left;
    });
    return [...new Set([...stay, ...ticked.filter((name) => !covered.includes(name))])];
  },
  show(holder, value) {
    const named = asList(value).map(plain);
    const files = named.flatMap((name) => (within(holder, name).length ? within(holder, name) : name));
    for (const label of all("[data-stranger]", holder)) {
      if (!files.includes(label.firstChild.value) && !label.matches(":focus-within")) label.remove();
    }
    for (const file of new Set(files)) {
      let box = all("input", holder).find((input) => input.value === file);
      if (!box) {
        box = element("input", { type: holder.dataset.type, name: holder.dataset.path, value: file });
        holder.querySelector(".roll-call").append(element("label", {}, box, element("bdi")));
        box.parentElement.dataset.stranger = "";
      }
      if ("stranger" in box.parentElement.dataset) {
        const found = (holder.listed ?? []).filter((entry) => entry.reference === file);
        const name = found.length === 1 && found[0].name;
        box.nextSibling.textContent = name || (found.length ? say("form.all-in", { name: file }) : file);
      }
    }
    for (const box of all("input", holder)) {
      box.checked = box.value ? files.includes(box.value) : !named.length;
    }
  },
};
