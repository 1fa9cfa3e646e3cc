import { useEffect, useState } from "preact/hooks";
import { Button } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { counted } from "../shell/words.js";
import { Rink, slideMillis } from "./rink.js";
import { DIRECTIONS, replay } from "./rules.js";

const PAUSE_MILLIS = 350;
const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };

export const RouteArrows = ({ route }) => html`
  <ol class="route">${Array.from(
    route,
    (letter) => html`<li aria-label=${DIRECTIONS[letter]}>
    ${ARROWS[letter]}</li>`,
  )}</ol>`;

/** Returns the `route` thrown so far; `set`, which shows another at once; and `play`, which shows one throw by throw. */
export function useThrows(board, initial = "") {
  const [{ route, whole }, setThrows] = useState({ route: initial, whole: initial });
  useEffect(() => {
    if (route === whole) return;
    const pause = slideMillis(replay(board, route).slides.at(-1)) + PAUSE_MILLIS;
    const timer = setTimeout(() => setThrows({ route: whole.slice(0, route.length + 1), whole }), pause);
    return () => clearTimeout(timer);
  }, [route, whole]);
  return {
    route,
    playing: route !== whole,
    set: (thrown) => setThrows({ route: thrown, whole: thrown }),
    play: (thrown) => setThrows({ route: "", whole: thrown }),
  };
}

/** A route as it ends, with a button that plays it from the start. */
export function RouteReplay({ board, route }) {
  const throws = useThrows(board, route);
  return html`
    <div class="picture"><${Rink} board=${board} route=${throws.route} /></div>
    ${
      route &&
      html`
      <div class="row spread">
        <div class="row"><strong>${counted(route.length, "throw")}</strong><${RouteArrows} route=${route} /></div>
        <${Button} icon="play" onClick=${() => throws.play(route)}>Replay<//>
      </div>`
    }`;
}
