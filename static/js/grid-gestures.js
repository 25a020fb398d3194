// Fingers, mouse and wheel over the grid. `hand.grab(cell)` may take a drag for itself by returning
// { over, drop, cancel }; any other drag pans. Two fingers always pan and zoom.
const SLOP = 6;

export function listen(view, hand) {
  const fingers = new Map();
  let press = null;
  const inside = ({ target }) => target.closest?.("#grid-window") && !target.closest("button");
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  document.addEventListener("pointerdown", (event) => {
    if (!inside(event) || event.button === 2) return;
    view.measure();
    view.frame.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    const start = pointOf(event);
    fingers.set(event.pointerId, start);
    press?.drag?.cancel();
    const plain = fingers.size === 1 && event.button === 0;
    press = { start, moved: !plain, drag: plain ? hand.grab(view.cellAt(start)) : null };
  });

  document.addEventListener("pointermove", (event) => {
    const [last, point] = [fingers.get(event.pointerId), pointOf(event)];
    if (!last || (!press.moved && apart(point, press.start) < SLOP)) return;
    press.moved = true;
    fingers.set(event.pointerId, point);
    const other = [...fingers.values()].find((finger) => finger !== point);
    if (other) {
      view.zoom(apart(point, other) / (apart(last, other) || 1), { x: (last.x + other.x) / 2, y: (last.y + other.y) / 2 });
      view.pan((point.x - last.x) / 2, (point.y - last.y) / 2);
    } else if (press.drag) press.drag.over(view.held(view.cellAt(point)));
    else view.pan(point.x - last.x, point.y - last.y);
  });

  function release(event) {
    if (!fingers.delete(event.pointerId) || fingers.size) return;
    const { drag, moved, start } = press;
    press = null;
    if (event.type === "pointercancel") drag?.cancel();
    else if (moved) drag?.drop();
    else {
      drag?.cancel();
      hand.tap(view.cellAt(start));
    }
  }
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);

  function wheel(event) {
    if (!inside(event)) return;
    event.preventDefault();
    view.measure();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    view.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), pointOf(event)); // Ctrl: a touchpad's pinch
  }
  return (frame) => frame.addEventListener("wheel", wheel, { passive: false }); // not on the page: it would slow scrolling
}
