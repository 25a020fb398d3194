// The Leaflet map and what it is drawn on: tiles, a built-in drawing, or a blank sheet with a grid.
// A point is [x, y] from the top left corner, in the server's units.
const element = document.getElementById("map");
const bar = document.getElementById("sketch-bar");

export const toLatLng = ([x, y]) => L.latLng(-y, x);
export const sheet = () => document.getElementById("sheet-of-map").dataset;
const within = (value, most) => Math.round(Math.max(0, Math.min(most, value)));
export const toPoint = ({ lat, lng }) => [within(lng, sheet().width), within(-lat, sheet().height)];
export const toMetres = (units) => (units * sheet().metres) / sheet().width;
// The picture, and whatever a taller one has left below it.
const reach = () =>
  [...document.querySelectorAll(".features > li")]
    .flatMap((row) => JSON.parse(row.dataset.points))
    .reduce((all, point) => all.extend(toLatLng(point)), bounds());
const bounds = () => L.latLngBounds(toLatLng([0, 0]), toLatLng([+sheet().width, +sheet().height]));

export function inKilometres(metres) {
  if (metres < 1000) return `${Math.round(metres)} ${bar.dataset.m}`;
  return `${(Math.floor(metres / 100) / 10).toLocaleString(document.documentElement.lang)} ${bar.dataset.km}`;
}

// At zoom 0 the sheet is about 300 pixels wide.
const ZOOM_0 = 1 / 32;
const crs = L.extend({}, L.CRS.Simple, {
  transformation: new L.Transformation(ZOOM_0, 0, -ZOOM_0, 0),
  distance: (a, b) => toMetres(L.CRS.Simple.distance(a, b)),
});
export const map = L.map(element, { crs, zoomSnap: 0, wheelPxPerZoomLevel: 40, attributionControl: false, zoomControl: false, minZoom: -3, maxZoom: 7 });
map.createPane("paper").style.zIndex = 150;
L.control.zoom({ position: "bottomright", zoomInTitle: element.dataset.zoomIn, zoomOutTitle: element.dataset.zoomOut }).addTo(map);

const Scale = L.Control.Scale.extend({
  _updateScale(scale, _text, ratio) {
    const metres = this._getRoundNum(toMetres(this.options.maxWidth / (ZOOM_0 * 2 ** map.getZoom())));
    L.Control.Scale.prototype._updateScale.call(this, scale, inKilometres(metres), ratio);
  },
});

// A picture's own levels fall between the map's whole zooms, so its tiles are stretched to fit.
const Tiles = L.TileLayer.extend({
  getTileUrl({ x, y, z }) {
    return `${sheet().tileUrl}&at=${z - this.options.minNativeZoom}/${x}/${y}`;
  },
});

function tiles({ tile, levels, pixels, width }) {
  const coarsest = (width * ZOOM_0 * 2 ** levels) / pixels; // screen pixels for one of level 0's, at zoom 0
  const first = -Math.round(Math.log2(coarsest));
  const tileSize = tile * coarsest * 2 ** first;
  const zooms = { minZoom: -9, minNativeZoom: first, maxNativeZoom: first + +levels };
  return new Tiles("", { ...zooms, tileSize, bounds: bounds().pad(-1e-4), noWrap: true, pane: "paper" });
}

function grid({ width, height, metres }) {
  const rough = metres / 12;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([5, 2, 1].find((times) => times * power <= rough) * power * width) / metres;
  const lines = [];
  for (let x = step; x < width; x += step) lines.push([[x, 0], [x, +height]].map(toLatLng));
  for (let y = step; y < height; y += step) lines.push([[0, y], [+width, y]].map(toLatLng));
  const still = { interactive: false, pane: "paper", weight: 1 };
  return L.layerGroup([L.rectangle(bounds(), { ...still, className: "blank" }), L.polyline(lines, { ...still, className: "blank-grid" })]);
}

// A wide screen takes the whole sheet; a phone is filled with the part around the party.
function firstView() {
  const party = document.querySelector(".features > [data-layer=party]");
  if (!party || element.clientWidth > 600) return map.fitBounds(bounds());
  map.setView(toLatLng(JSON.parse(party.dataset.points)[0]), map.getBoundsZoom(bounds(), true));
  return map.panInsideBounds(bounds(), { animate: false });
}

let paper = null;
let scale = null;
let shown = "";

export function updateSheet() {
  const data = sheet();
  if (shown === JSON.stringify(data)) return;
  if (!paper) firstView();
  shown = JSON.stringify(data);
  paper?.remove();
  scale?.remove();
  if (data.tileUrl) paper = tiles(data);
  else paper = data.drawing ? L.imageOverlay(data.drawing, bounds(), { pane: "paper" }) : grid(data);
  paper.addTo(map);
  scale = new Scale({ imperial: false }).addTo(map);
  map.setMinZoom(Math.min(map.getZoom(), -1)).setMaxBounds(reach().pad(1));
}

// Names would bury a small map, so only the important ones show until there is room.
map.on("zoomend load", () => element.classList.toggle("far", map.getZoom() < 1.3));
