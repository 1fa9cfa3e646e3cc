// A solid that can be turned by dragging or with the arrow keys.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../shell/html.js";
import { ARROWS } from "../shell/keys.js";

const MOVE_MILLIS = 500;
const RADIANS_A_PIXEL = 0.01;
const RADIANS_A_KEY = 0.2;

const between = (from, to, part) =>
  to.map((pose, piece) => pose.map((value, axis) => from[piece][axis] * (1 - part) + value * part));

/** `poses` and `spread` are as for `SolidScene.arrange`; a change of the poses is animated. */
export function SolidPicture({ placements, looks, poses, spread, onUnavailable }) {
  const canvas = useRef();
  const pointer = useRef(null);
  const shown = useRef(poses);
  const [scene, setScene] = useState(null);

  useEffect(() => {
    // The library is large, so it is loaded only for a solid.
    const loading = import("./solid-scene.js").then(
      ({ SolidScene }) => canvas.current && new SolidScene(canvas.current),
    );
    loading.then(setScene, onUnavailable);
    return () =>
      loading.then(
        (made) => made?.dispose(),
        () => {},
      );
  }, []);

  useLayoutEffect(() => {
    scene?.show(placements, looks);
    shown.current = poses;
  }, [scene, placements]);

  useLayoutEffect(() => {
    const from = shown.current;
    const began = performance.now();
    const still = String(from) === String(poses) || matchMedia("(prefers-reduced-motion: reduce)").matches;
    let frame;
    function advance() {
      const part = still ? 1 : Math.min(1, (performance.now() - began) / MOVE_MILLIS);
      shown.current = between(from, poses, part * part * (3 - 2 * part));
      scene?.arrange(shown.current, spread);
      if (part < 1) frame = requestAnimationFrame(advance);
    }
    advance();
    return () => cancelAnimationFrame(frame);
  }, [scene, placements, poses, spread]);

  function drag(event) {
    if (!canvas.current.hasPointerCapture(event.pointerId)) return;
    const { clientX, clientY } = pointer.current;
    scene?.turn((event.clientX - clientX) * RADIANS_A_PIXEL, (event.clientY - clientY) * RADIANS_A_PIXEL);
    pointer.current = event;
  }

  function grab(event) {
    canvas.current.setPointerCapture(event.pointerId);
    pointer.current = event;
  }

  function press(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [down, across] = ARROWS[event.key];
    scene?.turn(across * RADIANS_A_KEY, down * RADIANS_A_KEY);
  }

  return html`
    <canvas class="solid" ref=${canvas} tabindex="0" role="img" aria-busy=${!scene}
      aria-label="The solution in space. Drag it or use the arrow keys to turn it."
      onPointerDown=${grab} onPointerMove=${drag} onKeyDown=${press}></canvas>`;
}
