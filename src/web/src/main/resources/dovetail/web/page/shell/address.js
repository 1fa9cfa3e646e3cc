// The address holds the view and its puzzle: #solve?puzzle=soma, or #solve?data=... for a file or a drawing.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fromBase64, toBase64 } from "./files.js";

const FIRST_SOURCE = { builtIn: "pentominoes:6x10" };
const VIEWS_OF_THE_SOURCE = ["solve", "draw", "compare"];

/** Browsers refuse addresses that are much longer. */
const LONGEST = 1_000_000;

const through = (content, transform) => new Response(new Blob([content]).stream().pipeThrough(transform));

async function sourceParameters(source) {
  if (Object.keys(source).join() === "builtIn") return { puzzle: source.builtIn };
  const packed = await through(JSON.stringify(source), new CompressionStream("deflate")).arrayBuffer();
  const data = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return { data };
}

async function sourceIn({ puzzle, data }) {
  if (data === undefined) return puzzle === undefined ? null : { builtIn: puzzle };
  return through(fromBase64(data.replaceAll("-", "+").replaceAll("_", "/")), new DecompressionStream("deflate")).json();
}

async function hashOf({ view, source, parameters }) {
  const query = new URLSearchParams(VIEWS_OF_THE_SOURCE.includes(view) ? await sourceParameters(source) : parameters);
  const text = String(query).replaceAll("%3A", ":").replaceAll("%2F", "/");
  return text === "" || text.length > LONGEST ? `#${view}` : `#${view}?${text}`;
}

async function placeIn(hash, views, earlier) {
  const [name, ...query] = hash.slice(1).split("?");
  const view = views.includes(name) ? name : views[0];
  const parameters = Object.fromEntries(new URLSearchParams(query.join("?")));
  const place = { view, parameters, source: earlier?.source ?? FIRST_SOURCE, visit: (earlier?.visit ?? 0) + 1 };
  try {
    return { ...place, source: (VIEWS_OF_THE_SOURCE.includes(view) && (await sourceIn(parameters))) || place.source };
  } catch {
    return { ...place, damaged: true };
  }
}

/**
 * Returns the place, or null until the address has been read, and `go(changes, { replace })`. A place has its `view`;
 * the `source`, which is the fields that give the current problem in a request; the `parameters` of a view with a puzzle
 * of its own; and `visit`, which counts the times that the browser has changed the address.
 */
export function usePlace(views) {
  const [place, setPlace] = useState(null);
  const latest = useRef(null);
  const writing = useRef(Promise.resolve());

  function show(next, replace) {
    latest.current = next;
    setPlace(next);
    if (next.damaged) return;
    writing.current = writing.current.then(async () => {
      const hash = await hashOf(next);
      if (latest.current.visit !== next.visit) return;
      try {
        history[replace || hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
      } catch {
        // A browser limits how often the address changes. The next change brings it up to date.
      }
    });
  }

  useLayoutEffect(() => {
    const read = async () => show(await placeIn(location.hash, views, latest.current), true);
    addEventListener("hashchange", read);
    read();
    return () => removeEventListener("hashchange", read);
  }, []);

  return [place, (changes, { replace = false } = {}) => show({ ...latest.current, ...changes }, replace)];
}
