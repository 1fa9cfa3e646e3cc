// A solution of an exact cover problem: a filled grid if it has one, and otherwise its options.

import { range } from "../geometry/lattice.js";
import { classes, html } from "../shell/html.js";
import { grouped } from "../shell/words.js";

const MOST_OPTIONS = 2000;

/** Returns the height of a Sudoku's boxes: the squarest with which no box has a value twice. */
function boxRowsOf(grid) {
  const size = grid.length;
  const box = (rows, row, column) => `${Math.floor(row / rows)} ${Math.floor((column * rows) / size)}`;
  const holds = (rows) =>
    new Set(grid.flatMap((values, row) => values.map((value, column) => `${box(rows, row, column)} ${value}`))).size ===
    size * size;
  return range(size + 1)
    .filter((rows) => size % rows === 0 && holds(rows))
    .sort((a, b) => a + size / a - (b + size / b))[0];
}

function FilledGrid({ grid }) {
  const boxRows = boxRowsOf(grid);
  const boxColumns = grid.length / boxRows;
  const edges = (row, column) => classes(row % boxRows === 0 && "top", column % boxColumns === 0 && "left");
  return html`
    <table class="filled-grid" style=${{ "--side": grid.length }} aria-label="The filled grid">
      ${grid.map(
        (values, row) =>
          html`<tr>${values.map(
            (value, column) => html`<td class=${edges(row, column)}>
        ${value}</td>`,
          )}</tr>`,
      )}
    </table>`;
}

export function CoverPicture({ solution }) {
  if (solution.grid) return html`<${FilledGrid} grid=${solution.grid} />`;
  const lines = solution.text?.trimEnd().split("\n") ?? solution.options.map((option) => `${option}: `);
  const names = solution.names ?? solution.options;
  const items = (line, index) =>
    line
      .slice(line.indexOf(": ", String(names[index]).length) + 2)
      .split(" ")
      .filter(Boolean);
  if (names.length === 0) return html`<p>Choosing no option at all is a solution.</p>`;
  return html`
    <div class="options" tabindex="0">
      <table>
        <thead><tr><th>Option</th><th>Covers</th></tr></thead>
        <tbody>
          ${lines.slice(0, MOST_OPTIONS).map(
            (line, index) =>
              html`<tr><th>${names[index]}</th><td>${items(line, index).map(
                (item) => html`<code>
                  ${item}</code> `,
              )}</td></tr>`,
          )}
        </tbody>
      </table>
      ${lines.length > MOST_OPTIONS && html`<p class="muted">… and ${grouped(lines.length - MOST_OPTIONS)} more.</p>`}
      ${solution.cost > 0 && html`<p>Cost: ${grouped(solution.cost)}</p>`}
    </div>`;
}
