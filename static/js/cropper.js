// A picture field shows the chosen file. A portrait's is cropped here, so a phone sends a small square and not a whole photograph.
const MOST_ZOOM = 8;
const KEY_STEP = 0.04; // of the frame's side
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
const croppers = new WeakMap();
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// An <img> stands a photograph upright by its EXIF tag. The content security policy allows data: but not blob:.
function decoded(file) {
  return new Promise((resolve) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onload = () => (image.src = reader.result);
    reader.onerror = image.onerror = () => resolve(null);
    image.onload = () => resolve(image);
    reader.readAsDataURL(file);
  });
}

class Cropper {
  constructor(field) {
    this.box = field.querySelector(".cropper");
    this.held = field.querySelector("input[type=hidden]");
    this.slider = field.querySelector("input[type=range]");
    this.canvas = field.querySelector("canvas");
    this.canvas.width = this.canvas.height = Number(field.dataset.side);
    this.fingers = new Map();
    const on = (type, handler) => this.canvas.addEventListener(type, handler, { passive: false });
    on("pointerdown", (event) => this.press(event));
    on("pointermove", (event) => this.drag(event));
    on("lostpointercapture", (event) => this.fingers.delete(event.pointerId) && this.hold());
    on("wheel", (event) => this.nudge(event, [0, 0], Math.exp(-event.deltaY / 500)));
    on("keydown", (event) => (ARROWS[event.key] || ZOOM_KEYS[event.key]) && this.nudge(event, ARROWS[event.key], ZOOM_KEYS[event.key]));
    this.slider.addEventListener("input", () => this.move(0, 0, 2 ** this.slider.value / this.zoom));
    this.slider.addEventListener("change", () => this.hold());
    field.querySelector("[data-turn]").addEventListener("click", () => this.turn());
  }

  // `x` and `y` are the picture's middle from the frame's, in sides of the frame.
  open(image, type) {
    Object.assign(this, { image, type: type === "image/jpeg" ? type : "image/webp", zoom: 1, turns: 0, x: 0 });
    this.y = this.slack()[1] / 2; // a face is in the upper part
    this.box.hidden = false;
    this.move(0, 0, 1);
    this.hold();
    this.box.scrollIntoView({ block: "center" });
  }

  close() {
    this.box.hidden = true;
    this.held.value = "";
  }

  size() {
    const { naturalWidth: width, naturalHeight: height } = this.image;
    return [width, height].map((side) => (this.zoom * side) / Math.min(width, height));
  }

  slack() {
    const slack = this.size().map((side) => (side - 1) / 2);
    return this.turns % 2 ? [slack[1], slack[0]] : slack;
  }

  move(dx, dy, times) {
    const grown = clamp(this.zoom * times, 1, MOST_ZOOM) / this.zoom;
    this.zoom *= grown;
    const [across, down] = this.slack();
    this.x = clamp(this.x * grown + dx, -across, across);
    this.y = clamp(this.y * grown + dy, -down, down);
    this.slider.value = Math.log2(this.zoom);
    this.draw();
  }

  draw() {
    const [pen, side, [width, height]] = [this.canvas.getContext("2d"), this.canvas.width, this.size()];
    pen.setTransform(side, 0, 0, side, 0, 0);
    pen.clearRect(0, 0, 1, 1);
    pen.translate(0.5 + this.x, 0.5 + this.y);
    pen.rotate((this.turns * Math.PI) / 2);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(this.image, -width / 2, -height / 2, width, height);
  }

  hold() {
    this.held.value = this.canvas.toDataURL(this.type, 0.92);
  }

  turn() {
    [this.turns, this.x, this.y] = [this.turns + 1, -this.y, this.x];
    this.move(0, 0, 1);
    this.hold();
  }

  nudge(event, [dx, dy] = [0, 0], times = 1) {
    event.preventDefault();
    this.move(dx * KEY_STEP, dy * KEY_STEP, times);
    this.hold();
  }

  press(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
  }

  // The middle between the fingers, and how far apart they are.
  grip() {
    const [[ax, ay], [bx, by] = [ax, ay]] = this.fingers.values();
    return [(ax + bx) / 2, (ay + by) / 2, Math.hypot(ax - bx, ay - by) || 1];
  }

  drag(event) {
    if (!this.fingers.has(event.pointerId)) return;
    const before = this.grip();
    this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const [after, side] = [this.grip(), this.canvas.clientWidth];
    this.move((after[0] - before[0]) / side, (after[1] - before[1]) / side, after[2] / before[2]);
  }
}

// A file that the browser cannot show goes to the server as it is, which takes it or says why not.
async function chosen(field, input) {
  const [file] = input.files;
  const image = file && (await decoded(file));
  if (file !== input.files[0]) return;
  const [preview, remove] = [field.querySelector("img"), field.querySelector("input[type=checkbox]")];
  if (remove && file) remove.checked = false;
  if (!field.dataset.side) {
    if (image) Object.assign(preview, { src: image.src, hidden: false });
    return;
  }
  if (!croppers.has(field)) croppers.set(field, new Cropper(field));
  if (!image) return file && croppers.get(field).close();
  preview.hidden = true;
  input.value = "";
  croppers.get(field).open(image, file.type);
}

document.addEventListener("change", ({ target }) => {
  const field = target.closest("[data-picture-field]");
  if (field && target.type === "file") chosen(field, target);
});

// On a slow link, a file may have been chosen before this script came.
for (const field of document.querySelectorAll("[data-picture-field]")) chosen(field, field.querySelector("input[type=file]"));
