// What the Solve view says about the puzzle itself, and the ways to keep it.

import { useState } from "preact/hooks";
import { stylesOf } from "../picture/piece-styles.js";
import { PieceGlyph } from "../picture/shapes.js";
import { Button, Card, CopyButton, Failure, Notice, NumberField } from "../shell/controls.js";
import { fileStem, save } from "../shell/files.js";
import { html } from "../shell/html.js";
import { counted, grouped, sentence } from "../shell/words.js";
import { FileOptions } from "./file-options.js";

const MOST_SHOWN = 60;
const MOST_WARNINGS = 5;
const MOST_THROWS = 1000;
const FORMATS = { tiling: "TOML", cover: "DLX", curling: "Text" };

/** Returns one line on what a problem is made of. */
export function summaryOf({ tiling, cover, curling }) {
  if (cover) return `Exact cover · ${counted(cover.items, "item")} · ${counted(cover.options, "option")}`;
  if (curling)
    return `Curling · ${curling.rows.length} × ${curling.rows[0].length} · at most ${counted(curling.maxThrows, "throw")}`;
  const cells = counted(tiling.cells.length + tiling.optional.length, tiling.solid ? "cube" : tiling.grid);
  const once = tiling.pieces.every(({ least, most }) => least === 1 && most === 1);
  return `${cells} · ${once ? counted(tiling.pieces.length, "piece") : counted(tiling.pieces.length, "kind of piece", "kinds of piece")}`;
}

/** Returns how many copies of a piece a solution has. */
export function supplyOf({ least, most }) {
  if (most === undefined) return least === 0 ? "any" : `${least}+`;
  return least === most ? String(most) : `${least}–${most}`;
}

export function PiecesCard({ tiling, onEdit }) {
  const styles = stylesOf(tiling.pieces);
  const caption = (piece) =>
    [styles.get(piece.name).tag === piece.name ? "" : piece.name, supplyOf(piece) === "1" ? "" : `× ${supplyOf(piece)}`]
      .join(" ")
      .trim();
  return html`
    <${Card} title="Pieces" action=${onEdit && html`<${Button} kind="small" onClick=${onEdit}>Change<//>`}>
      <ul class="legend">
        ${tiling.pieces.slice(0, MOST_SHOWN).map(
          (piece) => html`
            <li aria-label=${piece.name}>
              <${PieceGlyph} grid=${tiling.grid} cells=${piece.cells} look=${styles.get(piece.name)}
                unit=${tiling.grid === "square" ? 14 : 12} />
              ${caption(piece) && html`<span>${caption(piece)}</span>`}
            </li>`,
        )}
      </ul>
      ${tiling.pieces.length > MOST_SHOWN && html`<p class="muted">… and ${grouped(tiling.pieces.length - MOST_SHOWN)} more.</p>`}
    <//>`;
}

/** How the problem was read, if there is anything to say or to choose. */
export function ReadingCard({ source, problem, onSource }) {
  const { warnings, note, datasets, dataset, curling } = problem;
  if (warnings.length === 0 && !note && datasets === 1 && !curling && !source.kind && !source.problem) return null;
  return html`
    <${Card} title="Reading">
      ${note && html`<p class="muted">${sentence(note)}</p>`}
      ${warnings.slice(0, MOST_WARNINGS).map((warning) => html`<${Notice} tone="warn">${sentence(warning)}<//>`)}
      <div class="row">
        ${
          datasets > 1 &&
          html`
          <${NumberField} label="Puzzle, of ${grouped(datasets)}" value=${dataset} least=${1} most=${datasets}
            onChange=${(chosen) => onSource({ ...source, dataset: chosen })} />`
        }
        ${
          curling &&
          html`
          <${NumberField} label="Most throws" value=${curling.maxThrows} least=${0} most=${MOST_THROWS}
            onChange=${(maxThrows) => onSource({ ...source, maxThrows })} />`
        }
        <${FileOptions} source=${source} onSource=${(changed) => onSource({ ...changed, dataset: undefined })} />
      </div>
    <//>`;
}

export function SaveCard({ search: { source, problem, solution, impossible } }) {
  const [error, setError] = useState(null);
  function saveAs(route, request) {
    setError(null);
    save(route, request, fileStem(problem.name)).catch(setError);
  }
  const { placements, route } = solution ?? {};
  return html`
    <${Card} title="Keep it">
      <div class="row fill">
        <${Button} icon="save" aria-label="Save the puzzle as ${FORMATS[problem.kind]}"
          onClick=${() => saveAs("export", source)}>${FORMATS[problem.kind]}<//>
        ${
          !problem.cover &&
          html`
          <${Button} icon="save" aria-label="Save the picture as SVG"
            onClick=${() => saveAs("picture", { ...source, placements, route, explain: impossible })}>SVG<//>`
        }
        <${CopyButton} icon="link" text=${() => (location.hash.includes("?") ? location.href : null)}>Link<//>
      </div>
      ${error && html`<${Failure} error=${error} title="It cannot be saved" />`}
    <//>`;
}
