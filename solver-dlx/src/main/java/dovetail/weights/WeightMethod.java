package dovetail.weights;

import dovetail.linear.LinearRelaxation;
import dovetail.weights.WeightSearch.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One way of looking for weights, in steps that each read the problem a few times at most. */
abstract class WeightMethod {
    final LinearRelaxation relaxation;
    private @Nullable Weighting simplest;
    private long work;

    WeightMethod(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
    }

    /** Takes a step. It must not be called again once it has returned anything but {@link Verdict#UNFINISHED}. */
    abstract Verdict step();

    final long work() {
        return work;
    }

    final Optional<Weighting> simplest() {
        return Optional.ofNullable(simplest);
    }

    final void spend(long more) {
        work += more;
    }

    /** Books the work of reading the whole matrix so many times. */
    final void spendPasses(int passes) {
        work += passes * (relaxation.entryCount() + 4L * relaxation.columnCount() + 4L * relaxation.rowCount() + 1);
    }

    /** Checks weights for the rows, keeps them if they are the smallest so far, and returns whether they refute. */
    final boolean offer(long[] byRow, int modulus) {
        int[] weights = new int[relaxation.cover().itemCount()];
        for (int row = 0; row < byRow.length; row++) {
            weights[relaxation.item(row)] = (int) byRow[row];
        }
        spendPasses(2);
        Optional<Weighting> checked = Weighting.check(relaxation.cover(), weights, modulus);
        if (checked.isPresent() && (simplest == null || checked.get().largest() < simplest.largest())) {
            simplest = checked.get();
        }
        return checked.isPresent();
    }
}
