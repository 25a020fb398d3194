// What lies under the drawing: the tiles that are in the frame, the grid's lines, and light and darkness over them.
import { CELL } from "./camera.js";

const TILE = 4; // cells a side
const MOST_TILES = 60; // in the frame; beyond that the GM's overview stands in for them
const SHADE = 4; // pixels a cell; stretching them is what makes the light soft
// How much of the ground darkness takes, where it is unlit.
const UNLIT = { day: 0, dusk: 0.36, dark: 0.52 };
const LIT = { day: 0, dusk: 0.16, dark: 0.3 }; // far from the light
const REMEMBERED = 0.7;
const GM = 0.75; // the GM has to see it all

function sized(element, [x, y, columns, rows], overlap = 0) {
  const [left, top, width, height] = [x * CELL, y * CELL, columns * CELL + overlap, rows * CELL + overlap].map((n) => `${n}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

function canvasOf(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

export class Ground {
  wanted = [];
  images = new Map();

  constructor(holder) {
    this.holder = holder;
    [this.overview, this.tiles, this.lines, this.shade] = ["img", "div", "div", "canvas"].map((tag) => document.createElement(tag));
    this.overview.alt = "";
    this.lines.className = "lines";
    holder.replaceChildren(this.overview, this.tiles, this.lines, this.shade);
  }

  update(data, size) {
    this.data = data;
    for (const layer of [this.holder, this.overview, this.lines, this.shade]) sized(layer, [0, 0, ...size]);
    this.overview.hidden = !data.overview;
    if (data.overview && this.overview.getAttribute("src") !== data.overview) this.overview.src = data.overview;
    this.wanted = data.tiles.split(" ").filter(Boolean).map((text) => {
      const [column, row, version] = text.split(",");
      return { at: `${column},${row}`, x: column * TILE, y: row * TILE, src: `${data.tile}at=${column},${row}&v=${version}` };
    });
    const sources = new Map(this.wanted.map(({ at, src }) => [at, src]));
    for (const [at, image] of this.images) {
      if (!sources.has(at)) this.drop(at);
      else image.stale = image.getAttribute("src") !== sources.get(at);
    }
    this.span = "";
    const light = [size, data.daylight, data.visible, data.lit, data.glows].join();
    if (light !== this.light) this.paint(size);
    this.light = light;
  }

  drop(at) {
    this.images.get(at).remove();
    this.images.delete(at);
  }

  // The cells that anything is known of: left, top, right, bottom.
  get bounds() {
    const [xs, ys] = ["x", "y"].map((axis) => this.wanted.map((tile) => tile[axis]));
    return xs.length ? [Math.min(...xs), Math.min(...ys), Math.max(...xs) + TILE, Math.max(...ys) + TILE] : undefined;
  }

  show(window) {
    const [left, top, right, bottom] = window.map((cells) => Math.floor(cells / TILE) * TILE);
    if (this.span === String([left, top, right, bottom])) return;
    this.span = String([left, top, right, bottom]);
    const inFrame = this.wanted.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);
    if (this.data.overview && inFrame.length > MOST_TILES) return this.images.forEach((image, at) => image.stale && this.drop(at));
    for (const { at, x, y, src } of inFrame) {
      if (!this.images.has(at)) {
        const image = Object.assign(sized(new Image(), [x, y, TILE, TILE], 0.6), { alt: "", decoding: "async", stale: true });
        image.addEventListener("error", () => this.images.get(at) === image && this.drop(at)); // to be asked for again
        this.images.set(at, this.tiles.appendChild(image));
      }
      // A browser keeps showing the old picture until the new one has come.
      if (this.images.get(at).stale) Object.assign(this.images.get(at), { src, stale: false });
    }
  }

  paint([columns, rows]) {
    const { daylight, visible, lit, glows } = this.data;
    const strength = visible === undefined ? GM : 1;
    const coarse = canvasOf(columns, rows).getContext("2d");
    const darken = (path, share) => {
      for (const [mode, alpha] of [["destination-out", 1], ["source-over", share * strength]]) {
        Object.assign(coarse, { globalCompositeOperation: mode, fillStyle: `rgba(5, 7, 14, ${alpha})` });
        coarse.fill(new Path2D(path));
      }
    };
    const whole = `M0 0h${columns}v${rows}H0z`;
    darken(whole, REMEMBERED);
    darken(visible ?? whole, UNLIT[daylight]);
    darken(lit, LIT[daylight]);

    Object.assign(this.shade, { width: columns * SHADE, height: rows * SHADE });
    const fine = this.shade.getContext("2d");
    fine.scale(SHADE, SHADE);
    fine.drawImage(coarse.canvas, 0, 0);
    fine.clip(new Path2D(lit));
    for (const glow of glows.split(",").filter(Boolean)) {
      const [x, y, radius] = glow.split(" ").map(Number);
      const colour = `#${glow.split(" ")[3].match(/^[0-9a-f]{6}$/i) ?? "ffb454"}`;
      for (const [mode, alpha] of [["destination-out", "ff"], ["source-over", "30"]]) {
        const gradient = fine.createRadialGradient(x, y, 0, x, y, radius + 0.5);
        gradient.addColorStop(0.15, colour + alpha);
        gradient.addColorStop(1, `${colour}00`);
        Object.assign(fine, { globalCompositeOperation: mode, fillStyle: gradient });
        fine.fillRect(x - radius - 1, y - radius - 1, 2 * radius + 2, 2 * radius + 2);
      }
    }
  }
}
