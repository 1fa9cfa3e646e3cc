package dovetail.memo;

import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import dovetail.solver.Goal;
import dovetail.solver.Run;
import dovetail.split.Subproblem;
import dovetail.split.SymmetryBreaking;
import java.math.BigInteger;
import java.util.List;

/** The searches that make up one run's count, one after another, each with all the memory. */
final class Counting implements MemoSearch.Listener {
    private final Run run;

    Counting(Run run) {
        this.run = run;
    }

    /** Counts a cover or tiling problem, breaking its symmetry if that is allowed. */
    void count(Problem<?> problem, boolean breakSymmetry) {
        Encoding encoding = Encoding.of(problem);
        run.built();
        int order = run.goal().distinct() ? Long.bitCount(encoding.symmetries()) : 1;
        BigInteger total = countAll(encoding, breakSymmetry, enough(order));
        if (order > 1) {
            total = total.add(countSymmetric(encoding, total));
        }
        // Burnside's lemma. Any part of the sum gives a lower bound, and a whole number of orbits may be rounded up.
        run.add(total.add(BigInteger.valueOf(order - 1L)).divide(BigInteger.valueOf(order)));
    }

    /** Returns a search that counts the cover for this run. */
    MemoSearch search(MultisetCover cover) {
        long began = System.nanoTime();
        CompiledSweep plan = new CompiledSweep(Ordering.sweep(cover));
        run.addBuildTime(System.nanoTime() - began);
        return new MemoSearch(plan, run.budget().memory(), false, this);
    }

    @Override
    public boolean visited(long nodes) {
        run.addNodes(nodes);
        return !run.shouldStop();
    }

    /** Returns how many solutions are sure to meet the goal's limit, when up to {@code order} count as one. */
    private long enough(int order) {
        long limit = run.goal().limit();
        return limit >= Goal.NO_LIMIT / order ? Goal.NO_LIMIT : (limit - 1) * order + 1;
    }

    private BigInteger countAll(Encoding encoding, boolean breakSymmetry, long enough) {
        // Breaking symmetry on a cell would only repeat the whole sweep for each part.
        if (!breakSymmetry || !encoding.hasSinglePiece()) {
            return count(MultisetCover.of(Residual.of(encoding.cover())), enough);
        }
        BigInteger total = BigInteger.ZERO;
        for (Subproblem part : SymmetryBreaking.parts(encoding)) {
            if (!suffices(total, enough) && !run.shouldStop()) {
                BigInteger count = count(MultisetCover.of(part.residual(encoding.cover())), enough);
                total = total.add(count.multiply(BigInteger.valueOf(part.weight())));
            }
        }
        return total;
    }

    /** Returns the sum, over the symmetries but the identity, of the solutions that each leaves in place. */
    private BigInteger countSymmetric(Encoding encoding, BigInteger all) {
        BigInteger total = BigInteger.ZERO;
        if (all.signum() == 0 || suffices(all, enough(Long.bitCount(encoding.symmetries())))) {
            return total;
        }
        for (List<Transform> conjugates : Burnside.classes(encoding.symmetries())) {
            if (!run.shouldStop()) {
                BigInteger fixed = count(Burnside.fixedBy(conjugates.get(0), encoding), Goal.NO_LIMIT);
                total = total.add(fixed.multiply(BigInteger.valueOf(conjugates.size())));
            }
        }
        return total;
    }

    private BigInteger count(MultisetCover cover, long enough) {
        MemoSearch search = search(cover);
        BigInteger count = search.count(enough);
        run.addCounter("states", search.table.entries());
        return count;
    }

    private static boolean suffices(BigInteger count, long enough) {
        return enough != Goal.NO_LIMIT && count.compareTo(BigInteger.valueOf(enough)) >= 0;
    }
}
