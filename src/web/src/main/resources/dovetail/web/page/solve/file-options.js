import { useCatalog } from "../shell/api.js";
import { NumberField } from "../shell/controls.js";
import { html } from "../shell/html.js";

const MOST_PROBLEMS = 9999;

function Options({ source, onSource }) {
  const kinds = useCatalog()?.kinds ?? [];
  return html`
    <div class="row">
      <label class="field">
        <span>Read it as</span>
        <select value=${source.kind ?? ""} onChange=${(event) => onSource({ ...source, kind: event.target.value || undefined })}>
          <option value="">whatever it looks like</option>
          ${kinds.map((kind) => html`<option>${kind}</option>`)}
        </select>
      </label>
      ${
        /\.xmpuzzle$/i.test(source.name) &&
        html`
        <${NumberField} label="Problem" value=${source.problem ?? 1} least=${1} most=${MOST_PROBLEMS}
          onChange=${(problem) => onSource({ ...source, problem })} />`
      }
    </div>`;
}

/** What the command line's --kind and --problem say, for a source that is a file. */
export const FileOptions = ({ source, onSource }) =>
  (source.text ?? source.base64) !== undefined && html`<${Options} source=${source} onSource=${onSource} />`;
