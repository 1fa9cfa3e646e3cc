package dovetail.simplify;

import dovetail.model.Solution;
import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Lists the combinations of the components' solutions, lazily. It starts from one solution of each. Then it searches the
 * components in turn, and joins each new solution with every combination of the earlier components' solutions.
 */
final class ProductListing {
    /** The bytes that a stored solution takes besides its options. */
    private static final int SOLUTION_BYTES = 24;

    private static final long MOST_STORED_BYTES = 16 << 20;

    private final Product product;
    private final Goal goal;
    private final List<int[]> chosen = new ArrayList<>();

    /** The components so far that have several solutions. Each doubles the listing, so there are never many. */
    private final List<Factor> factors = new ArrayList<>();

    ProductListing(Product product) {
        this.product = product;
        goal = product.run.goal();
    }

    void list() {
        if (product.components.size() == 1) {
            chosen.add(new int[0]);
            product.search(0, goal, new Combiner(0, 0));
            return;
        }
        chosen.addAll(product.firstSolutions());
        if (chosen.size() < product.components.size() || !product.report(chosen)) {
            return;
        }
        for (int index = 0; index < chosen.size() && !product.run.shouldStop(); index++) {
            Factor factor = new Factor(index);
            product.search(index, goal, factor);
            if (factor.varies) {
                factors.add(factor);
            }
        }
    }

    /** Reports every combination of the first so many factors, with the others as chosen. Returns whether to go on. */
    private boolean combine(int count) {
        if (count == 0) {
            return product.report(chosen);
        }
        Factor factor = factors.get(count - 1);
        if (factor.roomLeft < 0) {
            product.search(factor.index, goal, new Combiner(factor.index, count - 1));
            return !product.run.shouldStop();
        }
        for (int[] solution : factor.solutions) {
            chosen.set(factor.index, solution);
            if (!combine(count - 1)) {
                return false;
            }
        }
        return true;
    }

    /** Joins each solution of a component with every combination of so many factors. */
    private final class Combiner implements Consumer<Solution> {
        private final int index;
        private final int count;

        Combiner(int index, int count) {
            this.index = index;
            this.count = count;
        }

        @Override
        public void accept(Solution solution) {
            chosen.set(index, product.components.get(index).original(solution));
            combine(count);
        }
    }

    /** A component's solutions. If they are too many to keep, it is searched again each time that they are wanted. */
    private final class Factor implements Consumer<Solution> {
        final int index;
        final List<int[]> solutions = new ArrayList<>();
        long roomLeft = Math.min(MOST_STORED_BYTES, product.run.budget().memory() / 8);
        boolean varies;
        private final int[] first;

        Factor(int index) {
            this.index = index;
            first = chosen.get(index);
            solutions.add(first);
        }

        @Override
        public void accept(Solution solution) {
            int[] options = product.components.get(index).original(solution);
            if (Arrays.equals(options, first)) {
                return;
            }
            varies = true;
            roomLeft -= SOLUTION_BYTES + (long) Integer.BYTES * options.length;
            if (roomLeft >= 0) {
                solutions.add(options);
            }
            chosen.set(index, options);
            combine(factors.size());
        }
    }
}
