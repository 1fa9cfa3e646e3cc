import { useRef, useState } from "preact/hooks";
import { centreOf, pointerIn, UNIT } from "../geometry/lattice.js";
import { Button, Card, Notice } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { useKeys } from "../shell/keys.js";
import { counted } from "../shell/words.js";
import { Rink } from "./rink.js";
import { DIRECTIONS, replay } from "./rules.js";

function Outcome({ state, thrown, fewest }) {
  if (state === "out")
    return html`<${Notice} tone="warn" title="The stone has left the ice"><p>Only a block or the goal stops it.</p><//>`;
  if (state === "spent") return html`<${Notice} tone="warn" title="No throws are left" />`;
  return html`
    <${Notice} tone="good" title="Goal in ${counted(thrown, "throw")}!">
      ${fewest > 0 && html`<p>${thrown === fewest ? "No route is shorter." : `It can be done in ${fewest}.`}</p>`}
    <//>`;
}

/** The board to play on. The stone goes the way of a swipe, or towards a tap. */
export function Throwing({ board, throws: { route, set }, fewest }) {
  const [blocked, setBlocked] = useState(null);
  const pressed = useRef(null);
  const { stone, state } = replay(board, route);

  function attempt(letter) {
    const isBlocked = replay(board, route + letter).state === "blocked";
    setBlocked(isBlocked ? route : null);
    set(isBlocked ? route : route + letter);
  }

  function release(event) {
    if (!pressed.current || state !== "open") return;
    const to = pointerIn(event.currentTarget, event);
    const way = (from) => to.map((value, axis) => value - from[axis]);
    const [x, y] =
      Math.hypot(...way(pressed.current)) > UNIT / 2 ? way(pressed.current) : way(centreOf("square", stone));
    pressed.current = null;
    if (Math.hypot(x, y) > UNIT / 2) attempt(Math.abs(x) > Math.abs(y) ? "LR"[Number(x > 0)] : "UD"[Number(y > 0)]);
  }

  function press(event) {
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed.current = pointerIn(event.currentTarget, event);
  }

  const thrower = (letter) => state === "open" && (() => attempt(letter));
  const undo = route !== "" && (() => set(route.slice(0, -1)));
  useKeys({
    ArrowUp: thrower("U"),
    ArrowDown: thrower("D"),
    ArrowLeft: thrower("L"),
    ArrowRight: thrower("R"),
    u: undo,
    "Ctrl+z": undo,
  });
  const status =
    route === ""
      ? "Swipe, tap beside the stone, or use the arrow keys."
      : `${route.length} of ${counted(board.maxThrows, "throw")} used.`;
  return html`
    <${Card} kind="table playing">
      <${Rink} key=${board.rows.join()} board=${board} route=${route} onPointerDown=${press} onPointerUp=${release} />
      <div class="row spread">
        <div class="row fill">
          ${Object.entries(DIRECTIONS).map(
            ([letter, way]) => html`<${Button} icon=${way} label="Throw ${way}"
            off=${state !== "open"} onClick=${thrower(letter)} />`,
          )}
        </div>
        <div class="row fill">
          <${Button} icon="undo" off=${!undo} onClick=${undo}>Undo<//>
          <${Button} icon="restart" off=${!undo} onClick=${() => set("")}>Restart<//>
        </div>
      </div>
      ${
        state === "open"
          ? html`<p class="status" role="status">${blocked === route ? "The stone cannot be thrown into a block next to it." : status}</p>`
          : html`<${Outcome} state=${state} thrown=${route.length} fewest=${fewest} />`
      }
    <//>`;
}
