package dovetail.certificate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws the consequences of constraints that each say "at least k of these literals hold". Variable v has the literal
 * 2v, and its negation 2v + 1. A constraint is looked at only when one of its first k + 1 literals becomes false.
 *
 * <p>The assumptions that one clause shares with the next stay in place, each at a level of its own. A watched literal stays
 * false only while the other watched ones hold. So if all variables are set without a conflict, every constraint holds.
 */
final class UnitPropagation {
    private static final int NONE = -1;

    final int variables;

    private final List<List<Constraint>> watchers;
    private final boolean[] holds;
    private final int[] trail;

    /** Where each level's assumption is on the trail. */
    private final int[] levelStarts;

    private int size;
    private int propagated;
    private int levels;
    private boolean conflict;

    /** A literal of the clause last tested that held without being assumed. */
    private int satisfied = NONE;

    /** At least so many of the literals hold. */
    static final class Constraint {
        final int least;
        final int[] literals;

        /** Whether it is a clause that keeps a counted solution from being counted again. */
        boolean blocks;

        Constraint(int least, int[] literals) {
            this.least = least;
            this.literals = literals;
        }
    }

    UnitPropagation(int variables) {
        this.variables = variables;
        holds = new boolean[2 * variables];
        trail = new int[variables];
        levelStarts = new int[variables];
        watchers = Stream.<List<Constraint>>generate(ArrayList::new)
                .limit(holds.length)
                .toList();
    }

    /** Adds one of the problem's constraints. They all come before the first clause. */
    void require(int least, int[] literals) {
        if (least >= literals.length) {
            conflict |= least > literals.length;
            Arrays.stream(literals).forEach(this::assign);
        } else if (least > 0) {
            watch(new Constraint(least, literals));
        }
    }

    /** Assumes the clause's literals to be false, and returns whether that leads to a conflict. */
    boolean isImplied(int[] clause, boolean[] inClause) {
        int shared = 0;
        while (shared < levels && inClause[trail[levelStarts[shared]] ^ 1]) {
            shared++;
        }
        backtrack(shared);
        propagate();
        satisfied = NONE;
        for (int i = 0; i < clause.length && !conflict && satisfied == NONE; i++) {
            if (holds[clause[i]]) {
                satisfied = clause[i];
            } else if (!holds[clause[i] ^ 1]) {
                levelStarts[levels++] = size;
                assign(clause[i] ^ 1);
                propagate();
            }
        }
        return conflict || satisfied != NONE;
    }

    boolean isComplete() {
        return size == variables;
    }

    /** Adds the clause that was last tested. The last assumption gives way to its opposite, unless a literal held. */
    Constraint learn(int[] clause) {
        Constraint added = new Constraint(1, clause.clone());
        if (satisfied == NONE && levels == 0) {
            conflict = true;
            return added;
        }
        if (satisfied == NONE) {
            satisfied = lastAssumed();
            backtrack(levels - 1);
            assign(satisfied);
        }
        // What holds without assumptions holds for good, and needs no watching.
        if (levels > 0) {
            moveTo(0, satisfied, added.literals);
            moveTo(1, lastAssumed(), added.literals);
            watch(added);
        }
        return added;
    }

    void forget(Constraint clause) {
        for (int i = 0; i < Math.min(2, clause.literals.length); i++) {
            List<Constraint> list = watchers.get(clause.literals[i]);
            int at = list.lastIndexOf(clause);
            if (at >= 0) {
                remove(list, at);
            }
        }
    }

    private void propagate() {
        while (!conflict && propagated < size) {
            int falsified = trail[propagated++] ^ 1;
            List<Constraint> list = watchers.get(falsified);
            for (int i = list.size() - 1; i >= 0 && !conflict; i--) {
                if (findsOtherWatch(list.get(i), falsified)) {
                    remove(list, i);
                }
            }
        }
    }

    /** Watches a literal that is not false in place of this one. If there is none, the other watched ones must hold. */
    private boolean findsOtherWatch(Constraint constraint, int falsified) {
        int[] literals = constraint.literals;
        int last = constraint.least;
        moveTo(last, falsified, literals);
        if (last == 1 && holds[literals[0]]) {
            return false;
        }
        for (int i = last + 1; i < literals.length; i++) {
            if (!holds[literals[i] ^ 1]) {
                literals[last] = literals[i];
                literals[i] = falsified;
                watchers.get(literals[last]).add(constraint);
                return true;
            }
        }
        for (int i = 0; i < last; i++) {
            assign(literals[i]);
        }
        return false;
    }

    private void assign(int literal) {
        conflict |= holds[literal ^ 1];
        if (!conflict && !holds[literal]) {
            holds[literal] = true;
            trail[size++] = literal;
        }
    }

    private void backtrack(int level) {
        if (level < levels) {
            while (size > levelStarts[level]) {
                holds[trail[--size]] = false;
            }
            propagated = size;
            levels = level;
            conflict = false;
        }
    }

    /** Returns the literal that the last level assumes to be false. */
    private int lastAssumed() {
        return trail[levelStarts[levels - 1]] ^ 1;
    }

    private void watch(Constraint constraint) {
        for (int i = 0; i <= constraint.least; i++) {
            watchers.get(constraint.literals[i]).add(constraint);
        }
    }

    private static void moveTo(int place, int literal, int[] literals) {
        int at = 0;
        while (literals[at] != literal) {
            at++;
        }
        literals[at] = literals[place];
        literals[place] = literal;
    }

    private static void remove(List<Constraint> list, int at) {
        list.set(at, list.get(list.size() - 1));
        list.remove(list.size() - 1);
    }
}
