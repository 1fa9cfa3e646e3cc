package dovetail.memo;

import dovetail.proof.ProofScope;
import dovetail.proof.ProofSearch;
import java.math.BigInteger;

/** Writes a sweep: one step for each node, which is a reference back wherever the table knows the count. */
final class SweepProof implements ProofSearch, MemoSearch.Listener {
    private final ProofScope scope;
    private final Sweep sweep;
    private final MemoSearch search;

    /** The cases that the checker keeps, which are those that the search offers to its table. */
    private long kept;

    private long work;
    private long nodes;

    /** A checker's records are larger than the table's, so the table takes only a quarter of the memory. */
    SweepProof(ProofScope scope, long memory) {
        this.scope = scope;
        MultisetCover cover = MultisetCover.of(scope.residual());
        sweep = Ordering.sweepAsItIs(IdleBounds.removeObvious(cover));
        scope.out().step("sweep").number(MemoSearch.NODES_WORTH_STORING);
        scope.listOptions(sweep.options);
        search = new MemoSearch(new CompiledSweep(sweep), memory / 4, false, this);
        search.beginProof(this);
        for (int item = 0; search.plan.unsolvable; item++) {
            if (cover.least[item] > 0 && cover.degree(item) == 0) {
                scope.splitOn(item);
                break;
            }
        }
    }

    @Override
    public boolean advance() {
        return !search.resume();
    }

    @Override
    public boolean visited(long moreNodes, long moreWork) {
        nodes += moreNodes;
        work += moreWork;
        return true;
    }

    @Override
    public BigInteger count() {
        return search.soFar();
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public long nodes() {
        return nodes;
    }

    /** Writes the split that a step makes, which may have no case. */
    void split(int step) {
        if (sweep.pivots[step] == Sweep.NO_PIVOT) {
            scope.out().step("b").number(sweep.stepStarts[step] + 1L);
        } else {
            scope.splitOn(sweep.pivots[step]);
        }
    }

    void fallsShort(int item) {
        scope.splitOn(item);
    }

    void solution() {
        scope.out().step("*");
    }

    /** Returns the number of a case that is kept. */
    long keep() {
        return ++kept;
    }

    void recall(long number) {
        scope.out().step("=").number(kept + 1 - number);
    }
}
