// One floor's grid, on which rooms are painted by mouse, touch or keyboard.
//
// A drag fills a rectangle with the brush. Arrows move the cursor, Space paints, Shift with an arrow
// paints on the way, and any sign paints itself. A change is sent up as an "input" event.

import { element } from "./dom.js";
import { say } from "./words.js";

export const NOTHING = "_";
export const TERRAIN = { ".": "ground", "~": "water", "*": "trees", ":": "road", "=": "track", "#": "rock", _: "nothing" };
const [USUAL_COLUMNS, USUAL_ROWS, MOST_SQUARES] = [16, 9, 60];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let painters = 0;

export const isRoom = (sign) => /^[\p{L}\p{N}]$/u.test(sign);
export const hueOf = (letter) => (letter.codePointAt(0) * 67) % 360;

export class Painter {
  #rows;
  #from;

  // `tools` is shared by a site's floors, and has the `brush`. `cursor` outlives this painter.
  constructor(grid, tools, cursor) {
    Object.assign(this, { tools, cursor, id: `painter-${painters++}` });
    const typed = grid ? grid.toUpperCase().split("\n").map((row) => [...row]) : [];
    const columns = Math.max(0, ...typed.map((row) => row.length)) || USUAL_COLUMNS;
    this.#rows = typed.length ? typed : [[]];
    this.board = element("div", { className: "board", role: "grid", tabIndex: 0, ariaLabel: say("missions.painter.grid") });
    this.sizes = ["columns", "rows"].map((name) =>
      element("input", { type: "number", min: 1, max: MOST_SQUARES, ariaLabel: say(`missions.painter.${name}`) }),
    );
    this.#resize(columns, typed.length || USUAL_ROWS);
    for (const size of this.sizes) {
      // Half of a number, on the way to the whole, must not cut the plan down.
      size.addEventListener("input", (event) => event.stopPropagation());
      size.addEventListener("change", () => {
        this.#resize(...this.sizes.map(({ value }) => Math.min(Math.max(Math.round(+value) || 1, 1), MOST_SQUARES)));
        this.#changed();
      });
    }
    this.board.addEventListener("pointerdown", (event) => this.#press(event));
    this.board.addEventListener("pointermove", (event) => this.#from && this.#moveTo(...this.#squareAt(event)));
    this.board.addEventListener("pointerup", () => this.#from && this.#paint(this.tools.brush));
    this.board.addEventListener("pointercancel", () => ((this.#from = undefined), this.#draw()));
    this.board.addEventListener("keydown", (event) => this.#key(event));
  }

  // A grid with nothing on it is no grid.
  get grid() {
    return this.#rows.flat().some((sign) => sign !== NOTHING) ? this.#rows.map((row) => row.join("")).join("\n") : "";
  }

  #resize(columns, rows) {
    const old = this.#rows;
    this.#rows = Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => old[y]?.[x] ?? NOTHING));
    [this.sizes[0].value, this.sizes[1].value] = [columns, rows];
    const square = (x, y) => element("div", { role: "gridcell", id: `${this.id}-${x}-${y}` });
    const line = (signs, y) => element("div", { role: "row" }, ...signs.map((_, x) => square(x, y)));
    this.board.replaceChildren(...this.#rows.map(line));
    this.board.style.setProperty("--columns", columns);
    this.#moveTo(this.cursor.x ?? 0, this.cursor.y ?? 0);
  }

  #squareAt({ clientX, clientY }) {
    const { left, top, width, height } = this.board.getBoundingClientRect();
    return [((clientX - left) / width) * this.#rows[0].length, ((clientY - top) / height) * this.#rows.length].map(Math.floor);
  }

  #moveTo(x, y) {
    this.cursor.x = Math.min(Math.max(x, 0), this.#rows[0].length - 1);
    this.cursor.y = Math.min(Math.max(y, 0), this.#rows.length - 1);
    this.board.setAttribute("aria-activedescendant", `${this.id}-${this.cursor.x}-${this.cursor.y}`);
    this.#draw();
  }

  #isChosen(x, y) {
    const [from, to] = [this.#from ?? this.cursor, this.cursor];
    return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
  }

  #draw() {
    this.#rows.forEach((signs, y) =>
      signs.forEach((sign, x) => {
        const square = this.board.children[y].children[x];
        const state = this.#isChosen(x, y) ? (this.#from ? "chosen" : "cursor") : "";
        if (square.className !== state) square.className = state;
        if (square.dataset.sign === sign) return;
        square.dataset.sign = sign;
        square.textContent = sign === NOTHING ? "" : sign;
        square.style.setProperty("--hue", isRoom(sign) ? hueOf(sign) : "");
        const what = TERRAIN[sign] ? say(`missions.painter.${TERRAIN[sign]}`) : sign;
        square.ariaLabel = say("missions.painter.square", { what, column: x + 1, row: y + 1 });
      }),
    );
  }

  #press(event) {
    if (event.button) return;
    this.board.setPointerCapture(event.pointerId);
    this.#moveTo(...this.#squareAt(event));
    this.#from = { ...this.cursor };
    this.#draw();
  }

  #paint(sign) {
    const before = this.grid;
    this.#rows = this.#rows.map((signs, y) => signs.map((old, x) => (this.#isChosen(x, y) ? sign : old)));
    this.#from = undefined;
    this.#draw();
    if (this.grid !== before) this.#changed();
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || (event.altKey && event.key.length > 1)) return;
    const [key, step] = [event.key.toUpperCase(), ARROWS[event.key]];
    if (step) {
      this.#from = event.shiftKey ? { ...this.cursor } : undefined;
      this.#moveTo(this.cursor.x + step[0], this.cursor.y + step[1]);
      if (event.shiftKey) this.#paint(this.tools.brush);
    } else if ([" ", "ENTER"].includes(key)) this.#paint(this.tools.brush);
    else if (["DELETE", "BACKSPACE"].includes(key)) this.#paint(NOTHING);
    else if (isRoom(key) || key in TERRAIN) {
      this.tools.choose(key);
      this.#paint(key);
    } else return;
    event.preventDefault();
  }

  #changed() {
    this.board.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
