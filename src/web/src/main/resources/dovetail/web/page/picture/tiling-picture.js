// A board with pieces on it, a solid one layer by layer.

import { useMemo } from "preact/hooks";
import { boxOf, inLayer, keyOf, layerCount, layerOf, range, UNIT } from "../geometry/lattice.js";
import { polygonsOf } from "../geometry/outline.js";
import { Notice } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { counted, grouped } from "../shell/words.js";
import { placementStyles } from "./piece-styles.js";
import { BoardLayer, CellText, ColourDot, PieceShape, shownCells } from "./shapes.js";

const MOST_CELLS = 20_000;
const LARGEST_CELL = 72;
const LARGEST_CELL_IN_A_LAYER = 52;
const JOINED = {
  columns: "The left edge joins the right.",
  rows: "The top joins the bottom.",
  both: "Opposite edges join.",
};

export const isDrawable = (tiling) => tiling.cells.length + tiling.optional.length <= MOST_CELLS;

/** Weights of 1 and -1 alone are dark and light cells, as the argument calls them. Others are written out. */
function Weights({ grid, layer, weights }) {
  const here = weights.filter(({ cell }) => layerOf(cell) === layer);
  const signed = (sign) =>
    polygonsOf(
      grid,
      here.filter(({ weight }) => Math.sign(weight) === sign).map(({ cell }) => cell),
    );
  const written = weights.some(({ weight }) => Math.abs(weight) > 1) ? here : [];
  const number = ({ cell, weight }) =>
    html`<${CellText} grid=${grid} cell=${cell} kind=${weight > 0 ? "dark" : "light"}>${weight}<//>`;
  return html`
    <g class="weights">
      <path class="dark" d=${signed(1)} /><path class="light" d=${signed(-1)} />${written.map(number)}
    </g>`;
}

function Layer({ tiling, layer, placements, looks, faults, weights }) {
  const { grid } = tiling;
  const dots = placements
    .flatMap(({ cells, colours = "" }) => Array.from(colours, (colour, index) => ({ cell: cells[index], colour })))
    .filter(({ cell, colour }) => colour !== "." && layerOf(cell) === layer);
  return html`
    <${BoardLayer} tiling=${tiling} layer=${layer} />
    ${weights && html`<${Weights} grid=${grid} layer=${layer} weights=${weights} />`}
    ${placements.map((placement, index) => {
      const cells = inLayer(placement.cells, layer);
      return cells.length > 0 && html`<${PieceShape} key=${index} grid=${grid} cells=${cells} look=${looks[index]} />`;
    })}
    ${dots.map((dot) => html`<${ColourDot} grid=${grid} ...${dot} />`)}
    ${faults.length > 0 && html`<path class="fault" d=${polygonsOf(grid, inLayer(faults, layer))} />`}`;
}

/** Returns the cells that are covered twice, or outside the board, or left bare though they must be covered. */
function faultsOf(tiling, placements) {
  const free = new Set([...tiling.cells, ...tiling.optional].map(keyOf));
  const misplaced = placements.flatMap(({ cells }) => cells).filter((cell) => !free.delete(keyOf(cell)));
  return [...misplaced, ...tiling.cells.filter((cell) => free.has(keyOf(cell)))];
}

/**
 * `weights` are those that show the board to be impossible. With `doubtful`, the placements need not be valid, and the
 * cells where they are not get a mark.
 */
export function TilingPicture({ tiling, placements, weights, doubtful = false }) {
  return useMemo(() => {
    if (!isDrawable(tiling)) {
      return html`<${Notice}>The page draws boards of up to ${grouped(MOST_CELLS)} cells. Save the picture to see this one.<//>`;
    }
    const faults = doubtful ? faultsOf(tiling, placements) : [];
    const cells = [...shownCells(tiling), ...faults];
    const layers = layerCount(cells);
    const box = boxOf(tiling.grid, cells, 5);
    const looks = placementStyles(tiling, placements);
    const maxWidth = `${(box[2] * (layers > 1 ? LARGEST_CELL_IN_A_LAYER : LARGEST_CELL)) / UNIT}px`;
    const label = `The board with ${counted(placements.length, "piece")} on it`;
    return html`
      <div class="tiling" style=${{ "--narrowest": layers > 1 ? `${box[2] * 0.44}px` : "100%" }}>
        ${range(layers).map(
          (layer) => html`
            <figure style=${{ maxWidth }}>
              <svg viewBox=${box.join(" ")} role="img" aria-label=${label}>
                <${Layer} ...${{ tiling, layer, placements, looks, faults, weights }} />
              </svg>
              ${layers > 1 && html`<figcaption>Layer ${layer + 1}</figcaption>`}
            </figure>`,
        )}
        ${tiling.wrap && html`<p class="muted">${JOINED[tiling.wrap]}</p>`}
      </div>`;
  }, [tiling, placements, weights, doubtful]);
}
