// One of our sets, a hand at a time.

import { cardOptions, onCardOptions, printing } from "./card-options.js";
import { byId, element, onPress, showPlace } from "./dom.js";
import { onOptions } from "./options.js";
import { showProblems } from "./problems.js";
import { ask, download, latest } from "./server.js";
import { say } from "./words.js";

const [{ game }, { set }] = [document.body.dataset, byId("set").dataset];
const hand = Number(byId("set").dataset.hand);
let [first, size] = [0, 0];
const call = (more) => ({ game, set, first, ...cardOptions(), printing: printing(), ...more });

const fetchHand = latest(async (outdated) => {
  const report = await ask("hand", call());
  if (outdated()) return;
  const card = ({ source, words }) => element("li", {}, element("img", { src: source, alt: words }));
  byId("hand").replaceChildren(...(report.pages ?? []).map(card));
  Object.assign(byId("hand"), { scrollLeft: 0, ariaBusy: false });
  byId("icon-credit").textContent = report.credit ?? "";
  showProblems(report.problems);
  ({ first = 0, size = 0 } = report);
  const last = Math.min(first + hand, size);
  showPlace(size ? say("decks.place", { first: first + 1, last, size }) : "", !first, last === size);
});

function turnTo(card) {
  if (card < 0 || (card && card >= size)) return;
  first = card;
  byId("hand").ariaBusy = true;
  fetchHand();
}

onOptions(() => turnTo(first));
onCardOptions(() => turnTo(first));
onPress(byId("back"), () => turnTo(first - hand));
onPress(byId("forward"), () => turnTo(first + hand));
onPress(byId("download"), () => download("download_sets", call()));
onPress(byId("download-all"), () => download("download_sets", call({ set: "" })));
turnTo(0);
