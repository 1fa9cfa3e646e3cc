// Each back end's answer as it arrives, the verdict, and the witnesses of a disagreement.

import { Rink } from "../curling/rink.js";
import { RouteArrows } from "../curling/route-replay.js";
import { CoverPicture } from "../picture/cover-picture.js";
import { TilingPicture } from "../picture/tiling-picture.js";
import { Failure, Notice } from "../shell/controls.js";
import { classes, html } from "../shell/html.js";
import { counted, duration, grouped, listed } from "../shell/words.js";

const ENDINGS = {
  timeout: "out of time",
  hang: "did not stop",
  memory: "out of memory",
  crash: "crashed",
  unreadable: "unreadable",
  unsupported: "cannot do this",
  interrupted: "stopped",
};

function answerOf({ answers: [answer = {}] = [] }) {
  if (answer.throws !== undefined)
    return answer.throws < 0 ? "no route" : `${counted(answer.throws, "throw")}, ${counted(answer.count, "route")}`;
  if (answer.throwsAtLeast !== undefined) return `≥ ${counted(answer.throwsAtLeast, "throw")}`;
  if (answer.count !== undefined) return grouped(answer.count);
  return answer.countAtLeast === undefined ? "–" : `≥ ${grouped(answer.countAtLeast)}`;
}

function Row({ entrant, slowest, wrong }) {
  const remark = wrong ? "wrong" : (ENDINGS[entrant.status] ?? (entrant.calledIn && "called in to decide"));
  return html`
    <tr>
      <th scope="row">${entrant.backend} ${
        remark &&
        html`<span class=${classes("badge", wrong && "bad")}
        title=${entrant.detail}>${remark}</span>`
      }</th>
      <td class="number">${answerOf(entrant)}</td>
      <td class="number">${entrant.seconds === undefined ? "–" : duration(entrant.seconds)}</td>
      <td class="bar"><span style=${{ width: `${(100 * (entrant.seconds ?? 0)) / slowest}%` }}></span></td>
    </tr>`;
}

function Verdict({ verdict: { verdict, finished, wrong }, entrants }) {
  const others = entrants.filter((entrant) => entrant.status !== "finished");
  const [tone, title, text] = {
    agree: ["good", `${finished} back ends agree`, "Every solution that they listed passed the checker."],
    disagree: [
      "bad",
      "The back ends disagree",
      wrong.length > 0
        ? `${listed(wrong)} ${wrong.length === 1 ? "is" : "are"} wrong.`
        : "It is not known which is wrong.",
    ],
    failed: ["bad", "A back end failed", ""],
    inconclusive: ["warn", "No verdict", "Fewer than two back ends finished. Tick more, or give them longer."],
    interrupted: ["info", "No verdict", "The comparison was stopped, or reached the server's time limit."],
  }[verdict];
  return html`
    <${Notice} tone=${tone} title=${title}>
      <p>${text}</p>
      ${others.map(({ backend, status, detail }) => html`<p>${backend}: ${detail ?? ENDINGS[status]}.</p>`)}
    <//>`;
}

function Witness({ problem, solution }) {
  if (problem.tiling)
    return html`<${TilingPicture} tiling=${problem.tiling} placements=${solution.placements} doubtful />`;
  if (problem.cover) return html`<${CoverPicture} solution=${solution} />`;
  return html`<${Rink} board=${problem.curling} route=${solution.route} /><${RouteArrows} route=${solution.route} />`;
}

/** `backends` are those that were asked, in the order in which they run. */
export function Results({ problem, backends, answer }) {
  const entrants = answer.all("entrant");
  const verdict = answer.last("verdict");
  const slowest = Math.max(0.001, ...entrants.map((entrant) => entrant.seconds ?? 0));
  const waiting = backends.filter((name) => !entrants.some((entrant) => entrant.backend === name));
  const findings = answer.records.flatMap((record, index) =>
    record.type === "finding" ? [[record, answer.records[index + 1]]] : [],
  );
  const state = (index) =>
    answer.busy ? (index === 0 ? html`<span class="spinner"></span> running` : "waiting") : "not run";
  return html`
    <table class="results">
      <thead><tr><th>Back end</th><th class="number">${problem.curling ? "Answer" : "Solutions"}</th><th class="number">
        Time</th><td class="bar"></td></tr></thead>
      <tbody>
        ${entrants.map(
          (entrant) => html`<${Row} entrant=${entrant} slowest=${slowest}
          wrong=${verdict?.wrong.includes(entrant.backend)} />`,
        )}
        ${waiting.map(
          (name, index) => html`<tr class="muted"><th scope="row">${name}</th><td class="number"
          colspan="2">${state(index)}</td><td class="bar"></td></tr>`,
        )}
      </tbody>
    </table>
    ${answer.error && html`<${Failure} error=${answer.error} title="These cannot be compared" onRetry=${answer.retry} />`}
    ${answer.stopped && html`<${Notice} title="No verdict"><p>The comparison was stopped.</p><//>`}
    ${verdict && html`<${Verdict} verdict=${verdict} entrants=${entrants} />`}
    ${findings.map(
      ([finding, next]) => html`
        <figure class="witness">
          <figcaption>${finding.message}${next?.type === "solution" ? ":" : "."}</figcaption>
          ${next?.type === "solution" && html`<${Witness} problem=${problem} solution=${next} />`}
        </figure>`,
    )}`;
}
