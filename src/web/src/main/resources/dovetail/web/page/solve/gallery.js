// The puzzles that the picker offers. Each has a small drawing for its tile.

import { BURR } from "./burr.js";

/** Returns today's calendar puzzle, by the browser's clock. */
export function today() {
  const now = new Date();
  return `calendar:${[now.getMonth() + 1, now.getDate()].map((number) => String(number).padStart(2, "0")).join("-")}`;
}

const entry = (title, about, source, drawing, grid = "square") => ({
  title,
  about,
  source: typeof source === "string" ? { builtIn: source } : source,
  grid,
  drawing,
});

export const gallery = () => [
  entry("Pentominoes, 6 × 10", "The twelve in a rectangle", "pentominoes:6x10", "aabb/caab/cadb/ccdb"),
  entry("KATAMINO, 5 × 4", "Four pieces, as in the booklet", "katamino:LYTP", "abbb/abbc/accc/aadc/dddd"),
  entry("Today's calendar", "Cover all but the date", today(), "aa b/abbb/aacc/ dcc"),
  entry("Tetrahexes, 4 × 7", "Seven pieces of hexagons", "tetrahexes:4x7", "  a a/ b a c/b b c c", "hexagon"),
  entry("Hexiamonds, 4 × 9", "Twelve pieces of triangles", "hexiamonds:4x9", "  aaabb/ ccabbb", "triangle"),
  entry("Soma cube", "Seven pieces in space", "soma", "aab/cab/ccc"),
  entry("Pentominoes, 3 × 4 × 5", "The twelve in a box", "pentominoes:3x4x5", "aaab/cabb/cabb/ccc"),
  entry(
    "Six-piece burr",
    "It interlocks, and comes apart",
    { name: "burr.toml", text: BURR, disassemble: true },
    " ab/cccc/dddd/ ab",
  ),
  entry("Dominoes, 8 × 8", "Millions of ways, counted at once", "dominoes:8x8", "aabc/ddbc/eaab/eccb"),
  entry("Mutilated chessboard", "Impossible, and here is why", "mutilated-dominoes:8", " aab/cddb/caa/dd"),
  entry("Eight queens", "An exact cover problem", "queens:8", " a/   b/c/  d"),
  entry("One-sided pentominoes, 9 × 10", "Watch a long count grow", "one-sided-pentominoes:9x10", "aaaab/acbbb/ccccb"),
];

/** Returns the gallery's name for a source, or else the name that it was given. */
export const titleOf = (source) =>
  gallery().find((each) => JSON.stringify(each.source) === JSON.stringify(source))?.title ??
  String(source.builtIn ?? (source.tiling ? "Your puzzle" : (source.name ?? "Pasted puzzle")));
