import { useState } from "preact/hooks";
import { BLANK, isEditable, missingFrom, toDraft, toTiling } from "../draw/draft.js";
import { Editor } from "../draw/editor.js";
import { Button, Card, Failure, Notice, OpenButton, PageHeading } from "../shell/controls.js";
import { sourceOf } from "../shell/files.js";
import { html } from "../shell/html.js";
import { useKeys } from "../shell/keys.js";
import { PiecesCard, ReadingCard, SaveCard, summaryOf } from "./about-puzzle.js";
import { CountsCard } from "./counts-card.js";
import { titleOf } from "./gallery.js";
import { PuzzlePicker } from "./puzzle-picker.js";
import { Stage } from "./stage.js";
import { useSearch } from "./use-search.js";

const optionsFor = (source) => ({ distinct: false, disassemble: Boolean(source.disassemble) });

/** Shows a puzzle's solutions, beside the editor if the view is "draw". */
export function SolveView({ place: { view, source }, go }) {
  const [picking, setPicking] = useState(false);
  const [refusal, setRefusal] = useState(null);
  const [options, setOptions] = useState(optionsFor(source));
  const missing = source.tiling && missingFrom(source.tiling);
  const search = useSearch(missing ? null : source, options);
  const { shown } = search;
  const { problem } = shown;
  const tiling = source.tiling ?? search.problem?.tiling;
  const drawing = view === "draw" && tiling !== undefined && isEditable(tiling);
  useKeys({ ArrowLeft: search.previous, ArrowRight: search.next });

  function open(chosen, next = "solve") {
    setPicking(false);
    setRefusal(null);
    setOptions(optionsFor(chosen));
    go({ view: next, source: chosen });
  }

  function drop(event) {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) sourceOf(file).then(open, setRefusal);
  }

  function change(draft) {
    if (!draft.solid) setOptions({ ...options, disassemble: false });
    go({ source: { tiling: toTiling(draft) } }, { replace: Boolean(source.tiling) });
  }

  const edit = () => (tiling && isEditable(tiling) ? go({ view: "draw" }) : open({ tiling: BLANK }, "draw"));
  const play = () =>
    go({ view: "curling", parameters: { board: problem.curling.rows.join("/"), throws: problem.curling.maxThrows } });
  const stage = missing
    ? html`<${Card} kind="stage"><${Notice} title="Nothing to solve yet"><p>${missing}</p><//><//>`
    : html`<${Stage} search=${shown} options=${options} onOptions=${setOptions} onSource=${open} />`;
  const counts = problem && html`<${CountsCard} search=${shown} />`;
  const keep = problem && html`<${SaveCard} search=${shown} />`;

  if (drawing) {
    return html`
      <${PageHeading} title="Draw a puzzle" subtitle="It is solved again after every change.">
        <${Button} kind="primary" icon="check" onClick=${() => go({ view: "solve" })}>Done<//>
      <//>
      <div class="columns even">
        <div><${Editor} initial=${() => toDraft(tiling)} onChange=${change} /></div>
        <aside class="preview">${stage}${counts}${keep}</aside>
      </div>`;
  }
  return html`
    <div onDragOver=${(event) => event.preventDefault()} onDrop=${drop}>
      <${PageHeading} title=${titleOf(source)} subtitle=${problem && summaryOf(problem)}>
        <${Button} kind="primary" icon="puzzles" onClick=${() => setPicking(true)}>Puzzles<//>
        <${OpenButton} onOpen=${open} onError=${setRefusal} />
        ${
          problem?.curling
            ? html`<${Button} icon="play" onClick=${play}>Play it<//>`
            : html`<${Button} icon="draw"
          onClick=${edit}>Draw<//>`
        }
      <//>
      <div class="columns">
        <div>${refusal && html`<${Failure} error=${refusal} />`}${stage}</div>
        <aside>
          ${counts}
          ${problem && html`<${ReadingCard} source=${source} problem=${problem} onSource=${open} />`}
          ${
            problem?.tiling &&
            html`<${PiecesCard} tiling=${problem.tiling}
            onEdit=${isEditable(problem.tiling) && edit} />`
          }
          ${keep}
        </aside>
      </div>
      ${picking && html`<${PuzzlePicker} onPick=${open} onClose=${() => setPicking(false)} />`}
    </div>`;
}
