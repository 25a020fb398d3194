// The editor's geometry. A point is [x, y] and a segment [x, y, x, y], in cells.
export const UNIT = 256;
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const endsOf = (segment) => [segment.slice(0, 2), segment.slice(2)];
export const inPairs = (numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
export const shifted = (numbers, by) => numbers.map((value, at) => value + by[at % 2]);
export const onGrid = (numbers, step) => numbers.map((value) => Math.round(value / step) * step);

export function nearestOn([ax, ay, bx, by], [x, y]) {
  const share = clamp(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1), 0, 1);
  return [ax + share * (bx - ax), ay + share * (by - ay)];
}

// The one of them that is least far, if it is within reach.
export function closest(things, howFar, reach) {
  let best = null;
  for (const thing of things) {
    const far = howFar(thing);
    if (far <= reach) [best, reach] = [thing, far];
  }
  return best;
}

export const sidesOf = ([ax, ay], [bx, by]) =>
  ax === bx || ay === by ? [[ax, ay, bx, by]] : [[ax, ay, bx, ay], [bx, ay, bx, by], [bx, by, ax, by], [ax, by, ax, ay]];

export function edgeNear([x, y]) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const upright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  return upright ? [Math.round(x), row, Math.round(x), row + 1] : [column, Math.round(y), column + 1, Math.round(y)];
}

// A cell's length of a wall, round the point; across a whole cell, if the wall runs along the grid.
export function stretchOf(wall, point, whole) {
  const [start, end] = endsOf(wall);
  const length = apart(start, end);
  if (length <= 1) return wall;
  const along = whole && (start[0] === end[0] || start[1] === end[1]);
  const middle = nearestOn(wall, along ? point.map((at) => Math.floor(at) + 0.5) : point);
  const from = clamp(apart(start, middle) - 0.5, 0, length - 1);
  return [from, from + 1].flatMap((far) => start.map((at, axis) => at + ((end[axis] - at) * far) / length));
}

// Points a short step apart, so that a quick stroke skips nothing.
export function trail(from, to, step) {
  const count = Math.ceil(apart(from, to) / step) || 1;
  return Array.from({ length: count + 1 }, (_, n) => from.map((at, axis) => at + ((to[axis] - at) * n) / count));
}

const PATHS = {
  segment: ([ax, ay, bx, by]) => `M${ax} ${ay}L${bx} ${by}`,
  point: ([x, y]) => `M${x - 0.3} ${y}a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0`,
  cells: (numbers) => inPairs(numbers).map(([x, y]) => `M${x} ${y}h1v1h-1z`).join(""),
};
export const pathOf = ({ shape, numbers }) => PATHS[shape](numbers);
export const linesOf = (segments) => segments.map(PATHS.segment).join("");
