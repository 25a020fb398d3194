// Panning and zooming. The drawing is moved as one layer, so a gesture repaints nothing.
export const CELL = 48; // pixels, at a scale of 1
const CLOSEST = 2.5;
const COMFORTABLE = 0.8; // the smallest scale at which a cell is still easy to tap
const CLICKABLE = 0.6; // and with a mouse
const SETTLE = 150;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  touched = false;

  constructor(moved) {
    this.moved = moved;
  }

  // Called again after each refresh, which takes the transform off the plane.
  attach(frame, plane, [columns, rows]) {
    const isNew = frame !== this.frame; // measuring would lay the page out in the middle of a refresh
    Object.assign(this, { frame, plane, columns, rows });
    if (isNew) this.measure();
    this.apply();
  }

  measure() {
    this.box = this.frame.getBoundingClientRect();
  }

  get size() {
    return CELL * this.scale;
  }

  scaleFor(columns, rows) {
    return Math.min(this.box.width / columns / CELL, this.box.height / rows / CELL, CLOSEST);
  }

  get fitting() {
    return this.scaleFor(this.columns, this.rows);
  }

  // The cells in the frame: left, top, right, bottom.
  get window() {
    return [-this.x, -this.y, this.box.width - this.x, this.box.height - this.y].map((pixels) => pixels / this.size);
  }

  lookAt([column, row] = [this.columns / 2, this.rows / 2], scale = this.scale) {
    const size = CELL * scale;
    const margin = 1.5 * CELL; // so that the last cells come out from under the buttons
    const centred = (at, count, room) =>
      count * size <= room ? (room - count * size) / 2 : clamp(room / 2 - at * size, room - count * size - margin, margin);
    Object.assign(this, { scale, x: centred(column, this.columns, this.box.width), y: centred(row, this.rows, this.box.height) });
    this.apply();
  }

  start(point) {
    const whole = this.fitting >= CLICKABLE && matchMedia("(pointer: fine)").matches;
    this.lookAt(point, clamp(this.fitting, whole ? CLICKABLE : COMFORTABLE, 1.5));
  }

  fit([left, top, right, bottom] = [0, 0, this.columns, this.rows]) {
    const scale = this.scaleFor(right - left, bottom - top);
    const middle = (low, high, room) => (room - (low + high) * CELL * scale) / 2;
    Object.assign(this, { scale, x: middle(left, right, this.box.width), y: middle(top, bottom, this.box.height) });
    this.apply();
  }

  // Where a point is, from 0 to 1 across and down the frame.
  placeOf([column, row]) {
    return [(this.x + column * this.size) / this.box.width, (this.y + row * this.size) / this.box.height];
  }

  reveal(point, edge = 0.06) {
    if (this.placeOf(point).some((share) => share < edge || share > 1 - edge)) this.gliding(() => this.lookAt(point));
  }

  gliding(move) {
    const before = this.plane.style.transform;
    move();
    const after = this.plane.style.transform;
    if (before !== after) animate(this.plane, { transform: [before, after] }, 350);
  }

  pointAt({ x, y }) {
    return [(x - this.box.left - this.x) / this.size, (y - this.box.top - this.y) / this.size];
  }

  held([column, row]) {
    return [clamp(column, 0, this.columns - 1), clamp(row, 0, this.rows - 1)];
  }

  pan(dx, dy) {
    this.x = clamp(this.x + dx, this.box.width / 2 - this.columns * this.size, this.box.width / 2);
    this.y = clamp(this.y + dy, this.box.height / 2 - this.rows * this.size, this.box.height / 2);
    this.layerScale ??= this.scale;
    this.apply();
  }

  // A layer is only stretched. Once the hand has left it at another scale, the browser is to draw it afresh.
  settle() {
    if (this.touched) return void (this.resting = setTimeout(() => this.settle(), SETTLE));
    this.layerScale = null;
    this.plane.classList.remove("moving");
  }

  zoom(factor, around) {
    const [x, y] = around ? [around.x - this.box.left, around.y - this.box.top] : [this.box.width / 2, this.box.height / 2];
    const scale = clamp(this.scale * factor, Math.min(this.fitting, COMFORTABLE), CLOSEST);
    const shift = 1 - scale / this.scale;
    this.layerScale ??= this.scale;
    this.scale = scale;
    this.pan((x - this.x) * shift, (y - this.y) * shift);
  }

  apply() {
    clearTimeout(this.resting);
    if (this.layerScale && this.layerScale !== this.scale) this.resting = setTimeout(() => this.settle(), SETTLE);
    this.plane.classList.toggle("moving", Boolean(this.layerScale));
    this.plane.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
    this.moved();
  }
}

export function animate(element, frames, duration) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) element.animate(frames, { duration, easing: "ease-out" });
}
