package dovetail.memo;

import dovetail.backend.Settings;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.split.Collector;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;

/** The side of {@link MemoSolver} that lists solutions, through the base class that decodes them and merges symmetric ones. */
final class Lister extends EncodedSolver {
    Lister(Settings settings) {
        super(settings);
    }

    @Override
    public String name() {
        return "memo";
    }

    @Override
    public String description() {
        return "counts by remembering subproblems, without visiting each solution";
    }

    @Override
    protected EncodedSolver with(Settings settings) {
        return new Lister(settings);
    }

    @Override
    protected Engine engine(Encoding encoding, Budget budget) {
        return (residual, collector) -> {
            long began = System.nanoTime();
            CompiledSweep plan = new CompiledSweep(Ordering.sweep(MultisetCover.of(residual)));
            collector.addBuildTime(System.nanoTime() - began);
            MemoSearch search = new MemoSearch(plan, budget.memory(), true, new CollectorListener(collector));
            search.count(Goal.NO_LIMIT);
            collector.addCounter("states", search.table.entries());
        };
    }

    private record CollectorListener(Collector collector) implements MemoSearch.Listener {
        @Override
        public boolean visited(long nodes, long work) {
            collector.worked(work);
            return collector.visited(nodes, 0);
        }

        @Override
        public boolean found(int[] options, int length) {
            return collector.found(options, length);
        }
    }
}
