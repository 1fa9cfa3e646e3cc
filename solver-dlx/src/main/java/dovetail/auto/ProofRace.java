package dovetail.auto;

import dovetail.dlx.DlxSolver;
import dovetail.learn.LearnSolver;
import dovetail.memo.MemoSolver;
import dovetail.proof.NumberedCover;
import dovetail.proof.ProofSearch;
import dovetail.proof.StepWriter;
import dovetail.solver.Run;
import dovetail.weights.WeightSearch;
import dovetail.weights.Weighting;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Lets the searches that can write a certificate take turns, by work done, and passes on the steps of the first to end.
 * Until then each keeps its steps in memory. One that runs out of room drops them, and if it wins it runs again.
 */
final class ProofRace {
    /** Weights make the shortest certificate, so they get this much work for each entry before any search starts. */
    private static final int WEIGHTS_FIRST = 200;

    private static final double WEIGHTS_SHARE = 0.35;

    /** The work of the favourite before the others start, which would cost them about as much. */
    private static final long HEAD_START = 60_000_000;

    /** A search that expects to end within this much work goes on alone, unless solutions are dense enough for sharing. */
    private static final long SHORT_SEARCH = 500_000_000;

    private static final int WORK_PER_SPARSE_SOLUTION = 3000;

    /** A search that counts more slowly than another has its share cut in that ratio squared, but no further than this. */
    private static final double LEAST_SHARE = 1.0 / 32;

    /** Once a search has done this fraction, it is likely to end, and any that counts no faster has its share cut. */
    private static final double CLEAR_PROGRESS = 0.01;

    private static final double SHARE_BESIDE_PROGRESS = 0.3;

    /** From this count on the pace is no luck, and all count the same solutions, so the fastest goes on nearly alone. */
    private static final int MANY_SOLUTIONS = 1000;

    /** A count by sharing speeds up as its table fills, so it is taken as this many times as large. */
    private static final int SHARING_BONUS = 2;

    /** Added to each count when they are compared, since the first few solutions are luck. */
    private static final int FEW_SOLUTIONS = 16;

    private final NumberedCover problem;
    private final Run run;
    private final WeightSearch weights;
    private final List<Attempt> attempts = new ArrayList<>();
    private boolean weighing = true;

    ProofRace(AutoSolver auto, NumberedCover problem, Run run) {
        this.problem = problem;
        this.run = run;
        weights = new WeightSearch(problem.cover(), run.budget().memory() / 4);
        MemoSolver memo = (MemoSolver) auto.configured(new MemoSolver());
        DlxSolver dlx = auto.dlx();
        LearnSolver learn = (LearnSolver) auto.configured(new LearnSolver());
        attempts.add(new Attempt(
                memo.name(),
                problem.isTiling() ? 0.7 : 0.3,
                SHARING_BONUS,
                out -> memo.countProof(problem, out, run.budget())));
        attempts.add(new Attempt(dlx.name(), 1, 1, out -> dlx.countProof(problem, out)));
        attempts.add(new Attempt(learn.name(), 1, 1, out -> learn.countProof(problem, out, run.budget())));
        String wanted = auto.settings.get(AutoSolver.FAVOURITE);
        Attempt favourite = attempts.get(problem.isTiling() && !problem.hasSinglePiece() ? 0 : 1);
        for (Attempt attempt : attempts) {
            favourite = attempt.name.equals(wanted) ? attempt : favourite;
        }
        favourite.clock = -HEAD_START;
    }

    /** Writes the steps, adds the count to the run, and returns the winner's name. */
    String hold(StepWriter out) {
        Attempt next = attempts.get(0);
        while (!run.shouldStop()) {
            for (Attempt attempt : attempts) {
                next = attempt.clock < next.clock ? attempt : next;
            }
            long due = (long) WEIGHTS_FIRST * problem.cover().entryCount()
                    + (long) (WEIGHTS_SHARE * (next.clock + HEAD_START));
            if (weighing && weights.work() <= due) {
                if (isRefutedByWeights(out)) {
                    return "weights";
                }
            } else if (next.takesLastTurn()) {
                next.deliver(out);
                break;
            }
        }
        return next.name;
    }

    private boolean isRefutedByWeights(StepWriter out) {
        weighing = weights.advance(100_000) == WeightSearch.Verdict.UNFINISHED;
        if (weights.weighting().isEmpty()) {
            return false;
        }
        Weighting weighting = weights.weighting().get();
        problem.writeByItem(
                weighting::weight,
                out.step(weighting.modulus() == 0 ? "w" : "m").number(weighting.modulus()));
        return true;
    }

    private final class Attempt extends OutputStream {
        final String name;

        /** The work done, each part of it over the share at that time. */
        double clock;

        private final double share;
        private final int bonus;
        private final Function<StepWriter, ProofSearch> searches;
        private final StepWriter writer = new StepWriter(this);
        private final ProofSearch search;
        private final List<byte[]> steps = new ArrayList<>();
        private long room = run.budget().memory() / 8;
        private double logCount = Math.log(FEW_SOLUTIONS);

        Attempt(String name, double share, int bonus, Function<StepWriter, ProofSearch> searches) {
            this.name = name;
            this.share = share;
            this.bonus = bonus;
            this.searches = searches;
            search = searches.apply(writer);
        }

        boolean takesLastTurn() {
            long before = search.work();
            if (search.advance()) {
                return true;
            }
            BigInteger count = search.count();
            weighing &= count.signum() == 0;
            logCount = Math.log(Math.min(Double.MAX_VALUE, bonus * count.doubleValue() + FEW_SOLUTIONS));
            boolean endsSoon = search.work() < SHORT_SEARCH * search.fractionDone()
                    && search.work() > WORK_PER_SPARSE_SOLUTION * count.doubleValue();
            double later = clock + (search.work() - before + 1) / (share * cut());
            clock = clock < 0 && endsSoon ? Math.min(-1, later) : later;
            return false;
        }

        /** Returns what is left of the share, given how the rivals do. */
        private double cut() {
            double cut = 1;
            for (Attempt other : attempts) {
                // A rival may have more solutions only because it has had more turns.
                double turns = Math.max(1, (other.search.work() + 1.0) / (search.work() + 1.0));
                double pace = Math.exp(logCount - other.logCount) * (logCount > Math.log(FEW_SOLUTIONS) ? turns : 1);
                if (!other.name.equals(name) && pace <= 1) {
                    cut = Math.min(cut, Math.min(pace * pace, other.shareLeftToSlower()));
                }
            }
            return Math.max(LEAST_SHARE, cut);
        }

        private double shareLeftToSlower() {
            if (logCount > Math.log(MANY_SOLUTIONS)) {
                return LEAST_SHARE;
            }
            return search.fractionDone() > CLEAR_PROGRESS ? SHARE_BESIDE_PROGRESS : 1;
        }

        void deliver(StepWriter out) {
            attempts.clear();
            writer.flush();
            steps.forEach(out::append);
            if (room < 0) {
                searches.apply(out).finish(run);
            } else {
                run.addNodes(search.nodes());
                run.add(search.count());
            }
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            room -= length;
            if (room < 0) {
                steps.clear();
            } else {
                steps.add(Arrays.copyOfRange(bytes, from, from + length));
            }
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }
    }
}
