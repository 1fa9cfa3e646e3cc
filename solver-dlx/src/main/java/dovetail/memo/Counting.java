package dovetail.memo;

import dovetail.model.Residual;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import dovetail.solver.Goal;
import dovetail.solver.Run;
import dovetail.split.Subproblem;
import dovetail.split.SymmetryBreaking;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The searches that make up one run's count, one after another, each with all the memory. */
final class Counting implements MemoSearch.Listener {
    /** The run is told of the solutions so far each time that the work has grown by this factor. */
    private static final double REPORT_GROWTH = 1.125;

    private final Run run;

    /** How many solutions count as one, at most. */
    private int order = 1;

    /** The terms of the searches that have ended. The answer is the whole sum divided by the {@link #order}. */
    private BigInteger sum = BigInteger.ZERO;

    private BigInteger reported = BigInteger.ZERO;

    /** The search under way, and what each of its solutions adds to the sum. */
    private @Nullable MemoSearch current;

    private int weight;
    private long work;
    private long reportedWork;

    Counting(Run run) {
        this.run = run;
    }

    /** Counts a cover or tiling problem, breaking its symmetry if that is allowed. */
    void count(Encoding encoding, boolean breakSymmetry) {
        run.built();
        order = run.goal().distinct() ? Long.bitCount(encoding.symmetries()) : 1;
        countAll(encoding, breakSymmetry);
        if (order > 1 && sum.signum() > 0) {
            countSymmetric(encoding);
        }
    }

    /** Returns a search that counts the cover for this run. */
    MemoSearch search(MultisetCover cover) {
        long began = System.nanoTime();
        CompiledSweep plan = new CompiledSweep(Ordering.sweep(cover));
        run.addBuildTime(System.nanoTime() - began);
        return new MemoSearch(plan, run.budget().memory(), false, this);
    }

    @Override
    public boolean visited(long nodes, long more) {
        run.addNodes(nodes);
        work += more;
        if (current != null && work > REPORT_GROWTH * reportedWork) {
            reportedWork = work;
            report(sum.add(current.soFar().multiply(BigInteger.valueOf(weight))));
        }
        run.budget().progress().worked(more);
        return !run.shouldStop();
    }

    /** Returns how many solutions are sure to meet the goal's limit. */
    private long enough() {
        long limit = run.goal().limit();
        return limit >= Goal.NO_LIMIT / order ? Goal.NO_LIMIT : (limit - 1) * order + 1;
    }

    private void countAll(Encoding encoding, boolean breakSymmetry) {
        // Breaking symmetry on a cell would only repeat the whole sweep for each part.
        if (!breakSymmetry || !encoding.hasSinglePiece()) {
            add(MultisetCover.of(Residual.of(encoding.cover())), 1);
            return;
        }
        for (Subproblem part : SymmetryBreaking.parts(encoding)) {
            if (!run.shouldStop()) {
                add(MultisetCover.of(part.residual(encoding.cover())), part.weight());
            }
        }
    }

    /** Adds, for each symmetry but the identity, the solutions that it leaves in place. */
    private void countSymmetric(Encoding encoding) {
        for (List<Transform> conjugates : Burnside.classes(encoding.symmetries())) {
            if (!run.shouldStop()) {
                add(Burnside.fixedBy(conjugates.get(0), encoding), conjugates.size());
            }
        }
    }

    private void add(MultisetCover cover, int times) {
        weight = times;
        MemoSearch search = search(cover);
        current = search;
        sum = sum.add(search.count(enough()).multiply(BigInteger.valueOf(times)));
        current = null;
        run.addCounter("states", search.table.entries());
        report(sum);
    }

    /** Burnside's lemma. Any part of the sum gives a lower bound, and a whole number of orbits may be rounded up. */
    private void report(BigInteger partOfSum) {
        BigInteger bound = partOfSum.add(BigInteger.valueOf(order - 1L)).divide(BigInteger.valueOf(order));
        run.add(bound.subtract(reported));
        reported = bound;
    }
}
