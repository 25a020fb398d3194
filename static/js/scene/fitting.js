// Fits a grid to a map's picture before it is sent. The sums are those of scenes/importing/reading.py.
const form = document.getElementById("fitting");
const canvas = form.querySelector("canvas");
const output = form.querySelector("output");
const SIZE_IN_A_NAME = /(^|\D)(\d{1,3}) ?[xх×] ?\d{1,3}(?!\d)[\])]?/i;
const USUAL_CELLS = [140, 70, 100, 128, 72, 50, 64]; // pixels, as map makers export them
const CLOSE_UP = 4; // cells
const LONGEST = 4096; // pixels that the preview keeps
let picture = null;
let corner = ""; // the close-up in view
let spots = {}; // where on the picture each close-up looks
let suggestedName = "";
let drag = null;

const field = (name) => form.elements[name];
const number = (name) => field(name).valueAsNumber || 0;
const set = (name, value, digits = 2) => (field(name).value = Number(value.toFixed(digits)));

function grid() {
  const cell = number("cell");
  const [left, top] = [number("left"), number("top")].map((shift) => shift - cell * Math.round(shift / cell));
  return { cell, left, top, columns: Math.round((picture.width - left) / cell), rows: Math.round((picture.height - top) / cell) };
}

// The part of the picture in view: its corner, and the canvas's pixels to one of the picture's.
function frame() {
  const { width, height } = picture;
  if (!corner) {
    const zoom = Math.min(canvas.width / width, canvas.height / height);
    return { x: (width - canvas.width / zoom) / 2, y: (height - canvas.height / zoom) / 2, zoom };
  }
  const zoom = drag?.zoom ?? Math.min(canvas.width, canvas.height) / (CLOSE_UP * (number("cell") || width));
  const start = (middle, inView, whole) => Math.max(0, Math.min(middle - inView / 2, whole - inView));
  return { x: start(spots[corner].x, canvas.width / zoom, width), y: start(spots[corner].y, canvas.height / zoom, height), zoom };
}

function draw() {
  if (!picture) return;
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d");
  const { x, y, zoom } = frame();
  const { cell, left, top, columns, rows } = grid();
  pen.setTransform(zoom, 0, 0, zoom, -x * zoom, -y * zoom);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture.copy, 0, 0, picture.width, picture.height);
  output.value = cell >= 1 ? output.dataset.words.replace("#", `${columns} × ${rows}`) : "";
  if (cell < 1 || cell * zoom < 3) return;
  for (let column = 0; column <= columns; column++) pen.rect(left + column * cell, top, 0, rows * cell);
  for (let row = 0; row <= rows; row++) pen.rect(left, top + row * cell, columns * cell, 0);
  const weight = (Math.min(devicePixelRatio, (cell * zoom) / 20) || 1) / zoom;
  for (const [colour, thickness] of [["#0008", 2.5], ["#ffe14a", 1]]) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness * weight });
    pen.stroke();
  }
}

function setCell(cell) {
  set("cell", cell, 4);
  set("across", picture.width / cell);
}

// Returns whether it is a picture. A smaller copy keeps a phone's redrawing quick.
async function show(blob) {
  const bitmap = await createImageBitmap(blob).catch(() => null);
  picture = bitmap && { width: bitmap.width, height: bitmap.height, copy: document.createElement("canvas") };
  form.dataset.kind = bitmap ? "picture" : "uvtt";
  if (!bitmap) return false;
  const share = Math.min(1, LONGEST / Math.max(bitmap.width, bitmap.height));
  Object.assign(picture.copy, { width: bitmap.width * share, height: bitmap.height * share });
  picture.copy.getContext("2d").drawImage(bitmap, 0, 0, picture.copy.width, picture.copy.height);
  spots = { first: { x: 0, y: 0 }, last: { x: bitmap.width, y: bitmap.height } };
  bitmap.close();
  return true;
}

async function choose(file) {
  const name = field("name");
  if (name && name.value === suggestedName) {
    const words = file.name.replace(/\.[^.]*$/, "").replace(SIZE_IN_A_NAME, (_all, before) => `${before.replace(/[[(]/, "")} `).replace(/[_\s]+/g, " ");
    name.value = suggestedName = words.replace(/^[ -]+|[ -]+$/g, "").slice(0, name.maxLength);
  }
  for (const each of ["across", "cell", "left", "top"]) field(each).value = "";
  if (!(await show(file))) return;
  const across = Number(SIZE_IN_A_NAME.exec(file.name)?.[2]);
  const usual = USUAL_CELLS.find((cell) => picture.width % cell === 0 && picture.height % cell === 0);
  setCell(across && picture.width / across >= 8 ? picture.width / across : (usual ?? picture.width / 30));
  for (const each of ["left", "top"]) set(each, 0);
  draw();
}

form.addEventListener("change", ({ target }) => target.name === "file" && target.files[0] && choose(target.files[0]));

form.addEventListener("input", ({ target }) => {
  if (target.name === "across" && !picture) field("cell").value = "";
  if (!picture) return;
  if (target.name === "across" && number("across") > 0) set("cell", picture.width / number("across"), 4);
  if (target.name === "cell" && number("cell") > 0) set("across", picture.width / number("cell"));
  draw();
});

function lookAt(chosen) {
  corner = chosen;
  for (const button of form.querySelectorAll("[data-corner]")) button.setAttribute("aria-pressed", button.dataset.corner === corner);
  draw();
}

form.addEventListener("click", ({ target }) => target.matches("[data-corner]") && lookAt(target.dataset.corner));

// A map's corners may have no lines to go by, so a tap chooses where to look.
canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  if (corner) return;
  const { x, y, zoom } = frame();
  const spot = { x: x + (offsetX * devicePixelRatio) / zoom, y: y + (offsetY * devicePixelRatio) / zoom };
  const half = spot.x / picture.width + spot.y / picture.height < 1 ? "first" : "last";
  spots[half] = spot;
  lookAt(half);
});

canvas.addEventListener("pointerdown", ({ clientX, clientY, pointerId }) => {
  if (!corner || number("cell") < 1) return;
  drag = { clientX, clientY, ...grid(), zoom: frame().zoom };
  canvas.setPointerCapture(pointerId);
});

canvas.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag) return;
  const [dx, dy] = [clientX - drag.clientX, clientY - drag.clientY].map((moved) => (moved * devicePixelRatio) / drag.zoom);
  const { cell, left, top } = drag;
  if (corner === "first") {
    set("left", left + dx, 1);
    set("top", top + dy, 1);
  } else {
    // The lines in the first close-up stay put, and these follow the finger.
    const { first, last } = spots;
    const [columns, rows] = [(last.x - first.x) / cell, (last.y - first.y) / cell];
    const growth = Math.max(1 - cell, (dx * columns + dy * rows) / Math.max(columns ** 2 + rows ** 2, 1));
    setCell(cell + growth);
    set("left", left - growth * Math.round((first.x - left) / cell), 1);
    set("top", top - growth * Math.round((first.y - top) / cell), 1);
  }
  draw();
});

canvas.addEventListener("lostpointercapture", () => (drag = null));
addEventListener("resize", draw);
form.addEventListener("htmx:afterSettle", draw);

if (field("file").files[0]) await choose(field("file").files[0]); // as after Back
else if (form.dataset.sourceUrl && (await show(await (await fetch(form.dataset.sourceUrl)).blob()))) {
  setCell(number("cell") || picture.width / 30);
  draw();
}
