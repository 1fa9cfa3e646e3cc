// The board, the tray and the buttons of a game, and what the pointer and the keys do to them.

import { useMemo, useRef, useState } from "preact/hooks";
import { boxOf, extent, keyOf, keysOf, middleOf, pointerIn, UNIT } from "../geometry/lattice.js";
import { stylesOf } from "../picture/piece-styles.js";
import { BoardLayer, PieceGlyph, PieceShape, shownCells } from "../picture/shapes.js";
import { Button, Card } from "../shell/controls.js";
import { classes, html } from "../shell/html.js";
import { ARROWS, useKeys } from "../shell/keys.js";
import { counted } from "../shell/words.js";
import * as rules from "./game.js";
import { useDrag } from "./use-drag.js";

const LARGEST_CELL = 64;

/** Draws the dragged piece at the board's scale, under the pointer. */
function DraggedPiece({ drag: { shape, grip, pointer }, board, look }) {
  const unit = board.getScreenCTM().a * UNIT;
  const place = { left: `${pointer.clientX - grip[1] * unit}px`, top: `${pointer.clientY - grip[0] * unit}px` };
  return html`<div class="dragged" style=${place}><${PieceGlyph} grid="square" cells=${shape} look=${look}
    unit=${unit} /></div>`;
}

function statusOf(game, tiling, piece) {
  const { loose } = game;
  if (loose) {
    const [row, column] = middleOf("square", loose.cells);
    const fit = rules.fits(game, tiling, loose.piece, loose.cells)
      ? "It fits: tap it or press Enter."
      : "It does not fit there.";
    return `${loose.piece} is above row ${row + 1}, column ${column + 1}. ${fit}`;
  }
  if (rules.isFinished(game, tiling)) return "Every piece is on the board.";
  if (piece && !piece.rotate) return `By the booklet's rules, the ${piece.name} may not stand upright.`;
  if (piece) return `Drag ${piece.name}, or tap it again to turn it.`;
  return game.placed.length === 0
    ? "Drag a piece onto the board."
    : `${counted(tiling.pieces.length - game.placed.length, "piece")} to go.`;
}

/** `advice` may have a placement to `reveal`, and pieces to `takeBack`, which are marked. */
export function GameTable({ tiling, game, onChange, advice, children }) {
  const board = useRef();
  const [selected, setSelected] = useState(null);
  const styles = useMemo(() => stylesOf(tiling.pieces), [tiling]);
  const box = useMemo(() => boxOf("square", shownCells(tiling), 6), [tiling]);
  const span = Math.max(...tiling.pieces.flatMap(({ cells }) => extent(cells)[1])) + 1;
  const { drag, begin, reshapeDragged } = useDrag(game, tiling, board, onChange);
  const piece = tiling.pieces.find((each) => each.name === selected);
  const cells = piece && rules.cellsOf(game, selected);
  const looseFits = game.loose && rules.fits(game, tiling, game.loose.piece, game.loose.cells);

  const reshape = (transform) =>
    drag ? reshapeDragged(transform) : onChange(rules.reshape(game, tiling, selected, transform));
  const turn = piece?.rotate && (() => reshape(rules.TURN));
  const flip = piece?.flip && (() => reshape(rules.FLIP));
  const putDown = looseFits && (() => onChange(rules.put(game, tiling, game.loose.piece, game.loose.cells)));
  const putBack = cells && !drag && (() => onChange(rules.takeBack(game, [selected])));
  const undo = rules.canUndo(game) && !drag && (() => onChange(rules.undo(game)));
  const restart = game.placed.length > 0 && (() => onChange(rules.takeBack(game, Object.keys(game.shapes))));
  const move = (name, step) => {
    const from = rules.cellsOf(game, name);
    onChange(rules.hold(game, name, rules.overBoard(tiling, from ? rules.shifted(from, step) : game.shapes[name])));
  };
  useKeys({
    ...Object.fromEntries(
      Object.entries(ARROWS).map(([key, step]) => [key, piece && !drag && (() => move(selected, step))]),
    ),
    r: turn,
    f: flip,
    u: undo,
    "Ctrl+z": undo,
    Enter: putDown,
    Escape: putBack,
    Delete: putBack,
    Backspace: putBack,
  });

  function press(event, name, drawn, svg) {
    event.stopPropagation();
    const isLoose = game.loose?.piece === name;
    begin(event, name, drawn, svg, (isLoose && putDown) || (name === selected && turn) || (() => {}));
    setSelected(name);
  }

  function tapBoard(event) {
    const cell = pointerIn(board.current, event)
      .reverse()
      .map((value) => Math.floor(value / UNIT));
    const isDown = game.placed.some((placement) => placement.piece === selected);
    if (piece && !isDown && keysOf(tiling.cells).has(keyOf(cell)))
      onChange(rules.putOver(game, tiling, selected, cell));
    else setSelected(null);
  }

  // A click with no pointer behind it comes from the keyboard, or from a screen reader.
  function activate(event, name) {
    if (event.detail > 0 || event.pointerType) return;
    setSelected(name);
    if (game.loose?.piece !== name) move(name, [0, 0]);
    else if (putDown) putDown();
  }

  function onBoard({ piece: name, cells: covered }, kind) {
    const marked = advice.takeBack?.some((each) => each.piece === name);
    const kinds = classes(kind, name === selected && "selected", name === drag?.piece && "lifted", marked && "marked");
    return html`
      <${PieceShape} key=${name} grid="square" cells=${covered} look=${styles.get(name)} kind=${kinds}
        onPointerDown=${(event) => press(event, name, covered, board.current)} />`;
  }

  const pieces = game.placed.map((placement) => onBoard(placement, "down"));
  if (game.loose) pieces.push(onBoard(game.loose, looseFits ? "loose" : "loose clash"));
  const outline = (name, covered, kind) =>
    html`<${PieceShape} grid="square" cells=${covered} look=${styles.get(name)} kind=${kind} />`;

  return html`
    <${Card} kind="table">
      <svg ref=${board} class="game-board" viewBox=${box.join(" ")}
        style=${{ maxWidth: `${(box[2] * LARGEST_CELL) / UNIT}px` }}
          role="img" aria-label="The board, with ${counted(game.placed.length, "piece")} on it" onPointerDown=${tapBoard}>
        <${BoardLayer} tiling=${tiling} />
        ${pieces}
        ${advice.reveal && outline(advice.reveal.piece, advice.reveal.cells, "hinted")}
        ${drag?.landing.fits && outline(drag.piece, drag.landing.cells, "landing")}
      </svg>
      ${children || html`<p class="status" role="status">${statusOf(game, tiling, piece)}</p>`}
      <div class="tray" role="group" aria-label="Pieces">
        ${tiling.pieces.map(({ name }) => {
          const away = rules.cellsOf(game, name) !== undefined;
          return html`
            <button key=${name} type="button" class=${classes((away || name === drag?.piece) && "away")}
                aria-label="Piece ${name}${away ? ", on the board" : ""}" aria-pressed=${name === selected}
                onPointerDown=${(event) => press(event, name, game.shapes[name], event.currentTarget.firstElementChild)}
                onFocus=${() => setSelected(name)} onClick=${(event) => activate(event, name)}>
              <${PieceGlyph} grid="square" cells=${game.shapes[name]} look=${styles.get(name)} unit=${24} span=${span} />
            </button>`;
        })}
      </div>
      <div class="tools">
        <${Button} icon="turn" off=${!turn} onClick=${turn} aria-keyshortcuts="R">Turn<//>
        <${Button} icon="flip" off=${!flip} onClick=${flip} aria-keyshortcuts="F">Flip<//>
        <${Button} icon="back" off=${!putBack} onClick=${putBack} aria-keyshortcuts="Delete">Put back<//>
        <${Button} icon="undo" off=${!undo} onClick=${undo} aria-keyshortcuts="U">Undo<//>
        <${Button} icon="restart" off=${!restart} onClick=${restart}>Restart<//>
      </div>
      ${drag && html`<${DraggedPiece} drag=${drag} board=${board.current} look=${styles.get(drag.piece)} />`}
    <//>`;
}
