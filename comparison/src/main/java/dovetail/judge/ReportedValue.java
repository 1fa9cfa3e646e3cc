package dovetail.judge;

import dovetail.model.Solution;
import dovetail.runner.Answer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a solver's answer, or the evidence, says of one number of one dataset.
 *
 * @param source who says it
 * @param quantity which number
 * @param bound how the true number relates to the value
 * @param value the number, or {@link #NO_ROUTE}
 * @param statement the same in words, such as "counts at least 4"
 * @param witness the solution that proves it
 */
public record ReportedValue(
        Source source, Quantity quantity, Bound bound, BigInteger value, String statement, Optional<Solution> witness) {
    /** The throws of a board that has no route: more than any route takes. */
    private static final BigInteger NO_ROUTE = BigInteger.valueOf(Long.MAX_VALUE);

    private static final Source CHECKER = new Source("", "", Basis.CHECKED, "");
    private static final Quantity THROWS = new Quantity(Fault.THROWS, 0);
    private static final Quantity COUNT = new Quantity(Fault.COUNT, 0);

    /**
     * One run of a solver.
     *
     * @param solver its label
     * @param engine the back end or program that did the work; only different engines confirm each other
     * @param basis what its answers are worth
     * @param run words that tell this run from the solver's others, such as "when listing"
     */
    public record Source(String solver, String engine, Basis basis, String run) {}

    /**
     * A number that has one true value.
     *
     * @param fault what a wrong value is called
     * @param rank for a cost, the solution's place among the cheapest, from 1
     */
    public record Quantity(Fault fault, int rank) {
        /** The throws come first, since wrong throws explain a wrong count. */
        static final Comparator<Quantity> ORDER = Comparator.comparing((Quantity each) -> each.fault == Fault.COUNT)
                .thenComparing(Quantity::fault)
                .thenComparingInt(Quantity::rank);
    }

    /** How the true number relates to a value. */
    public enum Bound {
        EXACTLY,
        AT_LEAST,
        AT_MOST
    }

    /** Returns the numbers of an answer, with the costs of the cheapest solutions if those were asked for. */
    public static List<ReportedValue> of(Source source, Answer answer, List<Long> costs) {
        Bound bound = answer.exact() ? Bound.EXACTLY : Bound.AT_LEAST;
        String atLeast = answer.exact() ? "" : "at least ";
        List<ReportedValue> values = new ArrayList<>();
        answer.throwCount().ifPresent(number -> {
            BigInteger value = number == -1 ? NO_ROUTE : BigInteger.valueOf(number);
            values.add(unwitnessed(source, THROWS, bound, value, "answers " + atLeast + number));
        });
        answer.count()
                .ifPresent(count -> values.add(unwitnessed(source, COUNT, bound, count, "counts " + atLeast + count)));
        for (int rank = 1; answer.exact() && rank <= costs.size(); rank++) {
            BigInteger cost = BigInteger.valueOf(costs.get(rank - 1));
            String statement = "gives solution " + rank + " the cost " + cost;
            values.add(unwitnessed(source, new Quantity(Fault.COST, rank), bound, cost, statement));
        }
        return values;
    }

    /** Returns what this many different checked solutions prove of a count that ends at the limit. */
    public static ReportedValue checkedSolutions(long different, long limit) {
        long count = Math.min(different, limit);
        String statement = "the checker has accepted " + (count == 1 ? "a solution" : count + " different solutions");
        Bound bound = count == limit ? Bound.EXACTLY : Bound.AT_LEAST;
        return unwitnessed(CHECKER, COUNT, bound, BigInteger.valueOf(count), statement);
    }

    /** Returns what a checked route of this length proves. */
    public static ReportedValue checkedRoute(int length, Optional<Solution> route) {
        String statement = "the checker accepts a route of length " + length;
        return new ReportedValue(CHECKER, THROWS, Bound.AT_MOST, BigInteger.valueOf(length), statement, route);
    }

    /** Returns what {@code rank} different checked solutions prove, of which the dearest has this cost. */
    public static ReportedValue checkedCost(int rank, long cost) {
        String statement = "the checker accepts " + (rank == 1 ? "one" : rank) + " of cost " + cost + " or less";
        return unwitnessed(CHECKER, new Quantity(Fault.COST, rank), Bound.AT_MOST, BigInteger.valueOf(cost), statement);
    }

    /** Returns whether no number satisfies both this value and another of the same quantity. */
    boolean contradicts(ReportedValue other) {
        return isBelow(other) || other.isBelow(this);
    }

    /** Returns whether this value is a second source for an exact one of the same quantity. */
    boolean confirms(ReportedValue other) {
        return bound == Bound.EXACTLY && value.equals(other.value) && !source.engine.equals(other.source.engine);
    }

    private boolean isBelow(ReportedValue other) {
        return bound != Bound.AT_LEAST && other.bound != Bound.AT_MOST && value.compareTo(other.value) < 0;
    }

    private static ReportedValue unwitnessed(
            Source source, Quantity quantity, Bound bound, BigInteger value, String statement) {
        return new ReportedValue(source, quantity, bound, value, statement, Optional.empty());
    }
}
