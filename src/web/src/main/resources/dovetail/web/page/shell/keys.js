import { useLayoutEffect } from "preact/hooks";

/** The step in rows and columns of each arrow key. */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Listens for keys anywhere on the page, except where they already mean something. `actions` has a function, or a falsy
 * value, for a key such as "ArrowLeft", "r" or "Ctrl+z".
 */
export function useKeys(actions) {
  useLayoutEffect(() => {
    function press(event) {
      const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const action = actions[(event.ctrlKey || event.metaKey ? "Ctrl+" : "") + name];
      const taken = `input:not([type=checkbox]), textarea, select, dialog${name === "Enter" ? ", button, a, summary" : ""}`;
      if (action && !event.defaultPrevented && !event.altKey && !event.target.closest(taken)) {
        event.preventDefault();
        action();
      }
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
