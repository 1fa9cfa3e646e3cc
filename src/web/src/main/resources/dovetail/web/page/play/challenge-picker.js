import { useState } from "preact/hooks";
import { range } from "../geometry/lattice.js";
import { stylesOf } from "../picture/piece-styles.js";
import { PieceGlyph } from "../picture/shapes.js";
import { useCatalog } from "../shell/api.js";
import { Busy, Button, Dialog, Failure, Tick } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { drawLadder, katamino, PENTOMINOES } from "./challenges.js";

const FEWEST_PIECES = 3;
const LADDERS = [
  ["Short", 3, 6],
  ["Classic", 3, 8],
  ["Grand", 5, 12],
];

function OwnPieces({ onPick }) {
  const pieces = useCatalog()?.sets.find((set) => set.name === "pentominoes").pieces ?? [];
  const styles = stylesOf(pieces);
  const [chosen, setChosen] = useState("");
  const [booklet, setBooklet] = useState(true);
  const toggle = (name) => setChosen(chosen.includes(name) ? chosen.replace(name, "") : chosen + name);
  return html`
    <div class="tray small" role="group" aria-label="Pieces to play with">
      ${pieces.map(
        ({ name, cells }) => html`
          <button type="button" aria-label="Piece ${name}" aria-pressed=${chosen.includes(name)}
            onClick=${() => toggle(name)}>
            <${PieceGlyph} grid="square" cells=${cells} look=${styles.get(name)} span=${5} />
          </button>`,
      )}
    </div>
    <div class="row spread">
      <${Tick} checked=${booklet} onChange=${setBooklet}>The I may not stand upright<//>
      <${Button} off=${chosen.length < FEWEST_PIECES}
        onClick=${() => onPick(booklet ? katamino(chosen) : { puzzle: katamino(chosen).puzzle })}>
        ${chosen.length < FEWEST_PIECES ? "Choose at least three" : `Play these on 5 × ${chosen.length}`}
      <//>
    </div>`;
}

export function ChallengePicker({ onPick, onClose }) {
  const [state, setState] = useState({});
  function draw(from, to) {
    setState({ busy: true });
    drawLadder(from, to).then(onPick, (error) => setState({ error }));
  }
  const sizes = range(PENTOMINOES.length + 1).slice(FEWEST_PIECES);
  return html`
    <${Dialog} title="New KATAMINO game" onClose=${onClose}>
      ${state.busy && html`<${Busy}>Choosing pieces that fit…<//>`}
      ${state.error && html`<${Failure} error=${state.error} />`}
      <div><h3>A ladder</h3><p class="muted">Each challenge adds a piece and a column to the last.</p></div>
      <div class="row fill">
        ${LADDERS.map(
          ([name, from, to]) => html`<${Button} off=${state.busy} onClick=${() => draw(from, to)}>
          ${name}: ${from} to ${to} pieces<//>`,
        )}
      </div>
      <div><h3>One challenge</h3><p class="muted">How many pieces? Every challenge can be solved.</p></div>
      <div class="sizes">
        ${sizes.map(
          (size) => html`<${Button} aria-label="${size} pieces" off=${state.busy}
          onClick=${() => draw(size, size)}>${size}<//>`,
        )}
      </div>
      <div><h3>Your own pieces</h3><p class="muted">For a challenge from the booklet.</p></div>
      <${OwnPieces} onPick=${onPick} />
    <//>`;
}
