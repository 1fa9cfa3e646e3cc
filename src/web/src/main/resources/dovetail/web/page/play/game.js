// A game on squares, as values that are never changed. Cells are [row, column].
//
// `shapes` has the way that each piece is turned, `placed` the pieces that lie on the board, and `loose` the one that is
// held above it, if any. `earlier` has the positions to which undoing leads.

import { extent, keyOf, keysOf, middleOf } from "../geometry/lattice.js";

const MOST_UNDOS = 200;

export const TURN = ([row, column]) => [column, -row];
export const FLIP = ([row, column]) => [row, -column];

export const shifted = (cells, [down, across]) => cells.map(([row, column]) => [row + down, column + across]);

export const inCorner = (cells) =>
  shifted(
    cells,
    extent(cells)[0].map((least) => -least),
  );

export const newGame = (tiling) => ({
  shapes: Object.fromEntries(tiling.pieces.map((piece) => [piece.name, piece.cells])),
  placed: [],
  loose: null,
  earlier: [],
});

/** Returns a piece's cells on or above the board, or nothing if it is in the tray. */
export const cellsOf = (game, piece) =>
  [game.loose, ...game.placed].find((placement) => placement?.piece === piece)?.cells;

export const isFinished = (game, tiling) => game.placed.length === tiling.pieces.length;

/** Returns whether the piece could lie on these cells, if it were first picked up. */
export function fits(game, tiling, piece, cells) {
  const board = keysOf(tiling.cells);
  const taken = keysOf(
    game.placed.filter((placement) => placement.piece !== piece).flatMap((placement) => placement.cells),
  );
  return cells.every((cell) => board.has(keyOf(cell)) && !taken.has(keyOf(cell)));
}

/** Returns the cells moved as little as it takes to be over the board's box. */
export function overBoard(tiling, cells) {
  const [least, most] = extent(cells);
  const [, far] = extent(tiling.cells);
  return shifted(
    cells,
    [0, 1].map((axis) => Math.max(-least[axis], Math.min(0, far[axis] - most[axis]))),
  );
}

/** Picking a piece up from the board and putting it down again are one step to undo. */
function changed(game, changes) {
  const next = { ...game, ...changes };
  const sameStep = game.loose?.fromBoard && game.loose.piece === changes.placed?.at(-1)?.piece;
  if (JSON.stringify(next.placed) === JSON.stringify(game.placed) || sameStep) return next;
  return { ...next, earlier: [...game.earlier, game.placed].slice(-MOST_UNDOS) };
}

const without = (game, pieces) => game.placed.filter((placement) => !pieces.includes(placement.piece));

const shapedAs = (game, piece, cells) => ({ ...game.shapes, [piece]: inCorner(cells) });

/** Holds a piece above these cells. Any other that was held goes back to the tray. */
export function hold(game, piece, cells) {
  const fromBoard = game.loose?.piece === piece ? game.loose.fromBoard : cellsOf(game, piece) !== undefined;
  return changed(game, {
    shapes: shapedAs(game, piece, cells),
    placed: without(game, [piece]),
    loose: { piece, cells, fromBoard },
  });
}

/** Puts a piece down on these cells, or holds it above them if it does not fit. */
export function put(game, tiling, piece, cells) {
  if (!fits(game, tiling, piece, cells)) return hold(game, piece, overBoard(tiling, cells));
  if (game.loose?.piece !== piece && String(cellsOf(game, piece)) === String(cells)) return game;
  return changed(game, {
    shapes: shapedAs(game, piece, cells),
    placed: [...without(game, [piece]), { piece, cells }],
    loose: null,
  });
}

/** Puts a piece down so that it covers a cell: where it fits, if it does, and as near to its middle as can be. */
export function putOver(game, tiling, piece, [row, column]) {
  const shape = game.shapes[piece];
  const ways = [middleOf("square", shape), ...shape].map((anchor) =>
    shifted(shape, [row - anchor[0], column - anchor[1]]),
  );
  return put(game, tiling, piece, ways.find((cells) => fits(game, tiling, piece, cells)) ?? ways[0]);
}

export const takeBack = (game, pieces) => changed(game, { placed: without(game, pieces), loose: null });

/** Turns or flips a piece where it is. One that lies on the board stays down if it still fits. */
export function reshape(game, tiling, piece, transform) {
  const cells = cellsOf(game, piece);
  if (!cells) return { ...game, shapes: shapedAs(game, piece, game.shapes[piece].map(transform)) };
  const pivot = middleOf("square", cells);
  const turned = overBoard(
    tiling,
    shifted(
      shifted(
        cells,
        pivot.map((value) => -value),
      ).map(transform),
      pivot,
    ),
  );
  return game.loose?.piece === piece ? hold(game, piece, turned) : put(game, tiling, piece, turned);
}

export const canUndo = (game) => game.loose !== null || game.earlier.length > 0;

export function undo(game) {
  if (game.loose && !game.loose.fromBoard) return { ...game, loose: null };
  const placed = game.earlier.at(-1);
  const shapes = Object.fromEntries(placed.map(({ piece, cells }) => [piece, inCorner(cells)]));
  return { shapes: { ...game.shapes, ...shapes }, placed, loose: null, earlier: game.earlier.slice(0, -1) };
}
