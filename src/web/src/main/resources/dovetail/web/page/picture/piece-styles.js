// Each piece has a colour and a short tag, so that colour is never needed. The colours are those of saved pictures.

import { extent, spatial } from "../geometry/lattice.js";

const PENTOMINOES = {
  F: "#f0857a",
  I: "#7dbceb",
  L: "#f6a95b",
  N: "#b49be0",
  P: "#f5b3ce",
  T: "#7cc47f",
  U: "#f7dc6b",
  V: "#8297e0",
  W: "#c5de7a",
  X: "#e07aa8",
  Y: "#c9a582",
  Z: "#6ccfc3",
};
const BY_CONTRAST = [
  ...Array.from("ILTFUNZPWVYX", (letter) => PENTOMINOES[letter]),
  "#b9c0c9",
  "#bdebd3",
  "#d6b545",
  "#dfc8f2",
];
const LONGEST_TAG = 3;

/** Returns A to Z, then AA, AB and so on. */
export const letters = (number) =>
  (number < 26 ? "" : letters(Math.floor(number / 26) - 1)) + String.fromCharCode(65 + (number % 26));

/** Returns a map from each piece's name to its `colour` and `tag`. */
export function stylesOf(pieces) {
  const taken = new Set(pieces.map((piece) => piece.name));
  let spareColours = BY_CONTRAST.filter(
    (colour) => !Object.keys(PENTOMINOES).some((name) => taken.has(name) && PENTOMINOES[name] === colour),
  );
  let spareTags = 0;

  function colourOf(name) {
    if (Object.hasOwn(PENTOMINOES, name)) return PENTOMINOES[name];
    if (spareColours.length === 0) spareColours = [...BY_CONTRAST];
    return spareColours.shift();
  }

  function tagOf(name) {
    if ([...name].length <= LONGEST_TAG) return name;
    let tag = [...name][0].toUpperCase();
    while (!/\p{L}/u.test(tag) || taken.has(tag)) tag = letters(spareTags++);
    taken.add(tag);
    return tag;
  }

  return new Map(
    pieces.map(({ name, most }) => [name, { colour: colourOf(name), tag: tagOf(name), repeated: most !== 1 }]),
  );
}

const lighter = (colour) =>
  colour.replace(/\w\w/g, (channel) => Math.round(0.55 * Number.parseInt(channel, 16) + 0.45 * 255).toString(16));

/** Returns a style for each placement. Upright copies of one piece are lighter, and in a solid they are numbered. */
export function placementStyles(tiling, placements) {
  const styles = stylesOf(tiling.pieces);
  const copies = new Map();
  return placements.map(({ piece, cells }) => {
    const style = styles.get(piece) ?? { colour: "#b9c0c9", tag: "?" };
    if (!style.repeated || cells.length === 0) return style;
    copies.set(piece, (copies.get(piece) ?? 0) + 1);
    const [[, top, left], [, bottom, right]] = extent(cells.map(spatial));
    const number = String(copies.get(piece)).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[digit]);
    return {
      colour: bottom - top > right - left ? lighter(style.colour) : style.colour,
      tag: style.tag + (tiling.solid ? number : ""),
    };
  });
}
