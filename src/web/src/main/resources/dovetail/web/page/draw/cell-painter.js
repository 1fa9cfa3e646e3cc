// A grid on which cells are picked by dragging, or with the arrow keys and the space bar.

import { useMemo, useRef, useState } from "preact/hooks";
import { boxOf, columnOf, keyOf, layerOf, nearest, pointerIn, range, rowOf, UNIT } from "../geometry/lattice.js";
import { polygonsOf } from "../geometry/outline.js";
import { html } from "../shell/html.js";
import { ARROWS } from "../shell/keys.js";

const LARGEST_CELL = 52;

/** A quick drag reports few points, so the way between two is sampled this often. */
const SAMPLING = UNIT / 4;

/**
 * `canvas` lists the cells. `draw(stroke)` returns the picture with the cells of the stroke under way, if there is one;
 * `onStroke(stroke)` takes them when it ends.
 */
export function CellPainter({ grid, canvas, label, draw, onStroke }) {
  const [stroke, setStroke] = useState([]);
  const [cursor, setCursor] = useState(null);
  const drag = useRef(null);
  const { box, lines } = useMemo(
    () => ({ box: boxOf(grid, canvas, 2), lines: polygonsOf(grid, canvas) }),
    [grid, canvas],
  );
  const at = (row, column) => canvas.find((cell) => keyOf(cell) === keyOf([layerOf(canvas[0]), row, column]));
  const focus = (cursor && at(rowOf(cursor), columnOf(cursor))) ?? canvas[0];

  function extend(event) {
    if (drag.current?.pointerId !== event.pointerId) return;
    const [from, to] = [drag.current.point, pointerIn(event.currentTarget, event)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / SAMPLING) || 1;
    for (const step of range(steps)) {
      drag.current.cells.add(
        nearest(
          grid,
          canvas,
          from.map((value, axis) => value + ((to[axis] - value) * (step + 1)) / steps),
        ),
      );
    }
    drag.current.point = to;
    setStroke([...drag.current.cells]);
  }

  function begin(event) {
    if (event.button !== 0 || drag.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointerId: event.pointerId, point: pointerIn(event.currentTarget, event), cells: new Set() };
    extend(event);
  }

  function end(event) {
    if (drag.current?.pointerId !== event.pointerId) return;
    const cells = [...drag.current.cells];
    drag.current = null;
    setStroke([]);
    setCursor(cells.at(-1));
    if (event.type === "pointerup") onStroke(cells);
  }

  function press(event) {
    if (event.key === " " || event.key === "Enter") {
      onStroke([focus]);
      setCursor(focus);
    } else if (ARROWS[event.key]) {
      const [row, column] = [rowOf(focus) + ARROWS[event.key][0], columnOf(focus) + ARROWS[event.key][1]];
      // Hexagons are two positions apart, and going up or down zigzags.
      const aside = ARROWS[event.key][1] || (row % 2 === 0 ? -1 : 1);
      setCursor(
        at(row, column) ?? at(row, column + aside) ?? (ARROWS[event.key][0] ? at(row, column - aside) : null) ?? focus,
      );
    } else {
      return;
    }
    event.preventDefault();
  }

  return html`
    <svg class="painter" viewBox=${box.join(" ")} style=${{ maxWidth: `${(box[2] * LARGEST_CELL) / UNIT}px` }} tabindex="0"
        role="application" aria-label="${label}. Drag, or use the arrow keys and the space bar."
        onPointerDown=${begin} onPointerMove=${extend} onPointerUp=${end} onPointerCancel=${end} onKeyDown=${press}>
      <path class="lines" d=${lines} />
      ${draw(stroke)}
      <path class="cursor" d=${polygonsOf(grid, [focus])} />
    </svg>`;
}
