package dovetail.choco;

import dovetail.cp.BuildStoppedException;
import dovetail.cp.ItemOptions;
import dovetail.model.ExactCover;
import dovetail.solver.BackendException;
import dovetail.split.Collector;
import java.util.Arrays;
import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** One Choco model, from its first variable to the end of its search. */
final class ChocoModel {
    private static final int FAILS_BEFORE_RESTART = 200;
    private static final double RESTART_GROWTH = 1.5;

    private final long began = System.nanoTime();
    private final Collector collector;
    private final String search;

    // The development settings print warnings on standard output.
    private final Model model = new Model(SettingsBuilder.prod().setWarnUser(false));

    ChocoModel(Collector collector, String search) {
        this.collector = collector;
        this.search = search;
    }

    /** Returns the model. Builders ask for it at every step, which is when they hear that the search must stop. */
    Model model() {
        BuildStoppedException.check(collector);
        return model;
    }

    List<ItemOptions> itemOptions(ExactCover cover) {
        return ItemOptions.of(cover, collector);
    }

    BoolVar[] booleans(int count) {
        BoolVar[] booleans = new BoolVar[count];
        Arrays.setAll(booleans, unused -> model().boolVar("b"));
        return booleans;
    }

    /** Requires from {@code least} to {@code most} of the Booleans to be true. Choco itself rejects an empty sum. */
    void between(List<BoolVar> booleans, int least, int most) {
        BoolVar[] terms = booleans.toArray(new BoolVar[0]);
        if (least > terms.length) {
            contradict();
        } else if (least > 0 && least == most) {
            model().sum(terms, "=", least).post();
        } else {
            if (least > 0) {
                model().sum(terms, ">=", least).post();
            }
            if (most < terms.length) {
                model().sum(terms, "<=", most).post();
            }
        }
    }

    /** Leaves the model without solutions. */
    void contradict() {
        model().falseConstraint().post();
    }

    /** Restarts after ever more failures. The search stays complete, but may meet a solution twice. */
    void allowRestarts() {
        model.getSolver()
                .setGeometricalRestart(
                        FAILS_BEFORE_RESTART,
                        RESTART_GROWTH,
                        new FailCounter(model, FAILS_BEFORE_RESTART),
                        Integer.MAX_VALUE);
    }

    /** Hands each solution to the collector. */
    void report(PostedProblem posted) {
        solve(posted, () -> {
            if (!collector.wantsSolutions()) {
                collector.add(1);
            } else {
                int[] solution = posted.solution();
                collector.found(solution, solution.length);
            }
        });
    }

    /** Runs {@code onSolution} at each solution until the collector says stop. Returns whether all were seen. */
    boolean solve(PostedProblem posted, Runnable onSolution) {
        Solver solver = model.getSolver();
        branch(posted);
        // Choco takes no notice of interrupts.
        solver.addStopCriterion(collector::shouldStop);
        collector.addBuildTime(System.nanoTime() - began);
        try {
            while (!collector.shouldStop() && solver.solve()) {
                onSolution.run();
            }
        } finally {
            collector.visited(solver.getNodeCount(), 0);
            collector.addCounter("fails", solver.getFailCount());
            collector.addCounter("propagations", solver.getPropagationCount());
            collector.addCounter("restarts", solver.getRestartCount());
        }
        boolean complete = solver.getSearchState() == SearchState.TERMINATED;
        if (!complete && !collector.shouldStop()) {
            throw new BackendException("Choco gave up unasked, in the state " + solver.getSearchState());
        }
        return complete;
    }

    private void branch(PostedProblem posted) {
        // Choco rejects a search over no variables, and reports false solutions if one is left out of the search.
        model.intVar("spare", 0);
        AbstractStrategy<IntVar> rest = Search.inputOrderLBSearch(model.retrieveIntVars(true));
        if (posted.decisions().length == 0) {
            model.getSolver().setSearch(rest);
            return;
        }
        AbstractStrategy<IntVar> main = switch (search) {
            case "first" -> posted.firstChoice();
            case "fewest" -> posted.narrowestChoice();
            case "wdeg" -> Search.domOverWDegSearch(posted.decisions());
            default -> posted.bestSearch();
        };
        model.getSolver().setSearch(main, rest);
    }
}
