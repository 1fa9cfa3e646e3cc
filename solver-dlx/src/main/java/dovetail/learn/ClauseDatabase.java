package dovetail.learn;

import static dovetail.learn.Trail.BY_CLAUSE;
import static dovetail.learn.Trail.FALSE;
import static dovetail.learn.Trail.OPEN;
import static dovetail.learn.Trail.TRUE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The clauses, each watched by its first two literals. One for each pair says that it needs one of its options; those
 * stay. The others are learned, and the less useful half of them is deleted from time to time.
 *
 * <p>All lie in one array. A clause is its place there: a header, and then its literals.
 */
final class ClauseDatabase {
    /** Learned clauses are thinned out when they take this many ints, however few they are. */
    static final int MOST_INTS = 1 << 22;

    static final int SIZE = 0;
    static final int LITERALS = 4;

    /** The number of levels among the literals when the clause was learned. */
    private static final int GLUE = 1;

    /** Whether the clause took part in a conflict since the last deletion. */
    private static final int USED = 2;

    /** Where the last search for a literal to watch ended, counted from the header. */
    private static final int RESUME = 3;

    private static final int[] NO_WATCHES = {};

    int[] store = new int[1024];

    /** For each literal, how much of its array of watches is in use. */
    final int[] watchSizes;

    long work;

    private final Trail trail;
    private final byte[] values;
    private final @Nullable ProofRecorder proof;

    /** For each literal, the clauses that watch it, each after another of its literals that may show it satisfied. */
    private final int[][] watches;

    private final int firstLearned;
    private int end;
    private int learned;
    private int learnedLimit;
    private int endLimit;
    private final int limitGrowth;

    ClauseDatabase(ItemConstraints problem, Trail trail, int learnedLimit, @Nullable ProofRecorder proof) {
        this.trail = trail;
        this.proof = proof;
        this.learnedLimit = learnedLimit;
        limitGrowth = 1 + learnedLimit / 10;
        values = trail.values;
        watchSizes = new int[2 * problem.variables];
        watches = new int[watchSizes.length][];
        IntVector clause = new IntVector();
        for (int pair = problem.options; pair < problem.variables; pair++) {
            define(problem, pair, clause);
        }
        firstLearned = end;
        endLimit = end + MOST_INTS;
    }

    /** Adds a clause of two or more literals, and returns it. */
    int learn(IntVector literals, int glue) {
        learned++;
        return add(literals, glue);
    }

    void markUsed(int clause) {
        store[clause + USED] = 1;
    }

    /** Visits the clauses that watch a literal which has become false. Returns one that is false, or -1. */
    int propagate(int literal) {
        int[] list = watches[literal];
        int size = watchSizes[literal];
        int kept = 0;
        int conflict = -1;
        for (int i = 0; i < size; i += 2) {
            int other = list[i];
            int clause = list[i + 1];
            if (conflict < 0 && values[other >> 1] != (other & 1)) {
                other = store[clause + LITERALS] ^ store[clause + LITERALS + 1] ^ literal;
                int state = values[other >> 1] ^ (other & 1);
                work += 10;
                if (state != 0) {
                    store[clause + LITERALS] = other;
                    if (moveWatch(clause, literal, other)) {
                        continue;
                    }
                    store[clause + LITERALS + 1] = literal;
                    if (state >= OPEN) {
                        trail.assign(other, 4 * clause + BY_CLAUSE);
                    } else {
                        conflict = clause;
                    }
                }
            }
            list[kept++] = other;
            list[kept++] = clause;
        }
        watchSizes[literal] = kept;
        work += 10 + 2L * size;
        return conflict;
    }

    boolean isFull() {
        return learned >= learnedLimit || end >= endLimit;
    }

    /** Deletes the worse half of the learned clauses, except those that are reasons. */
    void reduce() {
        long[] ranks = new long[learned];
        int count = 0;
        for (int clause = firstLearned; clause < end; clause = next(clause)) {
            ranks[count++] = rank(clause);
        }
        Arrays.sort(ranks);
        work += 100L * learned;
        deleteWorseThan(ranks[(learned - 1) / 2]);
        learnedLimit = Math.max(learnedLimit + limitGrowth, learned + learned / 2);
    }

    /** Deletes all learned clauses, except those that are reasons. */
    void clear() {
        deleteWorseThan(-1);
    }

    private void deleteWorseThan(long worstKept) {
        for (int clause = 0; clause < end; clause = next(clause)) {
            watchSizes[store[clause + LITERALS]] = 0;
            watchSizes[store[clause + LITERALS + 1]] = 0;
        }
        work += 2L * end;
        int oldEnd = end;
        end = firstLearned;
        for (int clause = firstLearned; clause < oldEnd; ) {
            int next = next(clause);
            keepOrDelete(clause, worstKept);
            clause = next;
        }
        for (int clause = 0; clause < end; clause = next(clause)) {
            watchFirstTwo(clause);
        }
        endLimit = end + Math.max(MOST_INTS / 2, MOST_INTS - (end - firstLearned));
    }

    private void define(ItemConstraints problem, int pair, IntVector clause) {
        int list = problem.listOf(pair);
        clause.size = 0;
        clause.add(2 * pair + FALSE);
        for (int at = problem.firstMember[list]; at < problem.firstMember[list + 1]; at++) {
            clause.add(2 * problem.members[at] + TRUE);
        }
        add(clause, 0);
    }

    private int add(IntVector literals, int glue) {
        int clause = end;
        end += LITERALS + literals.size;
        if (end > store.length) {
            store = Arrays.copyOf(store, end + end / 2);
        }
        store[clause + SIZE] = literals.size;
        store[clause + GLUE] = glue;
        store[clause + USED] = 1;
        store[clause + RESUME] = LITERALS + 2;
        System.arraycopy(literals.values, 0, store, clause + LITERALS, literals.size);
        watchFirstTwo(clause);
        return clause;
    }

    private int next(int clause) {
        return clause + LITERALS + store[clause + SIZE];
    }

    /** Watches a literal that is not false in place of the second. Returns false if the clause has none. */
    private boolean moveWatch(int clause, int second, int first) {
        int resume = clause + store[clause + RESUME];
        int stop = next(clause);
        int at = firstNotFalse(resume, stop);
        if (at == stop) {
            at = firstNotFalse(clause + LITERALS + 2, resume);
            if (at == resume) {
                return false;
            }
        }
        int literal = store[at];
        store[clause + RESUME] = at - clause;
        store[clause + LITERALS + 1] = literal;
        store[at] = second;
        watch(literal, first, clause);
        return true;
    }

    private int firstNotFalse(int from, int to) {
        int at = from;
        while (at < to && (values[store[at] >> 1] ^ (store[at] & 1)) == 1) {
            at++;
        }
        work += 5 + at - from;
        return at;
    }

    private void watchFirstTwo(int clause) {
        watch(store[clause + LITERALS], store[clause + LITERALS + 1], clause);
        watch(store[clause + LITERALS + 1], store[clause + LITERALS], clause);
    }

    private void watch(int literal, int other, int clause) {
        int size = watchSizes[literal];
        int[] list = watches[literal];
        if (list == null || size == list.length) {
            list = Arrays.copyOf(list == null ? NO_WATCHES : list, 2 * size + 4);
            watches[literal] = list;
        }
        list[size] = other;
        list[size + 1] = clause;
        watchSizes[literal] = size + 2;
    }

    /** Orders clauses from the best: those in use or of very low glue, then by glue, then the newer. */
    private long rank(int clause) {
        int glue = store[clause + GLUE];
        long idle = store[clause + USED] == 0 && glue > 2 ? 1 : 0;
        return idle << 62 | (long) glue << 31 | (Integer.MAX_VALUE - clause);
    }

    /** Moves a clause down to the end of those that are kept, unless it is deleted. */
    private void keepOrDelete(int clause, long worstKept) {
        int implied = store[clause + LITERALS] >> 1;
        boolean isReason = values[implied] != OPEN && trail.reasons[implied] == 4 * clause + BY_CLAUSE;
        if (!isReason && rank(clause) > worstKept) {
            learned--;
            if (proof != null) {
                proof.deleted(store, clause + LITERALS, next(clause));
            }
            return;
        }
        if (isReason) {
            trail.reasons[implied] = 4 * end + BY_CLAUSE;
        }
        System.arraycopy(store, clause, store, end, next(clause) - clause);
        store[end + USED] = 0;
        end = next(end);
    }
}
