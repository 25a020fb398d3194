// Panning and zooming. The drawing is moved as one layer, so a gesture repaints nothing.
const CLOSEST = 2.5;
const COMFORTABLE = 0.75; // the smallest scale at which a cell is still easy to tap
const SETTLE = 150;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class View {
  x = 0;
  y = 0;
  scale = 1;

  // Called again after each refresh, which takes the transform off the plane.
  attach(frame, plane, focus, tokens) {
    const drawing = plane.firstElementChild;
    const { width: columns, height: rows } = drawing.viewBox.baseVal;
    const fresh = columns !== this.columns || rows !== this.rows;
    Object.assign(this, { frame, plane, columns, rows, cell: drawing.width.baseVal.value / columns });
    this.measure();
    if (fresh) {
      const scale = Math.max(this.fitting, COMFORTABLE);
      this.lookAt(this.middleOf(tokens, scale) ?? focus, scale);
    }
    this.apply();
  }

  measure() {
    this.box = this.frame.getBoundingClientRect();
  }

  get fitting() {
    return Math.min(this.box.width / this.columns / this.cell, this.box.height / this.rows / this.cell, CLOSEST);
  }

  lookAt([column, row] = [this.columns / 2, this.rows / 2], scale = this.scale) {
    const size = this.cell * scale;
    const centred = (at, count, room) =>
      count * size <= room ? (room - count * size) / 2 : clamp(room / 2 - (at + 0.5) * size, room - count * size, 0);
    Object.assign(this, { scale, x: centred(column, this.columns, this.box.width), y: centred(row, this.rows, this.box.height) });
    this.apply();
  }

  // The point from which all these cells are in the frame, if they fit it.
  middleOf(cells, scale) {
    const ends = [0, 1].map((axis) => cells.map((cell) => cell[axis])).map((at) => [Math.min(...at), Math.max(...at)]);
    const room = [this.box.width, this.box.height].map((length) => length / this.cell / scale);
    const fit = cells.length && ends.every(([low, high], axis) => high - low + 1 <= room[axis]);
    return fit ? ends.map(([low, high]) => (low + high) / 2) : null;
  }

  fit() {
    this.lookAt(undefined, this.fitting);
  }

  // Where a cell's centre is, from 0 to 1 across and down the frame.
  placeOf([column, row]) {
    const size = this.cell * this.scale;
    return [(this.x + (column + 0.5) * size) / this.box.width, (this.y + (row + 0.5) * size) / this.box.height];
  }

  reveal(cell) {
    if (this.placeOf(cell).some((share) => share < 0.04 || share > 0.96)) this.lookAt(cell);
  }

  cellAt({ x, y }) {
    const size = this.cell * this.scale;
    return [Math.floor((x - this.box.left - this.x) / size), Math.floor((y - this.box.top - this.y) / size)];
  }

  held([column, row]) {
    return [clamp(column, 0, this.columns - 1), clamp(row, 0, this.rows - 1)];
  }

  pan(dx, dy) {
    const size = this.cell * this.scale;
    this.x = clamp(this.x + dx, this.box.width / 2 - this.columns * size, this.box.width / 2);
    this.y = clamp(this.y + dy, this.box.height / 2 - this.rows * size, this.box.height / 2);
    // Once it rests, the browser draws it afresh, sharp at the new scale.
    clearTimeout(this.resting);
    this.resting = setTimeout(() => ((this.resting = 0), this.apply()), SETTLE);
    this.apply();
  }

  zoom(factor, around) {
    const [x, y] = around ? [around.x - this.box.left, around.y - this.box.top] : [this.box.width / 2, this.box.height / 2];
    const scale = clamp(this.scale * factor, Math.min(this.fitting, COMFORTABLE), CLOSEST);
    const shift = 1 - scale / this.scale;
    this.scale = scale;
    this.pan((x - this.x) * shift, (y - this.y) * shift);
  }

  apply() {
    this.plane.classList.toggle("moving", Boolean(this.resting));
    this.plane.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.scale})`;
  }
}
