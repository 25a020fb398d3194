// Keeps a campaign page current. The server says which topics changed; the page fetches itself
// again through its ordinary view and updates its [data-live] regions.
import { morph } from "./morph.js";

const page = document.body.dataset;
const regions = () => [...document.querySelectorAll("[data-live]")];
let running = false;
let wanted = []; // cursors asked for during a refresh; they may arrive out of order

// A sleeping phone's connection can die without an error, and would hold up every later refresh.
const get = (url, headers) => fetch(url, { headers, cache: "no-store", signal: AbortSignal.timeout?.(30000) });

// For scripts that follow topics of their own. Null: something changed while the page was not listening.
const announceChange = (topics) => document.dispatchEvent(new CustomEvent("prival:changed", { detail: topics }));
// The same for what no refresh brings, and so also when the page has got ahead of the notice.
const announceNotice = (topics) => document.dispatchEvent(new CustomEvent("prival:notice", { detail: topics }));

// The page's own request may be what took its subject away, and its answer then says where to go.
let leaving = false;
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => (leaving = Boolean(detail.xhr.getResponseHeader("HX-Redirect"))));
addEventListener("pageshow", () => (leaving = false));

function reload() {
  if (document.querySelector(".htmx-request")) setTimeout(reload, 100);
  else if (!leaving) location.reload();
}

// A [data-module] brings its own script, so that a page loads it only once there is a use for it.
const loadModules = () => document.querySelectorAll("[data-module]").forEach(({ dataset }) => import(dataset.module));

function setOffline(offline) {
  document.getElementById("offline").hidden = !offline;
}

// With a cursor, only if the page does not show that entry yet.
async function refresh(cursor = null) {
  if (!regions().length || cursor === page.cursor) return;
  if (running) return void wanted.push(cursor);
  running = true;
  try {
    const response = await get(location.href, { "X-Prival-Refresh": "1" }); // without the head and the menus
    if (response.status === 404 || response.redirected) return reload();
    if (!response.ok) throw new Error(response.statusText);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (fresh.body.dataset.viewer !== page.viewer) return reload(); // "view as", from another tab
    for (const region of regions()) {
      const twin = fresh.getElementById(region.id);
      if (!twin) return reload();
      if (region.isEqualNode(twin)) continue;
      morph(region, twin);
      htmx.process(region);
    }
    Object.assign(page, { cursor: fresh.body.dataset.cursor, csrf: fresh.body.dataset.csrf });
    document.dispatchEvent(new Event("prival:refreshed"));
    loadModules();
  } catch {
    setOffline(true);
    setTimeout(catchUp, 2000);
  } finally {
    running = false;
    const behind = wanted.some((other) => other !== page.cursor);
    wanted = [];
    if (behind) refresh();
  }
}

async function catchUp() {
  try {
    const response = await get(page.cursorUrl);
    if (response.status === 404 || response.redirected) return reload();
    if (!response.ok) throw new Error(response.statusText);
    setOffline(false);
    if ((await response.text()) === page.cursor) return;
    announceChange(null);
    announceNotice(null);
    refresh();
  } catch {
    setOffline(true);
  }
}

function hear(message) {
  if (message === "open") return catchUp();
  if (message === "lost") return setTimeout(catchUp, 1000);
  const notice = JSON.parse(message);
  if (String(notice.campaign) !== page.campaign) return;
  if (notice.topics) announceNotice(notice.topics);
  if (notice.cursor === page.cursor) return;
  if (notice.ping) return document.dispatchEvent(new CustomEvent("prival:ping", { detail: notice.ping }));
  announceChange(notice.topics);
  const shown = regions().flatMap((region) => region.dataset.live.split(" "));
  if (notice.topics.some((topic) => shown.includes(topic))) refresh(notice.cursor);
}

// A browser allows six connections to a host, so its tabs share one stream. Without SharedWorker,
// only the visible tab has one.
const shared = "SharedWorker" in window;
const port = shared ? new SharedWorker(page.workerUrl).port : new Worker(page.workerUrl);
port.onmessage = (event) => hear(event.data);

function attend() {
  port.postMessage(shared || !document.hidden ? { url: page.streamUrl, campaign: page.campaign } : null);
}

attend();
loadModules();
document.addEventListener("visibilitychange", attend);
addEventListener("pageshow", (event) => event.persisted && attend());
addEventListener("pagehide", () => port.postMessage(null));
addEventListener("online", attend);
addEventListener("offline", () => setOffline(true));
document.addEventListener("prival:refresh", ({ detail }) => refresh(detail));
