// Cells, and where they lie in a picture. A cell is [row, column] or [layer, row, column], as in the server's JSON.

/** The side of a square, in a picture's coordinates. */
export const UNIT = 40;

const SQUARE = "0,0 1,0 1,1 0,1";
const HEXAGON = "1,0 2,1 2,3 1,4 0,3 0,1";
const UP = "1,0 2,1 0,1";
const DOWN = "0,0 2,0 1,1";
const OFFSETS = Object.fromEntries(
  [SQUARE, HEXAGON, UP, DOWN].map((shape) => [shape, shape.split(" ").map((corner) => corner.split(",").map(Number))]),
);

/** The length of a step between corners, across and down. */
const SCALES = { square: [1, 1], hexagon: [0.55, 1.1 / Math.sqrt(12)], triangle: [0.75, 0.75 * Math.sqrt(3)] };

export const layerOf = (cell) => (cell.length > 2 ? cell[0] : 0);
export const rowOf = (cell) => cell.at(-2);
export const columnOf = (cell) => cell.at(-1);
export const spatial = (cell) => [layerOf(cell), rowOf(cell), columnOf(cell)];
export const keyOf = (cell) => spatial(cell).join();
export const keysOf = (cells) => new Set(cells.map(keyOf));
export const inReadingOrder = (a, b) => layerOf(a) - layerOf(b) || rowOf(a) - rowOf(b) || columnOf(a) - columnOf(b);
export const range = (length) => Array.from({ length }, (_, index) => index);

const isEven = (cell) => (rowOf(cell) + columnOf(cell)) % 2 === 0;

/** Between two hexagons of a row there is a position with no cell. */
export const isCell = (grid, position) => grid !== "hexagon" || isEven(position);

/** Returns the corners clockwise, in whole numbers, so that the cells which share one agree on it. */
export function cornersOf(grid, cell) {
  const shape = { square: SQUARE, hexagon: HEXAGON, triangle: isEven(cell) ? UP : DOWN }[grid];
  const top = rowOf(cell) * (grid === "hexagon" ? 3 : 1);
  return OFFSETS[shape].map(([x, y]) => [columnOf(cell) + x, top + y]);
}

export const pointOf = (grid, corner) => corner.map((steps, axis) => steps * SCALES[grid][axis] * UNIT);

export const mean = (points) =>
  points[0].map((_, axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

export const centreOf = (grid, cell) => pointOf(grid, mean(cornersOf(grid, cell)));

/** Returns the least and the greatest of each coordinate. */
export function extent(points) {
  const fold = (pick) => points.reduce((best, point) => best.map((value, axis) => pick(value, point[axis])));
  return [fold(Math.min), fold(Math.max)];
}

/** Returns [x, y, width, height] of the picture of some cells. */
export function boxOf(grid, cells, margin) {
  const [[left, top], [right, bottom]] = extent(cells.flatMap((cell) => cornersOf(grid, cell))).map((corner) =>
    pointOf(grid, corner),
  );
  return [left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin];
}

/** Returns the cell whose centre is nearest to a point, which on all three grids is the one that holds it. */
export function nearest(grid, cells, [x, y]) {
  const distance = (cell) => {
    const centre = centreOf(grid, cell);
    return Math.hypot(centre[0] - x, centre[1] - y);
  };
  return cells.map((cell) => [distance(cell), cell]).reduce((best, next) => (next[0] < best[0] ? next : best))[1];
}

/** Returns the cell in the middle of a shape. */
export const middleOf = (grid, cells) => nearest(grid, cells, mean(cells.map((cell) => centreOf(grid, cell))));

/** Returns a function that moves cells so that these lie in the corner. Hexagons and triangles keep their parity. */
export function toCorner(grid, cells) {
  const [corner] = extent(cells.map(spatial));
  if (grid !== "square" && !isEven(corner)) corner[2]--;
  return (cell) => spatial(cell).map((value, axis) => value - corner[axis]);
}

/** Returns the cells of one layer between two corners, each [row, column]. */
export const cellsBetween = (grid, layer, [top, left], [bottom, right]) =>
  range(bottom - top + 1)
    .flatMap((row) => range(right - left + 1).map((column) => [layer, top + row, left + column]))
    .filter((position) => isCell(grid, position));

export const layerCount = (cells) => cells.reduce((most, cell) => Math.max(most, layerOf(cell) + 1), 1);

export const inLayer = (cells, layer) => cells.filter((cell) => layerOf(cell) === layer);

/** Returns where a pointer is, in the coordinates of an SVG element. */
export function pointerIn(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [x, y];
}
