package dovetail.memo;

import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import dovetail.solver.Goal;
import dovetail.solver.Run;
import dovetail.split.Subproblem;
import dovetail.split.SymmetryBreaking;
import java.math.BigInteger;
import java.util.List;

/** The searches that make up one run's count, one after another, each with all the memory. */
final class Counting implements MemoSearch.Watcher {
    private final Run run;

    Counting(Run run) {
        this.run = run;
    }

    /** Counts a cover or tiling problem, pinning a piece to break its symmetry if {@code pin} allows. */
    void count(Problem<?> problem, boolean pin) {
        Encoding encoding = Encoding.of(problem);
        run.built();
        int order = run.goal().distinct() ? Long.bitCount(encoding.symmetries()) : 1;
        BigInteger total = countAll(encoding, pin, enough(order));
        if (order > 1) {
            total = total.add(countSymmetric(encoding, total));
        }
        // Burnside's lemma. Any part of the sum gives a lower bound, and a whole number of orbits may be rounded up.
        run.add(total.add(BigInteger.valueOf(order - 1L)).divide(BigInteger.valueOf(order)));
    }

    /** Returns a search that counts the matrix for this run. */
    MemoSearch search(MultisetCover matrix) {
        long began = System.nanoTime();
        CompiledSweep plan = new CompiledSweep(Ordering.sweep(matrix));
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

    private BigInteger countAll(Encoding encoding, boolean pin, long enough) {
        if (!pin || !hasSinglePiece(encoding)) {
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

    private BigInteger count(MultisetCover matrix, long enough) {
        MemoSearch search = search(matrix);
        BigInteger count = search.count(enough);
        run.addCounter("states", search.table.entries());
        return count;
    }

    private static boolean suffices(BigInteger count, long enough) {
        return enough != Goal.NO_LIMIT && count.compareTo(BigInteger.valueOf(enough)) >= 0;
    }

    /** SymmetryBreaking a cell would only repeat the whole sweep for each part, so it takes a piece that is used once. */
    private static boolean hasSinglePiece(Encoding encoding) {
        if (encoding instanceof TilingEncoding tiling) {
            for (int item = 0; item < tiling.cover().primaryCount(); item++) {
                if (tiling.isPiece(item) && tiling.cover().isExact(item)) {
                    return true;
                }
            }
        }
        return false;
    }
}
