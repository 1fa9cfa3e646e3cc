// The parts of every flat picture: a board's layer, a piece on it, and a piece on its own.

import { useMemo } from "preact/hooks";
import {
  boxOf,
  centreOf,
  columnOf,
  inLayer,
  keyOf,
  keysOf,
  layerCount,
  layerOf,
  middleOf,
  rowOf,
  spatial,
  UNIT,
} from "../geometry/lattice.js";
import { partsOf, pathsOf } from "../geometry/outline.js";
import { classes, html } from "../shell/html.js";

const PIECE = { inset: 1.6, radius: 6, gap: 9 };
const BOARD = { inset: -3, radius: 8, gap: 0 };

export function CellText({ grid, cell, kind, children }) {
  const [x, y] = centreOf(grid, cell);
  return html`<text class=${kind} x=${x} y=${y}>${children}</text>`;
}

/** The colour of a cell of a board or of a piece, as a dot with its letter. */
export function ColourDot({ grid, cell, colour }) {
  const [x, y] = centreOf(grid, cell).map((value) => value - UNIT * (grid === "square" ? 0.28 : 0.22));
  return html`
    <g class="dot shade-${colour.codePointAt(0) % 4}">
      <circle cx=${x} cy=${y} r="5.5" /><text x=${x} y=${y}>${colour}</text>
    </g>`;
}

/** Draws cells of one layer as a piece, with its tag on each connected part. */
export function PieceShape({ grid, cells, look, kind, ...more }) {
  const { outline, seams, middles } = useMemo(
    () => ({ ...pathsOf(grid, cells, PIECE), middles: partsOf(grid, cells).map((part) => middleOf(grid, part)) }),
    [grid, cells.join(" ")],
  );
  const size = look.tag.length > 2 ? "tag long" : "tag";
  return html`
    <g class=${classes("piece", kind)} ...${more}>
      <path class="body" d=${outline} fill=${look.colour} />
      <path class="seams" d=${seams} />
      ${middles.map((cell) => html`<${CellText} grid=${grid} cell=${cell} kind=${size}>${look.tag}<//>`)}
    </g>`;
}

/** Returns the cells that a picture of the board shows: its own, and those outside that have a label. */
export function shownCells(tiling) {
  const cells = [...tiling.cells, ...(tiling.optional ?? []), ...(tiling.labels ?? []).map((label) => label.cell)];
  return [...new Map(cells.map((cell) => [keyOf(cell), cell])).values()];
}

/** Draws one layer of the empty board. A label outside it, such as a calendar's date, is the one left to be read. */
export function BoardLayer({ tiling, layer = 0 }) {
  return useMemo(() => {
    const { grid, optional = [], labels = [], colours = [] } = tiling;
    const { outline, seams } = pathsOf(grid, inLayer(shownCells(tiling), layer), BOARD);
    const inside = keysOf([...tiling.cells, ...optional]);
    const here = ({ cell }) => layerOf(cell) === layer;
    return html`
      <g class="board">
        <path class="body" d=${outline} />
        <path class="seams" d=${seams} />
        ${inLayer(optional, layer)
          .map((cell) => centreOf(grid, cell))
          .map(([x, y]) => html`<circle class="spare" cx=${x} cy=${y} r="5" />`)}
        ${labels.filter(here).map(
          ({ cell, text }) => html`
            <${CellText} grid=${grid} cell=${cell} kind=${inside.has(keyOf(cell)) ? "label" : "label open"}>${text}<//>`,
        )}
        ${colours.filter(here).map(({ cell, text }) => html`<${ColourDot} grid=${grid} cell=${cell} colour=${text} />`)}
      </g>`;
  }, [tiling, layer]);
}

/**
 * Draws a piece on its own, at most `unit` pixels to a square, with its layers side by side. A `span` centres it in a
 * square of so many cells, so that several pieces shrink alike.
 */
export function PieceGlyph({ grid, cells, look, unit = 16, span }) {
  const stride = cells.reduce((most, cell) => Math.max(most, columnOf(cell)), 0) + 2;
  const flat =
    layerCount(cells) === 1
      ? cells
      : cells.map(spatial).map((cell) => [rowOf(cell), columnOf(cell) + cell[0] * stride]);
  const [x, y, width, height] = boxOf(grid, flat, 1);
  const side = span * UNIT;
  const box = span ? [x + (width - side) / 2, y + (height - side) / 2, side, side] : [x, y, width, height];
  return html`
    <svg class=${classes("glyph", flat !== cells && "layered")} viewBox=${box.join(" ")} width=${(box[2] * unit) / UNIT}
      height=${(box[3] * unit) / UNIT} aria-hidden="true">
      <${PieceShape} grid=${grid} cells=${flat} look=${look} />
    </svg>`;
}
