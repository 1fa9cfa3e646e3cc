package dovetail.cluster;

import dovetail.shard.SharePlan;
import dovetail.split.Subproblem;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The parts that one task counts, in plain arrays, which any of Spark's serializers can carry. */
final class Batch implements Serializable {
    private static final long serialVersionUID = 1;

    private final int[] places;
    private final int[][] forced;

    /** Many parts forbid the same options, so each names one of the different lists. */
    private final int[] forbidden;

    private final int[][] forbiddenLists;
    private final int[] weights;
    private final long[] symmetries;
    private final BigInteger[] copies;

    /** Takes the parts at these places in the plan. */
    Batch(SharePlan plan, List<Integer> places) {
        List<Subproblem> parts = places.stream().map(plan.parts()::get).toList();
        this.places = array(places);
        forced = parts.stream().map(part -> array(part.forced())).toArray(int[][]::new);
        Map<List<Integer>, Integer> lists = new LinkedHashMap<>();
        forbidden = parts.stream()
                .mapToInt(part -> lists.computeIfAbsent(part.forbidden(), list -> lists.size()))
                .toArray();
        forbiddenLists = lists.keySet().stream().map(Batch::array).toArray(int[][]::new);
        weights = parts.stream().mapToInt(Subproblem::weight).toArray();
        symmetries = parts.stream().mapToLong(Subproblem::symmetries).toArray();
        copies = parts.stream().map(Subproblem::copies).toArray(BigInteger[]::new);
    }

    List<Subproblem> parts() {
        List<List<Integer>> lists =
                Arrays.stream(forbiddenLists).map(Batch::list).toList();
        return IntStream.range(0, places.length)
                .mapToObj(i ->
                        new Subproblem(list(forced[i]), lists.get(forbidden[i]), weights[i], symmetries[i], copies[i]))
                .toList();
    }

    /** Returns the place in the plan of one of the {@link #parts}. */
    int place(int index) {
        return places[index];
    }

    private static int[] array(List<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    private static List<Integer> list(int[] numbers) {
        return List.copyOf(Arrays.stream(numbers).boxed().toList());
    }
}
