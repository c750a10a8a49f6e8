// Each kind of control: how it shows a saved value, and how it gives one back.
// `press` answers a button in it, and `offer` takes choices or a usual value from a report.

import { all, element } from "./dom.js";
import { say } from "./words.js";

export const asList = (value) => [value ?? []].flat();
const entry = (holder) => holder.querySelector("input, textarea, select");
export const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const asText = (value, between) => asList(value).map(plain).join(between);
const picksOf = (holder) => all(".picks > *", holder);
const lit = (chip) => chip.ariaPressed === "true";

// A one-line field would run a file's lines together, so it gives way to one that shows them.
function fill(field, text) {
  if (field.matches("input") && text.includes("\n")) {
    const taller = element("textarea");
    for (const { name, value } of field.attributes) taller.setAttribute(name, value);
    field.replaceWith(taller);
    field = taller;
  }
  if (field.value !== text) field.value = text;
}

const text = (between, split = false) => ({
  read: (holder) => (split ? entry(holder).value.split(split) : entry(holder).value),
  show: (holder, value) => fill(entry(holder), asText(value, between)),
  offer: (holder, { usual }) => usual !== undefined && (entry(holder).placeholder = usual),
});

function light(holder, values) {
  const wanted = values.map((value) => plain(value).trim().toLowerCase());
  for (const chip of all("button", holder)) {
    chip.ariaPressed = wanted.includes(chip.value.toLowerCase());
  }
}

export const CONTROLS = {
  line: text(", "),
  number: text(", "),
  lines: text("\n"),
  // An entry with keys of its own is shown as JSON, and comes back whole unless its line is edited.
  list: {
    ...text("\n"),
    show(holder, value) {
      holder.shownAs = new Map(asList(value).map((item) => [plain(item), item]));
      fill(entry(holder), asText(value, "\n"));
    },
    read: (holder) => entry(holder).value.split("\n").map((line) => holder.shownAs?.get(line) ?? line),
  },
  picture: text(", "),
  names: text(", ", ","),
  tick: {
    read: (holder) => (entry(holder).checked ? "true" : ""),
    show: (holder, value) => (entry(holder).checked = /^(true|yes|on)$/i.test(value ?? "")),
  },
  commas: text(", ", /[\s,]+/),
  choice: {
    read: (holder) => entry(holder).value,
    show(holder, value) {
      const [select, wanted] = [entry(holder), asText(value, ", ")];
      // A file may spell a choice in its own way.
      if (![...select.options].some((option) => option.value === wanted)) {
        select.add(new Option(wanted, wanted));
      }
      select.value = wanted;
    },
    offer(holder, { choices, usual }, value) {
      const select = entry(holder);
      if (usual) select[0].text = usual;
      if (!choices) return;
      select.replaceChildren(select[0], ...choices.map(([name, words]) => new Option(words, name)));
      this.show(holder, value);
    },
  },
  rank: {
    read: (holder) => holder.querySelector(":checked")?.value,
    show(holder, value) {
      for (const pip of all("input", holder)) pip.checked = pip.value === value;
    },
  },
  picks: {
    read(holder) {
      const typed = picksOf(holder).map((input) => input.value);
      light(holder, typed);
      return typed;
    },
    show(holder, value) {
      // A file may hold more than the rules allow. All are shown, for the user to choose among.
      for (let at = picksOf(holder).length; at < asList(value).length; at++) {
        const ariaLabel = `${holder.querySelector("legend").textContent} ${at + 1}`;
        holder.querySelector(".picks").append(element("input", { type: "text", ariaLabel }));
      }
      picksOf(holder).forEach((input, at) => fill(input, asText(asList(value)[at], ", ")));
      light(holder, asList(value));
    },
    press(holder, chip) {
      const inputs = picksOf(holder);
      const sought = lit(chip) ? chip.value.toLowerCase() : "";
      const found = inputs.find((input) => input.value.trim().toLowerCase() === sought);
      const old = inputs.at(-1).value;
      (found ?? inputs.at(-1)).value = lit(chip) ? "" : chip.value;
      return found ? undefined : say("form.replaced", { old, new: chip.value });
    },
  },
  ticks: {
    read(holder) {
      const ticked = all("button", holder).filter(lit).map((chip) => chip.value);
      if (ticked.join() === holder.dataset.usual) return undefined;
      return ticked.length ? ticked : "none";
    },
    show: (holder, value) => light(holder, asList(value ?? holder.dataset.usual.split(","))),
    press: (holder, chip) => void (chip.ariaPressed = !lit(chip)),
    offer(holder, { usual }, value) {
      holder.dataset.usual = usual;
      this.show(holder, value);
    },
  },
};

export const valueAt = (values, path) => path.split(".").reduce((at, key) => at?.[key], values);

function withoutBlanks(value) {
  if (Array.isArray(value)) value = value.map(withoutBlanks).filter(Boolean);
  if (typeof value === "string") value = value.trim();
  if (value?.constructor === Object) {
    value = Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== ""));
  }
  return value && Object.keys(value).length ? value : undefined;
}

// A changed copy. A blank takes its key away, and a set of keys that this leaves empty goes too.
export function withValue(values, path, value) {
  const [key, ...rest] = path.split(".");
  if (rest.length) {
    value = withValue(values[key] instanceof Object ? values[key] : {}, rest.join("."), value);
  }
  const copy = Object.assign(Array.isArray(values) ? [] : {}, values, { [key]: withoutBlanks(value) });
  if (copy[key] === undefined) delete copy[key];
  return copy;
}
