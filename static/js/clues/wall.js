// The party's board. The page holds the truth; this lays it out, and shows a move until the server has it.
import { Camera, CELL } from "../scene/camera.js";
import { listen } from "../scene/gestures.js";
import { drawThreads } from "./threads.js";

const [wall, frame, plane, chosenBar] = ["wall", "wall-frame", "wall-plane", "wall-chosen"].map((id) => document.getElementById(id));
const [WIDTH, HEIGHT] = wall.dataset.size.split(" ").map(Number);
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 1.3, "=": 1.3, "-": 0.77 };
const KEY_PAUSE = 400; // ms after the last arrow, when the move is sent
const READABLE = 0.55;
const SAG = Number(getComputedStyle(wall).getPropertyValue("--sag")); // of a thread, as the game's look has it
const camera = new Camera(() => {});
const unsaved = new Map(); // by card: where this hand has put it
const keyTimers = new Map();
let sizes = new Map();
let knots = [];
let chosen = null;
let pressed = null;
let sending = Promise.resolve();

const cards = () => [...plane.querySelectorAll("[data-card]")];
const placeOf = (card) => unsaved.get(card) ?? { x: Number(card.dataset.x), y: Number(card.dataset.y) };
const clamp = (value, low, high) => Math.round(Math.min(Math.max(value, low), high));
const openDialog = (url) => htmx.ajax("GET", url, { source: frame, target: "#dialog" });

function boxOf(card) {
  const [{ x, y }, [width, height]] = [placeOf(card), sizes.get(card)];
  return { x, y, left: x - width / 2, right: x + width / 2, top: y - 10, bottom: y + height - 10 };
}

function layOut() {
  const boxes = new Map();
  for (const card of sizes.keys()) {
    const box = boxOf(card);
    boxes.set(card.dataset.card, box);
    Object.assign(card.style, { left: `${box.x}px`, top: `${box.y}px` });
    card.classList.toggle("held", unsaved.has(card));
  }
  drawThreads(plane.querySelector(".threads path"), knots, boxes, SAG);
}

function choose(card) {
  chosen = card;
  for (const each of cards()) each.setAttribute("aria-pressed", each === card);
  chosenBar.hidden = !card;
  chosenBar.querySelector("b").textContent = card?.dataset.name ?? "";
  chosenBar.querySelector("[data-open]").hidden = !(card?.dataset.pageUrl || card?.dataset.dialogUrl);
}

// Also after each refresh, which takes off whatever this script has put on.
function attach() {
  sizes = new Map(cards().map((card) => [card, [card.offsetWidth, card.offsetHeight]]));
  knots = [...plane.querySelectorAll(".knot")].map((element) => ({ element, width: element.firstElementChild.offsetWidth, height: 26 }));
  camera.attach(frame, plane, [WIDTH / CELL, HEIGHT / CELL]);
  choose(chosen?.isConnected ? chosen : null);
  layOut();
  plane.classList.add("laid");
}

function fit(least = 0) {
  const boxes = cards().map(boxOf);
  if (!boxes.length) return camera.lookAt(undefined, 1);
  const edge = (pick, side) => pick(...boxes.map((box) => box[side])) / CELL;
  const [left, top, right, bottom] = [edge(Math.min, "left"), edge(Math.min, "top"), edge(Math.max, "right"), edge(Math.max, "bottom")];
  const scale = Math.min(camera.scaleFor(right - left + 1, bottom - top + 1.5), 1.1);
  camera.lookAt([(left + right) / 2, (top + bottom) / 2], Math.max(scale, least));
}

function middleOf(card) {
  const { x, top, bottom } = boxOf(card);
  return [x / CELL, (top + bottom) / 2 / CELL];
}

const reveal = (card) => camera.reveal(middleOf(card), 0.12);

function put(card, x, y) {
  unsaved.set(card, { x: clamp(x, 120, WIDTH - 120), y: clamp(y, 20, HEIGHT - 260) });
  layOut();
}

// One at a time, so that a card ends where it was last dropped. One that is refused goes back.
function save(card) {
  const values = unsaved.get(card);
  if (!values) return;
  const send = () => {
    const note = ({ detail }) => detail.successful && Object.assign(card.dataset, values);
    wall.addEventListener("htmx:afterRequest", note, { once: true });
    return htmx.ajax("POST", card.dataset.moveUrl, { source: wall, values, swap: "none" });
  };
  sending = sending.then(send).catch(() => {}).then(() => {
    if (unsaved.get(card) === values) unsaved.delete(card);
    layOut();
  });
}

function takeDown(card) {
  const url = card.dataset.downUrl;
  if (url) sending = sending.then(() => htmx.ajax("POST", url, { source: wall, swap: "none" })).catch(() => {});
  choose(null);
  frame.focus({ preventScroll: true });
}

function open({ dataset }) {
  choose(null);
  if (dataset.dialogUrl) openDialog(dataset.dialogUrl);
  else if (dataset.pageUrl) location.assign(dataset.pageUrl);
}

function press(target) {
  if (!target?.isConnected) return choose(null);
  if (target === chosen || !target.dataset.card) return open(target);
  if (!chosen?.dataset.tieUrl) return choose(target);
  openDialog(`${chosen.dataset.tieUrl}?to=${target.dataset.card}`);
  choose(null);
}

function grab([column, row]) {
  const card = pressed;
  if (!card?.dataset.moveUrl) return null;
  const [from, before] = [placeOf(card), unsaved.get(card)];
  const over = ([x, y]) => put(card, from.x + (x - column) * CELL, from.y + (y - row) * CELL);
  const cancel = () => {
    if (unsaved.get(card) !== before) unsaved.delete(card);
    layOut();
  };
  return { over, cancel, drop: () => save(card) };
}

frame.addEventListener("pointerdown", ({ target }) => (pressed = target.closest("button")), true);
listen(frame, camera, () => ({ grab, tap: () => press(pressed) }));
// The frame captures the pointer, so a click that reaches a button came from a key or a screen reader.
plane.addEventListener("click", ({ target, detail }) => detail || press(target.closest("button")));

frame.addEventListener("keydown", (event) => {
  const [card, step] = [event.target.closest("[data-move-url]"), STEPS[event.key]];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (step && card) {
    const [{ x, y }, far] = [placeOf(card), event.shiftKey ? 100 : 20];
    put(card, x + step[0] * far, y + step[1] * far);
    reveal(card);
    clearTimeout(keyTimers.get(card));
    keyTimers.set(card, setTimeout(save, KEY_PAUSE, card));
  } else if (step) camera.pan(-80 * step[0], -80 * step[1]);
  else if (ZOOMS[event.key]) camera.zoom(ZOOMS[event.key]);
  else if (event.key === "Escape") choose(null);
  else if (event.key === "Delete" && card) takeDown(card);
  else return;
  event.preventDefault();
});

plane.addEventListener("focusin", ({ target }) => {
  if (!target.matches(":focus-visible")) return;
  if (target.dataset.card) reveal(target);
  else camera.reveal([target.offsetLeft / CELL, target.offsetTop / CELL]);
});

wall.addEventListener("click", ({ target }) => {
  const { zoom, fit: fits, open: opens, down } = target.closest("button")?.dataset ?? {};
  if (zoom) camera.zoom(Number(zoom));
  if (fits !== undefined) camera.gliding(fit);
  if (opens !== undefined && chosen) open(chosen);
  if (down !== undefined && chosen) takeDown(chosen);
});

function isInView(card) {
  const [box, [left, top, right, bottom]] = [boxOf(card), camera.window.map((cells) => cells * CELL)];
  return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
}

// A new card lands where its author is looking. If there was no room there, they step back to see it among the rest.
let expecting = false;
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!detail.elt.matches("[data-in-view]")) return;
  const [left, top, right, bottom] = camera.window;
  Object.assign(detail.parameters, { x: Math.round(((left + right) * CELL) / 2), y: Math.round(((top + bottom) * CELL) / 2) - 80 });
  expecting = true;
});

document.addEventListener("prival:refreshed", () => {
  const known = sizes;
  attach();
  const fresh = cards().filter((card) => !known.has(card));
  if (!fresh.length || document.getElementById("dialog").open) return;
  if ((expecting || !known.size) && !fresh.every(isInView)) {
    camera.gliding(() => {
      fit(READABLE);
      if (!isInView(fresh[0])) camera.lookAt(middleOf(fresh[0]));
    });
  }
  expecting = false;
});
new ResizeObserver(() => camera.measure()).observe(frame);

attach();
fit(READABLE);
const named = cards().find((card) => `#${card.id}` === location.hash);
if (named) {
  camera.lookAt([placeOf(named).x / CELL, placeOf(named).y / CELL + 1.5], 1);
  choose(named);
}
