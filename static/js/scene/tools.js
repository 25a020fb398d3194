// The ruler and the GM's brush: both take a drag, or two taps, from one cell to another.
import { board, cellAt, middleOf, square } from "./board.js";
import { post, settings } from "./asking.js";

export const apart = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
export const heldCell = (point) => board.camera.held(cellAt(point));
export const drawRoute = (from, to) => board.one(".route").setAttribute("d", from && to ? `M${middleOf(from)}L${middleOf(to)}` : "");

export function inCells(count) {
  const form = new Intl.PluralRules(document.documentElement.lang).select(count);
  return JSON.parse(settings().cells)[form].replace("#", count);
}

export const ruler = {
  ends: [],
  get reading() {
    return this.ends.length === 2 ? inCells(apart(...this.ends)) : "";
  },
  start: (cell) => (ruler.ends = [cell]),
  extend: (cell) => (ruler.ends = [ruler.ends[0], cell]),
  finish() {},
  tap: (cell) => (ruler.ends.length === 1 ? ruler.extend(cell) : ruler.start(cell)),
  clear: () => (ruler.ends = []),
  draw() {
    drawRoute(...this.ends);
    board.one(".stroke").setAttribute("d", this.ends.map((cell) => square(cell)).join(""));
  },
};

export const brush = {
  kind: "shown",
  fill: false,
  cells: [],
  start: (cell) => (brush.cells = [cell]),
  extend(cell) {
    const last = this.cells.at(-1);
    const steps = apart(last, cell);
    for (let i = 1; i <= steps; i++) this.cells.push(last.map((at, axis) => Math.round(at + ((cell[axis] - at) * i) / steps)));
  },
  finish() {
    const cells = this.fill ? [this.cells[0], this.cells.at(-1)] : [...new Set(this.cells.map(String))];
    post(settings().paintUrl, { kind: this.kind, fill: this.fill, cells: cells.join(" ") });
    this.clear();
  },
  tap(cell) {
    this.cells.push(cell);
    if (!this.fill || this.cells.length > 1) this.finish();
  },
  clear: () => (brush.cells = []),
  draw() {
    const squares = this.fill && this.cells.length ? [square(this.cells[0], this.cells.at(-1))] : this.cells.map((cell) => square(cell));
    board.one(".stroke").setAttribute("d", squares.join(""));
  },
};

// A drag with one of them. Until it moves it may still be a tap, which must find the tool as it was.
export function dragWith(tool, start, render) {
  let started = false;
  return {
    over(point) {
      if (!started) tool.start(heldCell(start));
      started = true;
      tool.extend(heldCell(point));
      render();
    },
    drop() {
      if (started) tool.finish();
      render();
    },
    cancel() {
      if (started) tool.clear();
      render();
    },
  };
}
