package dovetail.learn;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Tells a {@link ProofLog} what one {@link TreeSearch} does, in the log's literals. */
final class ProofRecorder {
    private final ProofLog log;

    /** For each second branch on the trail, newest first, the clause that implies it. Its length is its level plus 1. */
    private final Deque<int[]> closedBranches = new ArrayDeque<>();

    ProofRecorder(ProofLog log) {
        this.log = log;
    }

    static void declarePairs(ItemConstraints problem, ProofLog log) {
        for (int pair = problem.options; pair < problem.variables; pair++) {
            log.pair(pair + 1, problem.itemOf(pair), problem.colourOf(pair));
        }
    }

    /** Records a clause with its oldest literals first, which lets a checker keep more of its assumptions. */
    void learned(IntVector clause, Trail trail) {
        long[] byLevel = new long[clause.size];
        for (int i = 0; i < byLevel.length; i++) {
            byLevel[i] = (long) trail.levels[clause.values[i] >> 1] << Integer.SIZE | clause.values[i];
        }
        Arrays.sort(byLevel);
        int[] literals = new int[byLevel.length];
        for (int i = 0; i < literals.length; i++) {
            literals[i] = external((int) byLevel[i]);
        }
        log.learned(literals);
    }

    void deleted(int[] literals, int from, int to) {
        log.deleted(external(literals, from, to));
    }

    /** Records that the decisions on the trail lead to a solution or to a conflict, and so to nothing more. */
    void closed(Trail trail, boolean isSolution) {
        int[] clause = new int[trail.level];
        for (int level = 1; level <= trail.level; level++) {
            clause[level - 1] = -external(trail.decision(level));
        }
        if (isSolution) {
            log.solution(clause.clone());
        } else {
            log.learned(clause.clone());
        }
        while (clause.length > 0 && hasClosedBranchFrom(trail.level)) {
            log.subsumed(closedBranches.pop());
        }
        closedBranches.push(clause);
    }

    /** Records that the search goes back to the root and forgets its second branches, none of which had a solution. */
    void abandoned() {
        while (hasClosedBranchFrom(1)) {
            log.deleted(closedBranches.pop());
        }
    }

    private boolean hasClosedBranchFrom(int level) {
        return !closedBranches.isEmpty() && closedBranches.getFirst().length > level;
    }

    private static int[] external(int[] literals, int from, int to) {
        int[] clause = new int[to - from];
        for (int i = 0; i < clause.length; i++) {
            clause[i] = external(literals[from + i]);
        }
        return clause;
    }

    private static int external(int literal) {
        int variable = (literal >> 1) + 1;
        return (literal & 1) == Trail.TRUE ? variable : -variable;
    }
}
