// Puts each problem beside its field, or at the head of the form if it has none.

import { asList } from "./controls.js";
import { all, button, byId, element, problemNote, refill } from "./dom.js";
import { say } from "./words.js";

function holderOf(field) {
  const holders = all("[data-problems]").filter((holder) => !holder.closest("#secrets[hidden]"));
  const above = ({ dataset: { problems: path } }) => !path || `${field}.`.startsWith(`${path}.`);
  const depth = (holder) => holder.dataset.problems.length;
  return holders.filter(above).sort((a, b) => depth(b) - depth(a))[0];
}

// Something in the file that no control shows, such as a misspelt key.
function isStray({ field, severity, code }) {
  const near = ({ dataset: { path } }) =>
    `${path}.`.startsWith(`${field}.`) || field.startsWith(`${path}.`);
  if (!field || field.startsWith("+") || severity !== "error") return false;
  return code === "unknown-key" || !all("[data-path]").some(near);
}

const inWords = (value) =>
  value?.constructor === Object
    ? Object.entries(value).map(([key, inner]) => `${key}: ${inWords(inner)}`).join(", ")
    : Array.isArray(value) ? value.map(inWords).join("; ") : value;

// Its text is shown, and so is any that it would displace.
function waysToMend({ field, code, suggestion }, { valueAt, change }) {
  const [value, key] = [valueAt(field), field.split(".").at(-1)];
  if (value === undefined) return [];
  const quote = (words, key, text) => element("q", {}, say(words, { key, text: inWords(text) }));
  const remove = () => change({ [field]: null }, say("form.stray.removed", { key }));
  const ways = [quote("form.stray.holds", key, value)];
  if (code === "unknown-key" && suggestion) {
    const [meant, to] = [{ key: suggestion }, field.replace(/[^.]*$/, () => suggestion)];
    const there = valueAt(to);
    const way = (words, result) =>
      button(say(words, meant), () => change({ [to]: result, [field]: null }, say("form.stray.moved", meant)));
    if (there === undefined) ways.push(way("form.stray.move", value));
    else {
      ways.push(quote("form.stray.also", suggestion, there));
      if (Array.isArray(there)) ways.push(way("form.stray.join", [...there, ...asList(value)]));
      else if (there.trim) ways.push(way("form.stray.join", `${there}\n${inWords(value)}`));
      ways.push(way("form.stray.replace", value));
    }
  }
  return [...ways, button(say("form.stray.remove", { key }), remove)];
}

// `edited` has `valueAt` and `change`. Without one, nothing is offered to mend a stray key.
export function showProblems(problems, edited) {
  const count = problems.filter(({ severity }) => severity === "error").length;
  Object.assign(byId("to-mend") ?? {}, { hidden: !count, textContent: say("form.to-mend", { count }) });
  for (const holder of all("[data-problems]")) {
    const here = problems.filter(({ field }) => holderOf(field) === holder);
    const noteOf = (found) =>
      problemNote(found, ...(edited && isStray(found) ? waysToMend(found, edited) : []));
    const before = holder.textContent;
    refill(holder, here.map(noteOf));
    const wrong = here.some(({ severity }) => severity === "error");
    for (const field of all("input, textarea, select", holder.closest(".row, .field") ?? holder)) {
      field.ariaInvalid = wrong;
    }
    if (here.length && holder.textContent !== before) {
      holder.closest("details")?.setAttribute("open", "");
    }
  }
}

export function goToFirstError() {
  const problem = document.querySelector("[data-problems] .error");
  const around = problem?.closest(".row, .field, section") ?? problem;
  problem?.closest("details")?.setAttribute("open", "");
  const field = around?.querySelector(":checked:not(option), input, textarea, select, button");
  field?.focus({ preventScroll: true });
  problem?.scrollIntoView({ block: "center" });
}
