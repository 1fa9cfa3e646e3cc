package dovetail.learn;

/** Looks at every item that is not known to be satisfied. They are a sparse set, so going back restores only its size. */
final class ItemScan extends ItemChooser {
    private final Trail trail;
    private final int[] items;
    private int size;

    /** Each change of the size, as the level and the size before it. */
    private final IntVector changes = new IntVector();

    ItemScan(int primaries, Trail trail, Propagator propagator) {
        super(primaries, propagator);
        this.trail = trail;
        items = new int[primaries];
        for (int item = 0; item < primaries; item++) {
            items[item] = item;
        }
        size = primaries;
    }

    @Override
    int best() {
        int best = NONE;
        float bestScore = 0;
        int left = size;
        for (int i = left - 1; i >= 0; i--) {
            int item = items[i];
            int ways = spare[item] + 1;
            if (ways >= SATISFIED) {
                items[i] = items[--left];
                items[left] = item;
            } else if (weights[item] > bestScore * ways) {
                best = item;
                bestScore = weights[item] / ways;
            }
        }
        work += 20 + 2L * size + 5L * (size - left);
        if (left < size) {
            changes.add(trail.level);
            changes.add(size);
            size = left;
        }
        return best;
    }

    @Override
    void beforeBacktrack(int target) {
        while (changes.size > 0 && changes.values[changes.size - 2] > target) {
            size = changes.values[changes.size - 1];
            changes.size -= 2;
        }
    }

    @Override
    void reweighed(int item) {
        // Every scan reads the weights afresh.
    }
}
