// Any list of saved documents: rename, duplicate, delete and put back.

import { all, button, byId, element, note, notify, question, whileBusy } from "./dom.js";
import { followRename } from "./draft.js";
import { ask, tell } from "./server.js";
import { showUnsaved } from "./unsaved.js";
import { say } from "./words.js";

export async function refreshList() {
  const text = await (await fetch(`/${document.body.dataset.screen}`)).text();
  const page = new DOMParser().parseFromString(text, "text/html");
  const hadFocus = document.activeElement.closest("[data-refreshed]");
  for (const part of all("[data-refreshed]")) part.replaceWith(page.getElementById(part.id));
  if (hadFocus) (byId("notice").querySelector("button") ?? all("h1")[0]).focus({ preventScroll: true });
  showUnsaved();
}

async function change(route, call, said) {
  const report = await ask(route, call);
  if (!report.ok) return tell(report);
  const carried = report.carried?.length && say("form.carried", { names: report.carried.join(", ") });
  notify(...[said(report), carried && note(carried)].filter(Boolean));
  await refreshList();
}

const restore = (call) => change("restore", call, ({ file }) => note(say("list.restored", { file })));

const ACTIONS = {
  async rename({ file, name }) {
    const typed = element("input", { type: "text", value: name, dir: "auto", required: true });
    const field = element("label", { className: "field" }, say("list.new-name"), typed);
    if (!(await question(say("list.rename-title", { name }), field, say("list.rename")))) return;
    const title = typed.value;
    await change("rename", { file, title }, ({ before, after }) => {
      followRename(before, after);
      return note(say("list.renamed", { name: title }));
    });
  },
  duplicate: ({ file, name }) =>
    change("duplicate", { file }, () => note(say("list.duplicated", { name }))),
  async delete({ file, name }) {
    const { users = [] } = await ask("users", { file });
    const warning = element("p", {}, say("list.in-use", { names: users.join(", ") }));
    const title = say("list.delete-title", { name });
    if (users.length && !(await question(title, warning, say("list.delete")))) return;
    await change("delete", { file }, ({ ticket }) =>
      note(say("list.deleted", { name }), button(say("page.undo"), () => restore({ file, ticket }))),
    );
  },
  restore: ({ deleted: file, ticket }) => restore({ file, ticket }),
  restoreRoom: ({ deleted: file, ticket }) =>
    change("rooms/restore_room", { file, ticket }, (report) => note(say("list.restored", report))),
};

addEventListener("click", ({ target, detail }) => {
  const pressed = target.closest("[data-action]");
  // The second half of a double click may land on a row that has just moved there.
  if (!pressed || detail > 1) return;
  whileBusy(pressed, () => ACTIONS[pressed.dataset.action](pressed.closest("li").dataset));
});
