// One tab's draft of one document: its steps for undo and redo, and its rescue.
//
// A step has `values`, `kept`, and `target`: the place in `targets` of the file that it is for.
// The tab's history entry holds the draft's id, and a lock on the id keeps other tabs out of it.

import { lasting, ofThisTab } from "./storage.js";

const MOST_STEPS = 200;
const STEPS_STORED = 30;
// Keys pressed in one field within this many milliseconds of each other are one step.
const BURST = 1500;
const { kind, titleKey } = document.body.dataset;

const lockName = (key) => `${document.body.dataset.folder}/${key}`;
const newKey = () => `${kind}/${crypto.randomUUID()}`;
const claim = (key) =>
  new Promise((answer) =>
    navigator.locks.request(lockName(key), { ifAvailable: true }, (lock) => {
      answer(Boolean(lock));
      return lock && new Promise((release) => addEventListener("pagehide", release));
    }),
  );

// Of every kind, the latest first.
export const rescued = () =>
  lasting
    .keys()
    .map((key) => ({ ...lasting.get(key), key, kind: key.split("/")[0] }))
    .filter(({ values }) => values)
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));

// Unsaved work follows a file that was renamed in the list, and takes what the renaming changed.
export function followRename(before, after) {
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const follow = (target) =>
    target.file === before.file &&
    Object.assign(target, { file: after.file, version: target.version?.replace(before.version, after.version) });
  for (const { key } of rescued().filter((kept) => kept.kind === kind && kept.file === before.file)) {
    const stored = lasting.get(key);
    for (const { values } of [stored, ...stored.steps]) {
      for (const [name, value] of Object.entries(after.values)) {
        if (same(values[name], before.values[name])) values[name] = value;
      }
    }
    for (const { kept } of stored.steps) if (kept?.name) kept.name = after.values[titleKey];
    [stored, ...stored.targets].forEach(follow);
    lasting.set(key, { ...stored, title: stored.values[titleKey] });
  }
}

export class Draft {
  #key;
  #burst = {};
  resumed = false;
  atRisk = false;

  // `opened` is the document as the studio gave it.
  static async open(opened) {
    const draft = new Draft(opened);
    const query = new URLSearchParams(location.search);
    const own = history.state?.draft ?? query.get("draft");
    const file = opened.file ?? query.get("rescue");
    const left = rescued().filter((kept) => kept.kind === kind && file && kept.file === file);
    // Work that another tab has open is copied if it was asked for, and otherwise left alone.
    for (const key of own ? [own] : left.map((kept) => kept.key)) {
      const mine = await claim(key);
      if (mine || own) draft.#resume(lasting.get(key) ?? ofThisTab.get(key));
      if (mine) draft.#key = key;
      if (mine) break;
    }
    if (!draft.#key) await claim((draft.#key = newKey()));
    draft.store();
    return draft;
  }

  constructor(opened) {
    const { game, file, version, values, kept } = opened;
    const first = { id: crypto.randomUUID(), values, kept, target: 0 };
    Object.assign(this, { opened, game, steps: [first], at: 0, uploaded: [], printed: false });
    this.targets = [{ file, version, saved: first.id }];
  }

  #resume(stored) {
    if (!stored || stored.game !== this.game) return;
    const { version, unsaved, steps, at, targets, uploaded, printed } = stored;
    // With nothing to lose, a file that has changed meanwhile is shown as it now is.
    if (!unsaved && version !== this.opened.version) return;
    Object.assign(this, { steps, at, targets, uploaded, printed });
    this.resumed = this.unsaved;
  }

  get step() { return this.steps[this.at]; }
  get values() { return this.step.values; }
  get kept() { return this.step.kept; }
  get target() { return this.targets[this.step.target]; }
  get file() { return this.target.file; }
  get unsaved() { return this.step.id !== this.target.saved; }
  get canUndo() { return this.at > 0; }
  get canRedo() { return this.at < this.steps.length - 1; }

  get call() {
    const { game, values, kept, file } = this;
    return { game, values, kept, file, version: this.target.version };
  }

  // A new step. With `target`, it is for another file, or for none.
  change({ values = this.values, kept = this.kept, typedIn }, target) {
    const typing = typedIn && typedIn === this.#burst.typedIn && this.unsaved;
    const keep = typing && Date.now() - this.#burst.time < BURST ? this.at : this.at + 1;
    const place = target ? this.targets.push(target) - 1 : this.step.target;
    const step = { id: crypto.randomUUID(), values, kept, target: place };
    this.steps = [...this.steps.slice(0, keep), step].slice(-MOST_STEPS);
    this.at = this.steps.length - 1;
    this.#burst = { typedIn, time: Date.now() };
  }

  move(by) {
    if (!this.steps[this.at + by]) return false;
    this.at += by;
    this.#burst = {};
    return true;
  }

  // Back to the file as it is, by a step that can be undone.
  discard() {
    const { file, version, values, kept } = this.opened;
    const now = this.target.version === version || !this.file ? this.target : undefined;
    this.change({ values, kept }, now ? undefined : { file, version });
    this.target.saved = this.step.id;
    this.printed = false;
  }

  saved(step, { file, version, values }) {
    Object.assign(this.targets[step.target], { file, version, saved: step.id });
    // Saving may write out what was kept, such as made-up agents.
    if (JSON.stringify(values) !== JSON.stringify(step.values)) Object.assign(step, { values, kept: {} });
    this.opened = { file, version, values, kept: {} };
  }

  store() {
    const { game, file, values, targets, uploaded, printed, unsaved } = this;
    const from = Math.max(this.at - STEPS_STORED, 0);
    const whole = { game, file, values, targets, uploaded, printed, unsaved, time: Date.now() };
    Object.assign(whole, { version: this.target.version, title: values[titleKey] });
    const put = (store) =>
      store.set(this.#key, { ...whole, steps: this.steps.slice(from), at: this.at - from }) ??
      store.set(this.#key, { ...whole, steps: [this.step], at: 0 });
    put(ofThisTab);
    // A new document that was printed is worth keeping, though nothing was typed in it.
    const precious = unsaved || (printed && !file);
    if (!precious) lasting.remove(this.#key);
    this.atRisk = precious && !put(lasting);
    const address = `?${new URLSearchParams(file && this.opened.file ? { file } : { game })}`;
    if (history.state?.draft !== this.#key || location.search !== address) {
      history.replaceState({ draft: this.#key }, "", `/${kind}${address}`);
    }
  }
}
