package dovetail.formats.reader;

import dovetail.model.Problem;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list that builds each problem when it is asked for, so that a collection need not fit in the heap. */
public abstract class LazyDatasets extends AbstractList<Problem<?>> implements RandomAccess {
    /** Returns an immutable copy, or the list itself if it is lazy. */
    public static List<Problem<?>> copyOf(List<? extends Problem<?>> datasets) {
        Object list = datasets;
        return list instanceof LazyDatasets lazy ? lazy : List.copyOf(datasets);
    }

    /** Returns a problem with nothing deduced from what its file states. Its solutions are those of {@link #get}. */
    public abstract Problem<?> unreduced(int index);
}
