package dovetail.learn;

import static dovetail.learn.Trail.BY_CLAUSE;
import static dovetail.learn.Trail.BY_LEAST;
import static dovetail.learn.Trail.BY_MOST;
import static dovetail.learn.Trail.BY_VARIABLE;
import static dovetail.learn.Trail.FALSE;
import static dovetail.learn.Trail.NO_REASON;
import static dovetail.learn.Trail.OPEN;
import static dovetail.learn.Trail.TRUE;

import java.util.Arrays;

/**
 * Draws the consequences of the trail, from the items' bounds and from the clauses.
 *
 * <p>An option that goes out only lowers a count for each of its primary items. An item's list is read only when the
 * item is full or has nothing to spare.
 */
final class Propagator {
    /** Added to the spare options of an item that has its least, which puts it out of every comparison's reach. */
    static final int SATISFIED = 1 << 30;

    /** The counts of this many items are copied back faster than they are counted back. */
    private static final int MOST_COPIED_ITEMS = 512;

    private static final int LEAST_PROBE_GAP = 32;

    /** The lists shrink at a level once the search under it has cost this many times as much as shrinking does. */
    private static final int WORK_PER_SHRINK = 3;

    /**
     * For each primary item, how many more of its options may go out, plus {@link #SATISFIED} if it is. After those, for
     * each, how many of its options are true.
     */
    final int[] counts;

    /** The true options, oldest first. */
    final IntVector chosen = new IntVector();

    /** The constraint that failed last, in the form of a reason. */
    int conflict;

    /** With a conflict {@link Trail#BY_VARIABLE}, the variable that has the wrong value. */
    int contradicted;

    final LiveLists live;

    long work;

    private final ItemConstraints problem;
    private final Trail trail;
    private final ClauseDatabase clauses;
    private final byte[] values;
    private final int[] firstList;
    private final int[] lists;
    private final int[] firstMember;
    private final int[] members;
    private final int[] ends;
    private final int primaries;
    private final int copiedLevels;

    /** The counts at the end of each of the first levels. */
    private int[] copies = new int[0];

    /** For each level, the work when it began. */
    private long[] workBefore = new long[16];

    /** How much of the trail is in the counts. */
    private int head;

    /** The item that ran out of options last. */
    private int lastShort;

    /** How many new literals, all yet to be propagated, make it worth looking at that item out of turn. */
    private int probeGap = Integer.MAX_VALUE;

    Propagator(ItemConstraints problem, Trail trail, ClauseDatabase clauses, int copiedLevels) {
        this.problem = problem;
        this.trail = trail;
        this.clauses = clauses;
        values = trail.values;
        firstList = problem.firstList;
        lists = problem.lists;
        firstMember = problem.firstMember;
        live = new LiveLists(problem, trail);
        members = live.members;
        ends = live.ends;
        primaries = problem.primaries;
        this.copiedLevels = primaries <= MOST_COPIED_ITEMS ? copiedLevels : 0;
        counts = new int[2 * primaries];
    }

    /** Assigns what the problem says outright. Returns false if that is a conflict. */
    boolean start() {
        work += 20L * problem.variables + 2L * members.length;
        for (int option = 0; option < problem.options; option++) {
            if (!problem.isUsable(option)) {
                trail.assign(2 * option + FALSE, NO_REASON);
            }
        }
        for (int item = 0; item < primaries; item++) {
            int least = problem.least[item];
            counts[item] = firstMember[item + 1] - firstMember[item] + (least == 0 ? SATISFIED : -least);
            if (counts[item] <= 0 && !takeAll(item)) {
                return false;
            }
        }
        return true;
    }

    /** Propagates until nothing more follows. Returns false at a conflict. */
    boolean propagate() {
        int probed = head;
        while (head < trail.size) {
            // An item that failed tends to fail again, and one look at it may save counting out many options.
            if (trail.size - Math.max(head, probed) >= probeGap) {
                probed = trail.size;
                if (isShort(lastShort)) {
                    return false;
                }
            }
            int literal = trail.literals[head++];
            boolean consistent = (literal & 1) == TRUE ? propagateTrue(literal >> 1) : propagateFalse(literal >> 1);
            if (!consistent || (clauses.watchSizes[literal ^ 1] > 0 && !propagateClauses(literal ^ 1))) {
                return false;
            }
        }
        return true;
    }

    /** Begins a level. Everything before it must have been propagated. */
    void decide(int literal) {
        if (live.areStale() && work - workBefore[trail.level] > WORK_PER_SHRINK * live.shrinkWork()) {
            work += live.shrinkWork();
            live.shrink();
        }
        if (trail.level < copiedLevels) {
            int end = (trail.level + 1) * counts.length;
            if (end > copies.length) {
                copies = Arrays.copyOf(copies, 2 * end);
            }
            System.arraycopy(counts, 0, copies, end - counts.length, counts.length);
            work += counts.length >> 3;
        }
        trail.decide(literal);
        if (trail.level == workBefore.length) {
            workBefore = Arrays.copyOf(workBefore, 2 * trail.level);
        }
        workBefore[trail.level] = work;
    }

    /** Takes back every level above the target. */
    void backtrack(int target) {
        int end = trail.end(target);
        if (target < copiedLevels) {
            System.arraycopy(copies, target * counts.length, counts, 0, counts.length);
        } else {
            for (int i = end; i < head; i++) {
                uncount(trail.literals[i]);
            }
        }
        head = end;
        work += 4L * (trail.size - end) + live.backtrack(target);
        trail.backtrack(target);
        while (chosen.size > 0 && values[chosen.values[chosen.size - 1]] == OPEN) {
            chosen.size--;
        }
    }

    private boolean propagateClauses(int falseLiteral) {
        int clause = clauses.propagate(falseLiteral);
        conflict = 4 * clause + BY_CLAUSE;
        return clause < 0;
    }

    private boolean propagateFalse(int variable) {
        if (variable >= problem.options) {
            // If one of the pair's options is true, that option is yet to be propagated, and finds the conflict.
            excludeRest(problem.listOf(variable), 4 * variable + BY_VARIABLE);
            return true;
        }
        int from = firstList[2 * variable];
        int to = firstList[2 * variable + 1];
        int signs = 0;
        for (int at = from; at < to; at++) {
            signs |= --counts[lists[at]] - 1;
        }
        work += 8 + to - from;
        return signs >= 0 || takeAllWhereTight(from, to);
    }

    private boolean takeAllWhereTight(int from, int to) {
        for (int at = from; at < to; at++) {
            if (counts[lists[at]] <= 0 && !takeAll(lists[at])) {
                return false;
            }
        }
        return true;
    }

    /** Chooses all remaining options of an item that has none to spare. Returns false if they are too few. */
    private boolean takeAll(int item) {
        if (isShort(item)) {
            return false;
        }
        for (int at = firstMember[item], missing = problem.least[item]; missing > 0; at++) {
            int value = values[members[at]];
            if (value != FALSE) {
                missing--;
                if (value == OPEN) {
                    trail.assign(2 * members[at] + TRUE, 4 * item + BY_LEAST);
                }
            }
        }
        return true;
    }

    /** Returns whether the item has too few options left, by their values, which run ahead of the counts. */
    private boolean isShort(int item) {
        int missing = problem.least[item];
        int at = firstMember[item];
        for (int end = ends[item]; at < end && missing > 0; at++) {
            if (values[members[at]] != FALSE) {
                missing--;
            }
        }
        work += 15 + at - firstMember[item];
        if (missing == 0) {
            return false;
        }
        conflict = 4 * item + BY_LEAST;
        lastShort = item;
        probeGap = LEAST_PROBE_GAP + (ends[item] - firstMember[item]) / 8;
        return true;
    }

    private boolean propagateTrue(int variable) {
        int from = firstList[2 * variable];
        if (variable < problem.options) {
            chosen.add(variable);
            countTrue(from, firstList[2 * variable + 1]);
        }
        for (int at = from, end = firstList[2 * variable + 2]; at < end; at++) {
            int list = lists[at];
            if (!(list < problem.items ? fill(list, variable) : implyPair(list, variable))) {
                return false;
            }
        }
        return true;
    }

    private void countTrue(int from, int to) {
        for (int at = from; at < to; at++) {
            int item = lists[at];
            if (++counts[primaries + item] == problem.least[item]) {
                counts[item] += SATISFIED;
            }
        }
        work += 20 + 4L * (to - from);
    }

    /** Puts the item's other variables out if this one has filled it. Returns false if it is overfull. */
    private boolean fill(int item, int variable) {
        int most = item < primaries ? problem.most[item] : 1;
        // An item that has its least and nothing to spare has no open options.
        if (item < primaries && (counts[item] == SATISFIED || counts[primaries + item] < most)) {
            return true;
        }
        if (excludeRest(item, most == 1 ? 4 * variable + BY_VARIABLE : 4 * item + BY_MOST) <= most) {
            return true;
        }
        conflict = 4 * item + BY_MOST;
        return false;
    }

    private boolean implyPair(int list, int option) {
        int pair = list - problem.items + problem.options;
        if (values[pair] == OPEN) {
            trail.assign(2 * pair + TRUE, 4 * option + BY_VARIABLE);
        } else if (values[pair] == FALSE) {
            conflict = 4 * option + BY_VARIABLE;
            contradicted = pair;
            return false;
        }
        return true;
    }

    /** Makes the list's open variables false, and returns how many are true. Its first loop has no jump to mispredict. */
    private int excludeRest(int list, int reason) {
        int[] literals = trail.literals;
        int size = trail.size;
        int trues = 0;
        int from = firstMember[list];
        int to = ends[list];
        for (int at = from; at < to; at++) {
            int variable = members[at];
            int value = values[variable];
            literals[size] = 2 * variable + FALSE;
            size += value >> 1;
            trues += value & 1;
        }
        for (int i = trail.size; i < size; i++) {
            int variable = literals[i] >> 1;
            values[variable] = FALSE;
            trail.levels[variable] = trail.level;
            trail.reasons[variable] = reason;
        }
        trail.size = size;
        work += 15 + to - from;
        return trues;
    }

    private void uncount(int literal) {
        int from = firstList[literal & ~1];
        int to = firstList[literal | 1];
        if ((literal & 1) == FALSE) {
            for (int at = from; at < to; at++) {
                counts[lists[at]]++;
            }
        } else {
            for (int at = from; at < to; at++) {
                int item = lists[at];
                if (counts[primaries + item]-- == problem.least[item]) {
                    counts[item] -= SATISFIED;
                }
            }
        }
        work += 4 + to - from;
    }
}
