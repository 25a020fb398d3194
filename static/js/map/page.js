// The map page: keeps the drawing in step with the live list, without moving the view.
import { morph } from "../morph.js";
import { filter, show, switchLayer, updateFeatures, updateWays } from "./features.js";
import "./labels.js";
import { map, updateSheet } from "./sheet.js";
import { begin } from "./sketch.js";

const RETRY = 5000; // ms
const search = document.getElementById("map-search");

function applySearch() {
  const found = filter(search.value);
  document.getElementById("nothing-found").hidden = found.length > 0 || !search.value;
  return found;
}

// A long list of places is no part of the page. Its address changes whenever it does.
async function fetchPlaces() {
  const slot = document.getElementById("many-places");
  const url = slot?.dataset.url;
  if (!url || slot.asked === url) return;
  slot.asked = url;
  const html = await fetch(url)
    .then((response) => (response.ok && !response.redirected ? response.text() : null))
    .catch(() => null);
  if (slot.asked !== url) return;
  if (html === null) {
    slot.asked = null;
    return void setTimeout(fetchPlaces, RETRY);
  }
  const [list, fresh] = [slot.firstElementChild, slot.firstElementChild.cloneNode()];
  const isFirst = !list.firstChild;
  fresh.innerHTML = html;
  if (isFirst) list.replaceWith(fresh);
  else {
    list.removeAttribute("data-keep"); // the fresh one brings it back
    morph(list, fresh);
  }
  update();
  if (isFirst) showLinked();
}

function update() {
  fetchPlaces();
  updateSheet();
  updateFeatures();
  applySearch();
}

function bringUp(row) {
  show(row.id);
  map.getContainer().scrollIntoView({ block: "nearest" });
}

// On the way down, because Leaflet keeps a pop-up's clicks to itself.
document.addEventListener(
  "click",
  ({ target }) => {
    const tool = target.closest("[data-sketch]");
    if (tool) {
      tool.closest("details")?.removeAttribute("open");
      setTimeout(begin, 0, { ...tool.dataset }); // once this click is over, so that it marks no point
    }
    if (target.closest("[data-show]")) bringUp(target.closest("li"));
  },
  true,
);
document.addEventListener("change", ({ target }) => {
  if (target.dataset.layerSwitch) switchLayer(target.dataset.layerSwitch, target.checked);
});
search.addEventListener("input", applySearch);
search.addEventListener("keydown", ({ key }) => key === "Enter" && applySearch().slice(0, 1).forEach(bringUp));
document.addEventListener("prival:refreshed", update);
document.addEventListener("prival:refresh", () => map.closePopup());
document.addEventListener("htmx:afterSettle", updateWays);
document.getElementById("dialog").addEventListener("close", updateWays);

// The address may end with the id of a feature or a character.
function showLinked() {
  const id = location.hash.slice(1);
  show(document.querySelector(`[data-members~="${CSS.escape(id)}"]`)?.id ?? `f-${id}`);
}

addEventListener("hashchange", showLinked);
// A card needs htmx, whose script may come after this one.
document.addEventListener("DOMContentLoaded", showLinked);
update();
