package dovetail.learn;

import static dovetail.learn.Trail.BY_CLAUSE;
import static dovetail.learn.Trail.BY_LEAST;
import static dovetail.learn.Trail.BY_VARIABLE;
import static dovetail.learn.Trail.FALSE;
import static dovetail.learn.Trail.NO_REASON;
import static dovetail.learn.Trail.TRUE;

/**
 * Turns a conflict into a clause with one literal of the last level: the first unique implication point.
 *
 * <p>It works on variables, since each stands for the literal that is false now. An item that runs out of options
 * blames all of them, so the clause starts long. It is shortened twice: options that went out for one cause give way
 * to that cause, and what the rest implies is dropped.
 */
final class ConflictAnalyzer {
    private static final byte UNMARKED = 0;
    private static final byte BLAMED = 1;
    private static final byte IMPLIED = 2;
    private static final byte NOT_IMPLIED = 3;

    private static final int DEEPEST_MINIMIZATION = 30;

    /** The result. Its first literal is of the last level, and its second of the highest level among the others. */
    final IntVector clause = new IntVector();

    /** The variables that took part in the conflict. */
    final IntVector involved = new IntVector();

    /** The items that took part by having no option to spare. */
    final IntVector tightItems = new IntVector();

    /** The number of levels in the clause. */
    int glue;

    long work;

    private final ItemConstraints problem;
    private final Trail trail;
    private final ClauseDatabase clauses;
    private final byte[] marks;
    private final int[] levels;
    private final int[] reasons;

    /** The blamed variables of earlier levels. */
    private final IntVector earlier = new IntVector();

    /** A stack of the variables in the reasons that are being read. */
    private final IntVector causes = new IntVector();

    /** The variables that minimization has marked. */
    private final IntVector judged = new IntVector();

    /** For each variable, how many of the blamed ones it alone has put out. */
    private final int[] effects;

    /** For each level, whether the clause has a literal of it. */
    private final boolean[] levelsInClause;

    /** The blamed variables of the last level that are yet to be resolved. */
    private int unresolved;

    /** The reason that minimization judged last, and the verdict: one item may be the reason for very many variables. */
    private int judgedReason;

    private boolean judgedReasonIsImplied;

    ConflictAnalyzer(ItemConstraints problem, Trail trail, ClauseDatabase clauses) {
        this.problem = problem;
        this.trail = trail;
        this.clauses = clauses;
        levels = trail.levels;
        reasons = trail.reasons;
        marks = new byte[problem.variables];
        effects = new int[problem.variables];
        levelsInClause = new boolean[problem.variables + 1];
    }

    /** Analyses the propagator's conflict, and returns the lowest level at which the clause implies its first literal. */
    int analyze(Propagator propagator) {
        involved.size = 0;
        tightItems.size = 0;
        earlier.size = 0;
        unresolved = 0;
        judgedReason = NO_REASON;
        if ((propagator.conflict & 3) == BY_VARIABLE) {
            blame(propagator.contradicted);
        }
        blameCauses(propagator.conflict);
        int point = resolveLastLevel(propagator.conflict);
        // Twice, because an option may be out for a pair that is out for another pair.
        mergeSharedCauses();
        mergeSharedCauses();
        markLevels(true);
        clause.size = 0;
        clause.add(falseLiteral(point));
        addUnimplied();
        markLevels(false);
        unmark(involved);
        unmark(judged);
        judged.size = 0;
        work += 100 + 25L * involved.size;
        return clause.size == 1 ? 0 : moveHighestLevelSecond();
    }

    private int resolveLastLevel(int conflict) {
        int lastReason = conflict;
        for (int at = trail.size - 1; ; at--) {
            int variable = trail.literals[at] >> 1;
            if (marks[variable] == BLAMED) {
                if (--unresolved == 0) {
                    work += 2L * (trail.size - at);
                    return variable;
                }
                if (reasons[variable] != lastReason) {
                    lastReason = reasons[variable];
                    blameCauses(lastReason);
                }
            }
        }
    }

    private void blameCauses(int reason) {
        if ((reason & 3) == BY_LEAST) {
            tightItems.add(reason >> 2);
        } else if ((reason & 3) == BY_CLAUSE) {
            clauses.markUsed(reason >> 2);
        }
        pushCauses(reason);
        for (int i = 0; i < causes.size; i++) {
            blame(causes.values[i]);
        }
        causes.size = 0;
    }

    private void blame(int variable) {
        if (marks[variable] == UNMARKED && levels[variable] > 0) {
            marks[variable] = BLAMED;
            involved.add(variable);
            if (levels[variable] == trail.level) {
                unresolved++;
            } else {
                earlier.add(variable);
            }
        }
    }

    /** Pushes the variables of a reason. Those of a clause include the one that it implied. */
    private void pushCauses(int reason) {
        int subject = reason >> 2;
        int kind = reason & 3;
        if (kind == BY_VARIABLE) {
            causes.add(subject);
        } else if (kind == BY_CLAUSE) {
            pushClause(subject);
        } else {
            pushMembers(subject, kind == BY_LEAST ? FALSE : TRUE);
        }
    }

    private void pushClause(int subject) {
        int[] store = clauses.store;
        int size = store[subject + ClauseDatabase.SIZE];
        for (int i = 0; i < size; i++) {
            causes.add(store[subject + ClauseDatabase.LITERALS + i] >> 1);
        }
        work += 15 + 4L * size;
    }

    private void pushMembers(int item, int value) {
        int from = problem.firstMember[item];
        int to = problem.firstMember[item + 1];
        for (int at = from; at < to; at++) {
            if (trail.values[problem.members[at]] == value) {
                causes.add(problem.members[at]);
            }
        }
        work += 15 + 4L * (to - from);
    }

    /** Replaces the false variables that one variable has put out by that variable, where this shortens the clause. */
    private void mergeSharedCauses() {
        int size = earlier.size;
        for (int i = 0; i < size; i++) {
            int cause = soleCause(earlier.values[i]);
            causes.add(cause);
            if (cause >= 0 && ++effects[cause] == 2) {
                blame(cause);
            }
        }
        int kept = 0;
        for (int i = 0; i < earlier.size; i++) {
            int cause = i < size ? causes.values[i] : -1;
            if (cause >= 0) {
                effects[cause] = 0;
            }
            if (cause < 0 || marks[cause] == UNMARKED) {
                earlier.values[kept++] = earlier.values[i];
            }
        }
        earlier.size = kept;
        causes.size = 0;
    }

    private int soleCause(int variable) {
        int reason = reasons[variable];
        return (reason & 3) == BY_VARIABLE && trail.values[variable] == FALSE ? reason >> 2 : -1;
    }

    private void markLevels(boolean mark) {
        glue = 1;
        for (int i = 0; i < earlier.size; i++) {
            int level = levels[earlier.values[i]];
            if (levelsInClause[level] != mark) {
                levelsInClause[level] = mark;
                glue++;
            }
        }
    }

    private void addUnimplied() {
        for (int i = 0; i < earlier.size; i++) {
            if (!hasImpliedCauses(earlier.values[i], 0)) {
                clause.add(falseLiteral(earlier.values[i]));
            }
        }
    }

    /** Returns whether the variable's value follows from those of the blamed variables before it. */
    private boolean hasImpliedCauses(int variable, int depth) {
        if (reasons[variable] == NO_REASON || depth >= DEEPEST_MINIMIZATION) {
            return false;
        }
        if (reasons[variable] == judgedReason) {
            return judgedReasonIsImplied;
        }
        int from = causes.size;
        pushCauses(reasons[variable]);
        boolean implied = true;
        for (int i = from, to = causes.size; implied && i < to; i++) {
            int cause = causes.values[i];
            implied = cause == variable || isImplied(cause, depth + 1);
        }
        causes.size = from;
        judgedReason = reasons[variable];
        judgedReasonIsImplied = implied;
        return implied;
    }

    private boolean isImplied(int variable, int depth) {
        if (marks[variable] == UNMARKED && levels[variable] > 0) {
            boolean implied = levelsInClause[levels[variable]] && hasImpliedCauses(variable, depth);
            marks[variable] = implied ? IMPLIED : NOT_IMPLIED;
            judged.add(variable);
            work += 20;
        }
        return marks[variable] != NOT_IMPLIED;
    }

    private int moveHighestLevelSecond() {
        int[] literals = clause.values;
        for (int i = 2; i < clause.size; i++) {
            if (levels[literals[i] >> 1] > levels[literals[1] >> 1]) {
                int higher = literals[i];
                literals[i] = literals[1];
                literals[1] = higher;
            }
        }
        return levels[literals[1] >> 1];
    }

    private int falseLiteral(int variable) {
        return 2 * variable + (trail.values[variable] ^ 1);
    }

    private void unmark(IntVector variables) {
        for (int i = 0; i < variables.size; i++) {
            marks[variables.values[i]] = UNMARKED;
        }
    }
}
