import { useState } from "preact/hooks";
import { missingFrom } from "../draw/draft.js";
import { useAnswer } from "../shell/api.js";
import { Busy, Button, Card, Choice, Failure, Notice, PageHeading, Tick } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { capitalised } from "../shell/words.js";
import { summaryOf } from "../solve/about-puzzle.js";
import { titleOf } from "../solve/gallery.js";
import { PuzzlePicker } from "../solve/puzzle-picker.js";
import { CommandCard } from "./command-card.js";
import { Results } from "./results.js";

const INVITATION =
  "Tick some back ends, and press Run. Each solves the puzzle in its own way, and their solutions are checked and compared.";
const TIMES = { 2: "2 s", 10: "10 s", 30: "30 s" };

/** These take a while even to load, so they are ticked only on request. */
const SLOW = ["choco", "cpsat"];

/** The references are slow too, but they decide a dispute, and are called in for that whether ticked or not. */
const isUsual = (backend, problem) => !SLOW.includes(backend.name) && (!backend.reference || problem.curling);

function Comparison({ source, problem, available }) {
  const usable = available.filter((backend) => !backend.refusal);
  const [settings, setSettings] = useState({
    backends: usable.filter((backend) => isUsual(backend, problem)).map((backend) => backend.name),
    distinct: false,
    seconds: 10,
  });
  const [request, setRequest] = useState(null);
  const answer = useAnswer("compare", request, "main");
  const change = (changes) => setSettings({ ...settings, ...changes });
  const tick = (name, ticked) =>
    change({
      backends: usable
        .map((backend) => backend.name)
        .filter((each) => (each === name ? ticked : settings.backends.includes(each))),
    });
  const action = answer.busy
    ? html`<${Button} icon="stop" onClick=${answer.stop}>Stop<//>`
    : html`<${Button} kind="primary" icon="play" off=${settings.backends.length === 0}
      onClick=${() => setRequest({ ...source, ...settings })}>Run<//>`;
  return html`
    <div class="columns reversed">
      <aside>
        <${Card} title="Back ends">
          <div class="backends">
            ${usable.map(
              ({ name, description, reference }) => html`
                <${Tick} checked=${settings.backends.includes(name)} onChange=${(ticked) => tick(name, ticked)}>
                  <strong>${name}</strong> ${reference && html`<span class="badge">reference</span>`}<small>
                    ${capitalised(description)}</small>
                <//>`,
            )}
          </div>
          <div class="row spread">
            <span class="muted">Time for each</span>
            <${Choice} label="Time for each" options=${TIMES} value=${settings.seconds}
              onChange=${(seconds) => change({ seconds: Number(seconds) })} />
          </div>
          ${
            problem.tiling &&
            html`<${Tick} checked=${settings.distinct} onChange=${(distinct) => change({ distinct })}>
            Count distinct solutions<//>`
          }
        <//>
      </aside>
      <div>
        <${Card} title="Answers" action=${action}>
          ${
            request
              ? html`<${Results} problem=${problem} backends=${request.backends} answer=${answer} />`
              : html`<p class="empty">${INVITATION}</p>`
          }
          ${request && html`<p class="muted">Each runs in a new process, whose start is not part of its time.</p>`}
        <//>
        <${CommandCard} source=${source} problem=${problem} settings=${settings} />
      </div>
    </div>`;
}

export function CompareView({ place: { source }, go }) {
  const [picking, setPicking] = useState(false);
  const missing = source.tiling && missingFrom(source.tiling);
  const opened = useAnswer("open", missing ? null : source, "main");
  const problem = opened.last("problem");
  function pick(chosen) {
    setPicking(false);
    go({ source: chosen });
  }
  return html`
    <${PageHeading} title=${titleOf(source)} subtitle=${problem && summaryOf(problem)}>
      <${Button} icon="puzzles" onClick=${() => setPicking(true)}>Puzzles<//>
    <//>
    ${
      missing &&
      html`<${Notice} title="Nothing to compare yet"><p><a href="#draw">
      Finish drawing the puzzle</a>, or choose another.</p><//>`
    }
    ${opened.busy && html`<${Busy}>Reading the puzzle…<//>`}
    ${opened.error && html`<${Failure} error=${opened.error} onRetry=${opened.retry} />`}
    ${
      problem &&
      !opened.busy &&
      !opened.error &&
      html`<${Comparison} key=${source} source=${source} problem=${problem}
      available=${opened.all("backend")} />`
    }
    ${picking && html`<${PuzzlePicker} onPick=${pick} onClose=${() => setPicking(false)} />`}`;
}
