// Playing on the grid. The server draws it and judges every move; this keeps what the user has in hand.
import { listen } from "./grid-gestures.js";
import { View } from "./grid-view.js";

// By the key's place, so that any layout works.
const STEPS = {
  ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0],
  KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0],
};
const ZOOMS = { Equal: 1.4, NumpadAdd: 1.4, Minus: 0.7, NumpadSubtract: 0.7 };

const view = new View();
const state = { tool: "move", actor: null, chosen: null, gait: null, cursor: null, aim: null, stroke: null };
const grid = () => document.getElementById("grid");
const all = (selector) => [...grid().querySelectorAll(selector)];
const one = (selector) => grid().querySelector(selector);
const cellOf = (token) => token?.dataset.cell.split(",").map(Number);
const same = (a, b) => String(a) === String(b);
const apart = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
const square = ([x, y], [x2, y2] = [x, y]) =>
  `M${Math.min(x, x2)} ${Math.min(y, y2)}H${Math.max(x, x2) + 1}V${Math.max(y, y2) + 1}H${Math.min(x, x2)}z`;
const chosenToken = () => all(".token").find((token) => token.dataset.id === state.chosen);
const tokenAt = (cell) => all(".token").findLast((token) => same(cellOf(token), cell));
const isGm = () => "paintUrl" in grid().dataset;
const fills = () => state.tool.startsWith("fog"); // fog goes on in rectangles, walls in lines

// None: the GM sets the token down freely.
function gait() {
  if (state.chosen !== state.actor && isGm()) return "";
  const offered = all("button[data-gait]").map((button) => button.dataset.gait);
  if (offered.includes(state.gait)) return state.gait;
  return offered[0] ?? (isGm() ? "" : grid().dataset.gait);
}

function canGo() {
  const there = state.cursor && tokenAt(state.cursor);
  return Boolean(state.tool === "move" && !state.aim && state.cursor && chosenToken() && (!there || there.matches(".down")));
}

function noteText(from) {
  const { aim, cells, drag } = one("#grid-note").dataset;
  if (state.tool !== "move") return state.stroke ? "" : drag;
  if (!state.cursor) return state.aim ? aim : "";
  const far = from && apart(from, state.cursor);
  return [tokenAt(state.cursor)?.querySelector("title").textContent, far && `${cells}: ${far}`].filter(Boolean).join(" · ");
}

function render() {
  const { cursor, stroke } = state;
  const [token, going] = [chosenToken(), gait()];
  const from = cellOf(token);
  for (const button of all("[data-tool]")) button.setAttribute("aria-pressed", button.dataset.tool === state.tool);
  for (const button of all("button[data-gait]")) button.setAttribute("aria-pressed", button.dataset.gait === going);
  for (const area of all(".reach")) area.classList.toggle("shown", area.dataset.gait === going && state.tool === "move" && !state.aim);
  for (const other of all(".token")) other.classList.toggle("chosen", other === token);
  view.frame.classList.toggle("pointing", state.tool !== "move" || Boolean(state.aim));
  one(".cursor").setAttribute("d", cursor ? square(cursor) : "");
  one(".route").setAttribute("d", canGo() ? `M${from[0]}.5 ${from[1]}.5L${cursor[0]}.5 ${cursor[1]}.5` : "");
  const painted = !stroke ? [] : fills() ? [square(stroke[0], stroke.at(-1))] : stroke.map((cell) => square(cell));
  one(".stroke").setAttribute("d", painted.join(""));
  const note = one("#grid-note");
  note.firstElementChild.textContent = noteText(from);
  note.hidden = !note.firstElementChild.textContent;
  note.lastElementChild.hidden = !canGo();
  placeNote();
}

// In the part of the window that the page's bars leave in sight, and away from the marked cell.
function placeNote() {
  const note = grid() && one("#grid-note");
  if (!note || note.hidden) return;
  const { top, bottom, height } = view.frame.getBoundingClientRect();
  const bars = [...document.querySelectorAll("#dock, .top nav")].filter((bar) => getComputedStyle(bar).position === "fixed");
  const above = Math.max(0, document.querySelector(".top").offsetHeight - top);
  const below = Math.max(0, bottom - Math.min(innerHeight, ...bars.map((bar) => bar.getBoundingClientRect().top)));
  note.style.setProperty("--covered-above", `${above}px`);
  note.style.setProperty("--covered-below", `${below}px`);
  const marked = state.cursor ? view.placeOf(state.cursor)[1] * height : 0;
  note.classList.toggle("above", marked > above + 0.6 * (height - above - below));
}

function update(changes) {
  Object.assign(state, changes);
  render();
}

const post = (url, values) => htmx.ajax("POST", url, { source: grid(), values, swap: "none" })?.catch(() => {}); // requests.js reports it

function go() {
  const [x, y] = state.cursor;
  post(chosenToken().dataset.moveUrl, { x, y, gait: gait() });
  update({ cursor: null });
}

function extendStroke(cell) {
  const last = state.stroke.at(-1);
  const steps = apart(last, cell);
  const between = Array.from({ length: steps }, (_, i) => last.map((at, axis) => Math.round(at + ((cell[axis] - at) * (i + 1)) / steps)));
  update({ stroke: [...state.stroke, ...between] });
}

function paint() {
  const [layer, erase] = state.tool.split(" ");
  const cells = fills() ? [state.stroke[0], state.stroke.at(-1)] : [...new Set(state.stroke.map(String))];
  post(grid().dataset.paintUrl, { layer, erase: Boolean(erase), fill: fills(), cells: cells.join(" ") });
  update({ stroke: null });
}

function grab(cell) {
  if (state.aim || !same(view.held(cell), cell)) return null;
  if (state.tool !== "move") {
    update({ stroke: [cell], cursor: null });
    return { over: extendStroke, drop: paint, cancel: () => update({ stroke: null }) };
  }
  const token = tokenAt(cell);
  if (!token?.hasAttribute("data-move-url")) return null;
  return {
    over: (cursor) => same(cursor, state.cursor) || update({ chosen: token.dataset.id, cursor }),
    drop: () => (same(state.cursor, cell) ? update({ cursor: null }) : go()),
    cancel() {},
  };
}

// The first tap marks a cell and the second moves there, so a stray one costs nothing.
function tap(cell) {
  if (!same(view.held(cell), cell)) return update({ cursor: null });
  const token = tokenAt(cell);
  if (state.aim) {
    htmx.ajax("GET", `${state.aim}?x=${cell[0]}&y=${cell[1]}`, { source: grid(), target: "#dialog" })?.catch(() => {});
    update({ aim: null, cursor: null });
  } else if (state.tool !== "move") {
    state.stroke = [cell];
    paint();
  } else if (token?.hasAttribute("data-move-url")) update({ chosen: token.dataset.id, cursor: cell });
  else if (same(cell, state.cursor) && canGo()) go();
  else update({ cursor: cell });
}

const watchWheel = listen(view, { grab, tap });
const resizes = new ResizeObserver(() => grid() && view.measure());

document.addEventListener("click", ({ target }) => {
  const button = grid() && target.closest("#grid button, [data-aim-url]");
  if (!button) return;
  const { tool, gait, zoom, aimUrl } = button.dataset;
  if (tool) update({ tool, aim: null, cursor: null });
  if (gait !== undefined) update({ gait, tool: "move", aim: null, chosen: state.actor });
  if (zoom === "fit") view.fit();
  else if (zoom) view.zoom(Number(zoom));
  if ("go" in button.dataset && canGo()) go();
  if (aimUrl) {
    button.closest("details")?.removeAttribute("open");
    update({ aim: state.aim === aimUrl ? null : aimUrl, tool: "move", cursor: null, chosen: button.dataset.aimFrom });
    view.frame.focus();
  }
});

document.addEventListener("keydown", (event) => {
  if (event.target.id !== "grid-window" || event.ctrlKey || event.metaKey || event.altKey) return;
  const { code } = event;
  if (code in STEPS) {
    const from = state.cursor ?? cellOf(chosenToken()) ?? [0, 0];
    const cursor = view.held(from.map((at, axis) => at + STEPS[code][axis]));
    view.reveal(cursor);
    update({ cursor });
  } else if (code in ZOOMS) view.zoom(ZOOMS[code]);
  else if (code === "Escape") update({ cursor: null, aim: null, tool: "move", chosen: state.actor });
  else if (["Enter", "NumpadEnter", "Space"].includes(code)) {
    if (state.cursor) tap(state.cursor);
  } else return;
  event.preventDefault();
});

function attach() {
  if (!grid()) return void (view.columns = 0);
  const { actor } = grid().dataset;
  const anew = actor !== state.actor;
  if (anew) Object.assign(state, { actor, chosen: actor, cursor: null, aim: null, gait: state.gait === "" ? "" : null });
  const focus = cellOf(chosenToken() ?? one(".token"));
  if (view.frame !== one("#grid-window")) {
    watchWheel(one("#grid-window"));
    resizes.disconnect();
    resizes.observe(one("#grid-window"));
  }
  view.attach(one("#grid-window"), one("#grid-plane"), focus, [...grid().querySelectorAll(".token")].map(cellOf));
  if (anew && focus && state.tool === "move") view.reveal(focus);
  render();
}

attach();
addEventListener("scroll", placeNote, { passive: true });
document.addEventListener("prival:refreshed", attach);
