package dovetail.puzzles;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A growing family of sets of numbers, and the smallest set that has a member of each. */
final class HittingSets {
    private final int universe;
    private final Runnable checkBudget;
    private final List<BitSet> family = new ArrayList<>();

    /** The size of the last answer. More sets can only raise it. */
    private int size;

    HittingSets(int universe, Runnable checkBudget) {
        this.universe = universe;
        this.checkBudget = checkBudget;
    }

    /** Adds a set, which must not be empty. */
    void add(BitSet set) {
        family.add(set);
        family.sort(Comparator.comparingInt(BitSet::cardinality));
    }

    /** Returns the smallest hitting set, and of several the first in dictionary order. */
    BitSet smallest() {
        BitSet chosen = new BitSet();
        BitSet excluded = new BitSet();
        while (!extendsTo(chosen, excluded, size)) {
            size++;
        }
        for (int member = 0; member < universe && chosen.cardinality() < size; member++) {
            chosen.set(member);
            if (!extendsTo(chosen, excluded, size - chosen.cardinality())) {
                chosen.clear(member);
                excluded.set(member);
            }
        }
        return chosen;
    }

    /** Returns whether this many more members, none of them excluded, can make {@code chosen} a hitting set. */
    private boolean extendsTo(BitSet chosen, BitSet excluded, int more) {
        checkBudget.run();
        List<BitSet> missed = disjointMissed(chosen, excluded);
        if (missed.isEmpty() || missed.size() > more) {
            return missed.isEmpty();
        }
        BitSet tried = (BitSet) excluded.clone();
        BitSet choices = Collections.min(missed, Comparator.comparingInt(BitSet::cardinality));
        for (int member = choices.nextSetBit(0); member >= 0; member = choices.nextSetBit(member + 1)) {
            BitSet next = (BitSet) chosen.clone();
            next.set(member);
            if (extendsTo(next, tried, more - 1)) {
                return true;
            }
            tried.set(member);
        }
        return false;
    }

    /** Returns sets that are not yet hit, less their excluded members. They are disjoint, so each needs its own member. */
    private List<BitSet> disjointMissed(BitSet chosen, BitSet excluded) {
        List<BitSet> missed = new ArrayList<>();
        BitSet claimed = new BitSet();
        for (BitSet set : family) {
            if (!set.intersects(chosen) && !set.intersects(claimed)) {
                BitSet open = (BitSet) set.clone();
                open.andNot(excluded);
                claimed.or(open);
                missed.add(open);
            }
        }
        return missed;
    }
}
