// A scene on screen. The server draws it; this moves over it, and hands taps and drags to `board.hand`:
// { tap, hold, hover, grab, key, drawn }, all optional. A point is [x, y] in cells, and a cell is a point rounded down.
import { Camera, animate } from "./camera.js";
import { listen } from "./gestures.js";
import { Ground } from "./ground.js";

// By the key's place, so that any layout works.
const STEPS = {
  ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0],
  KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0],
};
const ZOOMS = { Equal: 1.4, NumpadAdd: 1.4, Minus: 0.7, NumpadSubtract: 0.7 };
const PING = 2600;
const SVG = "http://www.w3.org/2000/svg";

export const cellOf = (thing) => thing?.dataset.cell.split(",").map(Number);
export const cellAt = (point) => point.map(Math.floor);
export const middleOf = (cell) => cell?.map((at) => at + 0.5);
export const same = (a, b) => String(a) === String(b);
export const square = ([x, y], [x2, y2] = [x, y]) =>
  `M${Math.min(x, x2)} ${Math.min(y, y2)}H${Math.max(x, x2) + 1}V${Math.max(y, y2) + 1}H${Math.min(x, x2)}z`;

let ground = null;
let placed = ""; // the scene that the camera has been set for
let before = new Map(); // each token's cell and health at the last refresh
let fighting = false;
const leads = new Map(); // by token: { cell, motion } of one that has set off before the server's answer
const camera = new Camera(() => placed && ground.show(camera.window));

function distanceTo(door, [x, y]) {
  const [ax, ay, bx, by] = door.dataset.ends.split(" ").map(Number);
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
  const share = Math.min(Math.max(along, 0.2), 0.8);
  return Math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay));
}

export const board = {
  camera,
  hand: {},
  root: null,
  frame: null,
  cursor: null,
  all: (selector) => [...board.root.querySelectorAll(selector)],
  one: (selector) => board.root.querySelector(selector),
  tokenAt: (cell) => board.all(".token").findLast((token) => same(cellOf(token), cell)),
  tokenOf: (id) => board.all(".token").find((token) => token.dataset.id === id),
  holds: (cell) => same(camera.held(cell), cell),

  doorNear(point, reach = 0.3) {
    const near = board.all(".door").filter((door) => distanceTo(door, point) <= reach);
    return near.sort((a, b) => distanceTo(a, point) - distanceTo(b, point))[0];
  },

  mark(cell) {
    board.cursor = cell;
    board.one("#board-sketch .cursor").setAttribute("d", cell ? square(cell) : "");
  },
};

// The token that the camera keeps in the frame.
const followed = () => board.tokenOf(board.one("[data-actor]")?.dataset.actor);
const focus = () => middleOf(cellOf(followed() ?? board.one(".token.current") ?? board.one(".token.side-0")));
const memory = () => `camera ${location.pathname} ${placed}`;

function fit() {
  const [left, top, right, bottom] = ground.bounds ?? [0, 0, camera.columns, camera.rows];
  camera.fit([left, top, Math.min(right, camera.columns), Math.min(bottom, camera.rows)]);
}

function place() {
  const { scene, size, still } = board.root.dataset;
  if (!camera.box.height) return;
  const fresh = placed !== `${scene} ${size}`;
  placed = `${scene} ${size}`;
  if (still !== undefined) return fresh ? fit() : camera.gliding(fit);
  if (!fresh) return camera.apply();
  const [x, y, scale] = JSON.parse(sessionStorage.getItem(memory())) ?? [];
  if (!scale) return camera.start(focus());
  camera.lookAt([x, y], scale);
  if (followed()) camera.reveal(focus());
}

// The frame takes in one's own token and a foe: the one who stopped the walk, or the nearest as a fight begins.
function showFoe(cell) {
  const [own, other] = [focus(), middleOf(cell)];
  if (camera.placeOf(other).every((share) => share > 0.06 && share < 0.94)) return;
  const scale = Math.min(camera.scale, camera.scaleFor(...own.map((at, axis) => Math.abs(at - other[axis]) + 3)));
  camera.gliding(() => camera.lookAt(own.map((at, axis) => (at + other[axis]) / 2), scale));
}

const placeOf = ([x, y]) => `translate(${x + 0.5}px, ${y + 0.5}px)`;
const walkTime = (from, to) => Math.min(150 + 45 * Math.hypot(to[0] - from[0], to[1] - from[1]), 600);

// To the cell where it truly stands. One that has set off already goes on, or turns round where it is.
function glide(token, from, to) {
  const { cell, motion } = leads.get(token) ?? {};
  leads.delete(token);
  if (same(cell, to)) return motion.effect.updateTiming({ fill: "none" });
  const start = motion ? getComputedStyle(token).transform : placeOf(from);
  motion?.cancel();
  animate(token, { transform: [start, placeOf(to)] }, walkTime(from, to));
}

// One's own token sets off at once. Returns a function that calls it back, unless the server has moved it by then.
export function lead(token, cell) {
  const [from, earlier] = [cellOf(token), leads.get(token)];
  const frames = { transform: [earlier ? getComputedStyle(token).transform : placeOf(from), placeOf(cell)] };
  earlier?.motion.cancel();
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : walkTime(from, cell);
  const motion = token.animate(frames, { duration, easing: "ease-out", fill: "forwards" });
  leads.set(token, { cell, motion });
  return () => leads.get(token)?.motion === motion && glide(token, cell, cellOf(token));
}

// It comes ahead of the patch, which brings whatever else the move has changed.
function showMove([scene, id, cell]) {
  const token = scene === board.root?.dataset.scene && board.tokenOf(id);
  if (!token) return;
  token.dataset.cell = cell;
  token.setAttribute("transform", `translate(${middleOf(cell).join(" ")})`);
  showChanges();
}

function showChanges() {
  const now = new Map(board.all(".token").map((token) => [token.dataset.id, { token, cell: cellOf(token), health: token.dataset.health }]));
  for (const [id, { token, cell, health }] of before.size ? now : []) {
    const old = before.get(id);
    if (!old) animate(token, { opacity: [0, 1] }, 500);
    else if (!same(old.cell, cell)) {
      glide(token, old.cell, cell);
      if (token === followed()) camera.reveal(middleOf(cell), 0.22);
    } else if (Number(health) < Number(old.health)) animate(token, { opacity: [1, 0.2, 1, 0.2, 1] }, 600);
  }
  const calm = !fighting;
  fighting = Boolean(board.one("[data-fighting]"));
  const foes = [...now].filter(([id, { token }]) => ((calm && fighting) || !before.has(id)) && !token.matches(".side-0, .down"));
  if (foes.length && before.size && followed()) {
    const away = (cell) => Math.hypot(...focus().map((at, axis) => at - cell[axis]));
    showFoe(foes.map(([, { cell }]) => cell).sort((a, b) => away(a) - away(b))[0]);
  }
  before = now;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { code } = event;
  if (board.hand.key?.(event)) return event.preventDefault();
  if (code in STEPS) {
    const from = board.cursor ?? cellAt(focus() ?? [0, 0]);
    board.mark(camera.held(from.map((at, axis) => at + STEPS[code][axis])));
    camera.reveal(middleOf(board.cursor));
    board.hand.hover?.(middleOf(board.cursor), event);
  } else if (code in ZOOMS) camera.zoom(ZOOMS[code]);
  else if (code === "Escape") board.mark(null);
  else if (["Enter", "NumpadEnter", "Space"].includes(code)) {
    if (board.cursor) board.hand.tap?.(middleOf(board.cursor), event);
  } else return;
  event.preventDefault();
}

function showPing({ scene, cell, name }) {
  if (scene !== board.root?.dataset.scene) return;
  const [ping, first, second, text] = ["g", "circle", "circle", "text"].map((tag) => document.createElementNS(SVG, tag));
  ping.setAttribute("class", "ping");
  ping.setAttribute("transform", `translate(${middleOf(cell)}) scale(.025)`);
  for (const ring of [first, second]) ring.setAttribute("r", 24);
  text.setAttribute("y", -34);
  text.textContent = name;
  ping.append(first, second, text);
  board.one(".pings").append(ping);
  if (!camera.touched && !("still" in board.root.dataset)) camera.reveal(middleOf(cell), 0.02);
  setTimeout(() => ping.remove(), PING);
}

const resizes = new ResizeObserver(() => {
  if (!board.root) return;
  camera.measure();
  place();
});

function attach() {
  board.root = document.getElementById("board");
  if (!board.root) return void (placed = "");
  const [frame, size] = [board.one("#board-frame"), board.root.dataset.size.split(" ").map(Number)];
  if (frame !== board.frame) {
    board.frame = frame;
    listen(frame, camera, () => board.hand);
    frame.addEventListener("keydown", onKey);
    resizes.disconnect();
    resizes.observe(frame);
  }
  if (ground?.holder !== board.one("#board-ground") || ground.scene !== board.root.dataset.scene) {
    ground = Object.assign(new Ground(board.one("#board-ground")), { scene: board.root.dataset.scene });
    before = new Map();
    board.mark(null);
  }
  ground.update({ ...board.root.dataset }, size);
  camera.attach(frame, board.one("#board-plane"), size);
  place();
  showChanges();
  board.hand.drawn?.();
}

document.addEventListener("click", ({ target }) => {
  const zoom = target.closest("#board [data-zoom]")?.dataset.zoom;
  if (zoom) camera.gliding(() => (zoom === "fit" ? fit() : camera.zoom(Number(zoom))));
});
addEventListener("pagehide", () => {
  if (!placed) return;
  const [left, top, right, bottom] = camera.window;
  sessionStorage.setItem(memory(), JSON.stringify([(left + right) / 2, (top + bottom) / 2, camera.scale]));
});
document.addEventListener("prival:ping", ({ detail }) => showPing(detail));
document.addEventListener("prival:moved", ({ detail }) => showMove(detail));
document.addEventListener("prival:refreshed", attach);
attach();
