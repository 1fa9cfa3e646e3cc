import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../shell/api.js";
import { Busy, Button, Card, Failure, Notice, NumberField, PageHeading, Pager } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { store, stored } from "../shell/storage.js";
import { counted, STOPS } from "../shell/words.js";
import { boardIn, PasteDialog } from "./paste-dialog.js";
import { isDrawable } from "./rink.js";
import { RinkEditor } from "./rink-editor.js";
import { RouteArrows, useThrows } from "./route-replay.js";
import { isBoard, textOf } from "./rules.js";
import { Throwing } from "./throwing.js";

const FIRST_BOARD = { board: "0100010010/0200100100/1000000001/0010010300/0100100010/0001001001", throws: "10" };
const MOST_THROWS = 1000;

function boardOf(parameters) {
  const rows = parameters.board.split("/");
  const throws = parameters.throws ?? FIRST_BOARD.throws;
  if (!isBoard(rows) || !/^\d+$/.test(throws)) throw new Error("the address holds no board");
  return { rows, maxThrows: Math.min(Number(throws), MOST_THROWS) };
}

function ShortestRoute({ board, answer, replayed, onReplay }) {
  const route = answer.last("solution")?.route;
  const summary = answer.last("summary");
  if (answer.error) return html`<${Failure} error=${answer.error} onRetry=${answer.retry} />`;
  if (answer.busy) return html`<${Busy} onStop=${answer.stop}>Searching…<//>`;
  if (route) {
    return html`
      <p class="figure">${counted(route.length, "throw")}</p>
      ${(replayed === route || !isDrawable(board)) && html`<${RouteArrows} route=${route} />`}
      <${Button} icon="play" onClick=${() => onReplay(route)}>Replay the shortest route<//>`;
  }
  return summary?.status === "complete"
    ? html`<${Notice} tone="warn" title="There is no route"><p>
      The goal cannot be reached within ${counted(board.maxThrows, "throw")}.</p><//>`
    : html`<${Notice} title="Not known"><p>${STOPS[summary?.reason ?? "interrupt"]}</p><${Button}
      onClick=${answer.retry}>Search again<//><//>`;
}

export function CurlingView({ place, go }) {
  const parameters = useMemo(
    () => (place.parameters.board ? place.parameters : stored("curling", FIRST_BOARD)),
    [place.parameters],
  );
  const board = useMemo(() => boardOf(parameters), [parameters]);
  const source = useMemo(() => ({ name: "rink.curling", text: textOf(board), maxThrows: board.maxThrows }), [board]);
  const answer = useAnswer("solve", source, "main");
  const throws = useThrows(board);
  const [mode, setMode] = useState("play");
  const [file, setFile] = useState(null);
  const [error, setError] = useState(null);
  const [replayed, setReplayed] = useState(null);
  useLayoutEffect(() => {
    store("curling", parameters);
    if (!place.parameters.board) go({ parameters }, { replace: true });
  }, [parameters]);

  function change({ rows, maxThrows = board.maxThrows }) {
    throws.set("");
    setReplayed(null);
    setError(null);
    go({ parameters: { board: rows.join("/"), throws: maxThrows } }, { replace: true });
  }

  function open(opened) {
    setMode("play");
    setFile(opened.file);
    change(opened);
  }

  function replayRoute(route) {
    setMode("play");
    setReplayed(route);
    throws.play(route);
    document.querySelector(".table").scrollIntoView({ block: "nearest" });
  }

  const turnTo = (dataset) =>
    dataset >= 1 && dataset <= file.datasets && (() => boardIn(file.source, dataset).then(open, setError));
  return html`
    <${PageHeading} title="Curling" subtitle="Reach the goal in few throws. A block stops the stone, and breaks.">
      ${
        mode === "draw"
          ? html`<${Button} kind="primary" icon="check" onClick=${() => setMode("play")}>Done<//>`
          : html`<${Button} icon="draw" off=${!isDrawable(board)} onClick=${() => setMode("draw")}>Draw<//>`
      }
      <${Button} icon="copy" onClick=${() => setMode("paste")}>Paste a board<//>
    <//>
    <div class="columns">
      <div>
        ${
          mode === "draw"
            ? html`<${RinkEditor} board=${board} onChange=${change} />`
            : html`<${Throwing} board=${board} throws=${throws} fewest=${answer.last("solution")?.route.length} />`
        }
      </div>
      <aside>
        <${Card} title="Shortest route"><${ShortestRoute} ...${{ board, answer, replayed }} onReplay=${replayRoute} /><//>
        <${Card} title="This board">
          ${
            file?.datasets > 1 &&
            html`
            <${Pager} noun="board" onPrevious=${turnTo(file.dataset - 1)} onNext=${turnTo(file.dataset + 1)}>
              Board ${file.dataset} of ${file.datasets}<//>`
          }
          ${error && html`<${Failure} error=${error} />`}
          <${NumberField} label="Most throws" value=${board.maxThrows} least=${1} most=${MOST_THROWS}
            onChange=${(maxThrows) => change({ ...board, maxThrows })} />
          <${Button} onClick=${() => go({ view: "compare", source })}>Compare back ends on it<//>
        <//>
      </aside>
    </div>
    ${mode === "paste" && html`<${PasteDialog} onBoard=${open} onClose=${() => setMode("play")} />`}`;
}
