// What reaches a member on any page of a campaign: shown things, whispers, speech, and the journal's unread count.
import { morph } from "./morph.js";

const page = document.body.dataset;
const since = page.cursor; // earlier speech is only in the journal
const GLANCED = `glanced-${page.campaign}-${page.viewer}`;
const AT_ONCE = ["showing", "notes"];
const COUNTING_DELAY = 1500;
const NEWEST_ENTRY = 70; // px
const STRAY_TAP = 400; // ms, in which a tap was meant for what was there before
const overlay = document.getElementById("shown");
const bubbles = document.getElementById("bubbles");
const badge = document.getElementById("unread-badge");
const closed = new Set();
let asked = 0;
let timer = 0;

function journalInSight() {
  const journal = document.getElementById("journal");
  if (!journal || document.hidden) return false;
  const { left, top, width } = journal.getBoundingClientRect();
  return journal.contains(document.elementFromPoint(left + width / 2, top + NEWEST_ENTRY));
}

// What has been before one's eyes needs no badge, though the journal still marks it until it is marked as read.
function glance() {
  if (!journalInSight()) return;
  localStorage.setItem(GLANCED, page.cursor);
  badge.hidden = true;
}

// Nobody scrolls a television, so a long text is made smaller.
function fitTv() {
  const box = document.getElementById("screen") && overlay.querySelector(".showing-scroll");
  const card = box?.firstElementChild;
  for (let size = 1.1; card && size > 0.4; size -= 0.05) {
    card.style.fontSize = `${size}rem`;
    if (box.scrollHeight <= box.clientHeight) break;
  }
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
  fitTv();
  if (old?.id === fresh.id) return;
  fresh.querySelector("[autofocus]").focus(); // not a button: a key that was being typed would press it
  for (const button of fresh.querySelectorAll("[data-dismiss]")) {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), STRAY_TAP);
  }
}

function showBubbles(fresh) {
  const ids = new Set(fresh.map(({ id }) => id));
  for (const old of bubbles.querySelectorAll(".bubble")) if (!ids.has(old.id)) old.remove();
  for (const bubble of fresh) {
    const passes = "passes" in bubble.dataset;
    if (passes && journalInSight()) closed.add(bubble.id);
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

function count() {
  timer = 0;
  if (!journalInSight() && badge.parentElement.offsetWidth) ask();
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
  await dismiss(thing, control.dataset.seenUrl);
  if (control.href) location.assign(control.href);
});

overlay.addEventListener("load", fitTv, true);
overlay.addEventListener("cancel", (event) => {
  event.preventDefault();
  dismiss(overlay.querySelector(".showing"));
});

document.addEventListener("prival:notice", ({ detail: topics }) => {
  if (!topics || topics.some((topic) => AT_ONCE.includes(topic)) || overlay.open || bubbles.firstChild) ask();
  else timer ||= setTimeout(count, COUNTING_DELAY);
});
document.addEventListener("prival:refreshed", () => requestAnimationFrame(glance));
document.addEventListener("visibilitychange", () => document.hidden || ask());
addEventListener("pageshow", (event) => event.persisted && ask());
addEventListener("scroll", () => badge.hidden || glance(), { passive: true });

glance();
ask();
