// The deck screen: a hand of cards at a time, the plots, and the download.

import { all, byId, element, note, notify, onPress } from "./dom.js";
import { printOptions, problemNote, showPlace } from "./dom.js";
import { ask, latest } from "./server.js";

const { seed } = byId("deck").dataset;
const [cards, hand] = ["cards", "hand"].map((key) => Number(byId("deck").dataset[key]));
const call = () => ({ game: document.body.dataset.game, seed, cards, ...printOptions() });
const tell = (report) => notify(...report.problems.map((problem) => problemNote(problem)));
let first = 0;

const fetchHand = latest(async (outdated) => {
  const report = await ask("deck/hand", { ...call(), first });
  if (outdated()) return;
  const card = ({ source, words }) => element("li", {}, element("img", { src: source, alt: words }));
  byId("hand").replaceChildren(...(report.pages ?? []).map(card));
  byId("hand").scrollLeft = 0;
  byId("hand").ariaBusy = false;
  if (!report.ok) tell(report);
});

function turn(by) {
  if (first + by < 0 || first + by >= cards) return;
  first += by;
  const last = Math.min(first + hand, cards);
  showPlace(`Cards ${first + 1}–${last} of ${cards}`, first === 0, last === cards);
  byId("hand").ariaBusy = true;
  fetchHand();
}

byId("back").addEventListener("click", () => turn(-hand));
byId("forward").addEventListener("click", () => turn(hand));
byId("print-ink").addEventListener("input", () => turn(0));
byId("condition").addEventListener("input", ({ target }) => {
  all(".comparison").forEach((shown, at) => (shown.hidden = at !== target.selectedIndex));
});
onPress(byId("download"), async () => {
  notify(note("Printing the deck. This takes a few seconds…"));
  const report = await ask("deck/download", call());
  if (!report.downloaded) return tell(report);
  notify(note(`Downloaded ${report.downloaded}. Print at 100% on both sides, flipped on the long edge.`));
});
turn(0);
