import { useMemo, useState } from "preact/hooks";
import { CellPainter } from "../draw/cell-painter.js";
import { cellsBetween, columnOf, rowOf } from "../geometry/lattice.js";
import { Button, Card, Choice, NumberField } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { Ice } from "./rink.js";
import { BLOCK, cellsWith, GOAL, ICE, painted, resized, START } from "./rules.js";

const TOOLS = { [BLOCK]: "Blocks", [START]: "Stone", [GOAL]: "Goal" };
const LONGEST_SIDE = 100;

export function RinkEditor({ board, onChange }) {
  const [tool, setTool] = useState(BLOCK);
  const { rows } = board;
  const [height, width] = [rows.length, rows[0].length];
  const canvas = useMemo(() => cellsBetween("square", 0, [0, 0], [height - 1, width - 1]), [height, width]);

  // A stroke of blocks that starts on one clears the ice instead.
  function after(stroke) {
    const erases = tool === BLOCK && stroke.length > 0 && rows[rowOf(stroke[0])][columnOf(stroke[0])] === BLOCK;
    return { ...board, rows: painted(rows, stroke, erases ? ICE : tool) };
  }

  const resize = (down, across) => onChange({ ...board, rows: resized(rows, down, across) });
  return html`
    <${Card} kind="table">
      <div class="row spread">
        <${Choice} label="What to draw" options=${TOOLS} value=${tool} onChange=${setTool} />
        <${Button} onClick=${() => onChange({ ...board, rows: painted(rows, cellsWith(rows, BLOCK), ICE) })}>Clear<//>
      </div>
      <${CellPainter} grid="square" canvas=${canvas} label="The board" onStroke=${(stroke) => onChange(after(stroke))}
        draw=${(stroke) => html`<${Ice} board=${after(stroke)} route="" />`} />
      <div class="row">
        <${NumberField} label="Rows" value=${height} least=${width > 1 ? 1 : 2} most=${LONGEST_SIDE}
          onChange=${(value) => resize(value, Math.min(width, LONGEST_SIDE))} />
        <${NumberField} label="Columns" value=${width} least=${height > 1 ? 1 : 2} most=${LONGEST_SIDE}
          onChange=${(value) => resize(Math.min(height, LONGEST_SIDE), value)} />
      </div>
    <//>`;
}
