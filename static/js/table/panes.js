// The panels round a scene. On a laptop the status line's buttons fold them; on a phone they lie below it, and the buttons go there.
const PANES = { order: "#actor, #order > *", plan: "#plan", journal: ".log" };
// Classes of the body. With :has() in their place, a browser would restyle the table at every patch.
const LAYOUT = { "with-scene": "#play:not([hidden])", "with-fight": "#fight", "with-dock": ".dock" };
const wide = matchMedia("(min-width: 70rem)");
const { classList } = document.body;
const more = document.getElementById("more-asks");

// Only the first of the asks is in sight, and a button counts the rest.
function showQueue(unfolded = more.parentElement.matches(".unfolded")) {
  const behind = document.querySelectorAll("#asks :is(.notice, form.preview)").length - 1;
  const open = more.parentElement.classList.toggle("unfolded", unfolded && behind > 0);
  more.hidden = behind < 1;
  more.textContent = open ? more.dataset.less : more.dataset.more.replace("#", behind);
  more.setAttribute("aria-expanded", open);
}

// A new scene comes into sight on a phone, and a new turn in a laptop's long order.
const watched = () => [document.querySelector("#status .place")?.textContent, document.querySelector("#fight [aria-current]")?.id];
let [place, turn] = watched();

function follow() {
  const [placeNow, turnNow] = watched();
  if (wide.matches && turnNow !== turn) document.getElementById(turnNow)?.scrollIntoView({ block: "nearest" });
  if (!wide.matches && placeNow !== place && !document.activeElement.matches("input, textarea")) scrollTo(0, 0);
  [place, turn] = [placeNow, turnNow];
}

function show() {
  for (const [name, sign] of Object.entries(LAYOUT)) classList.toggle(name, Boolean(document.querySelector(sign)));
  for (const name of Object.keys(PANES)) classList.toggle(`no-${name}`, localStorage.getItem(`fold-${name}`) === "1");
  for (const button of document.querySelectorAll("#status [data-fold]")) {
    if (wide.matches) button.setAttribute("aria-pressed", !classList.contains(`no-${button.dataset.fold}`));
    else button.removeAttribute("aria-pressed");
  }
  showQueue();
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-fold]")?.dataset.fold;
  if (!name) return;
  if (wide.matches) localStorage.setItem(`fold-${name}`, classList.contains(`no-${name}`) ? "" : "1");
  else if (name === "play") scrollTo(0, 0);
  else document.querySelector(PANES[name])?.scrollIntoView();
  show();
});
more.addEventListener("click", () => showQueue(!more.parentElement.matches(".unfolded")));
new IntersectionObserver((changes) => classList.toggle("away", changes.at(-1).intersectionRatio < 0.5), { threshold: 0.5 }).observe(
  document.getElementById("play"),
);
// Speech comes up below whatever asks.
new ResizeObserver(([{ contentRect }]) => document.getElementById("bubbles").style.setProperty("--asked", `${contentRect.height}px`)).observe(more.parentElement);
wide.addEventListener("change", show);
document.addEventListener("prival:refreshed", show);
document.addEventListener("prival:refreshed", () => requestAnimationFrame(follow));
show();
