import { useState } from "preact/hooks";
import { stylesOf } from "../picture/piece-styles.js";
import { PieceGlyph } from "../picture/shapes.js";
import { useCatalog } from "../shell/api.js";
import { Button, Card } from "../shell/controls.js";
import { classes, html } from "../shell/html.js";
import { capitalised, counted, grouped } from "../shell/words.js";
import { supplyOf } from "../solve/about-puzzle.js";
import { boardCells, freeName, withPieces, withSet } from "./draft.js";
import { PieceDialog } from "./piece-dialog.js";

/** Returns a piece with one copy more or fewer. An exact count stays exact, and a range keeps its other end. */
function recounted(piece, step) {
  if (piece.most === undefined) return { ...piece, least: piece.least + step };
  const most = piece.most + step;
  return { ...piece, most, least: piece.least === piece.most ? most : Math.min(piece.least, most) };
}

function areas(draft) {
  const area = (bound) => draft.pieces.reduce((sum, piece) => sum + piece.cells.length * (piece[bound] ?? Infinity), 0);
  const span = (least, most) =>
    least === most ? grouped(least) : `${grouped(least)} ${most === Infinity ? "or more" : `to ${grouped(most)}`}`;
  const board =
    draft.optional.length > 0
      ? `${span(draft.cells.length, boardCells(draft).length)} cells`
      : counted(draft.cells.length, "cell");
  return `The board has ${board}, and the pieces cover ${span(area("least"), area("most"))}.`;
}

function PieceTile({ grid, piece, look, onEdit, onChange }) {
  return html`
    <li class=${classes("tile", piece.most === 0 && "unused")}>
      <button type="button" aria-label="Change ${piece.name}" title=${piece.name} onClick=${onEdit}>
        <${PieceGlyph} grid=${grid} cells=${piece.cells} look=${look} />
      </button>
      <div>
        <${Button} kind="quiet small" icon="minus" label="One ${piece.name} fewer" off=${(piece.most ?? piece.least) === 0}
          onClick=${() => onChange(recounted(piece, -1))} />
        <output>${supplyOf(piece)}</output>
        <${Button} kind="quiet small" icon="plus" label="One ${piece.name} more"
          onClick=${() => onChange(recounted(piece, 1))} />
      </div>
    </li>`;
}

export function PieceList({ draft, onChange }) {
  const [editing, setEditing] = useState(null);
  const { grid, solid, pieces } = draft;
  const sets = (useCatalog()?.sets ?? []).filter((set) => set.grid === grid && (solid || !set.solid));
  const isNew = editing !== null && !pieces.includes(editing);
  const styles = stylesOf(isNew ? [...pieces, editing] : pieces);
  const others = pieces.filter((piece) => piece !== editing);
  const replaced = (old, piece) => pieces.map((each) => (each === old ? piece : each));

  function keep(changed) {
    setEditing(null);
    onChange(withPieces(draft, changed));
  }

  function addSet({ target }) {
    onChange(
      withSet(
        draft,
        sets.find((set) => set.name === target.value),
      ),
    );
    target.value = "";
  }

  const drawNew = () =>
    setEditing({ name: freeName(pieces), cells: [], least: 1, most: 1, flip: !solid, rotate: true });
  return html`
    <${Card} title="Pieces" action=${
      pieces.length > 0 &&
      html`<${Button} kind="small" onClick=${() => keep([])}>
      Remove all<//>`
    }>
      <div class="row">
        <select aria-label="Add a set of pieces" onChange=${addSet}>
          <option value="">Add a set…</option>
          ${sets.map(
            (set) => html`<option key=${set.name} value=${set.name}>
            ${capitalised(set.name)} (${set.pieces.length})</option>`,
          )}
        </select>
        <${Button} icon="plus" onClick=${drawNew}>Draw a piece<//>
      </div>
      <ul class="tiles">
        ${pieces.map(
          (piece) => html`
            <${PieceTile} key=${piece.name} grid=${grid} piece=${piece} look=${styles.get(piece.name)}
              onEdit=${() => setEditing(piece)} onChange=${(changed) => keep(replaced(piece, changed))} />`,
        )}
      </ul>
      <p class="muted" role="status">${areas(draft)}</p>
      ${
        editing &&
        html`
        <${PieceDialog} grid=${grid} solid=${solid} initial=${editing} others=${others}
          colour=${styles.get(editing.name).colour}
          onSave=${(piece) => keep(isNew ? [...pieces, piece] : replaced(editing, piece))}
          onRemove=${!isNew && (() => keep(others))} onClose=${() => setEditing(null)} />`
      }
    <//>`;
}
