// A packet works without this. It remembers the marks, and tells how many dice to roll.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const key = `spypress ${document.body.dataset.marks}`;
  const fields = all("input[type=checkbox], textarea");
  const property = (field) => (field.type === "checkbox" ? "checked" : "value");
  const usual = (field) => (field.type === "checkbox" ? field.defaultChecked : field.defaultValue);

  // Some viewers run scripts but keep nothing, and throw when asked to.
  try {
    const saved = JSON.parse(localStorage.getItem(key)) ?? {};
    for (const field of fields) field[property(field)] = saved[field.name] ?? usual(field);
  } catch {}

  function remember() {
    const changed = fields.filter((field) => field[property(field)] !== usual(field));
    try {
      localStorage.setItem(key, JSON.stringify(Object.fromEntries(changed.map((field) => [field.name, field[property(field)]]))));
    } catch {}
  }
  addEventListener("input", remember);

  const bar = document.getElementById("dice");
  if (!bar) return;
  const [headline, detail] = bar.querySelectorAll("p");
  const points = () => all("[data-role=spend]:checked");
  let spending = 0;

  function successWords() {
    const lost = all("[data-role^=face]:checked").map((box) => Number(box.dataset.role.split(" ")[1]));
    const face = Math.max(Number(bar.dataset.needs), ...lost.map((taken) => taken + 1));
    return face > 6 ? bar.dataset.hopeless : bar.dataset.success.replace("999", face);
  }

  function show() {
    const [chosen] = all("[data-dice]:checked");
    spending = Math.max(0, Math.min(spending, points().length));
    const dice = Number(chosen?.dataset.dice) + spending;
    headline.textContent = !chosen ? bar.dataset.choose : dice === 1 ? bar.dataset.one : bar.dataset.many.replace("999", dice);
    const spent = spending ? ` + ${spending} ${bar.dataset.spent}` : "";
    detail.textContent = !chosen ? "" : bar.dataset.needs ? successWords() : `${chosen.value} ${chosen.dataset.dice}${spent}`;
  }

  bar.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    if (target.value) spending += Number(target.value);
    else {
      // Mission Points go before Trust Dice, and the highest of each first.
      const byTrack = [".diamond", ".square"].flatMap((shape) => all(`${shape} [data-role=spend]:checked`).reverse());
      for (const point of byTrack.slice(0, spending)) point.checked = false;
      spending = 0;
      remember();
    }
    show();
  });
  addEventListener("input", show);
  bar.hidden = false;
  document.body.classList.add("rolls");
  show();
})();
