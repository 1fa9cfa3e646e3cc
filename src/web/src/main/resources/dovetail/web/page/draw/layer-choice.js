import { range } from "../geometry/lattice.js";
import { Button, Choice } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { MOST_LAYERS } from "./draft.js";

/** Chooses the layer of a solid to draw on: one of those in use, or the next. */
export function LayerChoice({ layers, layer, onLayer, children }) {
  const shown = Math.max(layers, layer + 1);
  const options = Object.fromEntries(range(shown).map((each) => [each, each + 1]));
  return html`
    <div class="row">
      <span class="muted">Layer</span>
      <${Choice} label="Layer" options=${options} value=${layer} onChange=${(chosen) => onLayer(Number(chosen))} />
      <${Button} icon="plus" label="Add a layer" off=${shown > layers || shown >= MOST_LAYERS}
        onClick=${() => onLayer(shown)} />
      ${children}
    </div>`;
}
