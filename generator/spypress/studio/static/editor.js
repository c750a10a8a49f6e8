// One agent or night being edited. The studio does all the checking; this only asks and shows.

import { CONTROLS, put, valueAt } from "./controls.js";
import { all, button, byId, element, note, notify, onPress } from "./dom.js";
import { printOptions, problemNote } from "./dom.js";
import { goToFirstError, showProblems } from "./problems.js";
import { ask, latest } from "./server.js";
import { forget, keyOf, recall, remember } from "./unsaved.js";
import { setBusy, showPages } from "./viewer.js";

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const fingerprint = (values) => JSON.stringify(values, sorted);
const holders = all("[data-path]");

export class Editor {
  draft = JSON.parse(byId("draft").textContent);
  #saved = fingerprint(this.draft.values);
  #touched = new Set();
  // A new form is not scolded for fields that nobody has reached yet.
  #strict = Boolean(this.draft.file);
  #atRisk = false;
  // What only printing finds, such as text that runs over. It stands until the next print.
  #ofPrinting = [];

  // `view` gives further values for each call; `checked` is given each fresh report.
  constructor({ view = () => ({}), checked, edited = () => {} }) {
    Object.assign(this, { view, checked, edited });
    for (const holder of holders) this.#bind(holder);
    for (const option of all("[data-option]")) option.addEventListener("input", this.refresh);
    byId("form").addEventListener("submit", (event) => event.preventDefault());
    onPress(byId("save"), () => this.#save());
    byId("to-mend").addEventListener("click", goToFirstError);
    addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      byId("save").click();
    });
    addEventListener("beforeunload", (event) => this.#atRisk && event.preventDefault());
  }

  // Gives true if unsaved work was picked up.
  start() {
    const orphan = new URLSearchParams(location.search).get("rescue");
    const kept = recall(keyOf(orphan ? { ...this.draft, file: orphan } : this.draft));
    const resumed = Boolean(kept) && fingerprint(kept.values) !== this.#saved;
    if (resumed) {
      // The version is the old one, so a file that has changed meanwhile is still noticed.
      Object.assign(this.draft, kept);
      notify(note("Your unsaved changes are back.", button("Discard them", () => this.#discard())));
    }
    this.#showValues();
    this.#changed();
    byId("editor").hidden = false;
    return resumed;
  }

  ask = (action, more = {}) =>
    ask(`draft/${action}`, { ...this.draft, ...printOptions(), ...this.view(), ...more });

  refresh = () => {
    setBusy(true);
    this.#refresh();
  };

  #refresh = latest(async (outdated) => {
    const report = await this.ask("check");
    if (outdated()) return;
    this.checked(report);
    this.#show([...report.problems, ...this.#ofPrinting]);
    const asked = fingerprint(this.view());
    const printed = report.failed ? report : await this.ask("preview");
    // Pages that were asked for before the secrets were hidden must never appear.
    if (asked !== fingerprint(this.view())) return;
    const known = new Set(report.problems.map(({ message }) => message));
    this.#ofPrinting = printed.failed ? [] : printed.problems.filter((p) => !known.has(p.message));
    const shown = this.#show([...report.problems, ...this.#ofPrinting]);
    const unready = !printed.pages?.length || shown.some(({ severity }) => severity === "error");
    showPages(printed, printed.failed ? "No preview" : unready ? "Not ready yet" : "");
    if (!outdated()) setBusy(false);
  });

  #show(problems) {
    const due = ({ field, severity }) =>
      this.#strict ||
      this.draft.kind === "night" ||
      !field ||
      this.#touched.has(field.split(".")[0]) ||
      (severity === "error" && !holders.some(({ dataset }) => dataset.path.startsWith(field)));
    const shown = problems.filter(due);
    showProblems(shown, (from, to) => {
      const moved = to && { [to]: valueAt(this.draft.values, from) };
      this.change({ ...moved, [from]: undefined }, to ? `Moved to “${to}”.` : `Removed “${from}”.`);
    });
    return shown;
  }

  #bind(holder) {
    const { path, control } = holder.dataset;
    const take = () => {
      const { values } = this.draft;
      put(values, path, CONTROLS[control].read(holder, valueAt(values, path)));
      this.#touched.add(path.split(".")[0]);
      this.edited(path);
      notify();
      this.#changed();
    };
    holder.addEventListener("input", take);
    for (const chip of all(".chips button", holder)) {
      chip.addEventListener("click", () => {
        CONTROLS[control].press(holder, chip);
        take();
      });
    }
  }

  #showValues() {
    for (const holder of holders) {
      CONTROLS[holder.dataset.control].show(holder, valueAt(this.draft.values, holder.dataset.path));
    }
  }

  #changed() {
    this.#showState();
    this.refresh();
  }

  #showState() {
    const { file, values } = this.draft;
    const unsaved = fingerprint(values) !== this.#saved;
    if (!unsaved) forget(keyOf(this.draft));
    this.#atRisk = unsaved && !remember(this.draft);
    const state = !file ? "Not saved yet" : unsaved ? "Unsaved changes" : `Saved as ${file}`;
    if (byId("state").textContent !== state) byId("state").textContent = state;
  }

  // Sets several values at once, by path, in a way that can be undone.
  change(changes, words) {
    const before = Object.keys(changes).map((path) => [path, valueAt(this.draft.values, path)]);
    const set = (pairs) => {
      for (const [path, value] of pairs) put(this.draft.values, path, value);
      notify();
      this.#showValues();
      this.#changed();
    };
    set(Object.entries(changes));
    notify(note(words, button("Undo", () => set(before))));
  }

  // Says why something that was asked for did not happen.
  refuse(report, words) {
    if (report.failed) return notify(...report.problems.map((problem) => problemNote(problem)));
    this.#strict = true;
    this.#show(report.problems);
    notify(note(`${words} Mend what is marked, then try again.`));
    goToFirstError();
  }

  async download(waiting, more) {
    notify(note(waiting));
    const report = await this.ask("download", more);
    if (!report.downloaded) return this.refuse(report, "Nothing was downloaded.");
    notify(note(`Downloaded ${report.downloaded}. Print at 100%.`));
  }

  async #save(asCopy = false) {
    const sent = fingerprint(this.draft.values);
    const report = await this.ask("save", { as_copy: asCopy });
    if (report.clash) {
      const ways = element(
        "div",
        { className: "buttons" },
        button("Save mine as a copy", () => this.#save(true), "solid"),
        button("Discard mine", () => this.#discard(), ""),
      );
      return notify(problemNote(report.problems.find(({ severity }) => severity === "error")), ways);
    }
    if (!report.saved) return this.refuse(report, "Not saved.");
    forget(keyOf(this.draft));
    const { file, version } = report.saved;
    Object.assign(this.draft, { file, version });
    this.#saved = sent;
    history.replaceState(null, "", `?${new URLSearchParams({ file })}`);
    notify();
    this.#showState();
  }

  #discard() {
    if (!confirm("Discard your unsaved changes?")) return;
    forget(keyOf(this.draft));
    this.#atRisk = false;
    location.reload();
  }
}
