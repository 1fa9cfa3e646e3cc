package dovetail.dlx;

/** The primary items that have changed since they were last taken from here. */
final class ChangedItems {
    private final boolean[] listed;
    private final int[] items;
    private int size;

    /** Starts with every item. */
    ChangedItems(int primaryCount) {
        listed = new boolean[primaryCount];
        items = new int[primaryCount];
        for (int item = 0; item < primaryCount; item++) {
            add(item);
        }
    }

    /** Notes a change, unless the item is secondary. */
    void add(int item) {
        if (item < listed.length && !listed[item]) {
            listed[item] = true;
            items[size++] = item;
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    int take() {
        int item = items[--size];
        listed[item] = false;
        return item;
    }
}
