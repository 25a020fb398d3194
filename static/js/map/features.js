// Draws the rows of the list beside the map. The server has escaped their text, and it is only ever cloned.
import { map, toLatLng } from "./sheet.js";

const drawn = new Map(); // by the row's id: { looks, layer, main }
const off = new Set();
const rows = () => [...document.querySelectorAll(".features > li")];
export const pointsOf = (row) => JSON.parse(row.dataset.points);
const looksOf = (row) => row && JSON.stringify(row.dataset) + row.innerHTML;
let intercept = () => false;

// While a sketch is under way, a tap on a feature belongs to the sketch.
export const onTap = (handler) => (intercept = handler);

map.createPane("territories").style.zIndex = 390;
const popup = L.popup({ minWidth: 284, maxWidth: 284, maxHeight: 300, autoPanPaddingTopLeft: [10, 64], offset: [0, -6] });
let opened = "";

// The GM's buttons and a place's mentions come with the open card, or a map of many places would be mostly those.
async function fetchMore(card) {
  const slot = card.querySelector("[data-more-url]");
  const response = slot && (await fetch(slot.dataset.moreUrl).catch(() => null));
  if (!response?.ok || response.redirected) return;
  const html = await response.text();
  if (html === slot.fetched) return;
  slot.innerHTML = slot.fetched = html;
  htmx.process(slot);
  popup.update();
}

function card(id) {
  const copy = document.getElementById(id).querySelector(".card").cloneNode(true);
  copy.hidden = false;
  htmx.process(copy);
  fetchMore(copy);
  return copy;
}

function open(id, at) {
  opened = id;
  popup.setLatLng(at).setContent(card(id)).openOn(map);
}

function pin(row, at) {
  const html = document.createElement("div");
  html.append(row.querySelector(".pin").cloneNode(true), row.querySelector("[data-name]").cloneNode(true));
  const party = row.dataset.layer === "party";
  const icon = L.divIcon({ html, className: `spot ${row.dataset.layer}`, iconSize: [44, 44], iconAnchor: party ? [22, 54] : [22, 22] });
  return L.marker(at, { icon, title: html.textContent.trim(), zIndexOffset: party ? 500 : 0 });
}

function shapes(row) {
  const { shape, colour, radius, unknown, layer } = row.dataset;
  const line = pointsOf(row).map(toLatLng);
  const own = { bubblingMouseEvents: false, dashArray: unknown === undefined ? null : "3 8" };
  if (shape === "area") return [L.polygon(line, { ...own, color: colour, weight: 2, fillOpacity: 0.16, pane: "territories" })];
  if (shape === "line") {
    const casing = L.polyline(line, { ...own, className: "road-casing", weight: 6 });
    return [casing, L.polyline(line, { ...own, className: "road", weight: 3, interactive: false })];
  }
  const area = { radius: +radius, interactive: false, weight: 1.5, dashArray: "6 5", className: `reach ${layer}` };
  return [pin(row, line[0]), ...(+radius ? [L.circle(line[0], area)] : [])];
}

function draw(row) {
  const { id } = row;
  const parts = shapes(row);
  const tapped = ({ latlng }) => intercept(document.getElementById(id), latlng) || open(id, latlng ?? parts[0].getLatLng());
  parts[0].on("click", tapped).on("keypress", (event) => event.originalEvent.key === "Enter" && tapped(event));
  return { looks: looksOf(row), layer: L.layerGroup(parts), main: parts[0] };
}

const ways = L.layerGroup().addTo(map);

// What is left of halted journeys, and the route in the travel dialog.
export function updateWays() {
  ways.clearLayers();
  for (const { dataset } of document.querySelectorAll("[data-ahead], dialog[open] [data-plan]")) {
    const line = JSON.parse(dataset.ahead ?? dataset.plan).map(toLatLng);
    ways.addLayer(L.polyline(line, { className: "way", weight: 4, dashArray: "1 9", interactive: false }));
  }
}

export function updateFeatures() {
  for (const [id, { looks, layer }] of drawn) {
    if (looksOf(document.getElementById(id)) === looks) continue;
    layer.remove();
    drawn.delete(id);
  }
  for (const row of rows()) {
    if (!drawn.has(row.id)) {
      drawn.set(row.id, draw(row));
      if (popup.isOpen() && opened === row.id) popup.setContent(card(row.id));
    }
    map[off.has(row.dataset.layer) ? "removeLayer" : "addLayer"](drawn.get(row.id).layer);
  }
  if (!drawn.has(opened)) map.closePopup();
  else if (popup.isOpen()) fetchMore(popup.getContent());
  updateWays();
}

export function switchLayer(name, on) {
  off[on ? "delete" : "add"](name);
  updateFeatures();
}

export function show(id) {
  const { main } = drawn.get(id) ?? {};
  if (!main) return;
  const row = document.getElementById(id);
  if (intercept(row, null)) return;
  if (main.getBounds) map.fitBounds(main.getBounds(), { animate: false, padding: [30, 30] });
  else map.setView(main.getLatLng(), Math.max(map.getZoom(), 1.5), { animate: false });
  const points = pointsOf(row);
  open(id, row.dataset.shape === "area" ? main.getBounds().getCenter() : toLatLng(points[points.length >> 1]));
}

const fold = (text) => text.toLowerCase().replaceAll("ё", "е");

// Returns the rows that match. Their cards' text counts, but not their buttons'.
export function filter(query) {
  const words = fold(query).split(/\s+/);
  return rows().filter((row) => {
    const text = fold([...row.querySelectorAll(".card > :is(h3, p)")].map((part) => part.textContent).join(" "));
    row.hidden = !words.every((word) => text.includes(word));
    return !row.hidden;
  });
}
