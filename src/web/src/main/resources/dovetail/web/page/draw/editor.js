import { useState } from "preact/hooks";
import { html } from "../shell/html.js";
import { useKeys } from "../shell/keys.js";
import { BoardCard } from "./board-card.js";
import { PieceList } from "./piece-list.js";

/** Edits a board and its pieces, from the draft that `initial` returns. Every change can be undone. */
export function Editor({ initial, onChange }) {
  const [drafts, setDrafts] = useState(() => [initial()]);
  function show(changed) {
    setDrafts(changed);
    onChange(changed.at(-1));
  }
  const change = (draft) => show([...drafts, draft]);
  const undo = drafts.length > 1 && (() => show(drafts.slice(0, -1)));
  useKeys({ "Ctrl+z": undo });
  return html`
    <${BoardCard} draft=${drafts.at(-1)} onChange=${change} onUndo=${undo} />
    <${PieceList} draft=${drafts.at(-1)} onChange=${change} />`;
}
