// Any document being edited. The studio does all the checking; this only asks and shows.

import { valueAt, withValue } from "./controls.js";
import { button, byId, element, note, notify, onPress, problemNote } from "./dom.js";
import { Draft } from "./draft.js";
import { bindFields, holders, keepingCursor, offer, showValues } from "./fields.js";
import { onOptions, printOptions } from "./options.js";
import { goToFirstError, showProblems } from "./problems.js";
import { ask, download, latest, tell, upload } from "./server.js";
import { setBusy, showPages } from "./viewer.js";
import { say } from "./words.js";

export class Editor {
  #touched = new Set();
  // What only printing finds, such as text that runs over. It stands until the next print.
  #ofPrinting = [];

  // `view` gives what the page is looking at; `checked` is given each fresh report;
  // `edited` may amend the values after a field has changed; `fresh` those of a new document.
  // Unless `strict`, a new form is not scolded for fields that nobody has reached yet.
  constructor({ view = () => ({}), checked = () => {}, edited = (values) => values, fresh = (values) => values, strict }) {
    Object.assign(this, { view, checked, edited, fresh, strict });
  }

  async start() {
    const opened = JSON.parse(byId("draft").textContent);
    if (!opened.file) opened.values = this.fresh(opened.values);
    const draft = (this.draft = await Draft.open(opened));
    this.strict ||= Boolean(draft.file);
    bindFields(
      () => draft.values,
      (values, { path, typedIn, said }) => {
        draft.change({ values: this.edited(values, path), typedIn });
        this.#touched.add(path.split(".")[0]);
        this.#changed(said);
      },
    );
    onOptions(this.refresh);
    onPress(byId("save"), () => this.save());
    onPress(byId("undo"), () => this.#move(-1));
    onPress(byId("redo"), () => this.#move(1));
    onPress(byId("to-mend"), goToFirstError);
    // Following the link would make a history entry that knows nothing of the draft.
    byId("peek").addEventListener("click", (event) => (event.preventDefault(), byId("proof").focus()));
    addEventListener("hashchange", () => draft.store());
    addEventListener("keydown", (event) => this.#shortcut(event));
    addEventListener("beforeunload", (event) => draft.atRisk && event.preventDefault());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    showValues(draft.values);
    this.#changed();
    if (draft.resumed) notify(note(say("form.resumed"), button(say("form.discard"), this.#discard)));
    byId("editor").hidden = false;
  }

  #shortcut(event) {
    const keys = { s: "save", y: "redo", z: event.shiftKey ? "redo" : "undo" };
    const action = (event.ctrlKey || event.metaKey) && !event.altKey && keys[event.key.toLowerCase()];
    // A dialog's boxes are no part of the draft, and have the browser's own undo.
    if (!action || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    byId(action).click();
  }

  #call = (more) => ({ ...this.draft.call, printing: printOptions(), view: this.view(), ...more });
  ask = (action, more, watch) => ask(action, this.#call(more), watch);

  refresh = () => {
    setBusy(true);
    this.#refresh();
  };

  #refresh = latest(async (outdated) => {
    const report = await this.ask("check");
    if (outdated()) return;
    if (report.kept) this.draft.step.kept = report.kept;
    this.draft.store();
    offer(report, this.draft.values);
    this.checked(report);
    this.#show([...report.problems, ...this.#ofPrinting]);
    const asked = JSON.stringify(this.view());
    const printed = report.failed ? report : await this.ask("preview", {}, outdated);
    // Pages that were asked for before the secrets were hidden must never appear.
    if (printed.cancelled || asked !== JSON.stringify(this.view())) return;
    const known = new Set(report.problems.map(({ message }) => message));
    this.#ofPrinting = printed.failed ? [] : printed.problems.filter((p) => !known.has(p.message));
    const shown = this.#show([...report.problems, ...this.#ofPrinting]);
    const unready = !printed.pages?.length || shown.some(({ severity }) => severity === "error");
    showPages(printed, printed.failed ? "none" : unready && "unready");
    if (!outdated()) setBusy(false);
  });

  #show(problems) {
    const due = ({ field, severity }) =>
      this.strict ||
      !field ||
      this.#touched.has(field.split(".")[0]) ||
      (severity === "error" && !holders.some(({ dataset }) => dataset.path.startsWith(field)));
    const shown = problems.filter(due);
    showProblems(shown, {
      valueAt: (path) => valueAt(this.draft.values, path),
      change: (changes, words) => this.change({ changes }, words),
    });
    return shown;
  }

  #changed(said) {
    notify(...(said ? [note(said, button(say("page.undo"), () => this.#move(-1)))] : []));
    this.#showState();
    this.refresh();
  }

  #showState() {
    const { file, unsaved, canUndo, canRedo } = this.draft;
    this.draft.store();
    const state = say(!file ? "form.new" : unsaved ? "form.unsaved" : "form.saved", { file });
    if (byId("state").textContent !== state) byId("state").textContent = state;
    byId("undo").ariaDisabled = !canUndo;
    byId("redo").ariaDisabled = !canRedo;
  }

  #move(by) {
    if (!this.draft.move(by)) return;
    keepingCursor(() => showValues(this.draft.values));
    this.#changed();
  }

  // One step: whole `values`, or `changes` by path. With `asNew`, it is no longer the saved file.
  change({ values = this.draft.values, changes = {}, kept, asNew }, words) {
    for (const [path, value] of Object.entries(changes)) values = withValue(values, path, value);
    this.draft.change({ values, kept }, asNew && { file: null, version: null });
    showValues(values);
    this.#changed(words);
  }

  // Makes the change that an action of the studio's answers with. `words` may be a function of it.
  async act(action, words, more) {
    let [step, report] = [];
    do {
      // Whatever was typed while waiting must be in the answer too.
      step = this.draft.step;
      report = await this.ask(action, more);
    } while (step !== this.draft.step);
    if (!report.values && !report.changes) return this.refuse(report, say("form.not-done"));
    this.change(report, words.call?.(null, report) ?? words);
    return report;
  }

  // Gives what this document must call the stored picture, or undefined if it was refused.
  async uploadPicture(file) {
    notify(note(say("form.picture.reading")));
    const report = await upload("picture", file, { file: this.draft.file ?? "" });
    if (!report.ok) return tell(report);
    this.draft.uploaded.push(report.reference);
    return report.reference;
  }

  // Says why something that was asked for did not happen.
  refuse(report, what) {
    if (report.failed) return tell(report);
    this.strict = true;
    this.#show(report.problems);
    notify(note(say("form.mend", { what })));
    goToFirstError();
  }

  download(action = "download", more = {}) {
    this.draft.printed = true;
    this.draft.store();
    return download(action, this.#call(more), (report) => this.refuse(report, say("page.job.nothing")));
  }

  async save(asCopy = false) {
    const { draft } = this;
    const [step, sent] = [draft.step, draft.values];
    const report = await this.ask("save", { as_copy: asCopy, uploaded: draft.uploaded });
    if (report.clash) {
      const copy = button(say("form.save-copy"), () => this.save(true), "solid");
      const discard = button(say("form.discard-mine"), this.#discardAndReread, "");
      const ways = element("div", { className: "buttons" }, copy, discard);
      return notify(problemNote(report.problems[0]), ways);
    }
    if (!report.saved) return this.refuse(report, say("form.not-saved"));
    // What a file does not hold, such as a heading with no fact yet, stays on the page.
    draft.saved(step, report.amended ? report.saved : { ...report.saved, values: sent });
    if (step === draft.step && step.values !== sent) showValues(step.values);
    this.#changed();
    if (report.carried.length) notify(note(say("form.carried", { names: report.carried.join(", ") })));
  }

  #discard = () => {
    this.draft.discard();
    showValues(this.draft.values);
    this.#changed(say("form.discarded"));
  };

  #discardAndReread = async () => {
    const { file } = this.draft;
    const text = await (await fetch(`?${new URLSearchParams({ file })}`)).text();
    const now = new DOMParser().parseFromString(text, "text/html").getElementById("draft");
    const gone = { file: null, version: null, values: {}, kept: {} };
    this.draft.opened = now ? JSON.parse(now.textContent) : gone;
    this.#discard();
  };
}
