// Each kind of control: how it shows a saved value, and how it gives one back.

import { all, element } from "./dom.js";

export const asList = (value) => [value ?? []].flat();
const entry = (holder) => holder.querySelector("input, textarea, select");
const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const asText = (value, between) => asList(value).map(plain).join(between);
const lit = (chip) => chip.ariaPressed === "true";

const text = (between, split = false) => ({
  read: (holder) => (split ? entry(holder).value.split(split) : entry(holder).value),
  show: (holder, value) => (entry(holder).value = asText(value, between)),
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
  list: text("\n", "\n"),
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
  },
  rank: {
    read: (holder) => holder.querySelector(":checked")?.value,
    show(holder, value) {
      for (const pip of all("input", holder)) pip.checked = pip.value === value;
    },
  },
  picks: {
    read(holder) {
      const typed = all("input", holder).map((input) => input.value);
      light(holder, typed);
      return typed;
    },
    show(holder, value) {
      all("input", holder).forEach((input, at) => (input.value = asText(asList(value)[at])));
      light(holder, asList(value));
    },
    press(holder, chip) {
      const inputs = all("input", holder);
      const sought = lit(chip) ? chip.value.toLowerCase() : "";
      const found = inputs.find((input) => input.value.trim().toLowerCase() === sought);
      (found ?? inputs.at(-1)).value = lit(chip) ? "" : chip.value;
    },
  },
  ticks: {
    read(holder) {
      const ticked = all("button", holder).filter(lit).map((chip) => chip.value);
      if (ticked.join() === holder.dataset.usual) return undefined;
      return ticked.length ? ticked : "none";
    },
    show: (holder, value) => light(holder, asList(value ?? holder.dataset.usual.split(","))),
    press: (holder, chip) => (chip.ariaPressed = !lit(chip)),
  },
  agents: {
    read(holder, before) {
      const ticked = all(":checked", holder).map((box) => box.value);
      return [...new Set([...asList(before).filter((name) => ticked.includes(name)), ...ticked])];
    },
    show(holder, value) {
      const named = asList(value).map(plain);
      // A night may also name a folder or a roster.
      for (const name of named) {
        if (all("input", holder).some((box) => box.value === name)) continue;
        const box = element("input", { type: holder.dataset.type, name: "agents", value: name });
        holder.append(element("label", {}, box, /\.ya?ml$/i.test(name) ? name : `All in “${name}”`));
      }
      for (const box of all("input", holder)) {
        box.checked = box.value ? named.includes(box.value) : !named.length;
      }
    },
  },
};

export const valueAt = (values, path) => path.split(".").reduce((at, key) => at?.[key], values);

function withoutBlanks(value) {
  if (Array.isArray(value)) value = value.map(withoutBlanks).filter(Boolean);
  if (typeof value === "string") value = value.trim();
  return value && Object.keys(value).length ? value : undefined;
}

// A blank takes its key away, and a set of keys that this leaves empty goes too.
export function put(values, path, value) {
  const [key, ...rest] = path.split(".");
  if (rest.length) {
    const inner = values[key]?.constructor === Object ? values[key] : {};
    put(inner, rest.join("."), value);
    value = inner;
  }
  value = withoutBlanks(value);
  if (value === undefined) delete values[key];
  else values[key] = value;
}
