package dovetail.memo;

import java.util.Arrays;

/** The state of the items on the frontier, which moves change in place and a trail restores. */
final class Frontier {
    /** In place of a move or a step: there is none. */
    static final int NONE = -1;

    final long[] state;

    private final CompiledSweep plan;
    private final StateOperations moves;
    private final StateOperations exits;

    /** Earlier values of words. Word 0 changes with nearly every move, so it is saved once at each mark instead. */
    private long[] trailValues = new long[64];

    private int[] trailWords = new int[64];
    private int trailSize;
    private long movesTried;

    /** Where the latest dead end was: its step, and the word and the bits of an item that is short there. */
    private int shortStep;

    private int shortWord;
    private long shortBits;

    Frontier(CompiledSweep plan) {
        this.plan = plan;
        moves = plan.moves;
        exits = plan.exits;
        state = new long[plan.wordCount];
    }

    /** Returns a mark to which {@link #undo} can return any number of times. */
    int mark() {
        save(0);
        return trailSize;
    }

    /** Restores the state as it was at the mark, and forgets the later marks. */
    void undo(int mark) {
        while (trailSize > mark) {
            trailSize--;
            state[trailWords[trailSize]] = trailValues[trailSize];
        }
        state[0] = trailValues[mark - 1];
    }

    /** Returns the step's first move from {@code from} on that the state allows, or {@link #NONE}. */
    int nextMove(int step, int from) {
        long first = state[0];
        long[] clashes = moves.firstTests;
        for (int move = from, end = plan.moveStarts[step + 1]; move < end; move++) {
            if ((first & clashes[move]) == 0 && fitsOtherwise(move)) {
                movesTried += move - from;
                return move;
            }
        }
        movesTried += plan.moveStarts[step + 1] - from;
        return NONE;
    }

    /** Returns how many moves were tried in vain since the last call. */
    long takeMovesTried() {
        long tried = movesTried;
        movesTried = 0;
        return tried;
    }

    /** Makes a move, and returns the next step whose pivot is not covered, or {@link #NONE} at a dead end. */
    int play(int step, int move) {
        apply(move);
        int next = step;
        do {
            if (!exit(next++)) {
                return NONE;
            }
        } while ((state[plan.pivotWords[next]] & plan.pivotBits[next]) != 0);
        return next;
    }

    /** Returns an item that had too few options at the latest dead end. */
    int shortItem() {
        return plan.leavingItem(shortStep, shortWord, shortBits);
    }

    private boolean fitsOtherwise(int move) {
        for (int term = moves.termStarts[move]; term < moves.termStarts[move + 1]; term++) {
            if ((state[moves.words[term]] & moves.tests[term]) != 0) {
                return false;
            }
        }
        for (int i = moves.counterStarts[move]; i < moves.counterStarts[move + 1]; i++) {
            if (moves.counters[i].bounded && moves.counters[i].overflows(state)) {
                return false;
            }
        }
        return true;
    }

    private void apply(int move) {
        state[0] |= moves.firstChanges[move];
        for (int term = moves.termStarts[move]; term < moves.termStarts[move + 1]; term++) {
            write(moves.words[term], state[moves.words[term]] | moves.changes[term]);
        }
        for (int i = moves.counterStarts[move]; i < moves.counterStarts[move + 1]; i++) {
            StateOperations.Counter counter = moves.counters[i];
            long word = state[counter.word];
            write(
                    counter.word,
                    counter.overflows(state) ? (word & ~counter.mask) | counter.cap : word + counter.amount);
        }
    }

    private boolean exit(int step) {
        if ((~state[0] & exits.firstTests[step]) != 0) {
            return deadEnd(step, 0, ~state[0] & exits.firstTests[step]);
        }
        for (int i = exits.counterStarts[step]; i < exits.counterStarts[step + 1]; i++) {
            if (exits.counters[i].fallsShort(state)) {
                return deadEnd(step, exits.counters[i].word, exits.counters[i].mask);
            }
        }
        state[0] &= ~exits.firstChanges[step];
        for (int term = exits.termStarts[step]; term < exits.termStarts[step + 1]; term++) {
            long word = state[exits.words[term]];
            if ((~word & exits.tests[term]) != 0) {
                return deadEnd(step, exits.words[term], ~word & exits.tests[term]);
            }
            write(exits.words[term], word & ~exits.changes[term]);
        }
        return true;
    }

    private boolean deadEnd(int step, int word, long bits) {
        shortStep = step;
        shortWord = word;
        shortBits = bits;
        return false;
    }

    private void write(int word, long value) {
        if (word != 0) {
            save(word);
        }
        state[word] = value;
    }

    private void save(int word) {
        if (trailSize == trailWords.length) {
            trailWords = Arrays.copyOf(trailWords, 2 * trailSize);
            trailValues = Arrays.copyOf(trailValues, 2 * trailSize);
        }
        trailWords[trailSize] = word;
        trailValues[trailSize++] = state[word];
    }
}
