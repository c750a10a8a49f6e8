// A form's controls, bound to values by their paths. `holder` is the element with data-path.

import { CONTROLS, valueAt, withValue } from "./controls.js";
import { all, byId } from "./dom.js";
import "./lists.js";

export const holders = all("[data-path]");
export const holderAt = (path) => holders.find(({ dataset }) => dataset.path === path);

export function showValues(values, only = holders) {
  for (const holder of only) {
    CONTROLS[holder.dataset.control].show(holder, valueAt(values, holder.dataset.path));
  }
}

// Showing other values may make a control's fields anew. The cursor goes back to where it was.
export function keepingCursor(show) {
  const field = document.activeElement;
  const holder = field.matches("input, textarea, select") && field.closest("[data-path]");
  const way = [];
  for (let node = field; holder && node !== holder; node = node.parentElement) {
    way.unshift([...node.parentElement.children].indexOf(node));
  }
  const fromEnd = field.value?.length - field.selectionEnd;
  show();
  if (!holder) return;
  const now = way.reduce((node, at) => node?.children[at], holder);
  if (!now?.matches("input, textarea, select") || "ownCursor" in now.dataset) return;
  now.focus();
  const at = Math.max(now.value.length - fromEnd, 0);
  if (typeof now.selectionEnd === "number") now.setSelectionRange(at, at);
}

// `take` is given the new values, and `path`, `typedIn` if by keys, and `said` if a press has news.
export function bindFields(current, take) {
  byId("form").addEventListener("submit", (event) => event.preventDefault());
  for (const holder of holders) {
    const { path, control } = holder.dataset;
    const read = (more) => {
      const value = CONTROLS[control].read(holder, valueAt(current(), path));
      take(withValue(current(), path, value), { path, ...more });
    };
    holder.addEventListener("input", ({ target, inputType }) =>
      read({ typedIn: inputType && target }),
    );
    holder.addEventListener("click", ({ target }) => {
      const pressed = target.closest(".chips button, [data-row]");
      const said = pressed ? CONTROLS[control].press(holder, pressed) : false;
      if (said !== false) read({ said });
    });
  }
}

// `choices` and `usual` are by path; a column of rows has the path "rows.*.column".
export function offer({ choices = {}, usual = {} }, values) {
  for (const path of new Set([...Object.keys(choices), ...Object.keys(usual)])) {
    const [outer, column] = path.split(".*.");
    const holder = holderAt(outer);
    const offered = JSON.stringify([choices[path], usual[path]]);
    if (!holder || holder.offered?.[path] === offered) continue;
    holder.offered = { ...holder.offered, [path]: offered };
    const given = { choices: choices[path], usual: usual[path], column };
    CONTROLS[holder.dataset.control].offer?.(holder, given, valueAt(values, outer));
  }
}
