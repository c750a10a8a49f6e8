// Puts each problem beside its field, or at the head of the form if it has none.

import { all, button, byId, problemNote, refill } from "./dom.js";

function holderOf(field) {
  const holders = all("[data-problems]").filter((holder) => !holder.closest("#secrets[hidden]"));
  const above = ({ dataset: { problems: path } }) => !path || `${field}.`.startsWith(`${path}.`);
  const depth = (holder) => holder.dataset.problems.length;
  return holders.filter(above).sort((a, b) => depth(b) - depth(a))[0];
}

// Something in the file that no control shows, such as a misspelt key, can only be taken out.
function isStray({ field, severity }) {
  const near = ({ dataset: { path } }) =>
    `${path}.`.startsWith(`${field}.`) || field.startsWith(`${path}.`);
  return field && severity === "error" && !all("[data-path]").some(near);
}

function waysToMend({ field, hint }, move) {
  const [, meant] = hint.match(/^did you mean "(\w+)"/) ?? [];
  return [
    meant && button(`Yes, “${meant}”`, () => move(field, field.replace(/[^.]*$/, meant))),
    button(`Remove “${field}”`, () => move(field)),
  ];
}

// `move` takes a key's value to another key, or away.
export function showProblems(problems, move) {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  byId("to-mend").hidden = !errors;
  byId("to-mend").textContent = `${errors} to mend`;
  for (const holder of all("[data-problems]")) {
    const here = problems.filter(({ field }) => holderOf(field) === holder);
    const noteOf = (found) => problemNote(found, ...(isStray(found) ? waysToMend(found, move) : []));
    const before = holder.textContent;
    refill(holder, here.map(noteOf));
    const wrong = here.some(({ severity }) => severity === "error");
    for (const field of all("input, textarea, select", holder.closest(".field") ?? holder)) {
      field.ariaInvalid = wrong;
    }
    if (here.length && holder.textContent !== before) {
      holder.closest("details")?.setAttribute("open", "");
    }
  }
}

export function goToFirstError() {
  const problem = document.querySelector("[data-problems] .error");
  const around = problem?.closest(".field, section") ?? problem;
  problem?.closest("details")?.setAttribute("open", "");
  const field = around?.querySelector(":checked:not(option), input, textarea, select, button");
  field?.focus({ preventScroll: true });
  problem?.scrollIntoView({ block: "center" });
}
