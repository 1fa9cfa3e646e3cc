package dovetail.backend;

import dovetail.model.Selection;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** The cheapest solutions met so far, up to a given number. Of equally costly ones, the earlier are kept. */
public final class CheapestSolutions {
    /** The bytes that an entry takes besides its options. */
    private static final int ENTRY_BYTES = 80;

    private record Entry(long cost, long serial, Selection selection) {}

    private static final Comparator<Entry> CHEAPEST_FIRST =
            Comparator.comparingLong(Entry::cost).thenComparingLong(Entry::serial);

    private final PriorityQueue<Entry> entries = new PriorityQueue<>(CHEAPEST_FIRST.reversed());
    private final long capacity;
    private long serial;
    private long bytes;

    /** Creates an empty list with room for this many solutions. */
    public CheapestSolutions(long capacity) {
        this.capacity = capacity;
    }

    /** Returns whether a further solution would push one out. */
    public boolean isFull() {
        return entries.size() == capacity;
    }

    /** Returns the most that a solution may cost and still be kept. */
    public long ceiling() {
        return isFull() ? entries.element().cost() - 1 : Long.MAX_VALUE;
    }

    /** Keeps a solution, unless it costs more than the {@link #ceiling}. */
    public void offer(long cost, Selection selection) {
        if (cost > ceiling()) {
            return;
        }
        if (isFull()) {
            bytes -= bytes(entries.remove().selection());
        }
        entries.add(new Entry(cost, serial++, selection));
        bytes += bytes(selection);
    }

    /** Forgets all solutions. */
    public void clear() {
        entries.clear();
        bytes = 0;
    }

    /** Returns about how much memory the solutions take. */
    public long bytes() {
        return bytes;
    }

    /** Returns the solutions in order of cost. */
    public List<Selection> cheapestFirst() {
        return entries.stream().sorted(CHEAPEST_FIRST).map(Entry::selection).toList();
    }

    private static long bytes(Selection selection) {
        return ENTRY_BYTES + (long) Integer.BYTES * selection.size();
    }
}
