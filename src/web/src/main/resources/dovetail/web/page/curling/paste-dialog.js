import { useState } from "preact/hooks";
import { ask } from "../shell/api.js";
import { Button, Dialog, Failure, OpenButton } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { isBoard } from "./rules.js";

/** Returns one board of a file: its `rows`, and the `file` with its number of `datasets` and this one's. */
export async function boardIn(source, dataset) {
  const [{ curling, datasets }] = await ask("open", { ...source, kind: "curling", dataset });
  return { rows: curling.rows, file: { source, dataset, datasets } };
}

/** Takes boards in the judge's format, or the rows of one alone. */
export function PasteDialog({ onBoard, onClose }) {
  const [error, setError] = useState(null);
  const read = (source) => boardIn(source, 1).then(onBoard, setError);
  function submit(event) {
    event.preventDefault();
    const text = new FormData(event.target).get("text");
    const rows = text
      .trim()
      .split(/[\n/]+/)
      .map((line) => line.replace(/[\s,;]/g, ""));
    if (isBoard(rows)) onBoard({ rows });
    else read({ name: "pasted", text });
  }
  return html`
    <${Dialog} title="Paste a board" onClose=${onClose}>
      <form class="stack" onSubmit=${submit}>
        <label class="field">
          <span>Rows of 0 for ice, 1 for a block, 2 for the stone and 3 for the goal, or a whole contest input</span>
          <textarea name="text" rows="9" required autofocus wrap="off" placeholder=${"4 2\n2 0 0 1\n0 0 3 0"}></textarea>
        </label>
        ${error && html`<${Failure} error=${error} />`}
        <footer><${OpenButton} onOpen=${read} onError=${setError} /><${Button} type="submit" kind="primary">
          Use this board<//></footer>
      </form>
    <//>`;
}
