// The three questions that a player can ask about a position.

import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../shell/api.js";
import { Busy, Button, Card, Failure, Notice } from "../shell/controls.js";
import { html } from "../shell/html.js";
import { counted, listed } from "../shell/words.js";
import { put, takeBack } from "./game.js";

const QUESTIONS = {
  possible: "Can it still be finished?",
  piece: "Show me one piece",
  retreat: "What must I take back?",
};

/**
 * Returns the answer to the last question, for as long as the position stays. `shown` is what the board may give away.
 */
export function useAdvice(source, game) {
  const [asked, setAsked] = useState(null);
  const position = JSON.stringify(game.placed);
  const question = asked?.position === position ? asked.question : null;
  const request = useMemo(
    () => (question ? { ...source, placements: game.placed } : null),
    [source, position, question !== null],
  );
  const answer = useAnswer("hint", request);
  const hint = answer.last("hint");
  const shown = {
    reveal: question === "piece" && hint?.reveal,
    takeBack: question === "retreat" ? hint?.takeBack : undefined,
  };
  return { question, answer, hint, shown, ask: (next) => setAsked({ question: next, position }) };
}

function Reply({ advice: { question, answer, hint, shown }, tiling, game, onChange }) {
  if (answer.error) return html`<${Failure} error=${answer.error} onRetry=${answer.retry} />`;
  if (answer.busy) return html`<${Busy}>Thinking…<//>`;
  if (shown.reveal) {
    const { piece, cells } = shown.reveal;
    return html`
      <${Notice} tone="good" title="${piece} can go where the outline is">
        <${Button} onClick=${() => onChange(put(game, tiling, piece, cells))}>Put it there<//>
      <//>`;
  }
  if (shown.takeBack) {
    const pieces = shown.takeBack.map((placement) => placement.piece);
    return html`
      <${Notice} tone="warn" title="Take back ${listed(pieces)}">
        <p>${pieces.length === 1 ? "The rest can stay." : "No fewer will do."}</p>
        <${Button} onClick=${() => onChange(takeBack(game, pieces))}>Take ${pieces.length === 1 ? "it" : "them"} back<//>
      <//>`;
  }
  const { count, status } = answer.last("summary");
  const [tone, title, text] = {
    open: [
      "good",
      question === "retreat" ? "Nothing has to go" : "Yes, it can",
      `It can be finished in ${status === "complete" ? "" : "at least "}${counted(count, "way")}.`,
    ],
    finished: ["good", "It is finished", "Every piece is in its place."],
    "dead-end": [
      "warn",
      "This cannot be finished",
      hint.takeBackAtLeast
        ? `At least ${counted(hint.takeBackAtLeast, "piece")} must go back.`
        : "Something has to go back first.",
    ],
    unsolvable: ["warn", "This puzzle has no solution", "These pieces never fill this board, so choose others."],
    unknown: ["info", "Not known", "The search was stopped before it could tell."],
  }[hint.verdict];
  return html`<${Notice} tone=${tone} title=${title}><p>${text}</p><//>`;
}

export const AdviceCard = (props) => html`
  <${Card} title="Stuck?" kind="advice">
    ${props.advice.question && html`<${Reply} ...${props} />`}
    <div class="stack">
      ${Object.entries(QUESTIONS).map(
        ([question, words]) => html`<${Button}
        onClick=${() => props.advice.ask(question)}>${words}<//>`,
      )}
    </div>
  <//>`;
