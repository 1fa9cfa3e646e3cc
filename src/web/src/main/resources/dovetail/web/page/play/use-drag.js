// Dragging a piece with a mouse, a finger or a pen.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { extent, pointerIn, UNIT } from "../geometry/lattice.js";
import { fits, inCorner, put, shifted, takeBack } from "./game.js";

/** A pointer that moves fewer pixels than this has tapped. */
const TAP = 6;

/** A piece that is dropped this near to a place where it fits, in cells, goes there. */
const SNAP = 0.85;

/** Returns where a dragged piece would go: onto cells where it fits, else those below it, or nowhere off the board. */
function landing(game, tiling, board, { piece, shape, grip, pointer }) {
  const [x, y] = pointerIn(board, pointer).map((value) => value / UNIT);
  const corner = [y - grip[0], x - grip[1]];
  const distance = ([row, column]) => Math.hypot(row - corner[0], column - corner[1]);
  const near = [Math.floor, Math.ceil]
    .flatMap((first) => [Math.floor, Math.ceil].map((second) => [first(corner[0]), second(corner[1])]))
    .sort((a, b) => distance(a) - distance(b));
  const snapped = near.find((step) => distance(step) < SNAP && fits(game, tiling, piece, shifted(shape, step)));
  const [, [lastRow, lastColumn]] = extent(tiling.cells);
  const isOver = y > -0.5 && x > -0.5 && y < lastRow + 1.5 && x < lastColumn + 1.5;
  return { cells: snapped || isOver ? shifted(shape, snapped ?? near[0]) : null, fits: snapped !== undefined };
}

/** Returns the game once the dragged piece is let go. Off the board it goes back to the tray, turned as it is. */
function dropped(game, tiling, board, drag) {
  const { cells } = landing(game, tiling, board, drag);
  if (cells) return put(game, tiling, drag.piece, cells);
  return { ...takeBack(game, [drag.piece]), shapes: { ...game.shapes, [drag.piece]: drag.shape } };
}

/**
 * Returns the `drag` under way, if there is one, with its `landing`; `begin(event, piece, cells, svg, onTap)`, for a press
 * on a piece whose cells are drawn in that element; and `reshapeDragged(transform)`. `onChange` gets the game after a drop.
 */
export function useDrag(game, tiling, board, onChange) {
  const [drag, setDrag] = useState(null);
  const latest = useRef({});
  latest.current.context = { game, onChange };

  function update(next) {
    latest.current.drag = next;
    setDrag(next);
  }

  useLayoutEffect(() => {
    function follow(event) {
      const { drag: held, context } = latest.current;
      if (held?.pointer.pointerId !== event.pointerId) return;
      const moving =
        held.moving || Math.hypot(event.clientX - held.pointer.clientX, event.clientY - held.pointer.clientY) > TAP;
      if (event.type === "pointermove") {
        if (moving) update({ ...held, moving, pointer: event });
        return;
      }
      update(null);
      if (event.type === "pointercancel") return;
      if (moving) context.onChange(dropped(context.game, tiling, board.current, { ...held, pointer: event }));
      else held.onTap();
    }
    const listening = new AbortController();
    for (const type of ["pointermove", "pointerup", "pointercancel"])
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, [tiling]);

  function begin(event, piece, cells, svg, onTap) {
    if (event.button !== 0 || latest.current.drag) return;
    const [least, most] = extent(cells);
    const point = pointerIn(svg, event).reverse();
    const grip = [0, 1].map((axis) =>
      Math.max(0.3, Math.min(most[axis] - least[axis] + 0.7, point[axis] / UNIT - least[axis])),
    );
    update({ piece, shape: inCorner(cells), grip, pointer: event, moving: false, onTap });
  }

  function reshapeDragged(transform) {
    const shape = inCorner(drag.shape.map(transform));
    update({ ...drag, shape, grip: extent(shape)[1].map((last) => (last + 1) / 2) });
  }

  return {
    drag: drag?.moving ? { ...drag, landing: landing(game, tiling, board.current, drag) } : null,
    begin,
    reshapeDragged,
  };
}
