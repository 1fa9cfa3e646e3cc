// The picture of a Curling board after some throws. The stone and the blocks move by CSS transitions.

import { useMemo } from "preact/hooks";
import { centreOf, range, UNIT } from "../geometry/lattice.js";
import { Notice } from "../shell/controls.js";
import { classes, html } from "../shell/html.js";
import { counted, grouped } from "../shell/words.js";
import { BLOCK, cellsWith, GOAL, replay, START } from "./rules.js";

const MOST_CELLS = 10_000;
const LARGEST_CELL = 64;

export const isDrawable = ({ rows }) => rows.length * rows[0].length <= MOST_CELLS;

const centre = (cell) => centreOf("square", cell);
const translation = (cell) => `translate(${centre(cell)[0]}px, ${centre(cell)[1]}px)`;

/** Returns the milliseconds that the stone takes for a throw. */
export const slideMillis = (slide) =>
  slide ? 120 + 130 * Math.sqrt(Math.hypot(slide.to[0] - slide.from[0], slide.to[1] - slide.from[1])) : 0;

/** Draws the ice and what is on it, inside an SVG element. */
export function Ice({ board, route }) {
  const { rows } = board;
  const { slides, stone, state } = replay(board, route);
  const [width, height] = [rows[0].length * UNIT, rows.length * UNIT];
  const blocks = useMemo(() => cellsWith(rows, BLOCK), [rows]);
  const broken = new Map(slides.map(({ hit }, index) => [String(hit), index + 1]));
  const lines = [
    ...range(rows.length - 1).map((row) => `M0 ${(row + 1) * UNIT}h${width}`),
    ...range(rows[0].length - 1).map((column) => `M${(column + 1) * UNIT} 0v${height}`),
  ];
  return html`
    <g style=${{ "--slide": `${slideMillis(slides.at(-1))}ms` }}>
      <rect class="ice" width=${width} height=${height} rx="8" />
      <path class="ice-lines" d=${lines.join("")} />
      <circle class="start" r="7" style=${{ transform: translation(cellsWith(rows, START)[0]) }} />
      <g class="goal" style=${{ transform: translation(cellsWith(rows, GOAL)[0]) }}><circle r="18" /><circle r="12" />
        <circle r="6" /></g>
      ${blocks.map(
        (cell) => html`
          <g key=${String(cell)} class=${classes("block", broken.has(String(cell)) && "broken")}
            style=${{ transform: translation(cell) }}>
            <text x="-10" y="-10">${broken.get(String(cell))}</text>
            <rect x="-17" y="-17" width="34" height="34" rx="6" />
          </g>`,
      )}
      ${slides.map(({ from, to }) => html`<path class="trail" pathLength="1" d="M${centre(from)}L${centre(to)}" />`)}
      <g class=${classes("stone", state)} style=${{ transform: translation(stone) }}>
        <circle r="14" /><circle r="9" /><path d="M-5 0h10" />
      </g>
    </g>`;
}

export function Rink({ board, route, ...more }) {
  if (!isDrawable(board)) return html`<${Notice}>The page draws boards of up to ${grouped(MOST_CELLS)} cells.<//>`;
  const [width, height] = [board.rows[0].length, board.rows.length];
  return html`
    <svg class="rink" viewBox="-2 -2 ${width * UNIT + 4} ${height * UNIT + 4}"
      style=${{ maxWidth: `${width * LARGEST_CELL}px` }}
        role="img" aria-label="The board after ${counted(route.length, "throw")}" ...${more}>
      <${Ice} board=${board} route=${route} />
    </svg>`;
}
