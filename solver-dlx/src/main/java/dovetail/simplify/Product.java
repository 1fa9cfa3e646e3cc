package dovetail.simplify;

import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Run;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** One run's searches of the components. A solution of the whole takes one from each, so their counts multiply. */
final class Product {
    final Run run;
    final List<Component> components;
    private final Encoding encoding;
    private final int[] forced;
    private final ComponentSolver solver;

    /** Ends the searches of the components when the run wants no more. */
    private final Cancellation enough = new Cancellation();

    Product(Run run, Encoding encoding, int[] forced, List<Component> components, ComponentSolver solver) {
        this.run = run;
        this.encoding = encoding;
        this.forced = forced;
        this.components = components;
        this.solver = solver;
    }

    /** Each component is first shown to have a solution, which makes any product so far a true lower bound. */
    void count() {
        if (components.size() > 1 && firstSolutions().size() < components.size()) {
            return;
        }
        BigInteger least = components.size() > 1 ? BigInteger.ONE : BigInteger.ZERO;
        Deque<BigInteger> factors = new ArrayDeque<>(List.of(BigInteger.ONE));
        long missing = run.goal().limit();
        for (int index = 0; index < components.size() && (index == 0 || !run.shouldStop()); index++) {
            BigInteger count = search(index, Goal.count().withLimit(missing), new Gatherer(index))
                    .count()
                    .max(least);
            factors.add(count);
            if (run.goal().isLimited() && count.signum() > 0) {
                missing = (missing - 1) / count.longValueExact() + 1;
            }
        }
        // Multiplying in pairs keeps the factors of like size, where a running product would take quadratic time.
        while (factors.size() > 1) {
            factors.add(factors.remove().multiply(factors.remove()));
        }
        run.add(factors.remove());
    }

    /** Returns a solution of each component, up to the first for which none is found. */
    List<int[]> firstSolutions() {
        List<int[]> firsts = new ArrayList<>();
        for (int index = 0; index < components.size() && firsts.size() == index; index++) {
            firsts.addAll(gather(index, Goal.first()));
        }
        return firsts;
    }

    /** Returns the solutions that a search of a component lists. */
    List<int[]> gather(int index, Goal goal) {
        Gatherer gatherer = new Gatherer(index);
        search(index, goal, gatherer);
        return gatherer.solutions;
    }

    /** Searches a component. If that is stopped, so is the run. */
    Outcome search(int index, Goal goal, Consumer<Solution> sink) {
        Budget budget = run.budget().withCancellation(enough).withProgress(new ComponentProgress(index));
        Outcome outcome = solver.solve(components.get(index).cover, goal, budget, sink);
        run.addStatistics(outcome);
        if (outcome.status().isStopped()) {
            run.stop(outcome.status());
        }
        return outcome;
    }

    long cost(int[] options) {
        return encoding.cover().cost(Selection.of(options));
    }

    /** Reports the solution that is made of one from each component, and returns whether to go on. */
    boolean report(List<int[]> parts) {
        int length = forced.length;
        for (int[] part : parts) {
            length += part.length;
        }
        int[] options = Arrays.copyOf(forced, length);
        int size = forced.length;
        for (int[] part : parts) {
            System.arraycopy(part, 0, options, size, part.length);
            size += part.length;
        }
        if (!run.found(encoding.decode(options, length))) {
            enough.cancel();
        }
        return !enough.isCancelled();
    }

    private final class Gatherer implements Consumer<Solution> {
        final List<int[]> solutions = new ArrayList<>();
        private final Component component;

        Gatherer(int index) {
            component = components.get(index);
        }

        @Override
        public void accept(Solution solution) {
            solutions.add(component.original(solution));
        }
    }

    /** Gives each component an equal stretch of the run's progress. */
    private final class ComponentProgress implements Progress {
        private final int index;

        ComponentProgress(int index) {
            this.index = index;
        }

        @Override
        public void update(double fraction) {
            run.budget().progress().update((index + fraction) / components.size());
        }

        /** With other components beside it, which may have no solution, one's count bounds nothing. */
        @Override
        public void counted(BigInteger atLeast) {
            if (components.size() == 1) {
                run.budget().progress().counted(atLeast);
            }
        }

        @Override
        public void refuted(String argument) {
            run.budget().progress().refuted("after simplifying, " + argument);
        }
    }
}
