// A puzzle as the editor holds it: the server's form of a tiling, but anywhere on the grid and with pieces of count 0.

import {
  cellsBetween,
  columnOf,
  extent,
  inReadingOrder,
  keyOf,
  keysOf,
  layerCount,
  layerOf,
  range,
  rowOf,
  spatial,
  toCorner,
} from "../geometry/lattice.js";
import { letters } from "../picture/piece-styles.js";

export const LONGEST_SIDE = 60;
export const MOST_LAYERS = 16;
const MOST_PIECES = 200;

export const BLANK = { grid: "square", solid: false, cells: [], optional: [], pieces: [], placed: [] };

export const boardCells = (tiling) => [...tiling.cells, ...tiling.optional];

export function isEditable(tiling) {
  const cells = boardCells(tiling);
  const reach = tiling.grid === "square" ? LONGEST_SIDE : 3 * LONGEST_SIDE;
  return (
    tiling.pieces.length <= MOST_PIECES &&
    layerCount(cells) <= MOST_LAYERS &&
    cells.every((cell) => rowOf(cell) < 2 * LONGEST_SIDE && columnOf(cell) < 2 * reach) &&
    cells.length <= 2 * LONGEST_SIDE ** 2
  );
}

/** Returns what a tiling still needs before it can be solved, or nothing. */
export function missingFrom(tiling) {
  if (boardCells(tiling).length === 0) return "Drag across the grid to draw a board.";
  return tiling.pieces.length === 0 ? "Add a set of pieces, or draw your own." : undefined;
}

/**
 * Returns the tiling with every cell of its board, and whatever lies on it, moved. Cells that become null are dropped.
 */
function moved(tiling, move) {
  const cells = (list) => list?.map(move).filter(Boolean);
  const texts = (list) => list?.map(({ cell, text }) => ({ cell: move(cell), text })).filter(({ cell }) => cell);
  return {
    ...tiling,
    cells: cells(tiling.cells),
    optional: cells(tiling.optional),
    labels: texts(tiling.labels),
    colours: texts(tiling.colours),
    pieces: tiling.pieces.map((piece) => ({ ...piece, within: cells(piece.within), avoid: cells(piece.avoid) })),
    placed: tiling.placed
      .filter((placement) => placement.cells.every(move))
      .map((placement) => ({ ...placement, cells: cells(placement.cells) })),
  };
}

export const toDraft = (tiling) => moved(tiling, spatial);

/** Returns the draft as the server takes it: in the corner, and without the pieces that it has none of. */
export function toTiling(draft) {
  const shown = [...boardCells(draft), ...(draft.labels ?? []).map(({ cell }) => cell)];
  const pieces = draft.pieces.filter((piece) => piece.most !== 0);
  if (shown.length === 0) return { ...draft, pieces };
  const shift = toCorner(draft.grid, shown);
  return moved({ ...draft, pieces }, (cell) => (shift(cell).every((value) => value >= 0) ? shift(cell) : null));
}

/** Returns the draft with these cells as "cells" to cover, as "optional" ones, or for null erased. */
export function painted(draft, cells, spot) {
  const changed = keysOf(cells);
  const other = (cell) => !changed.has(keyOf(cell));
  if (spot === null) return moved(draft, (cell) => (other(cell) ? cell : null));
  const cleared = { ...draft, cells: draft.cells.filter(other), optional: draft.optional.filter(other) };
  return { ...cleared, [spot]: [...cleared[spot], ...cells].sort(inReadingOrder) };
}

/** Returns the draft with a full board: a rectangle, a box, or a parallelogram of hexagons or pairs of triangles. */
export function filled(draft, { layers, rows, columns }) {
  const { grid } = draft;
  const width = { square: columns, hexagon: 2 * columns - 1, triangle: 2 * columns }[grid];
  const cells = range(draft.solid ? layers : 1).flatMap((layer) =>
    range(rows).flatMap((row) => {
      const left = grid === "square" ? 0 : rows - (rows % 2) - row;
      return cellsBetween(grid, layer, [row, left], [row, left + width - 1]);
    }),
  );
  return { ...moved(draft, () => null), cells };
}

/** Returns the draft on another grid. Only squares and cubes have anything in common. */
export function onGrid(draft, grid, solid) {
  if (grid !== draft.grid) return { ...BLANK, grid, solid };
  const kept = moved(draft, (cell) => (solid || layerOf(cell) === 0 ? cell : null));
  const pieces = kept.pieces
    .filter((piece) => solid || layerCount(piece.cells) === 1)
    .map((piece) => ({ ...piece, flip: !solid }));
  return withPieces({ ...kept, solid }, pieces);
}

/** Returns the draft with other pieces. A piece stays on the board only if its name, its shape and its count allow. */
export function withPieces(draft, pieces) {
  const shapes = new Map(draft.pieces.map((piece) => [piece.name, piece.cells]));
  const room = new Map(
    pieces
      .filter((piece) => piece.cells === shapes.get(piece.name))
      .map((piece) => [piece.name, piece.most ?? Infinity]),
  );
  const stays = ({ piece }) => room.get(piece) > 0 && room.set(piece, room.get(piece) - 1);
  return { ...draft, pieces, placed: draft.placed.filter(stays) };
}

export const isTaken = (pieces, name) => pieces.some((piece) => piece.name.toLowerCase() === name.toLowerCase());

export const freeName = (pieces) =>
  letters(range(pieces.length + 1).find((number) => !isTaken(pieces, letters(number))));

/** Returns the draft with a named set's pieces too. In space they turn, but are not mirrored. */
export function withSet(draft, set) {
  const pieces = [...draft.pieces];
  for (const piece of set.pieces) {
    const name = range(pieces.length + 1)
      .map((copy) => (copy === 0 ? piece.name : `${piece.name}${copy + 1}`))
      .find((each) => !isTaken(pieces, each));
    pieces.push({ ...piece, name, flip: piece.flip && !draft.solid });
  }
  return withPieces(draft, pieces);
}

/** Returns the cells of a layer on which one can draw: room for a first stroke, and a margin round what is there. */
export function canvasOf(grid, cells, layer, [rows, columns]) {
  const across = grid === "square" ? 1 : 2;
  const least = [0, rows - 2, (columns - 2) * (grid === "triangle" ? 1.5 : across)].map(Math.round);
  const [[, top, left], [, bottom, right]] = extent([
    [0, 0, 0],
    least.map((value) => Math.max(0, value - 1)),
    ...cells.map(spatial),
  ]);
  return cellsBetween(grid, layer, [top - 1, left - across], [bottom + 1, right + across]);
}
