package dovetail.memo;

/**
 * Removes the bounds that can never bind, such as 128 dominoes on 256 cells. Keeping count for them would tell states
 * apart that have the same future.
 */
final class IdleBounds {
    /** Options longer than this are not looked into, which keeps the time linear. */
    private static final int LONGEST = 256;

    private final MultisetCover cover;
    private final int[] least;
    private final int[] most;

    /** For each exclusive item, the counter that it was last met with, plus one, and in how many options. */
    private final int[] metWith;

    private final int[] meetings;

    private IdleBounds(MultisetCover cover) {
        this.cover = cover;
        least = cover.least.clone();
        most = cover.most.clone();
        metWith = new int[least.length];
        meetings = new int[least.length];
    }

    /** Returns a cover with the same solutions, in whose options no counter is left that has no bound at all. */
    static MultisetCover remove(MultisetCover cover) {
        IdleBounds bounds = new IdleBounds(cover);
        boolean counters = false;
        for (int item = 0; item < cover.itemCount(); item++) {
            if (cover.isCounter(item)) {
                bounds.loosen(item);
                counters = true;
            }
        }
        return counters ? bounds.withoutFreeItems() : cover;
    }

    /** Does likewise, but removes only the upper bounds that all of an item's options together do not pass. */
    static MultisetCover removeObvious(MultisetCover cover) {
        IdleBounds bounds = new IdleBounds(cover);
        for (int item = 0; item < cover.itemCount(); item++) {
            if (cover.isCounter(item) && cover.most[item] >= cover.degree(item)) {
                bounds.most[item] = MultisetCover.UNBOUNDED;
            }
        }
        return bounds.withoutFreeItems();
    }

    /** Judges a counter's bounds by the exclusive items that its options use up. */
    private void loosen(int counter) {
        long supply = 0;
        long reached = 0;
        long dependent = 0;
        // The most that an option adds to the counter for each exclusive item it takes, as a fraction.
        long gain = 0;
        long price = 1;
        int widest = 1;
        for (int option : cover.holders[counter]) {
            if (cover.starts[option + 1] - cover.starts[option] > LONGEST) {
                return;
            }
            int weight = 0;
            int exclusives = 0;
            for (int entry = cover.starts[option]; entry < cover.starts[option + 1]; entry++) {
                int item = cover.items[entry];
                if (item == counter) {
                    weight = cover.values[entry];
                } else if (cover.isExclusive(item)) {
                    int met = meet(item, counter);
                    exclusives++;
                    reached += met == 1 ? 1 : 0;
                    dependent += met == cover.degree(item) ? cover.least[item] : 0;
                }
            }
            supply += weight;
            widest = Math.max(widest, exclusives);
            if (weight * price > gain * exclusives) {
                gain = weight;
                price = exclusives;
            }
        }
        if (most[counter] >= (price == 0 ? supply : Math.min(supply, reached * gain / price))) {
            most[counter] = MultisetCover.UNBOUNDED;
        }
        // Required items that only this counter's options cover force some of those options into every solution.
        if (least[counter] <= (dependent + widest - 1) / widest) {
            least[counter] = 0;
        }
    }

    private int meet(int item, int counter) {
        if (metWith[item] != counter + 1) {
            metWith[item] = counter + 1;
            meetings[item] = 0;
        }
        return ++meetings[item];
    }

    private MultisetCover withoutFreeItems() {
        int[] starts = new int[cover.starts.length];
        int[] items = new int[cover.entryCount()];
        int[] values = new int[items.length];
        int size = 0;
        for (int option = 0; option < cover.optionCount(); option++) {
            for (int entry = cover.starts[option]; entry < cover.starts[option + 1]; entry++) {
                int item = cover.items[entry];
                if (least[item] > 0 || most[item] != MultisetCover.UNBOUNDED) {
                    items[size] = item;
                    values[size++] = cover.values[entry];
                }
            }
            starts[option + 1] = size;
        }
        return new MultisetCover(least, most, cover.colours, starts, items, values);
    }
}
