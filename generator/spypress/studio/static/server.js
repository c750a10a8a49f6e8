// Calls to the studio. Each gives a report with `ok` and `problems`, whatever went wrong.

import { button, byId, element, note, notify, problemNote } from "./dom.js";
import { has, say } from "./words.js";

const { token, megabytes, screen } = document.body.dataset;

const failure = (message, hint, place = "") => ({
  ok: false,
  failed: true,
  problems: [{ severity: "error", field: "", place, message, hint }],
});

async function post(route, body, keepalive = false) {
  try {
    const headers = { "X-Studio-Token": token };
    const path = route.includes("/") ? route : `${screen}/${route}`;
    const response = await fetch(`/api/${path}`, { method: "POST", headers, body, keepalive });
    if (response.headers.has("Content-Disposition")) return { blob: await response.blob() };
    return { problems: [], failed: !response.ok, ...(await response.json()) };
  } catch {
    return failure(say("trouble.silent"), say("trouble.restart"));
  }
}

// Sees a long job to its end. `watch` is told its progress, and cancels it by giving true.
async function finish(report, watch = () => false) {
  const job = JSON.stringify({ job: report.running });
  const cancel = () => post("job/cancel", job, true);
  addEventListener("pagehide", cancel);
  while (report.running) {
    if (watch(report.progress ?? ["", 0, 0])) await cancel();
    report = await post("job/wait", job);
  }
  removeEventListener("pagehide", cancel);
  return report;
}

// `route` is a call of this screen's, or "screen/call".
export const ask = async (route, call, watch) =>
  finish(await post(route, JSON.stringify(call)), watch);

export async function upload(route, file, more = {}) {
  if (file.size > megabytes * 2 ** 20) {
    return failure(say("trouble.too-large"), say("trouble.most", { count: megabytes }), file.name);
  }
  const query = new URLSearchParams({ name: file.name, ...more });
  return finish(await post(`${route}?${query}`, file));
}

export const tell = (report, ...more) =>
  notify(...report.problems.map((problem) => problemNote(problem)), ...more);

async function fetchFile(job, file) {
  const { blob, ...report } = await post("job/file", JSON.stringify({ job, file }));
  if (!blob) return tell(report);
  const href = URL.createObjectURL(blob);
  element("a", { href, download: file.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

// Asks for files, with a bar and a way to cancel. The first is downloaded, and the rest offered,
// each under its wording at SCREEN.files.NAME if it has one. `refused` hears of anything else.
export async function download(route, call, refused = tell) {
  let cancelled = false;
  const words = element("span", {}, say("page.job.working"));
  const bar = element("progress", { ariaLabel: say("page.job.working") });
  const stop = button(say("page.cancel"), () => (cancelled = true));
  const shown = element("p", { className: "note job" }, words, bar, stop);
  notify();
  byId("jobs").append(shown);
  const report = await ask(route, call, ([, done, steps]) => {
    if (steps) {
      Object.assign(bar, { max: steps, value: done });
      words.textContent = say("page.job.step", { step: done + 1, steps });
    }
    return cancelled;
  });
  shown.remove();
  if (cancelled) return notify(note(say("page.job.cancelled")));
  if (!report.ok || !report.files?.length) return refused(report);
  const [first, ...rest] = report.files;
  if (!(await fetchFile(report.job, first))) return;
  const label = (file) => (has(`${screen}.files.${file}`) ? say(`${screen}.files.${file}`) : file);
  const offers = rest.map((file) => button(label(file), () => fetchFile(report.job, file)));
  const advice = report.files.some((file) => file.endsWith(".pdf") && !file.includes("packet")) ? ` ${say("page.job.actual-size")}` : "";
  tell(report, note(say("page.job.downloaded", { name: first }) + advice, ...offers));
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
