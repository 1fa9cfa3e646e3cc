import { useMemo, useState } from "preact/hooks";
import { inLayer, inReadingOrder, keyOf, keysOf, layerCount, toCorner } from "../geometry/lattice.js";
import { polygonsOf } from "../geometry/outline.js";
import { PieceShape } from "../picture/shapes.js";
import { Button, Dialog, Notice, NumberField, Tick } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { CellPainter } from "./cell-painter.js";
import { canvasOf, isTaken } from "./draft.js";
import { LayerChoice } from "./layer-choice.js";

const LEAST_CANVAS = [5, 7];
const MOST_COPIES = 100_000;

/** Draws one piece and sets its rules. `others` are the puzzle's other pieces. */
export function PieceDialog({ grid, solid, initial, others, colour, onSave, onRemove, onClose }) {
  const [piece, setPiece] = useState(initial);
  const [layer, setLayer] = useState(0);
  const canvas = useMemo(() => canvasOf(grid, piece.cells, layer, LEAST_CANVAS), [piece.cells, layer]);
  const change = (changes) => setPiece({ ...piece, ...changes });
  const name = piece.name.trim();
  const fault = (name === "" && "Give the piece a name.") || (isTaken(others, name) && "Another piece has this name.");

  function after(stroke) {
    const touched = keysOf(stroke);
    const rest = piece.cells.filter((cell) => !touched.has(keyOf(cell)));
    return stroke.length > 0 && keysOf(piece.cells).has(keyOf(stroke[0])) ? rest : [...rest, ...stroke];
  }

  const draw = (stroke) => html`
    <path class="below" d=${polygonsOf(grid, inLayer(piece.cells, layer - 1))} />
    <${PieceShape} grid=${grid} cells=${inLayer(after(stroke), layer)} look=${{ colour, tag: "" }} />`;

  function save() {
    const redrawn =
      piece.cells === initial.cells
        ? {}
        : { cells: piece.cells.map(toCorner(grid, piece.cells)).sort(inReadingOrder), colours: undefined };
    onSave({ ...piece, name, ...redrawn });
  }

  return html`
    <${Dialog} title=${onRemove ? "Change the piece" : "Draw a piece"} onClose=${onClose}>
      <div class="piece-form">
        <div>
          ${solid && html`<${LayerChoice} layers=${layerCount(piece.cells)} layer=${layer} onLayer=${setLayer} />`}
          <${CellPainter} grid=${grid} canvas=${canvas} label="The piece" draw=${draw}
            onStroke=${(stroke) => change({ cells: after(stroke) })} />
          <p class="muted">Drag to draw. Start on the piece to erase.</p>
        </div>
        <div>
          <label class="field"><span>Name</span><input value=${piece.name}
            onInput=${(event) => change({ name: event.target.value })} /></label>
          <div class="row">
            <${NumberField} label="At least" value=${piece.least} least=${0} most=${MOST_COPIES}
              onChange=${(least) => change({ least, most: piece.most === undefined ? undefined : Math.max(least, piece.most) })} />
            ${
              piece.most !== undefined &&
              html`
              <${NumberField} label="At most" value=${piece.most} least=${0} most=${MOST_COPIES}
                onChange=${(most) => change({ most, least: Math.min(most, piece.least) })} />`
            }
          </div>
          <div>
            <${Tick} checked=${piece.most === undefined}
              onChange=${(any) => change(any ? { least: 0, most: undefined } : { least: 1, most: 1 })}>
              Any number of copies<//>
            <${Tick} checked=${piece.rotate} onChange=${(rotate) => change({ rotate })}>May be turned<//>
            <${Tick} checked=${piece.flip} onChange=${(flip) => change({ flip })}>
              May be ${solid ? "mirrored" : "flipped"}<//>
          </div>
        </div>
      </div>
      ${fault && html`<${Notice} tone="warn">${fault}<//>`}
      <footer>
        ${onRemove && html`<${Button} onClick=${onRemove}>Remove<//>`}
        <${Button} kind="primary" off=${fault || piece.cells.length === 0} onClick=${save}>
          ${onRemove ? "Keep" : "Add the piece"}<//>
      </footer>
    <//>`;
}
