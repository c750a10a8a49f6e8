// What the browser remembers for this folder. Storage may be full or off: then all is undefined.

const prefix = `spypress/${document.body.dataset.folder}/`;

function store(name) {
  const attempt = (use) => {
    try {
      return use(window[name]);
    } catch {
      return undefined;
    }
  };
  return {
    get: (key) => attempt((area) => JSON.parse(area.getItem(prefix + key))) ?? undefined,
    set: (key, value) => attempt((area) => area.setItem(prefix + key, JSON.stringify(value)) ?? true),
    remove: (key) => attempt((area) => area.removeItem(prefix + key)),
    keys: () =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  };
}

export const lasting = store("localStorage");
export const ofThisTab = store("sessionStorage");
