// The board's requests, and the card that says what can be done at a spot.
import { board, middleOf } from "./board.js";

export const settings = () => document.getElementById("board-play")?.dataset;
export const about = ([x, y], door = "") => ({ scene: board.root.dataset.scene, who: settings().actor, x, y, door });
const card = () => board.one("#board-card");
let asked = 0;
let victim = "";

// Resolves to whether it was done in full. requests.js reports a failure.
export async function post(url, values = {}, quiet = true) {
  const source = quiet ? board.one("#board-play") : board.root;
  let xhr = null;
  source.addEventListener("htmx:beforeRequest", ({ detail }) => (xhr = detail.xhr), { once: true });
  await htmx.ajax("POST", url, { source, values, target: "#dialog" })?.catch(() => {});
  return [200, 204].includes(xhr?.status) && !xhr.getResponseHeader("X-Prival-Halted");
}

export const openDialog = (url, values = {}) => htmx.ajax("GET", url, { source: board.root, values, target: "#dialog" })?.catch(() => {});

export function shutCard() {
  asked++;
  if (card().contains(document.activeElement)) board.frame.focus({ preventScroll: true });
  card().hidden = true;
}

export const cardIsOpen = () => !card().hidden;

const weapons = () => [...document.querySelectorAll("#dock .weapons > button[hx-get]:enabled")];

function attack(weapon, id) {
  shutCard();
  victim = id;
  weapon.click();
}

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "dialog") return;
  if (victim) target.querySelector(`[name=target][value="${victim}"]`)?.click();
  victim = "";
});

function offerWeapons(holder) {
  for (const weapon of weapons().reverse()) {
    const button = Object.assign(document.createElement("button"), { className: "primary" });
    button.append(...weapon.cloneNode(true).childNodes);
    button.addEventListener("click", () => attack(weapon, holder.dataset.target));
    holder.prepend(button);
  }
}

// With `hostile`, a foe that can only be attacked, and with one weapon, is attacked without asking.
export async function showCard(cell, door = "", hostile = false) {
  const mine = ++asked;
  const response = await fetch(`${settings().spotUrl}?${new URLSearchParams(about(cell, door))}`).catch(() => null);
  const html = response?.ok && !response.redirected ? await response.text() : "";
  if (mine !== asked || !html || !board.root) return;
  const box = card();
  box.innerHTML = html; // escaped by the server's template
  box.dataset.cell = cell;
  const targets = [...box.querySelectorAll("[data-target]")];
  const onlyAttack = targets.length === 1 && weapons().length === 1 && !box.querySelector("[data-offer-url], [data-act-for]");
  if (hostile && onlyAttack) return attack(weapons()[0], targets[0].dataset.target);
  targets.forEach(offerWeapons);
  box.hidden = false;
  const { camera } = board;
  const [x, y] = camera.placeOf(middleOf(cell)).map((share, axis) => share * [camera.box.width, camera.box.height][axis]);
  const inside = (at, length, room) => `${Math.max(Math.min(at, room - length - 4), 4)}px`;
  const top = y > camera.box.height / 2 ? y - camera.size * 0.6 - box.offsetHeight : y + camera.size * 0.6;
  box.style.left = inside(x - box.offsetWidth / 2, box.offsetWidth, camera.box.width);
  box.style.top = inside(top, box.offsetHeight, camera.box.height);
  box.querySelector(".cluster button").focus({ preventScroll: true });
}
