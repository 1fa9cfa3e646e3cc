package dovetail.learn;

import dovetail.learn.LearningSearch.Stop;
import dovetail.model.Residual;
import dovetail.split.Collector;
import dovetail.split.Engine;
import java.util.List;

/** Runs a {@link LearningSearch} on each subproblem, and reports to the collector between its steps. */
final class LearningEngine implements Engine {
    /** About half a millisecond. */
    private static final long WORK_BETWEEN_REPORTS = 500_000;

    private final List<SearchMode> modes;
    private final long seed;

    LearningEngine(List<SearchMode> modes, long seed) {
        this.modes = modes;
        this.seed = seed;
    }

    @Override
    public void search(Residual residual, Collector collector) {
        long began = System.nanoTime();
        LearningSearch search = new LearningSearch(residual.cover(), seed, null, modes, SearchThresholds.DEFAULT);
        collector.addBuildTime(System.nanoTime() - began);
        long work = 0;
        long decisions = 0;
        boolean goOn = true;
        while (goOn) {
            goOn = collectUntil(work + WORK_BETWEEN_REPORTS, search, collector);
            collector.worked(search.work() - work);
            goOn &= collector.visited(search.decisions() - decisions, search.fractionDone());
            work = search.work();
            decisions = search.decisions();
        }
        collector.addCounter("conflicts", search.conflicts());
        collector.addCounter("work", work);
    }

    @Override
    public long tableBytes() {
        // The clauses, half as much again while their array grows, and their watches.
        return 3L * Integer.BYTES * ClauseDatabase.MOST_INTS;
    }

    /** Hands on the solutions that come before the work reaches the limit. Returns whether to go on. */
    private static boolean collectUntil(long workLimit, LearningSearch search, Collector collector) {
        while (true) {
            Stop stop = search.advance(workLimit - search.work());
            if (stop != Stop.SOLUTION) {
                return stop == Stop.PAUSED;
            }
            if (!collect(search, collector)) {
                return false;
            }
        }
    }

    private static boolean collect(LearningSearch search, Collector collector) {
        if (!collector.wantsSolutions()) {
            return collector.add(1);
        }
        int[] options = search.solution();
        return collector.found(options, options.length);
    }
}
