package dovetail.formats.problem;

import dovetail.formats.reader.LazyDatasets;
import dovetail.formats.reader.Notation;
import dovetail.formats.text.Printable;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a PROBLEM argument stands for.
 *
 * @param name what messages call it
 * @param datasets one problem, or any number from a file that holds several, such as Curling boards
 * @param warnings what the user should hear of, each with its place
 * @param note which reading was taken, if the content chose it; otherwise empty
 * @param notation how its solutions are written and read
 */
public record LoadedProblem(
        String name, List<Problem<?>> datasets, List<String> warnings, String note, Notation notation) {
    /** Copies the lists. */
    public LoadedProblem {
        datasets = LazyDatasets.copyOf(datasets);
        warnings = List.copyOf(warnings);
    }

    /** Creates one with no note, whose solutions are written in the standard way. */
    public LoadedProblem(String name, List<Problem<?>> datasets, List<String> warnings) {
        this(name, datasets, warnings, "", Notation.STANDARD);
    }

    /**
     * Returns this problem, for a use that needs a dataset.
     *
     * @throws InputException for a Curling file with no boards
     */
    public LoadedProblem nonEmpty() {
        if (datasets.isEmpty()) {
            throw new InputException(
                    Printable.of(name) + ": it has no boards; give the width and the height, then the rows");
        }
        return this;
    }

    /** Returns this with each dataset changed. */
    public LoadedProblem map(UnaryOperator<Problem<?>> change) {
        List<Problem<?>> changed = new ArrayList<>(datasets);
        changed.replaceAll(change);
        return new LoadedProblem(name, changed, warnings, note, notation);
    }

    /** Returns the first dataset, or throws as {@link #nonEmpty} does. */
    public Problem<?> first() {
        return nonEmpty().datasets.get(0);
    }

    /**
     * Returns the first dataset, for a use that would leave out the rest of a collection of covers.
     *
     * @throws InputException if there is such a rest
     */
    public Problem<?> single() {
        if (isCollection()) {
            throw new InputException(Printable.of(name) + ": it holds " + datasets.size()
                    + " problems, and this takes one; put that one in a file of its own");
        }
        return first();
    }

    /** Returns whether there are several datasets, and their format has its own way of writing solutions. */
    public boolean isCollection() {
        return datasets.size() > 1 && !notation.equals(Notation.STANDARD);
    }

    /** Returns the kind of all datasets. */
    public Kind kind() {
        return datasets.isEmpty() ? Kind.CURLING : first().kind();
    }
}
