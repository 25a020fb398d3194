// What reaches a member on any page of a campaign: shown things, whispers, speech, and the journal's unread count.
import { morph } from "./morph.js";

const page = document.body.dataset;
const since = page.cursor; // earlier speech is only in the journal
const GLANCED = `glanced-${page.campaign}-${page.viewer}`;
const AT_ONCE = ["showing", "notes"];
const COUNTING_DELAY = 1500;
const overlay = document.getElementById("shown");
const bubbles = document.getElementById("bubbles");
const badge = document.getElementById("unread-badge");
const closed = new Set();
let asked = 0;
let timer = 0;

function journalInSight() {
  const top = document.getElementById("journal")?.getBoundingClientRect().top;
  return !document.hidden && top > 0 && top < innerHeight - 200;
}

// What has been before one's eyes needs no badge, though the journal still marks it until it is marked as read.
function glance() {
  if (!journalInSight()) return;
  localStorage.setItem(GLANCED, page.cursor);
  badge.hidden = true;
}

function showThing(fresh) {
  const old = overlay.querySelector(".showing");
  if (!fresh || closed.has(fresh.id)) {
    old?.remove();
    return overlay.close();
  }
  if (old?.id === fresh.id) morph(old, fresh);
  else if (old) old.replaceWith(fresh);
  else overlay.prepend(fresh);
  htmx.process(overlay);
  if (!overlay.open) overlay.showModal();
  if (old?.id === fresh.id) return;
  fresh.querySelector("[autofocus]").focus(); // not a button: a key that was being typed would press it
}

function showBubbles(fresh) {
  const ids = new Set(fresh.map(({ id }) => id));
  for (const old of bubbles.querySelectorAll(".bubble")) if (!ids.has(old.id)) old.remove();
  for (const bubble of fresh) {
    const passes = "passes" in bubble.dataset;
    if (passes && journalInSight() && !overlay.open) closed.add(bubble.id);
    if (closed.has(bubble.id) || document.getElementById(bubble.id)) continue;
    bubbles.append(bubble);
    if (passes) setTimeout(dismiss, Math.min(6000 + 60 * bubble.textContent.trim().length, 40000), bubble);
  }
  // Nothing outside a modal dialog can rise above it.
  const host = overlay.open ? overlay : document.body;
  if (bubbles.parentElement !== host) host.append(bubbles);
}

async function ask() {
  clearTimeout(timer);
  timer = 0;
  const mine = ++asked;
  const query = new URLSearchParams({ since, glanced: localStorage.getItem(GLANCED) ?? "" });
  const response = await fetch(`${page.newsUrl}?${query}`, { cache: "no-store" }).catch(() => null);
  if (!response?.ok || response.redirected) return;
  const html = await response.text().catch(() => "");
  if (mine !== asked || !html) return;
  const news = document.importNode(new DOMParser().parseFromString(html, "text/html").getElementById("news"), true);
  Object.assign(badge, { textContent: news.dataset.unread, title: news.dataset.unreadLabel, hidden: !news.dataset.unread });
  glance();
  showThing(news.querySelector(".showing"));
  showBubbles([...news.querySelectorAll(".bubble")]);
  const onTv = document.getElementById("on-tv");
  onTv?.replaceChildren(...news.querySelector("#on-tv").children);
  if (onTv) htmx.process(onTv);
}

// The server is told, so that it does not come up again here or on another device.
async function dismiss(thing, url = thing.dataset.seenUrl) {
  closed.add(thing.id);
  if (thing.matches(".bubble")) thing.remove();
  else if (!thing.matches("[data-more]")) showThing(null);
  if (!url) return showBubbles([...bubbles.children]);
  const told = await fetch(url, { method: "POST", headers: { "X-CSRFToken": page.csrf }, keepalive: true }).catch(() => null);
  if (!told?.ok) showThing(null);
  await ask();
  showBubbles([...bubbles.children]);
}

document.addEventListener("click", async (event) => {
  const thing = event.target.closest(".showing, .bubble");
  const control = thing && event.target.closest("[data-dismiss], a[href]");
  if (!control) return;
  event.preventDefault();
  if (control.matches("button") && event.detail > 1) return; // a double click must not close the next one too
  await dismiss(thing, control.dataset.seenUrl);
  if (control.href) location.assign(control.href);
});

overlay.addEventListener("cancel", (event) => {
  event.preventDefault();
  dismiss(overlay.querySelector(".showing"));
});

document.addEventListener("prival:notice", ({ detail: topics }) => {
  if (!topics || topics.some((topic) => AT_ONCE.includes(topic)) || overlay.open || bubbles.firstChild) ask();
  else if (!journalInSight() && badge.parentElement.offsetWidth) timer ||= setTimeout(ask, COUNTING_DELAY);
});
document.addEventListener("prival:refreshed", glance);
document.addEventListener("visibilitychange", () => document.hidden || ask());
addEventListener("pageshow", (event) => event.persisted && ask());
addEventListener("scroll", () => badge.hidden || glance(), { passive: true });

glance();
ask();
