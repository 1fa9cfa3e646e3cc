package dovetail.formats.reader;

import dovetail.formats.text.Lines;
import dovetail.model.Solution;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the solutions of a file's problems are written, where its format has a way of its own. Each default leaves that
 * part to the standard way. Datasets are numbered from 1.
 */
public interface Notation {
    /** Numbered options, grids and routes. */
    Notation STANDARD = new Notation() {};

    /** The field of a JSON record that {@link #readGrid} reads. */
    String GRID = "grid";

    /** Takes what {@link #read} finds, each with the line where it starts. */
    interface Sink {
        /** Takes a solution, which need not be valid. */
        void solution(long line, int dataset, Solution solution);

        /** Takes the answer that there is no solution. */
        void noSolution(long line, int dataset);

        /** Takes a text that cannot be a solution, with the reason. */
        void invalid(long line, int dataset, String fault);
    }

    /** Returns a different name for each option, or none if the options go by their numbers. */
    default List<String> optionNames() {
        return List.of();
    }

    /** Returns a solution as printable lines, each with its newline, or null for the standard text. */
    default @Nullable String text(int dataset, Solution solution) {
        return null;
    }

    /** Returns the fields that a solution's JSON record has besides the standard ones. */
    default Map<String, Object> fields(int dataset, Solution solution) {
        return Map.of();
    }

    /** Reads the current line's JSON record, which has a {@link #GRID}, or returns false if this notation has none. */
    default boolean readGrid(Lines lines, Map<String, Object> fields, Sink sink) {
        return false;
    }

    /** Reads the remaining lines as solutions, or returns false and leaves them if they are not in this notation. */
    default boolean read(Lines lines, Sink sink) {
        return false;
    }
}
