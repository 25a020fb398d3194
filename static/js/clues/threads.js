// Threads run from pin to pin. A label sits as near the middle of its thread as it can without covering anything.
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

// `boxes` are the cards', by subject, each with its pin's x and y. `sag` is 0 for a taut line.
export function drawThreads(path, knots, boxes, sag) {
  const taken = [...boxes.values()];
  const curves = knots.map(({ element, width, height }) => {
    const [a, b] = element.dataset.ends.split(" ").map((key) => boxes.get(key));
    const bend = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 + Math.abs(a.x - b.x) * sag };
    const along = (axis, t) => (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * b[axis];
    let best = null;
    for (const t of SHARES) {
      const [x, y] = [along("x", t), along("y", t)];
      const box = { x, y, left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
      box.covers = taken.reduce((sum, other) => sum + overlap(box, other), 0);
      if (!best || box.covers < best.covers) best = box;
      if (!box.covers) break;
    }
    taken.push(best);
    Object.assign(element.style, { left: `${best.x}px`, top: `${best.y}px` });
    return `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}`;
  });
  path.setAttribute("d", curves.join(""));
}
