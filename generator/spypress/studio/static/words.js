// The wording in content/studio, with {name} and {count|one|many} filled in as labels are.

const words = JSON.parse(document.getElementById("words").textContent);

export const has = (key) => key in words;

export function say(key, values = {}) {
  if (!has(key)) throw new Error(`content/studio has no "${key}"`);
  return words[key].replace(/\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g, (_, name, one, many) =>
    one === undefined ? values[name] : values[name] === 1 ? one : many,
  );
}
