package dovetail.puzzles;

import dovetail.catalog.Katamino;
import dovetail.catalog.Pentomino;
import dovetail.model.Tiling;
import dovetail.solver.BackendException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A depth-first search, in random order, for a chain of solvable sets of pentominoes that grow by one piece. */
final class LadderSearch {
    private final Searches searches;
    private final Random random;
    private final Set<Integer> tried = new HashSet<>();

    LadderSearch(Searches searches, long seed) {
        this.searches = searches;
        // Random is the same on every JVM, but its first draws for neighbouring seeds are alike unless they are spread.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    static Tiling puzzle(int set) {
        return Katamino.puzzle(PentominoSets.members(set), true);
    }

    /** Returns a chain from a set of one size to a set of another, as masks of {@link PentominoSets}. */
    List<Integer> sets(int from, int to) {
        List<Integer> chain = new ArrayList<>();
        if (!extend(PentominoSets.ofSize(from), to, chain)) {
            throw new BackendException("the back end finds no ladder from " + from + " to " + to + ", but one exists");
        }
        return chain;
    }

    private boolean extend(List<Integer> candidates, int to, List<Integer> chain) {
        Collections.shuffle(candidates, random);
        for (int set : candidates) {
            searches.checkBudget();
            boolean isNew = tried.add(set);
            if (isNew && searches.countUpTo(puzzle(set), 1) > 0) {
                chain.add(set);
                if (Integer.bitCount(set) == to || extend(withOneMore(set), to, chain)) {
                    return true;
                }
                chain.remove(chain.size() - 1);
            }
        }
        return false;
    }

    private static List<Integer> withOneMore(int set) {
        List<Integer> larger = new ArrayList<>();
        for (Pentomino pentomino : PentominoSets.members(~set & ((1 << PentominoSets.ALL.size()) - 1))) {
            larger.add(set | PentominoSets.bit(pentomino));
        }
        return larger;
    }
}
