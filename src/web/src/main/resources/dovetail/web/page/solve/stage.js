// The large card of the Solve view: the solution, or why there is none to show.

import { RouteReplay } from "../curling/route-replay.js";
import { CoverPicture } from "../picture/cover-picture.js";
import { isDrawable, TilingPicture } from "../picture/tiling-picture.js";
import { Busy, Button, Card, Failure, Notice, Pager, Tick } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { counted, grouped, STOPS, sentence } from "../shell/words.js";
import { FileOptions } from "./file-options.js";
import { SolidSolution } from "./solid-solution.js";

/** Longer totals do not fit between the pager's buttons. */
const LARGEST_TOTAL = 10n ** 12n;

function whyImpossible({ first, problem }, disassemble) {
  // What follows a semicolon is advice for files and the command line.
  const reason = first.last("impossible")?.reason.split("; ")[0];
  const assemblies = first.last("summary").counters?.assemblies;
  if (reason) return sentence(reason);
  if (problem.curling) return `No route reaches the goal within ${counted(problem.curling.maxThrows, "throw")}.`;
  if (disassemble && assemblies > 0) return "The pieces fit, but none of their assemblies comes apart.";
  return problem.tiling
    ? "The areas match and every piece fits somewhere, but a complete search found that every arrangement fails."
    : "A complete search found that every choice of options fails.";
}

function Unsolved({ search, disassemble }) {
  const { first, problem } = search;
  if (first.busy) return html`<${Busy} onStop=${!problem && first.stop}>Looking for a solution…<//>`;
  if (search.impossible) {
    const weights = Object.entries(first.last("weights")?.pieces ?? {}).map((entry) => entry.join(": "));
    return html`
      <${Notice} tone="warn" title="This puzzle has no solution">
        <p>${whyImpossible(search, disassemble)}</p>
        ${weights.length > 0 && html`<p>The pieces' weights are ${weights.join(", ")}.</p>`}
      <//>`;
  }
  return html`
    <${Notice} title=${problem ? "No solution was found yet" : "Stopped"}>
      <p>${STOPS[first.last("summary")?.reason ?? "interrupt"]} The puzzle may still have one.</p>
      <${Button} onClick=${first.retry}>Search again<//>
    <//>`;
}

function Picture({ search, onSkipLocked }) {
  const { source, problem, solution } = search;
  const { tiling, curling } = problem;
  if (curling) return html`<${RouteReplay} key=${solution} board=${curling} route=${solution?.route ?? ""} />`;
  if (tiling?.solid && solution && isDrawable(tiling))
    return html`<${SolidSolution} ...${{ source, tiling, solution, onSkipLocked }} />`;
  if (tiling)
    return html`<div class="picture"><${TilingPicture} tiling=${tiling} placements=${solution?.placements ?? tiling.placed}
      weights=${search.first.last("weights")?.cells} /></div>`;
  return solution && html`<div class="picture"><${CoverPicture} solution=${solution} /></div>`;
}

function Steps({ search, options, onOptions }) {
  const { total, more, problem } = search;
  const stop = more.last("summary")?.reason;
  return html`
    <footer>
      <${Pager} noun="solution" onPrevious=${search.previous} onNext=${search.next}>
        ${search.waiting && html`<span class="spinner"></span>`}
        ${problem.curling ? "Route" : "Solution"} ${grouped(search.number)}
        ${total.exact && total.value < LARGEST_TOTAL && ` of ${grouped(total.value)}`}
      <//>
      <div class="row">
        ${
          problem.tiling &&
          html`
          <${Tick} checked=${options.distinct} onChange=${(distinct) => onOptions({ ...options, distinct })}>
            Distinct only<//>`
        }
        ${
          problem.tiling?.solid &&
          html`
          <${Tick} checked=${options.disassemble} onChange=${(disassemble) => onOptions({ ...options, disassemble })}>
            Must come apart<//>`
        }
      </div>
    </footer>
    ${more.error && html`<${Failure} error=${more.error} onRetry=${more.retry} />`}
    ${stop && html`<${Notice} title="No more solutions were found"><p>${STOPS[stop]}</p><//>`}`;
}

export function Stage({ search, options, onOptions, onSource }) {
  const { first, problem, solution, source } = search;
  return html`
    <${Card} kind="stage">
      ${
        first.error &&
        html`
        <${Failure} error=${first.error} title=${source.tiling && "This is not a puzzle yet"} onRetry=${first.retry}>
          ${first.error.cause === "input" && html`<${FileOptions} source=${source} onSource=${onSource} />`}
        <//>`
      }
      ${!first.error && !solution && html`<${Unsolved} search=${search} disassemble=${options.disassemble} />`}
      ${problem && html`<${Picture} search=${search} onSkipLocked=${() => onOptions({ ...options, disassemble: true })} />`}
      ${solution && html`<${Steps} search=${search} options=${options} onOptions=${onOptions} />`}
      ${
        !solution &&
        options.disassemble &&
        !first.busy &&
        html`
        <${Button} onClick=${() => onOptions({ ...options, disassemble: false })}>Show locked assemblies too<//>`
      }
    <//>`;
}
