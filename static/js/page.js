// Small behaviours that markup asks for with data attributes.
const dialog = document.getElementById("dialog");

function toggleTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  document.cookie = `theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
}

function cancelEditor(editor) {
  editor.removeAttribute("data-keep");
  document.dispatchEvent(new Event("prival:refresh"));
}

// For a <time>'s data-style. Without one, its day is left out if that is today.
const STYLES = {
  today: { timeStyle: "short" },
  short: { dateStyle: "short", timeStyle: "short" },
  day: { dateStyle: "long" },
  meeting: { weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" },
};
const formats = {}; // slow to make, so only once a page has a time to show
const formatFor = (style) => (formats[style] ??= new Intl.DateTimeFormat(document.documentElement.lang, STYLES[style]));

function showLocalTimes() {
  const today = new Date().toDateString();
  for (const time of document.querySelectorAll("time[datetime]")) {
    const moment = new Date(time.dateTime);
    const text = formatFor(time.dataset.style ?? (moment.toDateString() === today ? "today" : "short")).format(moment);
    if (time.textContent !== text) time.textContent = text;
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close]")) dialog.close();
  if (target.closest("[data-toggle-theme]")) toggleTheme();
  if (target.closest("[data-print]")) printWhole();
  if (target.closest("[data-cancel]")) cancelEditor(target.closest("[data-keep]"));
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(target) || target.closest("[hx-get], [hx-post], [data-show-keys]")) menu.open = false;
  }
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.matches("[data-no-enter]")) event.preventDefault();
  if (key === "Escape" && target.matches("[data-keep] input")) cancelEditor(target.closest("[data-keep]"));
});

// Tells the server whose days the journal's filters and dates mean.
if (document.body.dataset.campaign) document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;
showLocalTimes();
document.addEventListener("prival:refreshed", showLocalTimes);
document.addEventListener("htmx:afterSwap", showLocalTimes);

// A [data-filters] box narrows a live page as one types. Its text goes into the address,
// so that later refreshes keep to it.
let filterTimer;
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-filters]")) return;
  clearTimeout(filterTimer);
  filterTimer = setTimeout(() => {
    const url = new URL(location);
    url.searchParams.set(target.name, target.value);
    history.replaceState(null, "", url);
    document.dispatchEvent(new Event("prival:refresh"));
  }, 150);
});

// A [data-narrows] box hides the rows of that list which lack its text, and a [data-count] button steps its row's number.
const folded = (text) => text.toLowerCase().replaceAll("ё", "е");
document.addEventListener("input", ({ target }) => {
  const rows = target.dataset.narrows ? document.getElementById(target.dataset.narrows).children : [];
  for (const row of rows) row.hidden = !folded(row.textContent).includes(folded(target.value.trim()));
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-count]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.value = Math.min(Math.max(Number(input.value) + Number(button.dataset.count), 0), input.max) || "";
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// A [data-arrives] panel may appear below the fold, and whoever made it wants to see it.
const arrivals = () => [...document.querySelectorAll("[data-arrives]")];
const arrived = new Set(arrivals().map((panel) => panel.id));
document.addEventListener("prival:refreshed", () => {
  for (const panel of arrivals().filter(({ id }) => !arrived.has(id))) {
    arrived.add(panel.id);
    panel.open = true;
    panel.scrollIntoView({ block: "nearest" });
  }
});

// A long pack is shown page by page, but all of it belongs on paper.
function printWhole() {
  const whole = document.querySelector("[data-whole]");
  if (whole) location.assign(`${whole.search}#print`);
  else print();
}

if (location.hash === "#print") {
  history.replaceState(null, "", location.pathname + location.search);
  print();
}

// A menu with an address of its own is fetched as it opens, and again when the page changes under it.
async function fillMenu(menu) {
  const list = menu.lastElementChild;
  const response = await fetch(menu.dataset.menuUrl).catch(() => null);
  if (!response?.ok || response.redirected) return void (menu.open = false);
  const html = await response.text();
  if (html === list.fetched && list.firstChild) return;
  const opening = !list.firstChild;
  list.innerHTML = list.fetched = html;
  htmx.process(list);
  if (opening && menu.open) list.scrollIntoView({ block: "nearest" });
}

document.addEventListener("toggle", ({ target }) => target.matches("[data-menu-url][open]") && fillMenu(target), true);
document.addEventListener("prival:refreshed", () => {
  for (const menu of document.querySelectorAll("[data-menu-url]")) {
    if (menu.open) fillMenu(menu);
    else if (!menu.querySelector(".htmx-request")) menu.lastElementChild.replaceChildren();
  }
});
