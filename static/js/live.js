// Keeps a campaign page's [data-live] regions current. A notice says which topics changed, and brings this page's patch.
// Without one (in a hidden tab, after a gap, at a new address) the page fetches itself through its ordinary view.
import { morph } from "./morph.js";
import { absorb } from "./patches.js";
import { newToken } from "./requests.js";

const OWN_NOTICE = 1000; // ms that one's own action waits for its notice
const SETTLED = 400; // ms that a new address must stand, as while a filter is being typed, before the stream is told
const FOLLOWING = 3000; // ms that a tapped link is given to take the page away
const page = document.body.dataset;
const regions = () => [...document.querySelectorAll("[data-live]")];
let running = false;
let wanted = []; // cursors asked for during a refresh; they may arrive out of order
let heard = []; // the latest notices' cursors
let watch = null; // { key, address } by which the stream knows this page
let untouched = true; // it is as it was loaded
let settling = 0;
const address = () => location.pathname + location.search;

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

// A reload would cancel a link that is being followed.
let followedUntil = 0;
addEventListener("click", ({ target, defaultPrevented }) => {
  if (!defaultPrevented && target.closest?.("a[href]")) followedUntil = Date.now() + FOLLOWING;
});

function reload() {
  if (document.querySelector(".htmx-request") || Date.now() < followedUntil) setTimeout(reload, 100);
  else if (!leaving) location.reload();
}

// A [data-module] brings its own script, so that a page loads it only once there is a use for it.
const loadModules = () => document.querySelectorAll("[data-module]").forEach(({ dataset }) => import(dataset.module));

function setOffline(offline) {
  document.getElementById("offline").hidden = !offline;
}

// Each live region takes the likeness of its twin in these documents, if it has one there.
function show(twins, cursor) {
  for (const region of regions()) {
    const twin = twins.map((each) => each.getElementById(region.id)).find(Boolean);
    if (twin) morph(region, twin);
  }
  page.cursor = cursor;
  untouched = false;
  document.dispatchEvent(new Event("prival:refreshed"));
  loadModules();
}

// Returns whether the patch has served. The first only tells the text that later ones are made of.
function patch({ viewer, cursor, regions: changes }, isFirst) {
  const twins = changes && absorb(changes);
  if (watch.address !== address() || (viewer && viewer !== page.viewer)) return false;
  if (!changes || (isFirst && untouched && cursor === page.cursor)) return true;
  if (running) wanted.push(cursor); // what is being fetched may be older
  show(twins(), cursor);
  return true;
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
    if (regions().some(({ id }) => !fresh.getElementById(id))) return reload();
    page.csrf = fresh.body.dataset.csrf;
    show([fresh], fresh.body.dataset.cursor);
    clearTimeout(settling);
    if (watch.address !== address()) settling = setTimeout(attend, SETTLED);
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
  if (notice.ping) return document.dispatchEvent(new CustomEvent("prival:ping", { detail: notice.ping }));
  if (notice.moved) return document.dispatchEvent(new CustomEvent("prival:moved", { detail: notice.moved }));
  const [own, ahead] = [notice.pages?.[watch.key], notice.cursor === page.cursor];
  const patched = own && patch({ cursor: notice.cursor, ...own }, !notice.topics);
  if (!notice.topics) return;
  heard = [notice.cursor, ...heard.slice(0, 20)];
  announceNotice(notice.topics);
  if (!ahead) announceChange(notice.topics);
  const shown = regions().flatMap((region) => region.dataset.live.split(" "));
  if (!patched && (notice.own || notice.topics.some((topic) => shown.includes(topic)))) refresh(notice.cursor);
}

// A browser allows six connections to a host, so its tabs share one stream. Without SharedWorker,
// only the visible tab has one.
const shared = "SharedWorker" in window;
const port = shared ? new SharedWorker(page.workerUrl).port : new Worker(page.workerUrl);
port.onmessage = (event) => hear(event.data);

function attend() {
  if (watch?.address !== address()) watch = { key: newToken().slice(-6), address: address() };
  const named = !document.hidden && regions().length && JSON.stringify([watch.key, Number(page.campaign), document.documentElement.lang, watch.address]);
  port.postMessage(shared || !document.hidden ? { url: page.streamUrl, campaign: page.campaign, named } : null);
}

attend();
loadModules();
document.addEventListener("visibilitychange", attend);
addEventListener("pageshow", (event) => event.persisted && attend());
addEventListener("pagehide", () => port.postMessage(null));
addEventListener("online", attend);
addEventListener("offline", () => setOffline(true));
document.addEventListener("prival:refresh", ({ detail: entry }) => {
  if (entry) setTimeout(() => heard.includes(entry) || refresh(entry), OWN_NOTICE);
  else refresh();
});
