// Curling 2.0. A board has `rows` of digits and `maxThrows`; a route is a string of the letters U, D, L and R.

export const [ICE, BLOCK, START, GOAL] = "0123";
export const DIRECTIONS = { L: "left", U: "up", D: "down", R: "right" };
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export const cellsWith = (rows, digit) =>
  rows.flatMap((line, row) => Array.from(line).flatMap((each, column) => (each === digit ? [[row, column]] : [])));

/** Returns whether these are the rows of a whole board: equally long, with one start and one goal. */
export const isBoard = (rows) =>
  rows.every((row) => /^[0-3]+$/.test(row) && row.length === rows[0].length) &&
  /^(23|32)$/.test(rows.join("").replace(/[01]/g, ""));

/** Returns the board as the judge's format has it. */
export const textOf = ({ rows }) =>
  `${rows[0].length} ${rows.length}\n${rows.map((row) => `${[...row].join(" ")}\n`).join("")}0 0\n`;

/** Returns the rows with a digit on these cells. The start and the goal move, and are never painted over. */
export function painted(rows, cells, digit) {
  const digits = rows.map((row) => [...row]);
  const free = cells.filter((cell) => [ICE, BLOCK].includes(digits[cell.at(-2)][cell.at(-1)]));
  const moves = (digit === START || digit === GOAL) && free.length > 0;
  for (const [row, column] of moves ? cellsWith(rows, digit) : []) digits[row][column] = ICE;
  for (const cell of moves ? free.slice(-1) : free) digits[cell.at(-2)][cell.at(-1)] = digit;
  return digits.map((row) => row.join(""));
}

/**
 * Returns the rows cut or padded to a size of at least two cells. A start or a goal that is cut off comes back in a
 * corner.
 */
export function resized(rows, height, width) {
  let sized = Array.from({ length: height }, (_, row) => (rows[row] ?? "").slice(0, width).padEnd(width, ICE));
  for (const digit of [START, GOAL].filter((each) => !sized.join("").includes(each))) {
    sized = painted(
      sized,
      [
        [0, 0],
        [height - 1, width - 1],
      ],
      digit,
    );
  }
  return sized;
}

/**
 * Plays a route. Returns the `slides`, each with `from`, `to` and the block that it `hit`; where the `stone` is; and the
 * `state`: "open", "won", "out" of the board, "spent" of throws, or "blocked" if a throw was into an adjacent block.
 */
export function replay({ rows, maxThrows }, route) {
  const digits = rows.map((row) => [...row]);
  const at = ([row, column]) => digits[row]?.[column];
  const slides = [];
  let [stone] = cellsWith(rows, START);
  for (const letter of route) {
    const ahead = () => stone.map((value, axis) => value + STEPS[letter][axis]);
    if (at(ahead()) === BLOCK) return { slides, stone, state: "blocked" };
    const from = stone;
    while (at(stone) !== undefined && at(stone) !== GOAL && at(ahead()) !== BLOCK) stone = ahead();
    if (at(stone) === undefined || at(stone) === GOAL) {
      return { slides: [...slides, { from, to: stone }], stone, state: at(stone) === GOAL ? "won" : "out" };
    }
    const hit = ahead();
    digits[hit[0]][hit[1]] = ICE;
    slides.push({ from, to: stone, hit });
  }
  return { slides, stone, state: slides.length < maxThrows ? "open" : "spent" };
}
