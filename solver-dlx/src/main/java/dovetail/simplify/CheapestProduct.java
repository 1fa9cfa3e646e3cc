package dovetail.simplify;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Lists the K cheapest combinations of the components' solutions, which use only the K cheapest of each. */
final class CheapestProduct {
    private final Product product;

    /** A solution of each component so far: the latest, and those before it. */
    private static final class Combination {
        final long cost;
        final int[] options;
        final @Nullable Combination earlier;

        Combination(long cost, int[] options, @Nullable Combination earlier) {
            this.cost = cost;
            this.options = options;
            this.earlier = earlier;
        }
    }

    /** The places of a combination and of a further solution in their lists. */
    private record Pair(long cost, int combination, int solution) implements Comparable<Pair> {
        @Override
        public int compareTo(Pair other) {
            return Long.compare(cost, other.cost);
        }
    }

    CheapestProduct(Product product) {
        this.product = product;
    }

    void list() {
        List<Combination> cheapest = List.of(new Combination(0, new int[0], null));
        for (int index = 0; index < product.components.size() && !cheapest.isEmpty(); index++) {
            cheapest = extend(cheapest, product.gather(index, product.run.goal()));
        }
        for (Combination combination : cheapest) {
            List<int[]> parts = new ArrayList<>();
            for (Combination part = combination; part != null; part = part.earlier) {
                parts.add(part.options);
            }
            if (!product.report(parts)) {
                return;
            }
        }
    }

    /** Returns the cheapest pairs from two lists that are in order of cost. Each pair leads to the next dearer ones. */
    private List<Combination> extend(List<Combination> combinations, List<int[]> solutions) {
        List<Combination> extended = new ArrayList<>();
        PriorityQueue<Pair> next = new PriorityQueue<>();
        offer(next, combinations, 0, solutions, 0);
        while (!next.isEmpty() && extended.size() < product.run.goal().limit() && !product.run.shouldStop()) {
            Pair pair = next.remove();
            extended.add(new Combination(pair.cost, solutions.get(pair.solution), combinations.get(pair.combination)));
            offer(next, combinations, pair.combination, solutions, pair.solution + 1);
            if (pair.solution == 0) {
                offer(next, combinations, pair.combination + 1, solutions, 0);
            }
        }
        return extended;
    }

    private void offer(PriorityQueue<Pair> next, List<Combination> combinations, int i, List<int[]> solutions, int j) {
        if (i < combinations.size() && j < solutions.size()) {
            next.add(new Pair(combinations.get(i).cost + product.cost(solutions.get(j)), i, j));
        }
    }
}
