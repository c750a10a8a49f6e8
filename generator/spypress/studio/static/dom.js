// Elements are built from text nodes alone, so nothing that a user typed is ever read as markup.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (words, onclick, className = "quiet") =>
  element("button", { type: "button", className, onclick }, words);

export const note = (words, ...actions) =>
  element("p", { className: "note" }, element("span", {}, words), ...actions);

const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export function problemNote({ severity, place, message, hint }, ...actions) {
  return element(
    "p",
    { className: `problem ${severity}` },
    place && element("code", {}, place),
    element("strong", {}, sentence(message)),
    hint && element("span", {}, sentence(hint)),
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

export const printOptions = () =>
  Object.fromEntries(all("[data-option]").map((field) => [field.dataset.option, field.value]));

// The button ignores further presses until the work is done, but keeps the keyboard's focus.
export function onPress(pressed, work) {
  pressed.addEventListener("click", async () => {
    if (pressed.ariaBusy === "true") return;
    pressed.ariaBusy = "true";
    try {
      await work();
    } finally {
      pressed.ariaBusy = "false";
    }
  });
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
