package dovetail.compare;

import dovetail.judge.Fault;
import dovetail.runner.Answer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * One number that a solver stands for: a count, or the fewest throws.
 *
 * @param value the number, or a lower bound if it is not exact
 * @param shown the number as the solver would print it
 */
record ReportedValue(CheckedRun by, BigInteger value, boolean exact, String shown) {
    /** No route is longer than none. */
    private static final BigInteger NO_ROUTE = BigInteger.valueOf(Long.MAX_VALUE);

    /** Returns what each of the solver's runs says: the fewest throws if {@code what} is that, else the count. */
    static List<ReportedValue> of(CheckedRun by, int dataset, Fault what) {
        List<ReportedValue> claims = new ArrayList<>(2);
        for (Answer answer : by.answers(dataset)) {
            String bound = answer.exact() ? "" : "at least ";
            if (what == Fault.THROWS) {
                answer.throwCount().ifPresent(number -> {
                    BigInteger value = number == -1 ? NO_ROUTE : BigInteger.valueOf(number);
                    claims.add(new ReportedValue(by, value, answer.exact(), "answers " + bound + number));
                });
            } else {
                answer.count()
                        .ifPresent(count ->
                                claims.add(new ReportedValue(by, count, answer.exact(), "counts " + bound + count)));
            }
        }
        return claims;
    }

    boolean contradicts(ReportedValue other) {
        int order = value.compareTo(other.value);
        return (exact && order < 0) || (other.exact && order > 0);
    }

    boolean isAbove(long number) {
        return value.compareTo(BigInteger.valueOf(number)) > 0;
    }

    boolean isBelow(long number) {
        return exact && value.compareTo(BigInteger.valueOf(number)) < 0;
    }

    boolean isNoRoute() {
        return value.equals(NO_ROUTE);
    }
}
