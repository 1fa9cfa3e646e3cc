package dovetail.estimate;

import dovetail.model.Problem;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Progress;
import dovetail.solver.Run;
import dovetail.split.EncodedSolver;
import dovetail.split.Probing;
import dovetail.split.Subproblem;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Random probes into a back end's own search tree, after Knuth, "Estimating the efficiency of backtrack programs"
 * (1975). Each round probes every subproblem that the back end would search, or an even sample of very many, and adds the results up.
 */
final class Probes {
    /** A few rare and huge probes make up much of the mean, so a small sample looks surer than it is. */
    private static final int FEWEST_ROUNDS = 20_000;

    private static final int MOST_ROUNDS = 2_000_000;
    private static final double ENOUGH = 0.02;

    /** Each subproblem that is probed holds a search's tables. */
    private static final int MOST_PARTS = 256;

    private final List<Subproblem> parts = new ArrayList<>();

    /** How many subproblems each of {@link #parts} stands for. */
    private final double scale;

    private final List<Supplier<Probing.Probe>> sources = new ArrayList<>();
    private final Mean nodes = new Mean();
    private final Mean solutions = new Mean();

    private Probes(Probing backend, Encoding encoding, List<Subproblem> all, long seed) {
        scale = Math.max(1, (double) all.size() / MOST_PARTS);
        for (int i = 0; i < Math.min(all.size(), MOST_PARTS); i++) {
            parts.add(all.get((int) ((i + 0.5) * scale)));
        }
        SplittableRandom random = new SplittableRandom(seed);
        Probing.Prober prober = backend.prober(encoding);
        for (Subproblem part : parts) {
            sources.add(prober.probes(part.residual(encoding.cover()), random.split()));
        }
    }

    /** Returns the probes into the subproblems that a count would search. */
    static Probes of(EncodedSolver solver, Problem<?> problem, Encoding encoding, Goal goal, Budget budget) {
        List<Subproblem> parts = new ArrayList<>();
        Budget quiet = budget.withProgress(Progress.NONE);
        Run.execute(
                solver, problem, goal, quiet, solution -> {}, run -> parts.addAll(solver.countedParts(run, encoding)));
        if (parts.isEmpty()) {
            parts.addAll(solver.parts(encoding, goal.distinct()));
        }
        return new Probes((Probing) solver, encoding, parts, budget.seed());
    }

    /** Probes until the nodes are known well enough, or {@code goOn} says no. Makes at least one round. */
    void run(BooleanSupplier goOn) {
        do {
            round();
        } while (!isEnough() && goOn.getAsBoolean());
    }

    long size() {
        return nodes.size() * parts.size();
    }

    Mean nodes() {
        return nodes;
    }

    /** Returns the guesses at the count of all solutions. */
    Mean solutions() {
        return solutions;
    }

    private boolean isEnough() {
        long rounds = nodes.size();
        return rounds >= MOST_ROUNDS || (rounds % FEWEST_ROUNDS == 0 && nodes.relativeError() < ENOUGH);
    }

    private void round() {
        double roundNodes = 0;
        double roundSolutions = 0;
        for (int i = 0; i < parts.size(); i++) {
            Probing.Probe probe = sources.get(i).get();
            roundNodes += probe.nodes();
            Subproblem part = parts.get(i);
            roundSolutions += probe.solutions() * part.weight() * part.copies().doubleValue();
        }
        nodes.add(scale * roundNodes);
        solutions.add(scale * roundSolutions);
    }
}
