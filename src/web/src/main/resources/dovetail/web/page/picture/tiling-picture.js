// A board with pieces on it, a solid one layer by layer.

import { useMemo } from "preact/hooks";
import { boxOf, inLayer, keyOf, layerCount, layerOf, range, UNIT } from "../geometry/lattice.js";
import { polygonsOf } from "../geometry/outline.js";
import { Notice } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { counted, grouped } from "../shell/words.js";
import { placementStyles } from "./piece-styles.js";
import { BoardLayer, ColourDot, PieceShape, shownCells } from "./shapes.js";

const MOST_CELLS = 20_000;
const LARGEST_CELL = 72;
const LARGEST_CELL_IN_A_LAYER = 52;
const JOINED = {
  columns: "The left edge joins the right.",
  rows: "The top joins the bottom.",
  both: "Opposite edges join.",
};

export const isDrawable = (tiling) => tiling.cells.length + tiling.optional.length <= MOST_CELLS;

function Layer({ tiling, layer, placements, looks, faults }) {
  const { grid } = tiling;
  const dots = placements
    .flatMap(({ cells, colours = "" }) => Array.from(colours, (colour, index) => ({ cell: cells[index], colour })))
    .filter(({ cell, colour }) => colour !== "." && layerOf(cell) === layer);
  return html`
    <${BoardLayer} tiling=${tiling} layer=${layer} />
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

/** With `doubtful`, the placements need not be valid, and the cells where they are not get a mark. */
export function TilingPicture({ tiling, placements, doubtful = false }) {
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
                <${Layer} ...${{ tiling, layer, placements, looks, faults }} />
              </svg>
              ${layers > 1 && html`<figcaption>Layer ${layer + 1}</figcaption>`}
            </figure>`,
        )}
        ${tiling.wrap && html`<p class="muted">${JOINED[tiling.wrap]}</p>`}
      </div>`;
  }, [tiling, placements, doubtful]);
}
