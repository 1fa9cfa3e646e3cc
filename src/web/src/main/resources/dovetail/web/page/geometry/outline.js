// The outline of a set of cells in one layer, as SVG path data.

import { cornersOf, pointOf } from "./lattice.js";

const plus = (point, step, times) => point.map((value, axis) => value + times * step[axis]);
const text = (point) => point.map((value) => value.toFixed(1)).join(" ");

function towards([x, y], [toX, toY]) {
  const length = Math.hypot(toX - x, toY - y);
  return [(toX - x) / length, (toY - y) / length];
}

/** Returns each cell's sides, clockwise. A side knows the `next` of its cell, and its `twin` in the neighbour. */
function sidesOf(grid, cells) {
  const byEnds = new Map();
  return cells.map((cell) => {
    const corners = cornersOf(grid, cell);
    const sides = corners.map((corner) => ({ cell, from: pointOf(grid, corner) }));
    sides.forEach((side, index) => {
      const following = (index + 1) % sides.length;
      side.next = sides[following];
      side.twin = byEnds.get(`${corners[following]} ${corners[index]}`);
      if (side.twin) side.twin.twin = side;
      byEnds.set(`${corners[index]} ${corners[following]}`, side);
    });
    return sides;
  });
}

/** Returns the corners of each closed boundary. Cells that meet only at a corner stay apart. */
function boundaries(sides) {
  const left = new Set(sides.filter((side) => !side.twin));
  const loops = [];
  for (let side of left) {
    const loop = [];
    while (left.delete(side)) {
      loop.push(side.from);
      side = side.next;
      while (side.twin) side = side.twin.next;
    }
    loops.push(loop);
  }
  return loops;
}

function roundedLoop(points, inset, radius) {
  const bends = points.flatMap((point, index) => {
    const before = towards(points.at(index - 1), point);
    const after = towards(point, points[(index + 1) % points.length]);
    const alignment = before[0] * after[0] + before[1] * after[1];
    if (alignment > 0.99) return [];
    const corner = plus(point, [-before[1] - after[1], before[0] + after[0]], inset / (1 + alignment));
    return [`${text(plus(corner, before, -radius))}Q${text(corner)} ${text(plus(corner, after, radius))}`];
  });
  return `M${bends.join("L")}Z`;
}

/** Returns the `outline`, drawn `inset` within the cells, and the `seams` between them, which stop `gap` short. */
export function pathsOf(grid, cells, { inset, radius, gap }) {
  const sides = sidesOf(grid, cells).flat();
  const seam = ({ from, next }) => {
    const along = towards(from, next.from);
    return `M${text(plus(from, along, gap))}L${text(plus(next.from, along, -gap))}`;
  };
  return {
    outline: boundaries(sides)
      .map((loop) => roundedLoop(loop, inset, radius))
      .join(""),
    seams: sides
      .filter((side) => side.twin && side.cell.join() < side.twin.cell.join())
      .map(seam)
      .join(""),
  };
}

/** Splits cells into the parts that are connected by their sides. */
export function partsOf(grid, cells) {
  const sides = new Map(sidesOf(grid, cells).map((own) => [own[0].cell, own]));
  const left = new Set(cells);
  const parts = [];
  for (const seed of left) {
    const part = [seed];
    left.delete(seed);
    for (const cell of part) {
      part.push(
        ...sides
          .get(cell)
          .map((side) => side.twin?.cell)
          .filter((neighbour) => left.delete(neighbour)),
      );
    }
    parts.push(part);
  }
  return parts;
}

/** Returns the path data of cells, each on its own. */
export const polygonsOf = (grid, cells) =>
  cells
    .map(
      (cell) =>
        `M${cornersOf(grid, cell)
          .map((corner) => text(pointOf(grid, corner)))
          .join("L")}Z`,
    )
    .join("");
