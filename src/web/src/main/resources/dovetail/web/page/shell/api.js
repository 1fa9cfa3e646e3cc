// Requests to the server, whose answers are JSON Lines.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

const PAGE = crypto.randomUUID();
const UNREACHABLE = {
  type: "error",
  cause: "network",
  message: "Dovetail does not answer; start it again with dovetail serve",
};

/** Hands over the records of an answer as they come. A request cancels the earlier one in its lane. */
async function stream(route, request, { lane, signal }, onRecords) {
  try {
    const headers = lane ? { "Dovetail-Lane": `${PAGE} ${lane}` } : {};
    const response = await fetch(`/api/${route}`, { method: "POST", body: JSON.stringify(request), headers, signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop();
      onRecords(lines.map((line) => JSON.parse(line)).filter((record) => record.type !== "working"));
    }
  } catch {
    if (!signal?.aborted) onRecords([UNREACHABLE]);
  }
}

/** Returns all the records of an answer, or throws its error record. */
export async function ask(route, request) {
  const records = [];
  await stream(route, request, {}, (more) => records.push(...more));
  const error = records.find((record) => record.type === "error");
  if (error) throw error;
  return records;
}

/**
 * Asks whenever `request` is a new object, and returns the answer so far. With null it asks nothing. The request ends
 * when another replaces it, when the component goes, or at `stop`.
 */
export function useAnswer(route, request, lane = route) {
  const [heard, setHeard] = useState({});
  const [attempt, setAttempt] = useState(0);
  const abort = useRef(null);
  const fresh = { request, attempt, records: [], busy: request !== null, stopped: false };
  useLayoutEffect(() => {
    if (request === null) return;
    const controller = new AbortController();
    let answer = fresh;
    const change = (changes) => {
      answer = { ...answer, ...changes };
      if (!controller.signal.aborted) setHeard(answer);
    };
    abort.current = () => {
      if (answer.busy) change({ busy: false, stopped: true });
      controller.abort();
    };
    stream(route, request, { lane, signal: controller.signal }, (more) => {
      if (more.length > 0) change({ records: answer.records.concat(more) });
    }).then(() => change({ busy: false }));
    return () => controller.abort();
  }, [route, request, lane, attempt]);

  const answer = heard.request === request && heard.attempt === attempt ? heard : fresh;
  const all = (type) => answer.records.filter((record) => record.type === type);
  return {
    ...answer,
    all,
    last: (type) => all(type).at(-1),
    error: all("error")[0],
    stop: () => abort.current?.(),
    retry: () => setAttempt(attempt + 1),
  };
}

const NO_FIELDS = {};

/** Returns the built-ins, formats and sets of pieces, once they have come. */
export const useCatalog = () => useAnswer("catalog", NO_FIELDS, "").last("catalog");
