// The searches behind the Solve view: the first solution, then the counts, and more solutions as they are wanted.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAnswer } from "../shell/api.js";

const FIRST_BATCH = 20;
const PATIENCE_MILLIS = 250;
const GROWTH = 4;
const MOST_LISTED = 100_000;

const identity = ({ placements, options, route }) => JSON.stringify(placements ?? options ?? route);

/** Returns a count's `value`, whether it is `exact`, the `fraction` done, and the `reason` if its search was stopped. */
function countIn(answer, distinct, known) {
  const own = (type) => answer.all(type).filter((record) => record.distinct === distinct);
  const [summary] = own("summary");
  if (summary?.status === "complete") return { value: BigInt(summary.count), exact: true, fraction: 1 };
  const progress = own("progress").at(-1);
  const bounds = [summary?.count ?? 0, progress?.countAtLeast ?? 0, known].map(BigInt);
  return {
    value: bounds.sort((a, b) => Number(b - a))[0],
    exact: false,
    fraction: progress?.fraction ?? 0,
    reason: summary?.reason,
  };
}

/** Returns the solutions listed so far, and the one that the user has stepped to. */
function useListing(base, first, distinct) {
  const listing = useMemo(() => ({ solutions: new Map() }), [base, distinct]);
  const start = { listing, index: 0, limit: distinct ? FIRST_BATCH : 0 };
  const [stepped, setStepped] = useState(start);
  const position = stepped.listing === listing ? stepped : start;
  const hasFirst = first.last("solution") !== undefined;
  const request = useMemo(
    () => (hasFirst && position.limit > 0 ? { ...base, distinct, limit: position.limit } : null),
    [listing, hasFirst, position.limit],
  );
  const more = useAnswer("solve", request, "more");
  const solutions = useMemo(() => {
    for (const solution of [...(distinct ? [] : first.all("solution")), ...more.all("solution")]) {
      if (!listing.solutions.has(identity(solution))) listing.solutions.set(identity(solution), solution);
    }
    return [...listing.solutions.values()];
  }, [listing, hasFirst, more.records.length, more.request]);
  const index = Math.max(0, Math.min(position.index, solutions.length - 1));

  function stepTo(next) {
    const wantsMore = next >= solutions.length && !more.busy;
    const limit = wantsMore ? Math.min(MOST_LISTED, Math.max(FIRST_BATCH, GROWTH * solutions.length)) : position.limit;
    setStepped({ listing, index: next, limit });
    if (wantsMore && limit === position.limit) more.retry();
  }

  const complete = more.last("summary")?.status === "complete" || solutions.length >= MOST_LISTED;
  return { solutions, index, stepTo, more, complete, waiting: more.busy && position.index >= solutions.length };
}

/**
 * Most answers come within a few frames. For that long the last search stays in view, so that the page does not flash.
 */
function useSteady(search, pending) {
  const { request } = search.first;
  const [slow, setSlow] = useState(null);
  const last = useRef(null);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(request), PATIENCE_MILLIS);
    return () => clearTimeout(timer);
  }, [request]);
  if (!pending || slow === request || !last.current?.source) last.current = search;
  return last.current;
}

/** Searches a source, or nothing for null. The result's `shown` is the search to display. */
export function useSearch(source, { distinct, disassemble }) {
  const base = useMemo(() => source && { ...source, disassemble }, [source, disassemble]);
  const first = useAnswer("solve", base, "main");
  const problem = first.last("problem");
  const solvable = first.last("solution") !== undefined;
  const impossible = !solvable && first.last("summary")?.status === "complete";
  const isTiling = problem?.kind === "tiling";

  const counts = solvable && !first.busy;
  const counting = useAnswer(
    "count",
    useMemo(() => (counts ? { ...base, alsoDistinct: isTiling } : null), [base, counts]),
    "main",
  );
  const listing = useListing(base, first, distinct && isTiling);
  const listed = Math.max(listing.solutions.length, solvable ? 1 : 0);
  const none = { value: 0n, exact: true, fraction: 1 };
  const all = impossible ? none : countIn(counting, false, listed);
  const unique = impossible ? none : countIn(counting, true, distinct ? listed : Math.min(1, listed));
  const total = distinct && isTiling ? unique : all;
  const isLast =
    listing.index + 1 >= listing.solutions.length &&
    (listing.complete || (total.exact && total.value <= listing.index + 1));

  const search = {
    source,
    problem,
    first,
    counting,
    more: listing.more,
    impossible,
    solution: listing.solutions[listing.index] ?? first.last("solution"),
    number: listing.index + 1,
    waiting: listing.waiting,
    total,
    counts: isTiling ? { all, distinct: unique } : { all },
    previous: listing.index > 0 && (() => listing.stepTo(listing.index - 1)),
    next: solvable && !isLast && (() => listing.stepTo(listing.index + 1)),
    busy: first.busy || counting.busy || listing.more.busy,
    stop() {
      for (const answer of [first, counting, listing.more]) answer.stop();
    },
  };

  return { ...search, shown: useSteady(search, first.busy && !solvable) };
}
