// Playing on the board. The server judges every move; this keeps what the user has in hand.
import { board, cellAt, cellOf, lead, middleOf, same } from "./board.js";
import { about, cardIsOpen, openDialog, post, settings, showCard, shutCard } from "./asking.js";
import { apart, brush, dragWith, drawRoute, heldCell, inCells, ruler } from "./tools.js";

const TOOLS = { ruler, brush };
const MOVE_TOLD = 700; // ms after its answer, by which a move has reached the page, if the token moved at all
const state = { tool: "", actor: null, gait: null, aim: null, dragged: null, calm: false };
const isGm = () => "placeUrl" in settings();
const fighting = () => "fighting" in settings();
const mover = () => board.tokenOf(state.dragged ?? state.aim?.from ?? state.actor);
const covers = (thing, cell) => same(cellOf(thing), cell) || thing.querySelector(".area")?.isPointInFill(new DOMPoint(...middleOf(cell)));
const thingsAt = (cell) => [
  ...board.all(".token, .mark").filter((thing) => covers(thing, cell)),
  ...board.all(".lamp").filter((lamp) => same(cellAt(lamp.dataset.at.split(" ")), cell)),
];

// Null: the GM sets the token down freely.
function gait() {
  const offered = board.all("button[data-gait]").map((button) => button.dataset.gait);
  const chosen = offered.includes(state.gait) ? state.gait : offered[0];
  if (!isGm()) return chosen ?? "";
  if (state.dragged && (state.dragged !== state.actor || !fighting())) return null;
  return fighting() ? chosen || null : "";
}

const canGo = () => Boolean(!state.tool && board.cursor && mover() && !board.tokenAt(board.cursor)?.matches(":not(.down)"));

function noteText(hints) {
  const { cursor } = board;
  if (state.tool in TOOLS || !cursor) return TOOLS[state.tool]?.reading || (hints[state.tool] ?? "");
  if (cardIsOpen()) return "";
  const far = mover() && apart(cellOf(mover()), cursor);
  const names = thingsAt(cursor).map((thing) => thing.querySelector("title")?.textContent);
  return [...names, far && inCells(far)].filter(Boolean).join(" · ");
}

function render() {
  const press = (name, value) => board.all(`button[data-${name}]`).forEach((b) => b.setAttribute("aria-pressed", b.dataset[name] === value));
  press("tool", state.tool);
  press("gait", gait() ?? "");
  press("paint", brush.kind);
  press("fill", brush.fill ? "" : null);
  for (const area of board.all(".reach")) area.classList.toggle("shown", area.dataset.gait === gait() && !state.tool);
  for (const token of board.all(".token")) token.classList.toggle("chosen", token === mover());
  board.frame.classList.toggle("pointing", Boolean(state.tool));
  board.one("#board-offers").hidden = Boolean(state.tool);
  board.one("#board-brush")?.toggleAttribute("hidden", state.tool !== "brush");
  board.one(".stroke").removeAttribute("d");
  drawRoute(cellOf(mover()), (canGo() || state.aim) && board.cursor);
  TOOLS[state.tool]?.draw();
  const note = board.one("#board-note");
  note.firstElementChild.textContent = noteText(note.dataset);
  note.hidden = !note.firstElementChild.textContent;
  note.lastElementChild.hidden = !canGo() || Boolean(state.dragged);
}

function mark(cell) {
  board.mark(cell);
  render();
}

function take(tool, aim = null) {
  Object.assign(state, { tool, aim, dragged: null });
  for (const each of Object.values(TOOLS)) each.clear();
  shutCard();
  mark(null);
}

async function go(cell) {
  const [values, callBack] = [{ ...about(cell), who: mover().dataset.id }, lead(mover(), cell)];
  const answer = gait() === null ? post(settings().placeUrl, values) : post(settings().moveUrl, { ...values, gait: gait() });
  take("");
  setTimeout(callBack, (await answer) ? MOVE_TOLD : 0);
}

function actFor(id) {
  history.replaceState(null, "", `?${new URLSearchParams({ as: id })}`);
  document.dispatchEvent(new Event("prival:refresh"));
}

async function ask(cell, door, hostile) {
  mark(door ? null : cell);
  await showCard(cell, door, hostile);
  if (!board.root) return;
  if (cardIsOpen()) render();
  else mark(null);
}

// In a fight a walk costs the turn's move, so a door that is far away asks first.
async function tapDoor(door, cell) {
  const [{ id }, { doorUrl, approachUrl }] = [door.dataset, settings()];
  const values = { ...about(cell, id), open: !door.matches(".open") };
  if (isGm()) return door.matches(".veiled, :has(.badge)") ? ask(cell, id) : post(doorUrl, { ...values, who: "" });
  if (!mover()) return ask(cell, id);
  const near = board.doorNear(middleOf(cellOf(mover())), 0.6) === door;
  if (!near && fighting()) return ask(cell, id);
  if (!near && !(await post(approachUrl, about(cell, id)))) return;
  if (!(await post(doorUrl, values))) ask(cell, id);
}

// A key names a cell, so a door counts as its own from either side. A finger has to come nearer.
function doorFor(point, cell, byKey) {
  const reach = byKey ? 0.6 : Math.min(Math.max(13 / board.camera.size, 0.22), 0.4);
  return board.doorNear(point, !byKey && board.tokenAt(cell) ? 0.17 : reach);
}

function tap(point, key) {
  const cell = cellAt(point);
  if (cardIsOpen()) return take(state.tool);
  if (!board.holds(cell)) return mark(null);
  if (state.tool in TOOLS) {
    TOOLS[state.tool].tap(cell);
    return render();
  }
  if (state.tool) {
    const { url, how } = state.aim ?? {};
    if (!url) post(settings().pingUrl, about(cell));
    else if (how === "aim-post") post(url, { x: cell[0], y: cell[1] }, false);
    else openDialog(url, { x: cell[0], y: cell[1] });
    return take("");
  }
  const [token, door] = [board.tokenAt(cell), doorFor(point, cell, Boolean(key))];
  if (door && (!key || key.shiftKey)) return tapDoor(door, cell);
  if (key?.shiftKey) return ask(cell);
  if (token?.matches(".kept:not(.down)") && token !== mover() && !(isGm() && fighting())) return actFor(token.dataset.id);
  if (thingsAt(cell).length || !mover()) return ask(cell, "", token?.matches(":not(.side-0, .down)"));
  if (!fighting() || same(cell, board.cursor)) return go(cell);
  return mark(cell); // in a fight the second tap moves, so a stray one costs nothing
}

function grab(start) {
  if (state.tool in TOOLS) return dragWith(TOOLS[state.tool], start, render);
  const token = board.tokenAt(cellAt(start));
  if (state.tool || !token?.matches(".kept")) return null;
  return {
    over(point) {
      state.dragged = token.dataset.id;
      shutCard();
      if (!same(heldCell(point), board.cursor)) mark(heldCell(point));
    },
    drop: () => (state.dragged && !same(board.cursor, cellOf(token)) ? go(board.cursor) : take("")),
    cancel: () => state.dragged && take(""),
  };
}

board.hand = {
  tap,
  grab,
  hold: (point) => !state.tool && board.holds(cellAt(point)) && ask(cellAt(point), board.doorNear(point)?.dataset.id),
  hover: (point, key) => (key ? render() : state.aim && !same(heldCell(point), board.cursor) && mark(heldCell(point))),
  drawn() {
    if (!settings()) return;
    // Whoever the GM was walking about with gives way to the one whose turn it is.
    if (state.calm && document.getElementById("fight") && isGm() && location.search) actFor("");
    state.calm = !document.getElementById("fight");
    if (settings().actor === state.actor) return render();
    Object.assign(state, { actor: settings().actor, gait: state.gait === "" ? "" : null });
    take(state.aim ? "" : state.tool);
    if (mover()) board.camera.reveal(middleOf(cellOf(mover())));
  },
};

function aim(url, how, from) {
  take("aim", { url, how, from });
  board.frame.focus({ preventScroll: true });
  board.root.scrollIntoView({ block: "nearest" });
}

async function accept({ offerUrl, how, firstUrl }) {
  take("");
  if (firstUrl && !(await post(firstUrl, { gait: gait() ?? "" }))) return;
  if (how === "get") openDialog(offerUrl);
  else if (how === "post") post(offerUrl, {}, false);
  else aim(offerUrl, how);
}

document.addEventListener("click", ({ target }) => {
  const pin = target.closest("[data-pin]")?.dataset.pin;
  const pinned = pin && board.root && cellOf(board.one(`.mark[data-id="${pin}"]`));
  if (pinned) {
    board.camera.reveal(middleOf(pinned), 0.2);
    mark(pinned);
  }
  const button = settings() && target.closest("#board button, [data-aim-url]");
  if (!button) return;
  const data = button.dataset;
  const cell = cardIsOpen() ? cellOf(board.one("#board-card")) : board.cursor;
  if (data.offerUrl) return accept(data);
  if (data.aimUrl) {
    button.closest("details")?.removeAttribute("open");
    return state.aim?.url === data.aimUrl ? take("") : aim(data.aimUrl, "aim-get", data.aimFrom);
  }
  if ("go" in data && mover()) go(cell);
  if ("ping" in data) post(settings().pingUrl, about(cell));
  if (data.actFor) actFor(data.actFor);
  if (data.actFor || "ping" in data || "shut" in data) take("");
  if (data.tool) take(state.tool === data.tool ? "" : data.tool);
  if ("gait" in data) state.gait = data.gait;
  if ("paint" in data) brush.kind = data.paint;
  if ("fill" in data) brush.fill = !brush.fill;
  return render();
});

document.addEventListener("keydown", ({ code, target }) => code === "Escape" && settings() && board.root.contains(target) && take(""));
board.hand.drawn();
