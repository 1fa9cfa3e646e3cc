// What is being played, and the games that the browser keeps. A challenge is the parameters of its address: `puzzle`, a
// built-in; `rules`, "booklet" or absent; and for a rung of a ladder, `ladder` (all its pieces in order) and `from`.

import { ask } from "../shell/api.js";
import { store, stored } from "../shell/storage.js";

const MOST_GAMES = 40;
const SEEDS = 1_000_000;

export const PENTOMINOES = "FILNPTUVWXYZ";

export const katamino = (pieces) => ({ puzzle: `katamino:${pieces}`, rules: "booklet" });

export const isPlayable = (challenge) => /^(katamino|calendar):/.test(challenge?.puzzle);

/** Returns the first rung of a new ladder, or a challenge on its own if both sizes are the same. */
export async function drawLadder(from, to) {
  const records = await ask("ladder", { from, to, seed: Math.floor(Math.random() * SEEDS) });
  const steps = records.filter((record) => record.type === "step");
  return { ...katamino(steps[0].pieces), ...(from < to && { ladder: steps.at(-1).pieces, from }) };
}

/** Returns the challenges of the ladder that this one is a rung of, if any. */
export const rungsOf = ({ ladder = "", from }) =>
  Array.from(ladder.slice(0, PENTOMINOES.length), (_, index) => ({
    ...katamino(ladder.slice(0, index + 1)),
    ladder,
    from,
  })).slice(from - 1);

const nameOf = ({ puzzle, rules }) => `${puzzle} ${rules ?? ""}`;

/** Returns the game of a challenge as it was left, and whether it was ever `solved`. */
export const savedGame = (challenge) => stored("games", []).find((saved) => saved.name === nameOf(challenge));

export function saveGame(challenge, game, finished) {
  const name = nameOf(challenge);
  const saved = { name, game, solved: finished || Boolean(savedGame(challenge)?.solved) };
  store("games", [saved, ...stored("games", []).filter((other) => other.name !== name)].slice(0, MOST_GAMES));
}
