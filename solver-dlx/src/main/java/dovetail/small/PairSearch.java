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
        boolean solution(LiveOptions state);

        boolean branching();
    }

    private final LiveOptions state = new LiveOptions();
    private final List<LiveOptions.Saved> stack = new ArrayList<>();
    private final int[] firsts = new int[RATED_PAIRS];
    private final int[] seconds = new int[RATED_PAIRS];
    private long[] paired = {};

    void load(ExactCover cover) {
        state.load(cover);
        paired = new long[state.live.length];
    }

    /** Searches below the current state, which is at this depth from 0. Returns false if the observer ended it. */
    boolean search(int depth, Observer observer) {
        if (depth == stack.size()) {
            stack.add(new LiveOptions.Saved());
        }
        LiveOptions.Saved saved = stack.get(depth);
        while (state.propagate()) {
            int option = nextOption();
            if (option < 0) {
                return observer.solution(state);
            }
            state.save(saved);
            state.choose(option);
            if (!observer.branching() || !search(depth + 1, observer)) {
                return false;
            }
            state.restoreWithout(saved, option);
        }
        return true;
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
        for (int word = 0; word < paired.length; word++) {
            paired[word] = 0;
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
        for (int word = 0; word < live.length; word++) {
            long ruledOut = conflicts[row + word] & live[word];
            effect += Long.bitCount(ruledOut) + 2 * Long.bitCount(ruledOut & paired[word]);
        }
        return effect;
    }
}
