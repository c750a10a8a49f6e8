// Calls to the studio. Each gives a report with `ok` and `problems`, whatever went wrong.

import { element } from "./dom.js";

const { token, megabytes } = document.body.dataset;

const failure = (message, hint, place = "") => ({
  ok: false,
  failed: true,
  problems: [{ severity: "error", field: "", place, message, hint }],
});

async function post(route, body) {
  try {
    const headers = { "X-Studio-Token": token };
    const response = await fetch(`/api/${route}`, { method: "POST", headers, body });
    const attached = response.headers.get("Content-Disposition");
    if (attached) return keep(await response.blob(), attached);
    return { problems: [], failed: !response.ok, ...(await response.json()) };
  } catch {
    const hint = "start it again, then reload this page; your changes are kept";
    return failure("the studio is not answering", hint);
  }
}

function keep(blob, disposition) {
  const [, encoded] = disposition.match(/filename\*=UTF-8''([^;]+)/) ?? [];
  const name = encoded ? decodeURIComponent(encoded) : disposition.match(/filename="?([^";]+)/)[1];
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return { ok: true, problems: [], downloaded: name };
}

export const ask = (route, call) => post(route, JSON.stringify(call));

export async function upload(route, file, more = {}) {
  if (file.size > megabytes * 2 ** 20) {
    return failure("this is too large", `a file may have up to ${megabytes} MB`, file.name);
  }
  return post(`upload/${route}?${new URLSearchParams({ name: file.name, ...more })}`, file);
}

// Runs `work` for the latest request only: one at a time, with none piling up behind it.
// `work` is given a function that tells whether a newer request is waiting.
export function latest(work) {
  let running = false;
  let waiting = false;
  return async () => {
    waiting = true;
    if (running) return;
    running = true;
    try {
      while (waiting) {
        waiting = false;
        await work(() => waiting);
      }
    } finally {
      running = false;
    }
  };
}
