// Elements are built from text nodes alone, so nothing that a user typed is ever read as markup.

import { say } from "./words.js";

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(words, work, className = "quiet") {
  const made = element("button", { type: "button", className }, words);
  onPress(made, work);
  return made;
}

export const note = (words, ...actions) =>
  element("p", { className: "note" }, element("span", {}, words), ...actions);

const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export function problemNote({ severity, place, message, hint, link }, ...actions) {
  return element(
    "p",
    { className: `problem ${severity}` },
    place && element("code", {}, place),
    element("strong", {}, sentence(message)),
    hint && element("span", {}, sentence(hint)),
    link && element("a", { href: link, className: "button quiet" }, say("form.open-file")),
    ...actions,
  );
}

export const notify = (...nodes) => byId("notice").replaceChildren(...nodes);

// A live region is read aloud whenever it is filled, so leave it be if nothing is new.
export function refill(holder, nodes) {
  if (holder.textContent !== nodes.map((node) => node.textContent).join("")) {
    holder.replaceChildren(...nodes);
  }
}

// The button ignores further presses until the work is done, but keeps the keyboard's focus.
export async function whileBusy(pressed, work) {
  if (pressed.ariaBusy === "true") return;
  pressed.ariaBusy = "true";
  try {
    await work();
  } finally {
    pressed.ariaBusy = "false";
  }
}

export function onPress(pressed, work) {
  pressed.addEventListener("click", () => whileBusy(pressed, work));
}

// Gives true if the answer is `yes`.
export function question(title, body, yes) {
  const buttons = element("div", { className: "buttons" });
  const form = element("form", { method: "dialog" }, element("h2", {}, title), body, buttons);
  const dialog = element("dialog", { className: "question", ariaLabel: title }, form);
  buttons.append(element("button", { className: "solid", value: "yes" }, yes));
  buttons.append(button(say("page.cancel"), () => dialog.close(), ""));
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("input")?.select();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => (dialog.remove(), answer(dialog.returnValue === "yes"))),
  );
}

export function showPlace(words, atStart, atEnd) {
  byId("place").textContent = words;
  byId("back").ariaDisabled = atStart;
  byId("forward").ariaDisabled = atEnd;
}

export function onFiles(input, take) {
  const dragging = (on) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", on);
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  addEventListener("dragover", dragging(true));
  addEventListener("dragleave", dragging(false));
  addEventListener("drop", dragging(false));
  input.addEventListener("change", () => {
    take([...input.files]);
    input.value = "";
  });
}
