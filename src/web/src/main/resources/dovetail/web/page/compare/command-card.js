// The command line that does what the Compare view does.

import { useState } from "preact/hooks";
import { Button, Card, CopyButton, Failure } from "../shell/controls.js";
import { fileStem, save } from "../shell/files.js";
import { html } from "../shell/html.js";

const EXTENSIONS = { tiling: ".toml", cover: ".dlx", curling: ".curling" };

/** Quotes a word for a POSIX shell. */
const quoted = (word) => (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const option = (name, value) => (value === undefined ? [] : [name, String(value)]);

/**
 * A built-in stands for itself, unless it has other datasets too. Anything else is named by the file that the page saves,
 * so that no text from a link or a file's name gets into a command.
 */
export function CommandCard({ source, problem, settings: { backends, distinct, seconds } }) {
  const [error, setError] = useState(null);
  const isBuiltIn = source.builtIn !== undefined && problem.datasets === 1;
  const stem = fileStem(problem.name) + (problem.datasets > 1 ? `-${problem.dataset}` : "");
  const file = stem + EXTENSIONS[problem.kind];
  const words = [
    ...["dovetail", "compare", isBuiltIn ? problem.name : file],
    ...(isBuiltIn && source.bookletRules ? ["--booklet-rules"] : []),
    ...option("--max-throws", problem.curling?.maxThrows),
    ...(distinct ? ["--distinct"] : []),
    ...option("--backends", backends.join(",") || "none"),
    ...option("--timeout", `${seconds}s`),
  ];
  const command = words.map(quoted).join(" ");
  return html`
    <${Card} title="On the command line">
      <pre class="command"><code>${words.map((word) => [html`<span>${quoted(word)}</span>`, " "])}</code></pre>
      <div class="row">
        <${CopyButton} text=${() => command}>Copy<//>
        ${
          !isBuiltIn &&
          html`<${Button} icon="save" onClick=${() => save("export", source, stem).catch(setError)}>
          Save ${file}<//>`
        }
      </div>
      ${error && html`<${Failure} error=${error} title="It cannot be saved" />`}
    <//>`;
}
