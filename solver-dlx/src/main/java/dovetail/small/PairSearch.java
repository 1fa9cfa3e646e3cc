package dovetail.small;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;

/**
 * A depth-first search that chooses an option or rules it out, and then makes all forced moves. It branches on the item
 * with two options that both rule out the most. An option that is in such a pair itself counts three times, since
 * ruling it out forces a move.
 */
final class PairSearch {
    /** Only the newest pairs are rated: they lie where the last moves had an effect. */
    private static final int RATED_PAIRS = 24;

    /** Follows a search. Each method returns whether to go on. */
    interface Observer {
        boolean solution(LiveOptionSets state);

        boolean branching();
    }

    private final LiveOptionSets state = new LiveOptionSets();
    private final List<LiveOptionSets.Saved> stack = new ArrayList<>();
    private final int[] firsts = new int[RATED_PAIRS];
    private final int[] seconds = new int[RATED_PAIRS];
    private long[] paired = {};

    void load(ExactCover cover) {
        state.load(cover);
        paired = new long[state.live.length];
    }

    /** Searches the loaded cover. Returns false if the observer ended the search. */
    boolean search(Observer observer) {
        int depth = 0;
        while (true) {
            boolean viable = state.propagate();
            int option = viable ? nextOption() : -1;
            if (option >= 0) {
                if (!observer.branching()) {
                    return false;
                }
                if (depth == stack.size()) {
                    stack.add(new LiveOptionSets.Saved());
                }
                state.tryOption(option, stack.get(depth++));
            } else if (viable && !observer.solution(state)) {
                return false;
            } else if (depth == 0) {
                return true;
            } else {
                state.backtrack(stack.get(--depth));
            }
        }
    }

    /** Returns the option to branch on, or -1 if all items are covered. */
    private int nextOption() {
        state.refreshPairs();
        int count = Math.min(RATED_PAIRS, state.pairsTo - state.pairsFrom);
        if (count == 0) {
            int item = state.smallestItem();
            return item < 0 ? -1 : state.firstOption(item);
        }
        listPairs(count);
        int best = -1;
        int bestRating = -1;
        for (int i = 0; i < count; i++) {
            int first = effect(firsts[i]);
            int second = effect(seconds[i]);
            if (first * second > bestRating) {
                bestRating = first * second;
                best = first > second ? firsts[i] : seconds[i];
            }
        }
        return best;
    }

    private void listPairs(int count) {
        for (int word = 0; word != paired.length; word += 2) {
            paired[word] = 0;
            paired[word + 1] = 0;
        }
        for (int i = 0; i < count; i++) {
            int item = state.pairs[state.pairsTo - 1 - i];
            int first = state.firstOption(item);
            int second = state.otherOption(item, first);
            firsts[i] = first;
            seconds[i] = second;
            paired[first >> 6] |= 1L << first;
            paired[second >> 6] |= 1L << second;
        }
    }

    private int effect(int option) {
        long[] conflicts = state.matrix.conflicts;
        long[] live = state.live;
        int row = option * live.length;
        int effect = 0;
        for (int word = 0; word != live.length; word += 2) {
            long low = conflicts[row + word] & live[word];
            long high = conflicts[row + word + 1] & live[word + 1];
            effect += Long.bitCount(low)
                    + Long.bitCount(high)
                    + 2 * (Long.bitCount(low & paired[word]) + Long.bitCount(high & paired[word + 1]));
        }
        return effect;
    }
}
