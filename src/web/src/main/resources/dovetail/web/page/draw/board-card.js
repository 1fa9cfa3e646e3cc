import { useMemo, useState } from "preact/hooks";
import { inLayer, keyOf, keysOf, layerCount } from "../geometry/lattice.js";
import { polygonsOf } from "../geometry/outline.js";
import { placementStyles } from "../picture/piece-styles.js";
import { BoardLayer, PieceShape } from "../picture/shapes.js";
import { Button, Card, Choice, NumberField } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { counted } from "../shell/words.js";
import { CellPainter } from "./cell-painter.js";
import { BLANK, boardCells, canvasOf, filled, LONGEST_SIDE, MOST_LAYERS, onGrid, painted } from "./draft.js";
import { LayerChoice } from "./layer-choice.js";

const GRIDS = { square: "Squares", hexagon: "Hexagons", triangle: "Triangles", cube: "Cubes" };
const TOOLS = { cells: "Must cover", optional: "May stay empty", erase: "Erase" };
const LEAST_CANVAS = [7, 11];

function SizeForm({ solid, onFill }) {
  const [size, setSize] = useState({ layers: 3, rows: 5, columns: 6 });
  const field = (side, label, most) => html`
    <${NumberField} label=${label} value=${size[side]} least=${1} most=${most}
      onChange=${(value) => setSize({ ...size, [side]: value })} />`;
  const longest = solid ? LONGEST_SIDE / 3 : LONGEST_SIDE;
  return html`
    <details>
      <summary>Start from a size</summary>
      <div class="row">
        ${field("rows", "Rows", longest)}${field("columns", "Columns", longest)}${solid && field("layers", "Layers", MOST_LAYERS)}
        <${Button} onClick=${() => onFill({ ...size, rows: Math.min(size.rows, longest), columns: Math.min(size.columns, longest) })}>Fill<//>
      </div>
    </details>`;
}

export function BoardCard({ draft, onChange, onUndo }) {
  const [tool, setTool] = useState("cells");
  const [chosenLayer, setLayer] = useState(0);
  const { grid, solid } = draft;
  const cells = boardCells(draft);
  const layer = solid ? Math.min(chosenLayer, layerCount(cells)) : 0;
  const canvas = useMemo(() => canvasOf(grid, cells, layer, LEAST_CANVAS), [draft, layer]);
  const below = inLayer(cells, layer - 1);

  // A stroke that starts on what its tool would draw erases instead.
  function after(stroke) {
    if (stroke.length === 0) return draft;
    return painted(draft, stroke, tool === "erase" || keysOf(draft[tool]).has(keyOf(stroke[0])) ? null : tool);
  }

  function draw(stroke) {
    const shown = after(stroke);
    const looks = placementStyles(shown, shown.placed);
    return html`
      <path class="below" d=${polygonsOf(grid, below)} />
      <${BoardLayer} tiling=${shown} layer=${layer} />
      ${shown.placed.map(
        (placement, index) => html`<${PieceShape} grid=${grid} cells=${inLayer(placement.cells, layer)}
        look=${looks[index]} />`,
      )}`;
  }

  const copyBelow = () =>
    onChange(
      ["cells", "optional"].reduce(
        (sum, spot) =>
          painted(
            sum,
            inLayer(draft[spot], layer - 1).map(([, row, column]) => [layer, row, column]),
            spot,
          ),
        draft,
      ),
    );
  const actions = html`
    <div class="row">
      <${Button} kind="small" icon="undo" off=${!onUndo} onClick=${onUndo}>Undo<//>
      <${Button} kind="small" onClick=${() => onChange({ ...BLANK, grid, solid })}>Clear all<//>
    </div>`;

  return html`
    <${Card} title="Board" action=${actions}>
      <div class="row spread">
        <${Choice} label="Grid" options=${GRIDS} value=${solid ? "cube" : grid}
          onChange=${(chosen) => onChange(onGrid(draft, chosen === "cube" ? "square" : chosen, chosen === "cube"))} />
        <${Choice} label="Tool" options=${TOOLS} value=${tool} onChange=${setTool} />
      </div>
      ${
        solid &&
        html`
        <${LayerChoice} layers=${layerCount(cells)} layer=${layer} onLayer=${setLayer}>
          ${below.length > 0 && html`<${Button} onClick=${copyBelow}>Copy layer ${layer}<//>`}
        <//>`
      }
      <${CellPainter} grid=${grid} canvas=${canvas} label="The board" draw=${draw}
        onStroke=${(stroke) => onChange(after(stroke))} />
      ${
        draft.placed.length > 0 &&
        html`
        <div class="row spread">
          <span class="muted">${counted(draft.placed.length, "piece is", "pieces are")} on the board already.</span>
          <${Button} kind="small" onClick=${() => onChange({ ...draft, placed: [] })}>Take off<//>
        </div>`
      }
      <${SizeForm} solid=${solid} onFill=${(size) => onChange(filled(draft, size))} />
    <//>`;
}
