package dovetail.fuzz.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Changed copies of lists. */
final class ListEdits {
    private ListEdits() {}

    static <T> List<T> with(List<T> list, int index, T element) {
        List<T> copy = new ArrayList<>(list);
        copy.set(index, element);
        return copy;
    }

    static <T> List<T> without(List<T> list, int from, int to) {
        List<T> copy = new ArrayList<>(list);
        copy.subList(from, Math.min(to, list.size())).clear();
        return copy;
    }

    /** Returns the list without each half, then without each quarter, and so on down to single elements. */
    static <T> List<Supplier<List<T>>> withChunksRemoved(List<T> list) {
        List<Supplier<List<T>>> withChunksRemoved = new ArrayList<>();
        for (int run = Math.max(1, list.size() / 2); run > 0; run /= 2) {
            for (int start = 0; start < list.size(); start += run) {
                int from = start;
                int to = start + run;
                withChunksRemoved.add(() -> without(list, from, to));
            }
        }
        return withChunksRemoved;
    }
}
