package dovetail.dlx;

import dovetail.proof.ProofScope;
import dovetail.proof.ProofSearch;
import java.math.BigInteger;
import java.util.stream.IntStream;

/** Writes the search tree: one step for each node. */
final class SplitProof implements ProofSearch {
    private final ProofScope scope;
    private final SearchPath path;
    private long solutions;
    private long work;
    private long nodes;

    SplitProof(ProofScope scope, BranchingRule branching) {
        this.scope = scope;
        int[] order = IntStream.range(0, scope.cover().optionCount()).toArray();
        scope.out().step("order");
        scope.listOptions(order);
        path = new SearchPath(new SearchState(scope.cover(), order, branching));
    }

    @Override
    public boolean advance() {
        boolean more;
        do {
            path.countNode();
            if (path.branch() == SearchPath.SOLVED) {
                solutions++;
                scope.out().step("*");
            } else {
                scope.splitOn(path.item());
            }
            more = path.next();
        } while (more && !path.isReportDue());
        work += path.unreportedWork();
        nodes += path.takeNodes();
        return !more;
    }

    @Override
    public BigInteger count() {
        return BigInteger.valueOf(solutions);
    }

    @Override
    public double fractionDone() {
        return path.fractionDone();
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public long nodes() {
        return nodes;
    }
}
