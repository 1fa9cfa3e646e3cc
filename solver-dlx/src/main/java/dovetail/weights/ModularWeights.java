package dovetail.weights;

import dovetail.linear.LinearRelaxation;
import dovetail.weights.WeightSearch.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Looks for weights under which every option weighs a multiple of some number, and the items do not.
 *
 * <p>One elimination, modulo a product of small prime powers, tells whether any of them has an argument. If its weights
 * are 1 and -1 and need no modulus, they are taken. Otherwise it is repeated for the smallest modulus that will do.
 */
final class ModularWeights extends WeightMethod {
    /** The moduli, the likeliest first. As many are taken as have a common multiple that fits in an int. */
    private static final int[] MODULI = {8, 3, 5, 7, 16, 9, 11, 13, 32, 25, 27, 17, 64};

    private static final int BYTES_PER_COEFFICIENT = 24;

    /** Elimination may hold this many coefficients, and {@link #FILL_PER_ENTRY} more for each entry of the problem. */
    private static final int FREE_FILL = 1 << 21;

    private static final int FILL_PER_ENTRY = 8;
    private static final int GENERATORS_TRIED = 16;
    private static final int STEP_WORK = 1 << 14;

    private final long capacity;
    private final Deque<Integer> smallModuli = new ArrayDeque<>();
    private int[] order = {};
    private @Nullable ModularKernel kernel;
    private boolean combined = true;
    private int done;

    ModularWeights(LinearRelaxation relaxation, long memory) {
        super(relaxation);
        long fill =
                Math.min(memory / BYTES_PER_COEFFICIENT, FREE_FILL + (long) FILL_PER_ENTRY * relaxation.entryCount());
        capacity = relaxation.rowCount() + fill;
    }

    @Override
    Verdict step() {
        if (kernel == null) {
            order = EliminationOrder.of(relaxation);
            spendPasses(8);
            return begin(combinedModulus());
        }
        long work = 0;
        while (work < STEP_WORK && done < order.length && kernel.refutes()) {
            work += kernel.constrain(order[done++]);
        }
        spend(work);
        if (kernel.size() > capacity) {
            return Verdict.DECLINED;
        }
        if (!kernel.refutes()) {
            return nextModulus();
        }
        return done < order.length ? Verdict.UNFINISHED : conclude(kernel);
    }

    private Verdict conclude(ModularKernel finished) {
        int[] generators = finished.refutingGenerators();
        if (!combined) {
            return offer(finished.weights(finished.sparsest(generators)), finished.modulus())
                    ? Verdict.FOUND
                    : nextModulus();
        }
        for (int i = 0; i < Math.min(generators.length, GENERATORS_TRIED); i++) {
            if (offerAsSigns(finished.weights(generators[i]), finished.modulus())) {
                return Verdict.FOUND;
            }
        }
        combined = false;
        smallModuli.addAll(primePowers(finished.modulus(), finished.orderOfTotals()));
        return nextModulus();
    }

    private Verdict nextModulus() {
        return smallModuli.isEmpty() ? Verdict.NONE : begin(smallModuli.remove());
    }

    private Verdict begin(int modulus) {
        kernel = new ModularKernel(relaxation, modulus);
        done = 0;
        spend(40L * relaxation.rowCount() + 1);
        return Verdict.UNFINISHED;
    }

    /** If the residues are one number and its negative, offers 1 and -1 in their place, with no modulus. */
    private boolean offerAsSigns(long[] residues, int modulus) {
        spendPasses(1);
        long unit = 0;
        long total = 0;
        long[] signs = new long[residues.length];
        for (int row = 0; row < signs.length; row++) {
            unit = unit == 0 ? residues[row] : unit;
            if (residues[row] != 0 && residues[row] != unit && residues[row] != modulus - unit) {
                return false;
            }
            signs[row] = residues[row] == 0 ? 0 : residues[row] == unit ? 1 : -1;
            total += signs[row] * relaxation.least(row);
        }
        for (int row = 0; row < signs.length; row++) {
            signs[row] *= Long.signum(total);
        }
        return offer(signs, 0);
    }

    /** Starts from the number that divides the size of every option, which may be any prime. */
    private int combinedModulus() {
        int common = 0;
        for (int column = 0; column < relaxation.columnCount() && common != 1; column++) {
            int size = 0;
            for (int entry = relaxation.start(column); entry < relaxation.end(column); entry++) {
                int row = relaxation.row(entry);
                size += relaxation.least(row) == relaxation.most(row) ? 1 : 0;
            }
            common = ModularKernel.gcd(common, size);
        }
        int product = Math.max(1, common);
        for (int modulus : MODULI) {
            long multiple = (long) product / ModularKernel.gcd(product, modulus) * modulus;
            product = multiple <= Integer.MAX_VALUE ? (int) multiple : product;
        }
        return product;
    }

    /** Returns the divisors of the modulus that are powers of a prime factor of {@code number}, in rising order. */
    private static SortedSet<Integer> primePowers(int modulus, int number) {
        SortedSet<Integer> powers = new TreeSet<>();
        int rest = number;
        for (int prime = 2; rest > 1; prime++) {
            for (long power = prime; rest % prime == 0 && modulus % power == 0; power *= prime) {
                powers.add((int) power);
            }
            while (rest % prime == 0) {
                rest /= prime;
            }
        }
        return powers;
    }
}
