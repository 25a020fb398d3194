// Moments are felt: after each refresh, whatever has just happened gets a brief motion, at the table and on the TV.
const NEWS = 5000; // how long the newest outcome stays over the scene
const VEILS = { madness: [2200, [0, 1, 0.6, 1, 0]], shock: [1100, [0, 1, 0.7, 0]], hurt: [800, [0, 1, 0]], dark: [1000, [0.9, 0]] }; // the strongest first
const SHAKE = { translate: ["0", "-6px", "5px", "-3px", "0"] };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const all = (selector) => [...document.querySelectorAll(selector)];
const latest = document.getElementById("latest");
let newsTimer = 0;

const animate = (element, frames, duration) => stillness.matches || element.animate(frames, { duration, easing: "ease-out" });

// On a phone the panels lie below the scene, where nobody would see them move.
const narrow = matchMedia("not all and (min-width: 70rem)");
const stir = (...motion) => (narrow.matches && document.body.matches(".with-scene:not(.away)")) || animate(...motion);

function passing(element, parent, frames, duration) {
  if (stillness.matches) return;
  parent.append(element);
  const motion = element.animate(frames, duration);
  motion.onfinish = motion.oncancel = () => element.remove();
}

function floatToll(token, change) {
  const toll = document.createElement("div");
  const lifted = (percent) => `translateY(-${percent}%)`;
  Object.assign(toll, { className: change > 0 ? "toll gain" : "toll", textContent: change > 0 ? `+${change}` : `−${-change}` });
  token.dataset.cell.split(",").forEach((at, axis) => toll.style.setProperty(axis ? "--row" : "--column", at));
  passing(toll, document.getElementById("board-tolls"), { transform: [45, 135, 150, 180].map(lifted), opacity: [1, 1, 1, 0] }, 2200);
}

function unlitTokens(board) {
  const own = board?.querySelector(`.token[data-id="${board.querySelector("[data-actor]")?.dataset.actor}"]`);
  const tokens = board?.matches("[data-still]") ? [...board.querySelectorAll(".token.side-0")] : [own].filter(Boolean);
  if (board?.dataset.daylight !== "dark" || !("visible" in board.dataset)) return []; // the GM sees it all
  const [pen, lit] = [document.createElement("canvas").getContext("2d"), new Path2D(board.dataset.lit)];
  return tokens.filter(({ dataset }) => !pen.isPointInPath(lit, ...dataset.cell.split(",").map((at) => Number(at) + 0.5)));
}

function look() {
  const board = document.getElementById("board");
  return {
    entries: all("#journal .entry, #roll > .outcome").map(({ id }) => id),
    rows: new Map(all(".order > li[id] .bar.health").map((bar) => [bar.closest("li").id, bar.value])),
    tokens: new Map(all("#board .token[data-health]").map(({ id, dataset }) => [id, Number(dataset.health)])),
    scene: board?.dataset.scene,
    unlit: unlitTokens(board).map(({ id }) => id),
  };
}

// A phone's journal is out of sight, so the outcome comes to the scene. Speech has bubbles of its own.
function tell(entry) {
  stir(entry, { opacity: [0, 1], translate: ["0 -0.6rem", "0"] }, 300);
  if (!latest || entry.matches(".chore, .story, .undone")) return;
  const card = document.createElement("div");
  card.append(...[...entry.querySelectorAll(":scope > .line")].slice(0, 4).map((line) => line.cloneNode(true)));
  latest.replaceChildren(card);
  animate(card, { scale: [0.85, 1.04, 1] }, 300);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => latest.replaceChildren(), NEWS);
}

let before = look();

document.addEventListener("prival:refreshed", () => {
  const now = look();
  const known = now.entries.findIndex((id) => before.entries.includes(id)); // older ones may come up from below
  const fresh = now.entries.slice(0, known < 0 ? 1 : known).map((id) => document.getElementById(id));
  const felt = new Set(fresh.flatMap(({ dataset }) => dataset.moments?.split(" ") ?? []));
  fresh.reverse().forEach(tell);
  for (const [id, health] of now.rows) {
    if (!(health < before.rows.get(id))) continue;
    stir(document.getElementById(id), SHAKE, 400);
    if (document.getElementById(id).matches(".mine")) felt.add("hurt");
  }
  for (const [id, health] of now.tokens) {
    const change = health - (before.tokens.get(id) ?? health);
    if (change) floatToll(document.getElementById(id), change);
  }
  if (felt.has("hit")) all("#board-frame, #roll").forEach((stage) => animate(stage, SHAKE, 300));
  if ((now.scene && now.scene !== before.scene) || now.unlit.some((id) => !before.unlit.includes(id))) felt.add("dark");
  const veil = Object.keys(VEILS).find((name) => felt.has(name));
  if (veil) passing(Object.assign(document.createElement("div"), { className: `moment ${veil}` }), document.body, { opacity: VEILS[veil][1] }, VEILS[veil][0]);
  before = now;
});
