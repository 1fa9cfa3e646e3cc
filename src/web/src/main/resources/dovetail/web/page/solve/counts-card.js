import { Button, Card, Failure } from "../shell/controls.js";
import { classes, html } from "../shell/html.js";
import { grouped, STOPS } from "../shell/words.js";

const NAMES = { all: "In all", distinct: "Distinct" };
const LONG = 10n ** 8n;

function Count({ name, count, busy }) {
  const unknown = !count.exact && count.value === 0n;
  return html`
    <div class=${classes("count", name, count.value >= LONG && "long")}>
      <dt>${NAMES[name]}</dt>
      <dd>${unknown ? "?" : grouped(count.value)}</dd>
      <dd class="state">${count.exact ? "exactly" : unknown ? "not known yet" : busy ? "so far" : "at least"}</dd>
    </div>`;
}

/** The number of solutions, as it grows. */
export function CountsCard({ search }) {
  const { counting, first, busy, problem } = search;
  const counts = Object.values(search.counts);
  const reason = counts.find((count) => count.reason)?.reason ?? (counting.stopped && "interrupt");
  const fraction = Math.min(...counts.map((count) => count.fraction));
  const action = busy
    ? html`<${Button} kind="small" icon="stop" onClick=${search.stop}>Stop<//>`
    : reason && html`<${Button} kind="small" icon="restart" onClick=${counting.retry}>Count again<//>`;
  return html`
    <${Card} title=${problem?.curling ? "Shortest routes" : "Solutions"} action=${action}>
      <dl class="counts" aria-busy=${counting.busy}>
        ${Object.entries(search.counts).map(([name, count]) => html`<${Count} name=${name} count=${count} busy=${busy} />`)}
      </dl>
      ${
        (counting.busy || first.busy) &&
        html`<progress aria-label="Counting"
        value=${Math.max(0.02, fraction)}></progress>`
      }
      ${counting.error && html`<${Failure} error=${counting.error} onRetry=${counting.retry} />`}
      ${reason && !busy && html`<p class="muted">${STOPS[reason]}</p>`}
      ${
        search.counts.distinct &&
        html`
        <p class="muted">Distinct: ${problem.tiling.rotationsOnly ? "turned copies" : "turns and mirrors"} count once.</p>`
      }
    <//>`;
}
