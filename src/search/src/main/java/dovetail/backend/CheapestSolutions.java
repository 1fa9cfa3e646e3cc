package dovetail.backend;

import dovetail.model.Selection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;

/** The cheapest solutions met so far, up to a given number. Of equally costly ones, the earlier are kept. */
public final class CheapestSolutions {
    /** The bytes that an entry takes besides its options. */
    private static final int ENTRY_BYTES = 128;

    private record Entry(long cost, long serial, Selection selection) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return cost == other.cost ? Long.compare(serial, other.serial) : Long.compare(cost, other.cost);
        }
    }

    private final PriorityQueue<Entry> entries = new PriorityQueue<>(Comparator.reverseOrder());
    private final Set<Selection> kept = new HashSet<>();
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

    /** Keeps a solution, unless it is here already or costs more than the {@link #ceiling}. */
    public void offer(long cost, Selection selection) {
        if (cost > ceiling() || !kept.add(selection)) {
            return;
        }
        if (isFull()) {
            Selection dearest = entries.remove().selection();
            kept.remove(dearest);
            bytes -= bytes(dearest);
        }
        entries.add(new Entry(cost, serial++, selection));
        bytes += bytes(selection);
    }

    /** Forgets all solutions. */
    public void clear() {
        entries.clear();
        kept.clear();
        bytes = 0;
    }

    /** Returns about how much memory the solutions take. */
    public long bytes() {
        return bytes;
    }

    /** Returns the solutions in order of cost. */
    public List<Selection> cheapestFirst() {
        List<Selection> selections = new ArrayList<>();
        for (Entry entry : new TreeSet<>(entries)) {
            selections.add(entry.selection());
        }
        return selections;
    }

    private static long bytes(Selection selection) {
        return ENTRY_BYTES + (long) Integer.BYTES * selection.size();
    }
}
