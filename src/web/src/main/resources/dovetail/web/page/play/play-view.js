import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../shell/api.js";
import { Busy, Button, Card, Failure, Notice, PageHeading } from "../shell/controls.js";
import { classes, html } from "../shell/html.js";
import { Icon } from "../shell/icons.js";
import { store, stored } from "../shell/storage.js";
import { today } from "../solve/gallery.js";
import { AdviceCard, useAdvice } from "./advice.js";
import { ChallengePicker } from "./challenge-picker.js";
import { drawLadder, isPlayable, rungsOf, savedGame, saveGame } from "./challenges.js";
import { isFinished, newGame } from "./game.js";
import { GameTable } from "./game-table.js";

const FIRST_LADDER = [3, 8];
const KEYS = [
  ["Tab", "choose a piece"],
  ["← ↑ ↓ →", "move it"],
  ["R", "turn"],
  ["F", "flip"],
  ["Enter", "pick up, put down"],
  ["Delete", "put back"],
  ["U", "undo"],
];

function Ladder({ rungs, challenge, onPick }) {
  return html`
    <${Card} title="Ladder">
      <ol class="rungs">
        ${rungs.map((rung, index) => {
          const solved = savedGame(rung)?.solved;
          const size = Number(rung.from) + index;
          return html`
            <li>
              <button type="button" class=${classes("button", solved && "solved")}
                aria-label="${size} pieces${solved ? ", solved" : ""}"
                  aria-current=${rung.puzzle === challenge.puzzle ? "step" : undefined} onClick=${() => onPick(rung)}>
                ${size}${solved && html`<${Icon} name="check" />`}
              </button>
            </li>`;
        })}
      </ol>
    <//>`;
}

function Game({ challenge, source, tiling, onPick, onNew }) {
  const [game, setGame] = useState(() => savedGame(challenge)?.game ?? newGame(tiling));
  const advice = useAdvice(source, game);
  const rungs = rungsOf(challenge);
  const next = rungs[rungs.findIndex((rung) => rung.puzzle === challenge.puzzle) + 1];
  function change(changed) {
    saveGame(challenge, changed, isFinished(changed, tiling));
    setGame(changed);
  }
  return html`
    <div class="columns">
      <div>
        <${GameTable} tiling=${tiling} game=${game} onChange=${change} advice=${advice.shown}>
          ${
            isFinished(game, tiling) &&
            html`
            <${Notice} tone="good" title=${rungs.length > 0 && !next ? "Solved, and that is the top of the ladder!" : "Solved!"}>
              <${Button} kind="primary" onClick=${next ? () => onPick(next) : onNew}>
                ${next ? "Next challenge" : "Play another"}<//>
            <//>`
          }
        <//>
      </div>
      <aside>
        <${AdviceCard} advice=${advice} tiling=${tiling} game=${game} onChange=${change} />
        ${rungs.length > 0 && html`<${Ladder} rungs=${rungs} challenge=${challenge} onPick=${onPick} />`}
        <${Card} title="Keys" kind="keyboard-only">
          <dl class="keys">${KEYS.map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>
        <//>
      </aside>
    </div>`;
}

function goalOf(tiling) {
  if (!tiling.labels) return `Fill the 5 × ${tiling.pieces.length} board with these pieces.`;
  const date = tiling.labels.filter(({ cell }) => !tiling.cells.some((other) => String(other) === String(cell)));
  return `Cover everything but ${date.map(({ text }) => text).join(" ")}.`;
}

export function PlayView({ place: { parameters }, go }) {
  const [picking, setPicking] = useState(false);
  const [error, setError] = useState(null);
  const challenge = isPlayable(parameters) ? parameters : null;
  const isCalendar = challenge?.puzzle.startsWith("calendar");
  const source = useMemo(
    () => challenge && { builtIn: challenge.puzzle, bookletRules: challenge.rules === "booklet" },
    [challenge],
  );
  const opened = useAnswer("open", source);
  const tiling = opened.last("problem")?.tiling;

  function pick(chosen, replace = false) {
    setPicking(false);
    setError(null);
    go({ parameters: chosen }, { replace });
  }

  function resumeKatamino(replace) {
    const last = stored("katamino", null);
    if (isPlayable(last)) pick(last, replace);
    else drawLadder(...FIRST_LADDER).then((rung) => location.hash.startsWith("#play") && pick(rung, replace), setError);
  }

  useLayoutEffect(() => {
    if (!challenge) {
      if (stored("calendar", false)) pick({ puzzle: today() }, true);
      else resumeKatamino(true);
    } else if (tiling) {
      store("calendar", isCalendar);
      if (!isCalendar) store("katamino", challenge);
    }
  }, [challenge, tiling]);

  const failure = error ?? opened.error;
  return html`
    <${PageHeading} title=${isCalendar ? "Calendar puzzle" : "KATAMINO"} subtitle=${tiling && goalOf(tiling)}>
      <${Button} kind="primary" icon="puzzles" onClick=${() => setPicking(true)}>New game<//>
      ${isCalendar && html`<${Button} onClick=${() => resumeKatamino(false)}>KATAMINO<//>`}
      ${challenge?.puzzle !== today() && html`<${Button} onClick=${() => pick({ puzzle: today() })}>Today's calendar<//>`}
    <//>
    ${failure && html`<${Failure} error=${failure} onRetry=${challenge ? opened.retry : () => resumeKatamino(true)} />`}
    ${!failure && !tiling && html`<${Busy}>Setting out the pieces…<//>`}
    ${
      tiling &&
      html`<${Game} key=${source} ...${{ challenge, source, tiling }} onPick=${pick}
      onNew=${() => setPicking(true)} />`
    }
    ${picking && html`<${ChallengePicker} onPick=${pick} onClose=${() => setPicking(false)} />`}`;
}
