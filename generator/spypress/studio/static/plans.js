// The controls of a site: its floors, with their brushes, and a row for each of its rooms.

import { CONTROLS, asList, plain, withValue } from "./controls.js";
import { all, button, element } from "./dom.js";
import { Painter, TERRAIN, hueOf, isRoom } from "./painter.js";
import { say } from "./words.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789"];
const ROOM_FIELDS = { name: "line", has: "names", text: "line", secret: "line", round: "tick", open: "tick", hidden: "tick" };

// Undo makes every row anew. By a row's place: its brush, its cursors, and which grid had the focus.
const remembered = new Map();

function memoryOf(cell) {
  const row = cell.closest(".row");
  const key = `${row.closest("[data-path]").dataset.path} ${[...row.parentElement.children].indexOf(row)}`;
  if (!remembered.has(key)) remembered.set(key, { brush: LETTERS[0], cursors: [] });
  return remembered.get(key);
}

const lettersIn = (row) => [...new Set(all(".painters", row).flatMap((painter) => [...(painter.grids?.() ?? []).join("")]).filter(isRoom))];
const sendUp = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));

function showBrushes(cell, tools) {
  const used = lettersIn(cell.closest(".row"));
  const fresh = isRoom(tools.brush) && !used.includes(tools.brush) ? tools.brush : LETTERS.find((letter) => !used.includes(letter));
  const brushes = [
    ...used.map((letter) => [letter, letter]),
    ...(fresh ? [[fresh, say("missions.painter.new-room", { letter: fresh })]] : []),
    ...Object.entries(TERRAIN).map(([sign, name]) => [sign, say(`missions.painter.${name}`)]),
  ];
  const holder = cell.querySelector(".brushes");
  if (holder.textContent !== brushes.map(([, words]) => words).join("")) {
    holder.replaceChildren(
      ...brushes.map(([sign, words]) => {
        const brush = element("button", { type: "button", value: sign, onclick: () => tools.choose(sign) }, words);
        brush.dataset.sign = sign;
        brush.style.setProperty("--hue", isRoom(sign) ? hueOf(sign) : "");
        return brush;
      }),
    );
  }
  for (const brush of holder.children) brush.ariaPressed = brush.value === tools.brush;
}

// With `several`, floors have titles, and can be added and removed.
function showFloors(cell, floors, several) {
  const tools = memoryOf(cell);
  tools.choose = (sign) => ((tools.brush = sign), showBrushes(cell, tools));
  const holder = cell.querySelector(".painters");
  const panels = floors.map((floor, at) => {
    const painter = new Painter(plain(floor.grid ?? ""), tools, (tools.cursors[at] ??= {}));
    const title = element("input", { value: plain(floor.title ?? ""), placeholder: say("missions.painter.floor") });
    title.ariaLabel = title.placeholder;
    const others = () => holder.floors().filter((_, other) => other !== at);
    const remove = button(say("missions.painter.remove-floor"), () => (showFloors(cell, others(), true), sendUp(cell)));
    const bar = [floors.length > 1 || floor.title ? title : "", painter.sizes[0], "×", painter.sizes[1], floors.length > 1 && remove];
    painter.board.addEventListener("focus", () => (tools.focused = at));
    // A grid that is taken away by an undo loses the focus too, but is then no longer on the page.
    painter.board.addEventListener("blur", () => queueMicrotask(() => painter.board.isConnected && (tools.focused = null)));
    return { floor, painter, title, node: element("div", {}, element("div", { className: "floor-bar" }, ...bar), painter.board) };
  });
  holder.floors = () => panels.map(({ floor, painter, title }) => withValue(withValue(floor, "title", title.value), "grid", painter.grid));
  holder.grids = () => panels.map(({ painter }) => painter.grid);
  holder.replaceChildren(
    element("div", { className: "brushes", role: "group", ariaLabel: say("missions.painter.brushes") }),
    element("p", { className: "aside" }, say("missions.painter.how")),
    ...panels.map(({ node }) => node),
    several ? button(say("missions.painter.add-floor"), () => showFloors(cell, [...holder.floors(), {}], true)) : "",
  );
  showBrushes(cell, tools);
  panels[tools.focused]?.painter.board.focus({ preventScroll: true });
}

function readFloors(cell) {
  const rooms = cell.closest(".row").querySelector("[data-control=rooms]");
  showBrushes(cell, memoryOf(cell));
  showRooms(rooms, rooms.described);
  return cell.querySelector(".painters").floors();
}

const asKeys = (value) => (value?.constructor === Object ? value : {});

CONTROLS.floors = {
  show: (cell, value) => showFloors(cell, value ? asList(value).map(asKeys) : [{}], true),
  read: readFloors,
};

CONTROLS.grid = {
  show: (cell, value) => showFloors(cell, [{ grid: asList(value).join("\n") }], false),
  read: (cell) => readFloors(cell)[0].grid,
};

function roomRow(cell, key) {
  const letter = key.trim();
  const room = () => (typeof cell.described[key] === "string" ? { name: cell.described[key] } : asKeys(cell.described[key]));
  const fields = Object.entries(ROOM_FIELDS).map(([name, kind]) => {
    const label = say(`missions.in-rooms.${name}`);
    const field = element("input", { type: kind === "tick" ? "checkbox" : "text", dir: "auto", placeholder: label });
    field.ariaLabel = say("missions.painter.of-room", { field: label, letter });
    const holder = element("label", { className: `room-${name} ${kind}` }, field, kind === "tick" && label);
    CONTROLS[kind].show(holder, room()[name]);
    field.addEventListener("input", () => (cell.described = { ...cell.described, [key]: withValue(room(), name, CONTROLS[kind].read(holder)) }));
    return holder;
  });
  const mark = element("b", {}, letter);
  mark.style.setProperty("--hue", hueOf(letter));
  const forget = () => {
    showRooms(cell, Object.fromEntries(Object.entries(cell.described).filter(([other]) => other !== key)));
    sendUp(cell);
  };
  const isPainted = lettersIn(cell.closest(".row")).includes(letter.toUpperCase());
  return element("div", { className: "room" }, mark, ...fields, !isPainted && button(say("missions.painter.forget", { letter }), forget));
}

// A room that has been painted out keeps its row, so that nothing typed about it is lost unasked.
function showRooms(cell, described) {
  cell.described = described;
  const keys = Object.keys(described);
  const known = keys.map((key) => key.trim().toUpperCase());
  const more = lettersIn(cell.closest(".row")).filter((letter) => !known.includes(letter));
  cell.querySelector(".room-list").replaceChildren(...[...keys, ...more.map((letter) => `${letter} `)].map((key) => roomRow(cell, key)));
}

CONTROLS.rooms = {
  show: (cell, value) => showRooms(cell, asKeys(value)),
  read: (cell) => cell.described,
};
