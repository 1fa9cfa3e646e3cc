package dovetail.proof;

import dovetail.model.Transform;
import dovetail.split.Subproblem;
import dovetail.split.SymmetryBreaking;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The steps that count a whole problem: those that break its symmetry, and between them a search of each part. */
public final class CountProof implements ProofSearch {
    private final NumberedCover problem;
    private final StepWriter out;
    private final Function<ProofScope, ProofSearch> searches;

    /** What is yet to be written, in order. Each either writes steps or starts a search. */
    private final Deque<Runnable> agenda = new ArrayDeque<>();

    private @Nullable ProofSearch current;
    private int parts;
    private BigInteger weight = BigInteger.ONE;

    // The totals of the searches that have ended.
    private BigInteger count = BigInteger.ZERO;
    private long work;
    private long nodes;
    private int partsDone;

    /** Prepares a proof. Nothing is written or built before the first slice. */
    public CountProof(
            NumberedCover problem, boolean symmetry, StepWriter out, Function<ProofScope, ProofSearch> searches) {
        this.problem = problem;
        this.out = out;
        this.searches = searches;
        agenda.add(() -> {
            if (symmetry) {
                SymmetryBreaking.describe(problem.encoding, problem.cover(), new Planner());
            } else {
                start(Subproblem.whole(0));
            }
        });
    }

    @Override
    public boolean advance() {
        while (current == null && !agenda.isEmpty()) {
            agenda.remove().run();
        }
        if (current != null && current.advance()) {
            count = count();
            work = work();
            nodes = nodes();
            partsDone++;
            current = null;
        }
        return current == null && agenda.isEmpty();
    }

    @Override
    public BigInteger count() {
        return current == null ? count : count.add(current.count().multiply(weight));
    }

    @Override
    public double fractionDone() {
        return (partsDone + (current == null ? 0 : current.fractionDone())) / Math.max(1, parts);
    }

    @Override
    public long work() {
        return work + (current == null ? 0 : current.work());
    }

    @Override
    public long nodes() {
        return nodes + (current == null ? 0 : current.nodes());
    }

    private void start(Subproblem part) {
        weight = BigInteger.valueOf(part.weight());
        current = searches.apply(new ProofScope(problem, part.residual(problem.cover()), out));
    }

    private void writeSet(int item, int[] options, List<Transform> images) {
        out.step("t").indices(problem.item(item)).number(images.size());
        out.indices(IntStream.of(options).map(problem::option).toArray());
        for (Transform symmetry : images) {
            int[] itemImages = problem.encoding.itemImages(symmetry);
            int[] optionImages = problem.encoding.optionImages(symmetry);
            problem.writeByItem(each -> problem.item(itemImages[each]) + 1, out.step("image"));
            out.indices(IntStream.of(options)
                    .map(option -> problem.option(optionImages[option]))
                    .toArray());
        }
    }

    private final class Planner implements SymmetryBreaking.Listener {
        @Override
        public void restricted(int item, int[] options, List<Transform> images) {
            agenda.add(() -> writeSet(item, options, images));
        }

        @Override
        public void exhausted(int item) {
            agenda.add(() -> out.step("s").indices(problem.item(item)));
        }

        @Override
        public void part(Subproblem part) {
            parts++;
            agenda.add(() -> start(part));
        }
    }
}
