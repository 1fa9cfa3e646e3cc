package dovetail.bench;

import dovetail.solver.Goal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * One number of a run's answer.
 *
 * @param run the run
 * @param subject what the number is, such as "the count"; claims about one subject of one task must agree
 * @param value the number, or {@link #NONE}
 * @param basis what stands behind it
 */
record StoredValue(RunRecord run, String subject, BigInteger value, Basis basis) {
    /** The cost of a solution or the length of a route that does not exist: more than any real one. */
    static final BigInteger NONE = BigInteger.ONE.shiftLeft(Long.SIZE);

    enum Basis {
        /** The run was stopped, and says only that the truth is no smaller. */
        LOWER_BOUND,
        /** The run's word alone. */
        WORD,
        /** A checked solution proves that the truth is no larger. */
        WITNESS,
        /** A checked solution proves it. */
        PROOF
    }

    /** Returns what a run claims, which the checker has found no fault with. */
    static List<StoredValue> of(RunRecord run) {
        Goal goal = Task.goalNamed(run.pairing().task().goal());
        List<StoredValue> claims = new ArrayList<>();
        for (int dataset = 0; dataset < run.answers().size(); dataset++) {
            RunRecord.StoredAnswer answer = run.answers().get(dataset);
            boolean listed = goal.wantsSolutions() && run.search() != null;
            Integer throwCount = answer.throwCount();
            BigInteger count = answer.count();
            String place = throwCount == null ? "" : " of dataset " + (dataset + 1);
            if (throwCount != null) {
                Basis basis = basis(answer, listed && throwCount >= 0, Basis.WITNESS);
                claims.add(new StoredValue(run, "the throws" + place, orNone(throwCount), basis));
            }
            if (count != null && (throwCount == null || !goal.wantsSolutions())) {
                boolean allListed = listed && count.equals(BigInteger.valueOf(goal.limit()));
                claims.add(new StoredValue(run, "the count" + place, count, basis(answer, allListed, Basis.PROOF)));
            }
            for (int rank = 0; answer.exact() && rank < run.costs().size(); rank++) {
                BigInteger cost = BigInteger.valueOf(run.costs().get(rank));
                claims.add(new StoredValue(run, "the cost of solution " + (rank + 1), cost, Basis.WITNESS));
            }
        }
        return claims;
    }

    boolean isExact() {
        return basis != Basis.LOWER_BOUND;
    }

    /** Returns whether the claim is false if the truth is this. */
    boolean contradicts(BigInteger truth) {
        return isExact() ? !value.equals(truth) : value.compareTo(truth) > 0;
    }

    /** Returns whether a checked solution shows the other claim to be false. */
    boolean refutes(StoredValue other) {
        return switch (basis) {
            case PROOF -> other.contradicts(value);
            case WITNESS -> other.value.compareTo(value) > 0;
            case WORD, LOWER_BOUND -> false;
        };
    }

    /** Returns the claim as in "dlx gives 4". */
    String words() {
        String number = value.equals(NONE) && subject.startsWith("the throws") ? "-1" : value.toString();
        return run.pairing().backend() + " gives " + (isExact() ? "" : "at least ") + number;
    }

    private static Basis basis(RunRecord.StoredAnswer answer, boolean checked, Basis ifChecked) {
        if (!answer.exact()) {
            return Basis.LOWER_BOUND;
        }
        return checked ? ifChecked : Basis.WORD;
    }

    private static BigInteger orNone(int throwCount) {
        return throwCount < 0 ? NONE : BigInteger.valueOf(throwCount);
    }
}
