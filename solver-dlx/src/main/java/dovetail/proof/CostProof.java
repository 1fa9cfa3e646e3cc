package dovetail.proof;

import dovetail.cheapest.BoundLog;
import dovetail.cheapest.SimplexSearch;
import dovetail.cheapest.Split;
import dovetail.linear.LinearRelaxation;
import dovetail.model.ExactCover;
import dovetail.solver.Run;
import dovetail.solver.Status;

/** Writes why no solution costs less than the cheapest, from one more pass of the {@link SimplexSearch}. */
final class CostProof implements BoundLog {
    private final StepWriter out;

    private CostProof(StepWriter out) {
        this.out = out;
    }

    static void write(ExactCover cover, long leastCost, StepWriter out, Run run) {
        CostProof proof = new CostProof(out);
        if (leastCost == 0) {
            proof.closed(new long[cover.itemCount()], 1);
            return;
        }
        LinearRelaxation relaxation = new LinearRelaxation(cover);
        if (SimplexSearch.bytes(relaxation) > run.budget().memory()) {
            run.stop(Status.MEMORY);
            return;
        }
        SimplexSearch search = new SimplexSearch(relaxation, run.budget().memory());
        search.beginProof(leastCost - 1, proof);
        boolean ended = false;
        while (!ended && !run.shouldStop()) {
            ended = search.step();
        }
        run.addNodes(search.nodes());
    }

    @Override
    public void split(Split split, boolean first) {
        int sign = first ? 1 : -1;
        if (split instanceof Split.OnPair pair) {
            out.step("p").indices(pair.item()).number(sign * (pair.other() + 1L));
        } else {
            out.step("b").number(sign * (((Split.OnOption) split).option() + 1L));
        }
    }

    @Override
    public void branched(int item) {
        out.step("s").indices(item);
    }

    @Override
    public void fixed(int[] options, long[] prices, long denominator) {
        priced("w", prices, denominator).indices(options);
    }

    @Override
    public void closed(long[] prices, long denominator) {
        priced("w", prices, denominator);
    }

    @Override
    public void allowance(int[] options, long[] prices, long denominator) {
        priced("allow", prices, denominator).indices(options);
    }

    @Override
    public void exceeded() {
        out.step("c");
    }

    private StepWriter priced(String word, long[] prices, long denominator) {
        out.step(word).number(denominator);
        for (long price : prices) {
            out.number(price);
        }
        return out;
    }
}
