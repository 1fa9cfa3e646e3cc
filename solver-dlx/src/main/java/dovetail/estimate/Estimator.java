package dovetail.estimate;

import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.placement.Encoding;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.split.EncodedSolver;
import dovetail.split.Probing;
import dovetail.split.SymmetryBreaking;
import dovetail.split.TreeSizeSampler;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;

/**
 * Predicts a count in a few seconds. Random probes give the nodes, and a short trial of the real count gives the nodes
 * per second. Where solutions are too rare for probes to meet, a {@link TreeSizeSampler} gives their number.
 */
public final class Estimator {
    private static final Duration WARM_UP = Duration.ofMillis(500);
    private static final Duration PROBING = Duration.ofMillis(1500);
    private static final Duration SAMPLING = Duration.ofSeconds(1);
    private static final Duration TRIAL = Duration.ofSeconds(1);
    private static final int MOST_TRIALS = 4;
    private static final double STEADY_GAIN = 1.15;

    /** The trial sees one corner of the tree, and the rate of nodes elsewhere may differ by this factor. */
    private static final double RATE_UNCERTAINTY = 1.3;

    private static final double GOOD_ERROR = 0.05;
    private static final int SAMPLE_WIDTH = 2048;
    private static final int MOST_SAMPLES = 40;
    private static final long SAMPLE_WORK = 300_000_000;

    private static final Outcome NO_SOLUTION = Outcome.empty(Precheck.NAME, Status.COMPLETE);

    private final EncodedSolver solver;

    /**
     * Creates an estimator of this back end's searches.
     *
     * @throws InputException if the back end cannot be probed
     */
    public Estimator(Solver solver) {
        if (!(solver instanceof EncodedSolver encoded && solver instanceof Probing)) {
            throw new InputException(solver.name() + " cannot estimate its search; use --backend bitset or dlx");
        }
        this.solver = encoded;
    }

    /**
     * Predicts the count on the budget's threads, which may be more than this machine has. A near deadline makes the
     * estimate rougher.
     *
     * @throws InputException if the back end refuses the count
     * @throws StoppedException if the budget is cancelled, or leaves no time or memory to visit a node
     */
    public Estimate estimate(Problem<?> problem, boolean distinct, Budget budget) {
        Goal goal = Goal.count().withDistinct(distinct);
        if (goal.mismatch(problem).isEmpty() && Precheck.reason(problem).isPresent()) {
            return measured(NO_SOLUTION, budget, 0);
        }
        Outcome trial = trial(problem, goal, budget, WARM_UP);
        if (trial.status() == Status.COMPLETE) {
            return measured(trial, budget, 0);
        }
        Encoding encoding = Encoding.of(problem);
        Probes probes = Probes.of(solver, problem, encoding, goal, budget);
        probes.run(during(budget, PROBING));
        // Nearly every tiling of a large puzzle has as many images as there are symmetries.
        double images = distinct ? Long.bitCount(encoding.symmetries()) : 1;
        Interval solutions = solutions(encoding, probes.solutions(), budget).times(1 / images);
        trial = warmTrial(problem, goal, budget, trial);
        if (trial.status() == Status.COMPLETE) {
            return measured(trial, budget, probes.size());
        }
        Interval nodes = probes.nodes().interval().atLeast((double) trial.nodes());
        return new Estimate(
                solver.name(),
                budget.threads(),
                nodes,
                solutions.atLeast(trial.count().doubleValue()),
                seconds(nodes, trial, budget),
                probes.size(),
                Optional.empty());
    }

    /** Repeats the trial while the virtual machine's compiler still speeds it up, and returns the fastest. */
    private Outcome warmTrial(Problem<?> problem, Goal goal, Budget budget, Outcome first) {
        Outcome best = first;
        for (int round = 0; round < MOST_TRIALS && budget.timeLeft().compareTo(TRIAL) > 0; round++) {
            Outcome next = trial(problem, goal, budget, TRIAL.plus(best.build()));
            if (next.status() == Status.COMPLETE) {
                return next;
            }
            double gain = secondsPerNode(best) / secondsPerNode(next);
            best = gain > 1 ? next : best;
            if (round > 0 && gain < STEADY_GAIN) {
                break;
            }
        }
        return best;
    }

    private static double secondsPerNode(Outcome trial) {
        return seconds(trial.search()) / trial.nodes();
    }

    /** Runs the real count for a while, and for longer if it takes all that time to start. */
    private Outcome trial(Problem<?> problem, Goal goal, Budget budget, Duration time) {
        Budget here = budget.withThreads(threadsHere(budget)).withProgress(Progress.NONE);
        for (Duration allowed = time; ; ) {
            Outcome outcome = solver.solve(problem, goal, slice(here, allowed));
            if (outcome.status() != Status.TIMEOUT || (outcome.nodes() == 0 && budget.isOverdue())) {
                return outcome.orThrow();
            }
            if (outcome.nodes() > 0) {
                return outcome;
            }
            // Building does not stop at a deadline, so this is about how long it takes.
            Duration building = outcome.build().plus(outcome.search());
            allowed = building.plus(building.dividedBy(2)).plus(time);
        }
    }

    private static Interval solutions(Encoding encoding, Mean probed, Budget budget) {
        if (probed.relativeError() < GOOD_ERROR) {
            return probed.interval();
        }
        TreeSizeSampler sampler = new TreeSizeSampler(encoding.cover(), SymmetryBreaking.parts(encoding));
        Random random = new Random(budget.seed());
        Mean guesses = new Mean();
        BooleanSupplier goOn = during(budget, SAMPLING);
        for (int width = SAMPLE_WIDTH; width > 0 && guesses.size() < MOST_SAMPLES && goOn.getAsBoolean(); ) {
            TreeSizeSampler.Guess guess = sampler.guess(width, SAMPLE_WORK, random);
            if (guess.whole()) {
                guesses.add(guess.solutions());
            } else {
                width /= 8;
            }
        }
        return (guesses.value() > 0 && guesses.relativeError() <= probed.relativeError() ? guesses : probed).interval();
    }

    private static Interval seconds(Interval nodes, Outcome trial, Budget budget) {
        double perNode = secondsPerNode(trial) * threadsHere(budget) / budget.threads();
        return nodes.times(perNode).widened(RATE_UNCERTAINTY).plus(seconds(trial.build()));
    }

    private static Estimate measured(Outcome outcome, Budget budget, long probes) {
        return new Estimate(
                outcome.backend(),
                threadsHere(budget),
                Interval.exactly((double) outcome.nodes()),
                Interval.exactly(outcome.count().doubleValue()),
                Interval.exactly(seconds(outcome.build().plus(outcome.search()))),
                probes,
                Optional.of(outcome));
    }

    private static int threadsHere(Budget budget) {
        return Math.min(budget.threads(), Runtime.getRuntime().availableProcessors());
    }

    private static BooleanSupplier during(Budget budget, Duration time) {
        Budget slice = slice(budget, time);
        return () -> !slice.isOverdue() && !slice.isCancelled();
    }

    /** Returns a budget for one stage, which leaves time for the later ones. */
    private static Budget slice(Budget budget, Duration time) {
        Duration share = budget.timeLeft().dividedBy(3);
        return budget.withTimeout(time.compareTo(share) < 0 ? time : share);
    }

    private static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
