// A solid's solution: in space or as layers, pulled apart, or taken apart move by move.

import { useEffect, useMemo, useState } from "preact/hooks";
import { placementStyles } from "../picture/piece-styles.js";
import { SolidPicture } from "../picture/solid-picture.js";
import { TilingPicture } from "../picture/tiling-picture.js";
import { useAnswer } from "../shell/api.js";
import { Busy, Button, Choice, Failure, Notice, Pager } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { counted, listed } from "../shell/words.js";

const STEPS = {
  forward: [-1, 0, 0],
  back: [1, 0, 0],
  up: [0, -1, 0],
  down: [0, 1, 0],
  left: [0, 0, -1],
  right: [0, 0, 1],
};
const WAYS = { forward: "to the front", back: "to the back" };
const MOST_PIECES_IN_SPACE = 1000;
const CLEARANCE = 1;
const PAUSE_MILLIS = 900;
const NO_MOVES = [];

/** Returns each piece's pose after some moves. One that is removed alone fades, as later ones may pass through it. */
function posesAfter(placements, moves) {
  const poses = placements.map(() => [0, 0, 0, 0]);
  for (const { pieces, direction, distance, separates } of moves) {
    for (const piece of pieces) {
      STEPS[direction].forEach((step, axis) => {
        poses[piece][axis] += step * (distance + (separates ? CLEARANCE : 0));
      });
      poses[piece][3] = separates && pieces.length === 1 ? 1 : 0;
    }
  }
  return poses;
}

function describe({ pieces, direction, distance, separates }, looks) {
  const names = listed(pieces.map((piece) => looks[piece].tag));
  const way = WAYS[direction] ?? direction;
  return separates ? `slide ${names} ${way}, and out` : `slide ${names} ${way} by ${distance}`;
}

function Moves({ moves, level, looks, step, onStep }) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(
      () => (step < moves.length ? onStep(step + 1) : setPlaying(false)),
      step === 0 ? PAUSE_MILLIS / 2 : PAUSE_MILLIS,
    );
    return () => clearTimeout(timer);
  }, [playing, step]);
  function play() {
    if (step === moves.length) onStep(0);
    setPlaying(!playing);
  }
  const to = (next) => () => {
    setPlaying(false);
    onStep(next);
  };
  return html`
    <div class="moves">
      <${Button} icon=${playing ? "stop" : "play"} onClick=${play}>${playing ? "Pause" : "Take apart"}<//>
      <${Pager} noun="move" onPrevious=${step > 0 && to(step - 1)} onNext=${step < moves.length && to(step + 1)}>
        ${step === 0 ? `Comes apart in ${counted(moves.length, "move")}, level ${level}` : `Move ${step} of ${moves.length}: ${describe(moves[step - 1], looks)}`}
      <//>
    </div>`;
}

export function SolidSolution({ source, tiling, solution, onSkipLocked }) {
  const { placements } = solution;
  const [view, setView] = useState("space");
  const [hasSpace, setHasSpace] = useState(true);
  const [spread, setSpread] = useState(0);
  const [taken, setTaken] = useState({});
  const tooMany = placements.length > MOST_PIECES_IN_SPACE;
  const inSpace = hasSpace && !tooMany;
  const request = useMemo(
    () => (solution.moves || placements.length < 2 || tooMany ? null : { ...source, placements }),
    [solution],
  );
  const answer = useAnswer("disassemble", request);
  const { moves = NO_MOVES, level } = answer.last("solution") ?? solution;
  const step = taken.solution === solution ? taken.step : 0;
  const looks = useMemo(() => placementStyles(tiling, placements), [placements]);
  const poses = useMemo(() => posesAfter(placements, moves.slice(0, step)), [placements, moves, step]);

  function takeStep(next) {
    setTaken({ solution, step: next });
    setSpread(0);
    setView("space");
  }

  function pull(event) {
    setSpread(event.target.valueAsNumber);
    setTaken({});
    setView("space");
  }

  return html`
    <div class="picture">
      ${
        inSpace && view === "space"
          ? html`<${SolidPicture} ...${{ placements, looks, poses, spread }} onUnavailable=${() => setHasSpace(false)} />`
          : html`<${TilingPicture} tiling=${tiling} placements=${placements} />`
      }
    </div>
    ${
      inSpace &&
      html`
      <div class="row spread">
        <${Choice} label="View" options=${{ space: "3D", layers: "Layers" }} value=${view} onChange=${setView} />
        <label class="slider">Pull apart <input type="range" min="0" max="3" step="0.05" value=${spread}
          onInput=${pull} /></label>
      </div>`
    }
    <div class="disassembly">
      ${answer.busy && html`<${Busy} onStop=${answer.stop}>Finding out whether it comes apart…<//>`}
      ${
        answer.error &&
        html`<${Failure} error=${answer.error} title="It cannot be taken apart here"
        onRetry=${answer.retry} />`
      }
      ${
        answer.last("locked") &&
        html`
        <${Notice} tone="warn" title="These pieces are locked">
          <p>No sliding takes this assembly apart, so real pieces could not be put together like this.</p>
          <${Button} onClick=${onSkipLocked}>Show only those that come apart<//>
        <//>`
      }
      ${
        !answer.busy &&
        moves.length > 0 &&
        html`<${Moves} key=${solution} ...${{ moves, level, looks, step }}
        onStep=${takeStep} />`
      }
    </div>`;
}
