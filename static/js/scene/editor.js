// The editor's tools. Each is a `board.hand`, and the chosen radio button names the one in use.
import { board, cellAt, same } from "./board.js";
import { edgeNear, endsOf, linesOf, onGrid, pathOf, shifted, sidesOf, stretchOf, trail } from "./drafting.js";
import {
  anythingAt, cornerAt, draw, editor, fittingAt, inside, openDialog, outline, post, reach, read, send, setting, snapStep, snapped, wallAt,
} from "./contents.js";

const MOST_CELLS = 400; // of one stroke of a brush: they travel in an address
const chosen = () => editor.querySelector("[name=tool]:checked");
const finish = document.getElementById("finish");
let anchor = null; // where the next tap draws from

function setAnchor(point) {
  anchor = point;
  finish.hidden = !point;
  draw("anchor", point ? `M${point}h0` : "");
  draw("draft", "");
}

function wipe() {
  draw("draft", "");
  outline();
}

function dragLine(start, shapeOf, build) {
  const from = snapped(start);
  return {
    over: (point) => draw("draft", linesOf(shapeOf(from, snapped(point)))),
    drop(point) {
      setAnchor(null);
      if (!same(from, snapped(point))) build(shapeOf(from, snapped(point)));
    },
    cancel: wipe,
  };
}

const straight = (from, to) => [[...from, ...to]];
const builder = (kind) => (segments) => send(kind, segments, kind === "door" ? { state: setting("state") } : {}, linesOf(segments));

// A drag draws one shape. So do two taps, and with `chain` each further tap goes on from the last.
function line(kind, shapeOf, chain) {
  let first = null;
  return {
    grab: (start) => dragLine(start, shapeOf, builder(kind)),
    hover: (point) => draw("draft", anchor ? linesOf(shapeOf(anchor, snapped(point))) : `M${snapped(point)}h0`),
    tap(point) {
      const to = snapped(point);
      if (!anchor) return setAnchor((first = to));
      if (same(anchor, to)) return setAnchor(null);
      builder(kind)(shapeOf(anchor, to));
      setAnchor(chain && !same(first, to) ? to : null);
    },
  };
}

// A tap takes one cell of the wall under it, or else the cell's nearest edge. A drag takes any length.
function opening(kind) {
  function stretchAt(point) {
    const wall = wallAt(point, 0.45);
    return wall ? stretchOf(wall.numbers, point, snapStep() === 1) : edgeNear(point);
  }
  return {
    grab: (start) => dragLine(start, straight, builder(kind)),
    hover: (point) => draw("draft", board.holds(cellAt(point)) || wallAt(point) ? linesOf([stretchAt(point)]) : ""),
    tap(point) {
      const door = kind === "door" && fittingAt(point, "segment");
      if (door) openDialog(door.url);
      else builder(kind)([stretchAt(point)]);
    },
  };
}

function change(thing) {
  if (thing?.kind) openDialog(`${editor.dataset.wallUrl}?${new URLSearchParams({ tool: thing.kind, points: thing.numbers.join(" ") })}`);
  else if (thing?.url) openDialog(thing.url);
}

function dragThing(thing, start) {
  const step = thing.shape === "cells" ? 1 : snapStep();
  const by = (point) => onGrid([point[0] - start[0], point[1] - start[1]], step);
  return {
    over: (point) => outline({ ...thing, numbers: shifted(thing.numbers, by(point)) }),
    drop(point) {
      wipe();
      if (!by(point).some(Boolean)) return;
      if (thing.kind) send("corners", [by(point), ...endsOf(thing.numbers)]);
      else send("move", [by(point)], { things: thing.id });
    },
    cancel: wipe,
  };
}

const dragCorner = (corner) => ({
  over: (point) => draw("draft", linesOf(straight(corner, snapped(point)))),
  drop(point) {
    wipe();
    const by = snapped(point).map((at, axis) => at - corner[axis]);
    if (by.some(Boolean)) send("corners", [by, corner]);
  },
  cancel: wipe,
});

const select = {
  hover: (point) => outline(anythingAt(point)),
  tap: (point) => change(anythingAt(point)),
  grab(point) {
    const [thing, corner] = [anythingAt(point), cornerAt(point)];
    return thing?.kind && corner ? dragCorner(corner) : thing && dragThing(thing, point);
  },
};

function erase(found) {
  wipe();
  const ids = found.map(({ id }) => id).filter(Boolean);
  if (found.length) send("erase", found.filter(({ kind }) => kind).map(({ numbers }) => numbers), { things: ids.join(" ") });
}

const eraser = {
  hover: select.hover,
  tap: (point) => erase([anythingAt(point)].filter(Boolean)),
  grab(last) {
    const found = new Set();
    function over(point) {
      for (const each of trail(last, point, reach())) found.add(anythingAt(each));
      last = point;
      outline(...found);
    }
    return { over, drop: () => erase([...found].filter(Boolean)), cancel: wipe };
  },
};

const onACell = (tap) => ({
  hover: (point) => outline(board.holds(cellAt(point)) && { shape: "cells", numbers: cellAt(point) }),
  tap: (point) => board.holds(cellAt(point)) && tap(point),
});

const light = onACell((point) => {
  const [lamp, at] = [fittingAt(point, "point"), snapStep() === 1 ? cellAt(point).map((n) => n + 0.5) : inside(onGrid(point, snapStep()))];
  if (lamp) openDialog(lamp.url);
  else send("light", [at], { radius: setting("radius") }, pathOf({ shape: "point", numbers: at }));
});

// A tool that asks the rest in a dialog of its own.
function asking({ addUrl, brush }) {
  const ask = (cells) => cells.length && openDialog(`${addUrl}?cells=${cells.join(";")}`);
  function grab(last) {
    const cells = new Map();
    function over(point) {
      for (const cell of trail(last, point, 0.3).map(cellAt)) if (board.holds(cell) && cells.size < MOST_CELLS) cells.set(String(cell), cell);
      last = point;
      outline({ shape: "cells", numbers: [...cells.values()].flat() });
    }
    return { over, drop: () => ask([...cells.values()]), cancel: wipe };
  }
  return { ...onACell((point) => ask([cellAt(point)])), grab: brush === undefined ? null : grab };
}

const TOOLS = {
  select,
  erase: eraser,
  room: line("wall", sidesOf, false),
  wall: line("wall", straight, true),
  low: line("low", straight, true),
  door: opening("door"),
  window: opening("window"),
  gap: opening("gap"),
  light,
  entrance: onACell((point) => send("entrance", [cellAt(point)])),
};

function takeTool() {
  const { value, dataset } = chosen();
  board.hand = { ...(dataset.addUrl ? asking(dataset) : TOOLS[value]), drawn: read };
  editor.dataset.tool = value;
  document.getElementById("hint").textContent = dataset.hint;
  for (const option of editor.querySelectorAll("[data-for]")) option.hidden = !option.dataset.for.split(" ").includes(value);
  setAnchor(null);
  wipe();
}

function step(name) {
  if (board.root) setAnchor(null);
  post(editor.dataset[`${name}Url`]);
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-step]")?.dataset.step;
  if (name) step(name);
  if (finish?.contains(target)) setAnchor(null);
});

// By the key's place, so that a Russian layout works.
document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.target.matches("textarea, input:not([type=radio])")) return;
  if (event.code === "Escape" && board.root) setAnchor(null);
  if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
  event.preventDefault();
  step(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
});

document.body.toggleAttribute("data-no-toast", true); // the drawing shows the outcome, and a toast would cover Undo
if (board.root) {
  editor.addEventListener("change", ({ target }) => target.name === "tool" && takeTool());
  document.getElementById("dialog").addEventListener("close", wipe);
  board.frame.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && wipe());
  read();
  takeTool();
}
