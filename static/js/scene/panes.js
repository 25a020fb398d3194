// The panels round a scene. On a laptop the status line's buttons fold them; on a phone they lie below it, and the buttons go there.
const PANES = { play: "#play", order: "#actor, #order", plan: "#plan", journal: ".log" };
const wide = matchMedia("(min-width: 70rem)");
const { classList, style } = document.body;
const docks = new ResizeObserver(([{ target }]) => style.setProperty("--dock", `${target.offsetHeight}px`));

function show() {
  for (const name of Object.keys(PANES)) classList.toggle(`no-${name}`, localStorage.getItem(`fold-${name}`) === "1");
  for (const button of document.querySelectorAll("[data-fold]")) {
    if (wide.matches) button.setAttribute("aria-pressed", !classList.contains(`no-${button.dataset.fold}`));
    else button.removeAttribute("aria-pressed");
  }
  const top = document.getElementById("board")?.getBoundingClientRect().top; // lower while something waits for an answer
  if (top !== undefined && getComputedStyle(document.getElementById("play")).display === "contents") style.setProperty("--above", `${top + scrollY}px`);
  const dock = document.getElementById("dock");
  docks.disconnect();
  if (dock) docks.observe(dock);
  else style.removeProperty("--dock");
}

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-fold]")?.dataset.fold;
  if (!name) return;
  if (wide.matches) localStorage.setItem(`fold-${name}`, classList.contains(`no-${name}`) ? "" : "1");
  else if (name === "play") scrollTo(0, 0);
  else document.querySelector(PANES[name]).scrollIntoView();
  show();
});
wide.addEventListener("change", show);
document.addEventListener("prival:refreshed", show);
show();
