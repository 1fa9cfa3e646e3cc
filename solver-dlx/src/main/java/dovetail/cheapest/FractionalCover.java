package dovetail.cheapest;

import dovetail.linear.DualSimplex;
import dovetail.linear.LinearRelaxation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fractions of the options that the simplex method took at a node, and the splits that would cut them off. */
final class FractionalCover {
    private static final double TOLERANCE = 1e-5;
    private static final int NONE = -1;

    private final LinearRelaxation relaxation;
    private final PartialSelection state;
    private final int[] options;
    private final double[] fractions;
    private int size;

    /** For the row being read, the sum of the fractions that it shares with each other row. */
    private final double[] shared;

    private long work;

    /** A split, and how much it promises. */
    private record Candidate(Split split, double score) {}

    FractionalCover(LinearRelaxation relaxation, PartialSelection state) {
        this.relaxation = relaxation;
        this.state = state;
        options = new int[relaxation.columnCount()];
        fractions = new double[options.length];
        shared = new double[relaxation.rowCount()];
    }

    void read(DualSimplex simplex) {
        size = simplex.support(options, fractions);
    }

    long work() {
        return work;
    }

    /** Returns whether every option that is taken is still live. */
    boolean isLive() {
        for (int i = 0; i < size; i++) {
            if (!state.isLive(options[i])) {
                return false;
            }
        }
        return true;
    }

    /** Offers the options that are taken, if all are whole and they complete a solution. */
    void offerIfWhole(CostLimit limit) {
        for (int i = 0; i < size; i++) {
            if (isFractional(fractions[i])) {
                return;
            }
        }
        int mark = state.liveCount();
        if (chooseAll() == NONE && state.isSolution()) {
            state.offerSolution(limit, null);
        }
        state.undo(mark);
    }

    /** Returns up to so many splits, the most promising first, and at least one. There must be a live option. */
    List<Split> splits(int most) {
        List<Candidate> best = new ArrayList<>();
        addPairs(best, most);
        for (int i = best.isEmpty() ? 0 : size; i < size; i++) {
            double score = score(fractions[i]);
            if (isFractional(fractions[i]) && isAmong(best, most, score)) {
                insert(best, most, new Candidate(new Split.OnOption(options[i]), score));
            }
        }
        List<Split> splits = new ArrayList<>();
        for (Candidate candidate : best) {
            splits.add(candidate.split());
        }
        return splits.isEmpty() ? List.of(new Split.OnOption(wholeOption())) : splits;
    }

    /** Returns an option to split on where all fractions are whole: one whose colour clashes, if there is one. */
    private int wholeOption() {
        int mark = state.liveCount();
        int clashing = chooseAll();
        state.undo(mark);
        return clashing != NONE ? clashing : size > 0 ? options[0] : state.live(0);
    }

    /** Chooses the options that are taken to more than half, and returns the first that does not fit. */
    private int chooseAll() {
        for (int i = 0; i < size; i++) {
            if (fractions[i] > 0.5) {
                if (!state.isLive(options[i])) {
                    return options[i];
                }
                state.choose(options[i]);
            }
        }
        return NONE;
    }

    private void addPairs(List<Candidate> best, int most) {
        // The fractional options of each row, as linked lists.
        int[] first = new int[shared.length];
        Arrays.fill(first, NONE);
        int entries = 0;
        for (int i = 0; i < size; i++) {
            entries += relaxation.end(options[i]) - relaxation.start(options[i]);
        }
        int[] next = new int[entries];
        int[] taken = new int[entries];
        for (int i = 0, link = 0; i < size; i++) {
            int end = isFractional(fractions[i]) ? relaxation.end(options[i]) : 0;
            for (int entry = relaxation.start(options[i]); entry < end; entry++, link++) {
                taken[link] = i;
                next[link] = first[relaxation.row(entry)];
                first[relaxation.row(entry)] = link;
            }
        }
        for (int row = 0; row < shared.length; row++) {
            if (first[row] != NONE && state.need(row) == 1 && state.room(row) == 1) {
                for (int link = first[row]; link != NONE; link = next[link]) {
                    relaxation.add(options[taken[link]], fractions[taken[link]], shared);
                }
                addPairsOf(row, best, most);
                work += 3L * shared.length + 100;
            }
        }
    }

    private void addPairsOf(int row, List<Candidate> best, int most) {
        for (int other = 0; other < shared.length; other++) {
            double fraction = shared[other];
            shared[other] = 0;
            if (isFractional(fraction) && isPartner(row, other)) {
                double score = score(fraction);
                if (isAmong(best, most, score)) {
                    Split split = new Split.OnPair(relaxation.item(row), relaxation.item(other));
                    insert(best, most, new Candidate(split, score));
                }
            }
        }
    }

    /** Returns whether the other row can be paired with a row that needs one option. Each pair is met once. */
    private boolean isPartner(int row, int other) {
        boolean plain = !relaxation.cover().hasColours() || relaxation.cover().isPrimary(relaxation.item(other));
        return plain && state.room(other) == 1 && (other > row || state.need(other) != 1);
    }

    private static double score(double fraction) {
        return Math.min(fraction, 1 - fraction);
    }

    private static boolean isFractional(double fraction) {
        return fraction > TOLERANCE && fraction < 1 - TOLERANCE;
    }

    private static boolean isAmong(List<Candidate> best, int most, double score) {
        return best.size() < most || score > best.get(most - 1).score();
    }

    private static void insert(List<Candidate> best, int most, Candidate candidate) {
        int place = best.size();
        while (place > 0 && best.get(place - 1).score() < candidate.score()) {
            place--;
        }
        best.add(place, candidate);
        if (best.size() > most) {
            best.remove(most);
        }
    }
}
