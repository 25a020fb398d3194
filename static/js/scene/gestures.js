// Fingers, mouse and wheel over the board. `hand.grab(point)` may take a drag for itself by returning
// { over, drop, cancel }; any other drag pans. Two fingers always pan and zoom.
const SLOP = 6;
const LONG_PRESS = 500;
const placeOf = (event) => ({ x: event.clientX, y: event.clientY });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function listen(frame, camera, hand) {
  const fingers = new Map();
  let press = null;
  let timer = 0;

  function hold() {
    if (!hand().hold) return;
    press.drag?.cancel?.();
    Object.assign(press, { drag: null, moved: true });
    hand().hold(camera.pointAt(press.start));
  }

  frame.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    camera.measure();
    const start = placeOf(event);
    if (event.button === 2) return hand().hold?.(camera.pointAt(start));
    frame.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, start);
    camera.touched = true;
    press?.drag?.cancel?.();
    const plain = fingers.size === 1 && event.button === 0;
    press = { start, moved: !plain, drag: plain ? hand().grab?.(camera.pointAt(start)) : null };
    if (plain) timer = setTimeout(hold, LONG_PRESS);
  });

  frame.addEventListener("pointermove", (event) => {
    const [last, place] = [fingers.get(event.pointerId), placeOf(event)];
    if (!last) return hand().hover?.(camera.pointAt(place));
    if (!press.moved && apart(place, press.start) < SLOP) return;
    clearTimeout(timer);
    press.moved = true;
    fingers.set(event.pointerId, place);
    const other = [...fingers.values()].find((finger) => finger !== place);
    if (other) {
      camera.zoom(apart(place, other) / (apart(last, other) || 1), { x: (last.x + other.x) / 2, y: (last.y + other.y) / 2 });
      camera.pan((place.x - last.x) / 2, (place.y - last.y) / 2);
    } else if (press.drag) press.drag.over?.(camera.pointAt(place));
    else camera.pan(place.x - last.x, place.y - last.y);
  });

  function release(event) {
    clearTimeout(timer);
    if (!fingers.delete(event.pointerId) || fingers.size) return;
    const { drag, moved, start } = press;
    press = null;
    camera.touched = false;
    if (event.type === "pointercancel") drag?.cancel?.();
    else if (moved) drag?.drop?.(camera.pointAt(placeOf(event)));
    else {
      drag?.cancel?.();
      hand().tap?.(camera.pointAt(start));
    }
  }
  frame.addEventListener("pointerup", release);
  frame.addEventListener("pointercancel", release);
  frame.addEventListener("pointerenter", () => camera.measure());
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  // A finger's click comes after its release, and would press whatever the tap has just put under it.
  frame.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  function wheel(event) {
    event.preventDefault();
    camera.measure();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), placeOf(event)); // Ctrl: a touchpad's pinch
  }
  frame.addEventListener("wheel", wheel, { passive: false });
}
