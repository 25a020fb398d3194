// What the editor's page says is in the scene, what lies under a finger, and the way to the server.
import { board } from "./board.js";
import { UNIT, apart, clamp, closest, endsOf, inPairs, nearestOn, onGrid, pathOf } from "./drafting.js";

const FINGER = 14; // px
export const editor = document.getElementById("editor");
export const setting = (name) => editor.querySelector(`[name=${name}]`).value;
export const reach = () => clamp(FINGER / board.camera.size, 0.12, 0.45);

let walls = [];
let things = [];
let corners = [];

export function read() {
  walls = board.all("[data-walls]").flatMap((path) =>
    path.getAttribute("d").split("M").slice(1).map((ends) => (
      { kind: path.dataset.walls, shape: "segment", numbers: ends.split(/[ L]/).map((at) => at / UNIT) }
    )));
  things = [...document.querySelectorAll("[data-thing]")].map(({ dataset }) => (
    { id: dataset.thing, url: dataset.edit, shape: dataset.shape, numbers: dataset.numbers.split(" ").map(Number) }
  ));
  corners = [...walls, ...things].filter(({ shape }) => shape === "segment").flatMap(({ numbers }) => endsOf(numbers));
  if (!waiting) draw("sent", "");
}

function howFar({ shape, numbers }, point) {
  if (shape === "segment") return apart(nearestOn(numbers, point), point);
  if (shape === "point") return Math.max(apart(numbers, point) - 0.2, 0);
  return inPairs(numbers).some(([x, y]) => x === Math.floor(point[0]) && y === Math.floor(point[1])) ? 0 : Infinity;
}

const nearest = (among, point, within = reach()) => closest(among, (each) => howFar(each, point), within);
export const wallAt = (point, within) => nearest(walls, point, within);
export const fittingAt = (point, shape) => nearest(things.filter((thing) => thing.shape === shape), point);
export const cornerAt = (point) => closest(corners, (corner) => apart(corner, point), reach());

// Thin things win near a cell's edge, and what stands on the cell wins in its middle.
export function anythingAt(point) {
  const onCell = things.find((thing) => thing.shape === "cells" && !howFar(thing, point));
  const thin = () => fittingAt(point, "segment") ?? wallAt(point);
  const central = point.every((at) => Math.abs((at % 1) - 0.5) < 0.32);
  return (central && onCell) || fittingAt(point, "point") || thin() || onCell;
}

export const snapStep = () => Number(setting("snap")) || 1 / UNIT;
export const inside = (point) => point.map((at, axis) => clamp(at, 0, Number(board.root.dataset.size.split(" ")[axis])));

// An end of a wall always draws a point to itself: sight would slip through the least gap.
export function snapped(point) {
  const wall = snapStep() < 0.5 && wallAt(point);
  return cornerAt(point) ?? inside(onGrid(wall ? nearestOn(wall.numbers, point) : point, snapStep()));
}

export const draw = (layer, path) => board.one(`#sketch .${layer}`).setAttribute("d", path);
export const outline = (...chosen) => draw("chosen", chosen.filter(Boolean).map(pathOf).join(""));
export const openDialog = (url) => htmx.ajax("GET", url, { source: "#sender", target: "#dialog" });

// One at a time and in order, however quickly they are drawn.
let queue = Promise.resolve();
let waiting = 0;

export function post(url, values = {}, path = "") {
  const shown = board.root && board.one("#sketch .sent");
  shown?.setAttribute("d", (shown.getAttribute("d") ?? "") + path);
  waiting += 1;
  queue = queue.then(async () => {
    await htmx.ajax("POST", url, { source: "#sender", target: "#dialog", values }).catch(() => null);
    await new Promise((resolve) => setTimeout(resolve)); // its token is spent by then, and the next may be alike
    waiting -= 1;
    if (!waiting) setTimeout(() => !waiting && board.root && draw("sent", ""), 400);
  });
}

export const send = (tool, points, more = {}, path = "") =>
  post(editor.dataset.strokeUrl, { tool, points: points.flat().join(" "), ...more }, path);
