package dovetail.formats.reader;

import dovetail.model.Problem;
import java.util.List;

/**
 * What a text means in one format.
 *
 * @param datasets the problems in it, all of one kind
 * @param description completes "read as", such as "a 0/1 matrix of 9 rows and 5 columns"
 * @param notation how their solutions are written
 */
public record Reading(List<Problem<?>> datasets, String description, Notation notation) {
    /** Creates the reading of one problem, whose solutions are written in the standard way. */
    public Reading(Problem<?> problem, String description) {
        this(List.of(problem), description, Notation.STANDARD);
    }
}
