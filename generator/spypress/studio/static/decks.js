// The deck screen. The address holds the form, so Back and a bookmark show the same deck.

import { valueAt, withValue } from "./controls.js";
import { all, byId, element, onPress, showPlace } from "./dom.js";
import { bindFields, holders, showValues } from "./fields.js";
import { onOptions, printOptions } from "./options.js";
import { showProblems } from "./problems.js";
import { ask, download, latest } from "./server.js";
import { say } from "./words.js";

const { game } = document.body.dataset;
const hand = Number(byId("deck").dataset.hand);
const LISTS = ["ticks", "commas"];
let [values, condition, first, size, plotted] = [{}, "", 0, 0, ""];
const call = () => ({ game, values, first, printing: printOptions() });

function address() {
  const query = new URLSearchParams({ game });
  for (const { dataset } of holders) {
    const value = valueAt(values, dataset.path);
    if (value) query.set(dataset.path, value);
  }
  if (condition) query.set("rolls", condition);
  return `?${query}`;
}

function readAddress() {
  const query = new URLSearchParams(location.search);
  [values, condition] = [{}, query.get("rolls") ?? ""];
  for (const { path, control } of holders.map(({ dataset }) => dataset)) {
    const text = query.get(path);
    const isList = LISTS.includes(control) && text && text !== "none";
    values = withValue(values, path, isList ? text.split(",") : text);
  }
  showValues(values);
  turnTo(0);
}

function showPlot() {
  const menu = byId("condition");
  menu.selectedIndex = Math.max([...menu.options].findIndex(({ value }) => value === condition), 0);
  all(".comparison").forEach((shown, at) => (shown.hidden = at !== menu.selectedIndex));
}

const fetchHand = latest(async (outdated) => {
  const report = await ask("hand", call());
  if (outdated()) return;
  const card = ({ source, words }) => element("li", {}, element("img", { src: source, alt: words }));
  byId("hand").replaceChildren(...(report.pages ?? []).map(card));
  byId("hand").scrollLeft = 0;
  byId("hand").ariaBusy = false;
  showProblems(report.problems);
  ({ first = 0, size = 0 } = report);
  const last = Math.min(first + hand, size);
  showPlace(size ? say("decks.place", { first: first + 1, last, size }) : "", !first, last === size);
  // The studio's own markup, made by its templates.
  if (plotted !== report.html) byId("odds").innerHTML = (plotted = report.html) ?? "";
  if (plotted) showPlot();
});

function turnTo(card) {
  if (card < 0 || (card && card >= size)) return;
  first = card;
  byId("hand").ariaBusy = true;
  fetchHand();
}

bindFields(
  () => values,
  (changed) => {
    values = changed;
    history.replaceState(null, "", address());
    turnTo(0);
  },
);
byId("odds").addEventListener("input", ({ target }) => {
  condition = target.value;
  history.replaceState(null, "", address());
  showPlot();
});
onPress(byId("deal"), () => {
  values = withValue(values, "seed", String(Math.floor(Math.random() * 1e9)));
  history.pushState(null, "", address());
  readAddress();
});
onOptions(() => turnTo(first));
onPress(byId("back"), () => turnTo(first - hand));
onPress(byId("forward"), () => turnTo(first + hand));
onPress(byId("download"), () => download("download", call()));
addEventListener("popstate", readAddress);
readAddress();
