// A plan that the studio has laid out, in a form whose fields ask for another.

// The studio's templates have escaped whatever a user typed. The keyboard's focus stays put.
export function showPlan(holder, html) {
  const { name, value, type } = holder.contains(document.activeElement) ? document.activeElement : {};
  const unfolded = holder.querySelector("details")?.open;
  holder.innerHTML = html ?? "";
  if (unfolded) holder.querySelector("details")?.setAttribute("open", "");
  const same = (field) => field.name === name && (type !== "radio" || field.value === value);
  if (name) [...holder.querySelectorAll("[name]")].find(same)?.focus();
}

export const choicesIn = (form) => Object.fromEntries(new FormData(form));

// A copy, since the browser refuses to read a file again once it has changed on disk.
export const copyOf = async (file) => new File([await file.arrayBuffer()], file.name);
