package dovetail.dlx;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.split.Collector;
import dovetail.split.Engine;
import dovetail.split.Probing;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The search for every solution of a subproblem, and the random probes that predict its size. */
final class Enumeration implements Engine {
    private final BranchingRule branching;

    Enumeration(BranchingRule branching) {
        this.branching = branching;
    }

    @Override
    public void search(Residual residual, Collector collector) {
        long began = System.nanoTime();
        SearchState state = rootState(residual.cover());
        collector.addBuildTime(System.nanoTime() - began);
        SearchPath path = new SearchPath(state);
        IntStack options = new IntStack();
        do {
            path.countNode();
            if (path.isReportDue()) {
                collector.worked(path.unreportedWork());
                if (!collector.visited(path.takeNodes(), path.fractionDone())) {
                    break;
                }
            }
            int branches = path.branch();
            if (branches == SearchPath.SOLVED && !report(path, options, collector)) {
                break;
            }
        } while (path.next());
        collector.visited(path.takeNodes(), 0);
        collector.addCounter(DlxSolver.UPDATES, state.links().updates());
    }

    /** Returns probes that each follow one random way down, and take every level to be as wide all over the tree. */
    Supplier<Probing.Probe> probes(Residual residual, RandomGenerator random) {
        SearchPath path = new SearchPath(rootState(residual.cover()));
        return () -> {
            double width = 1;
            double nodes = 1;
            int branches = path.branch();
            while (branches > 0) {
                width *= branches;
                nodes += width;
                path.descend(random.nextInt(branches));
                branches = path.branch();
            }
            path.rewind();
            return new Probing.Probe(nodes, branches == SearchPath.SOLVED ? width : 0);
        };
    }

    private static boolean report(SearchPath path, IntStack options, Collector collector) {
        if (!collector.wantsSolutions()) {
            return collector.add(1);
        }
        path.listOptions(options);
        return collector.found(options.values(), options.size());
    }

    private SearchState rootState(ExactCover cover) {
        int[] order = new int[cover.optionCount()];
        for (int option = 0; option < order.length; option++) {
            order[option] = option;
        }
        return new SearchState(cover, order, branching);
    }
}
