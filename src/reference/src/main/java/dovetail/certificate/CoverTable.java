package dovetail.certificate;

import dovetail.model.ExactCover;
import java.util.Arrays;

/** An exact cover problem as the rules see it. A secondary item is one with the bounds 0 and 1. */
final class CoverTable {
    final int[] least;
    final int[] most;

    /** For each option, its items with their colours; none if it is in no solution for want of a primary item. */
    final long[][] entries;

    final long[] costs;

    /** Creates a table for the caller to fill. */
    CoverTable(int items, int options) {
        least = new int[items];
        most = new int[items];
        entries = new long[options][];
        costs = new long[options];
    }

    static CoverTable of(ExactCover cover) {
        CoverTable table = new CoverTable(cover.itemCount(), cover.optionCount());
        Arrays.setAll(table.least, cover::least);
        Arrays.setAll(table.most, cover::most);
        for (int option = 0; option < cover.optionCount(); option++) {
            long[] entries = new long[cover.end(option) - cover.start(option)];
            boolean hasPrimary = false;
            for (int i = 0, at = cover.start(option); i < entries.length; i++, at++) {
                entries[i] = entry(cover.item(at), cover.colour(at));
                hasPrimary |= cover.isPrimary(cover.item(at));
            }
            table.entries[option] = hasPrimary ? entries : new long[0];
            table.costs[option] = cover.cost(option);
        }
        return table;
    }

    static long entry(int item, int colour) {
        return (long) colour << Integer.SIZE | item;
    }

    static int item(long entry) {
        return (int) entry;
    }

    /** Returns the entry's colour, or 0 for none. */
    static int colour(long entry) {
        return (int) (entry >> Integer.SIZE);
    }

    boolean hasCosts() {
        return Arrays.stream(costs).anyMatch(cost -> cost != 0);
    }

    int fingerprint() {
        int hash = 0;
        for (int item = 0; item < least.length; item++) {
            hash = StepReader.mix(StepReader.mix(hash, least[item]), most[item]);
        }
        for (int option = 0; option < entries.length; option++) {
            for (long entry : entries[option]) {
                hash = StepReader.mix(StepReader.mix(hash, item(entry) + 1L), colour(entry));
            }
            hash = StepReader.mix(hash, costs[option]);
        }
        return hash;
    }
}
