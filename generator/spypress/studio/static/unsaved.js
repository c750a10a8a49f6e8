// Unsaved work, kept in the browser so that a closed tab or a stopped studio loses nothing.

const prefix = `spypress/${document.body.dataset.folder}/`;

export const keyOf = ({ kind, game, file }) => `${prefix}${kind}/${file ?? game}`;

// Storage may be full or switched off: then these give undefined.
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const recall = (key) => attempt(() => JSON.parse(localStorage.getItem(key)));
export const forget = (key) => attempt(() => localStorage.removeItem(key));

export const remember = (draft) =>
  attempt(() => {
    localStorage.setItem(keyOf(draft), JSON.stringify(draft));
    return true;
  });

export const unsavedDrafts = (kind) =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(`${prefix}${kind}/`))
    .map(recall)
    .filter(Boolean);
