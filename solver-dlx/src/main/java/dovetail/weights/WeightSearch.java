package dovetail.weights;

import dovetail.linear.LinearRelaxation;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a {@link Weighting} that refutes a problem, over the rationals and modulo small numbers by turns.
 *
 * <p>The search runs only within {@link #advance}, and can be resumed. It never reads the clock, and its result does
 * not depend on how the work is sliced. A unit of work is about one array access, or a nanosecond or two.
 */
public final class WeightSearch {
    /** Where a search stands. */
    public enum Verdict {
        /** More work may find weights. */
        UNFINISHED,
        /** There is no solution, and {@link WeightSearch#weighting} shows it. */
        FOUND,
        /** No small weights refute the problem. It may still have no solution. */
        NONE,
        /** The search gave up, for want of memory or of convergence. */
        DECLINED
    }

    /** Elimination mostly ends within this many units an entry, and its weights are the plainest, so it goes first. */
    private static final int HEAD_START = 60;

    private static final int BYTES_PER_ENTRY = 8;
    private static final int BYTES_PER_COLOURED_ENTRY = 40;
    private static final int BYTES_PER_OPTION = 48;
    private static final int BYTES_PER_ITEM = 200;

    private final ExactCover cover;
    private final long memory;

    /** The methods that have not ended, elimination first. */
    private final List<WeightMethod> methods = new ArrayList<>();

    private Verdict verdict = Verdict.UNFINISHED;
    private @Nullable Weighting weighting;
    private boolean declined;
    private long work;

    /** Prepares a search that takes about {@code memory} bytes at most. This costs nothing yet. */
    public WeightSearch(ExactCover cover, long memory) {
        this.cover = cover;
        this.memory = memory;
    }

    /** Searches for {@code more} units of work, or until the end. It may overrun by a few readings of the problem. */
    public Verdict advance(long more) {
        long start = work;
        while (verdict == Verdict.UNFINISHED && work - start < more) {
            if (methods.isEmpty()) {
                begin();
            } else {
                step(methodBehind());
            }
        }
        return verdict;
    }

    /** Returns the units of work done so far. */
    public long work() {
        return work;
    }

    /** Returns the weights, once they are {@linkplain Verdict#FOUND found}. */
    public Optional<Weighting> weighting() {
        return Optional.ofNullable(weighting);
    }

    private void begin() {
        long bytes = (long) (cover.hasColours() ? BYTES_PER_COLOURED_ENTRY : BYTES_PER_ENTRY) * cover.entryCount()
                + (long) BYTES_PER_OPTION * cover.optionCount()
                + (long) BYTES_PER_ITEM * cover.itemCount();
        if (bytes > memory) {
            verdict = Verdict.DECLINED;
            return;
        }
        LinearRelaxation relaxation = new LinearRelaxation(cover);
        methods.add(new ModularWeights(relaxation, memory - bytes));
        methods.add(new RationalWeights(relaxation));
        work += (cover.hasColours() ? 30L : 4L) * cover.entryCount() + 4L * cover.itemCount();
    }

    private WeightMethod methodBehind() {
        WeightMethod first = methods.get(0);
        WeightMethod last = methods.get(methods.size() - 1);
        return first.work() <= last.work() + (long) HEAD_START * cover.entryCount() ? first : last;
    }

    private void step(WeightMethod method) {
        long before = method.work();
        Verdict result = method.step();
        work += method.work() - before;
        if (result == Verdict.FOUND) {
            weighting = method.simplest().orElseThrow();
            verdict = Verdict.FOUND;
            methods.clear();
        } else if (result != Verdict.UNFINISHED) {
            declined |= result == Verdict.DECLINED;
            methods.remove(method);
            if (methods.isEmpty()) {
                verdict = declined ? Verdict.DECLINED : Verdict.NONE;
            }
        }
    }
}
