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
        SearchState matrix = matrix(residual.cover());
        collector.addBuildTime(System.nanoTime() - began);
        SearchPath walk = new SearchPath(matrix);
        IntStack options = new IntStack();
        boolean goOn;
        do {
            goOn = (!walk.visit() || collector.visited(walk.takeNodes(), walk.fractionDone()))
                    && (walk.branch() != SearchPath.SOLVED || report(walk, options, collector));
        } while (goOn && walk.next());
        collector.visited(walk.takeNodes(), 0);
        collector.addCounter(DlxSolver.UPDATES, matrix.links().updates());
    }

    /** Returns probes that each follow one random way down, and take every level to be as wide all over the tree. */
    Supplier<Probing.Probe> probes(Residual residual, RandomGenerator random) {
        SearchPath walk = new SearchPath(matrix(residual.cover()));
        return () -> {
            double width = 1;
            double nodes = 1;
            int branches = walk.branch();
            while (branches > 0) {
                width *= branches;
                nodes += width;
                walk.descend(random.nextInt(branches));
                branches = walk.branch();
            }
            walk.rewind();
            return new Probing.Probe(nodes, branches == SearchPath.SOLVED ? width : 0);
        };
    }

    private static boolean report(SearchPath walk, IntStack options, Collector collector) {
        if (!collector.wantsSolutions()) {
            return collector.add(1);
        }
        walk.listOptions(options);
        return collector.found(options.values(), options.size());
    }

    private SearchState matrix(ExactCover cover) {
        int[] order = new int[cover.optionCount()];
        for (int option = 0; option < order.length; option++) {
            order[option] = option;
        }
        return new SearchState(cover, order, branching);
    }
}
