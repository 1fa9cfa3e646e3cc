import { boxOf } from "../geometry/lattice.js";
import { partsOf } from "../geometry/outline.js";
import { stylesOf } from "../picture/piece-styles.js";
import { PieceShape } from "../picture/shapes.js";
import { useCatalog } from "../shell/api.js";
import { Button, Dialog } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { gallery } from "./gallery.js";

const LOOKS = stylesOf(Array.from("abcde", (name) => ({ name })));

function Thumbnail({ grid, drawing }) {
  const marks = drawing
    .split("/")
    .flatMap((line, row) => Array.from(line, (mark, column) => ({ mark, cell: [row, column] })));
  const cellsOf = (wanted) => marks.filter(({ mark }) => wanted.includes(mark)).map(({ cell }) => cell);
  return html`
    <svg class="glyph" viewBox=${boxOf(grid, cellsOf("abcde"), 1).join(" ")} aria-hidden="true">
      ${[...LOOKS].map(([mark, { colour }]) =>
        partsOf(grid, cellsOf(mark)).map(
          (cells) => html`<${PieceShape} grid=${grid} cells=${cells} look=${{ colour, tag: "" }} />`,
        ),
      )}
    </svg>`;
}

/** Chooses a puzzle from the gallery, by its built-in name, or by its pasted text. */
export function PuzzlePicker({ onPick, onClose }) {
  const builtIns = useCatalog()?.builtIns ?? [];
  function submit(event) {
    event.preventDefault();
    onPick(Object.fromEntries(new FormData(event.target)));
  }
  return html`
    <${Dialog} title="Choose a puzzle" onClose=${onClose}>
      <div class="gallery">
        ${gallery().map(
          ({ title, about, source, grid, drawing }) => html`
            <button type="button" onClick=${() => onPick(source)}>
              <${Thumbnail} grid=${grid} drawing=${drawing} />
              <span><strong>${title}</strong><small>${about}</small></span>
            </button>`,
        )}
      </div>
      <form class="row" onSubmit=${submit}>
        <label class="field grow">
          <span>Or any built-in, in any size</span>
          <input name="builtIn" list="built-ins" required placeholder="pentominoes:3x20" autocapitalize="off"
            autocomplete="off" />
        </label>
        <datalist id="built-ins">${builtIns.map((name) => html`<option value=${name} />`)}</datalist>
        <${Button} type="submit">Solve<//>
      </form>
      <form class="row" onSubmit=${submit}>
        <label class="field grow">
          <span>Or paste a puzzle: TOML, a Sudoku, DLX, a matrix</span>
          <textarea name="text" rows="2" required wrap="off"></textarea>
        </label>
        <${Button} type="submit">Read<//>
      </form>
    <//>`;
}
