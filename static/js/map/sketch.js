// Marking points on the map: for the ruler, a route, a new feature or a new shape for an old one.
import { onTap, pointsOf } from "./features.js";
import { inKilometres, map, sheet, toLatLng, toMetres, toPoint } from "./sheet.js";

const bar = document.getElementById("sketch-bar");
const LEAST = { point: 1, ruler: 2, route: 1, line: 2, area: 3 };
const drawing = L.layerGroup().addTo(map);
let sketch = null; // { mode, url, reshape, lead, origin, stops: [{ point, place }] }

const points = () => [...sketch.origin, ...sketch.stops.map((stop) => stop.point)];
const length = () => points().reduce((sum, [x, y], i, all) => sum + (i && Math.hypot(x - all[i - 1][0], y - all[i - 1][1])), 0);

function measured() {
  const metres = toMetres(length());
  if (sketch.mode !== "ruler") return inKilometres(metres);
  const minutes = Math.floor((metres * 60) / 1000 / sheet().pace);
  const hours = minutes < 60 ? "" : `${Math.floor(minutes / 60)} ${bar.dataset.h} `;
  return `${inKilometres(metres)} · ${bar.dataset.onFoot}: ${hours}${minutes % 60} ${bar.dataset.min}`;
}

function report() {
  document.getElementById("sketch-length").textContent = length() && sketch.mode !== "area" ? measured() : "";
  for (const button of bar.querySelectorAll("[data-sketch-do=finish]")) button.disabled = sketch.stops.length < LEAST[sketch.mode];
}

function redraw() {
  drawing.clearLayers();
  const line = points().map(toLatLng);
  const style = { className: "sketch", weight: 3, interactive: false };
  const editable = (sketch.mode === "line" || sketch.mode === "area") && line.length >= LEAST[sketch.mode];
  const shape = (sketch.mode === "area" && editable ? L.polygon : L.polyline)(line, style);
  drawing.addLayer(shape);
  if (editable) {
    shape.editing.enable(); // Leaflet.draw's handles
    shape.on("edit", () => {
      sketch.stops = shape.getLatLngs().flat().map((at) => ({ point: toPoint(at) }));
      report();
    });
  } else {
    for (const at of line) drawing.addLayer(L.circleMarker(at, { ...style, radius: 4, fillOpacity: 1 }));
  }
  report();
}

function cancel() {
  sketch = null;
  drawing.clearLayers();
  bar.hidden = true;
  map.doubleClickZoom.enable();
  map.getContainer().classList.remove("sketching");
}

function finish() {
  const { mode, url, reshape, lead, stops } = sketch;
  const marked = stops.map(({ point, place }) => (mode === "route" && place) || point.join(",")).join(";");
  const values = mode === "ruler" ? { units: Math.round(length()) } : { points: marked, ...(lead && { lead }) };
  htmx.ajax(reshape ? "POST" : "GET", url, { source: bar, target: "#dialog", values });
  if (mode === "point" || reshape) cancel(); // any other stays until it is saved, in case the dialog is closed
}

function add(point, place) {
  sketch.stops.push({ point, place });
  if (sketch.mode === "point") finish();
  else redraw();
}

export function begin({ sketch: mode, sketchUrl: url, reshape, lead }) {
  cancel();
  const group = mode === "route" && (document.getElementById(`f-${lead}`) ?? document.querySelector(".features > [data-layer=party]"));
  const old = reshape && mode !== "point" ? pointsOf(document.getElementById(`f-${reshape}`)) : [];
  sketch = { mode, url, reshape, lead, origin: group ? pointsOf(group) : [], stops: old.map((point) => ({ point })) };
  for (const part of bar.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(mode);
  bar.hidden = false;
  map.closePopup().doubleClickZoom.disable();
  map.getContainer().classList.add("sketching");
  map.getContainer().focus();
  redraw();
}

map.on("click", ({ latlng }) => sketch && add(toPoint(latlng)));
// By keyboard: the arrows move the map, and Enter marks its middle.
map.on("keypress", ({ originalEvent: { key, target } }) => {
  if (sketch && key === "Enter" && target === map.getContainer()) add(toPoint(map.getCenter()));
});

onTap((row, latlng) => {
  if (!sketch) return false;
  if (!row.dataset.shape) add(pointsOf(row)[0], row.dataset.place);
  else if (latlng) add(toPoint(latlng));
  return true;
});

function back() {
  sketch.stops.pop();
  redraw();
}

bar.addEventListener("click", ({ target }) => ({ back, finish, cancel })[target.closest("[data-sketch-do]")?.dataset.sketchDo]?.());
document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && cancel());
document.addEventListener("prival:refresh", cancel);
