package dovetail.certificate;

/**
 * A case under one set of prices, with its options in order of reduced cost. Each choice spends its reduced cost from an
 * allowance, and puts out the options that cost more than the rest of it.
 */
final class CostAllowance extends CaseState {
    private final long[] reduced;

    /** The most items in need that one option holds. */
    private int widest = 1;

    CostAllowance(CoverTable table, long mostCost, long[] reduced, long allowance) {
        super(table, mostCost);
        this.reduced = reduced;
        reserve(1);
        set(own, allowance);
        for (long[] entries : table.entries) {
            int inNeed = 0;
            for (long entry : entries) {
                inNeed += need(CoverTable.item(entry)) > 0 ? 1 : 0;
            }
            widest = Math.max(widest, inNeed);
        }
    }

    @Override
    void choose(int option) {
        super.choose(option);
        set(own, get(own) - reduced[option]);
        int affordable = 0;
        for (int beyond = options; affordable < beyond; ) {
            int middle = (affordable + beyond) >>> 1;
            if (reduced[middle] <= get(own)) {
                affordable = middle + 1;
            } else {
                beyond = middle;
            }
        }
        excludeFrom(affordable);
    }

    /** Returns whether the items in need cannot be had: each costs at least its share of its cheapest option. */
    boolean isExceeded() {
        long left = get(own);
        for (int item = 0; item < items && left >= 0; item++) {
            if (need(item) > 0) {
                int cheapest = firstOf(item, 1);
                left = cheapest == NONE ? -1 : left - reduced[cheapest] / widest;
            }
        }
        return left < 0;
    }
}
