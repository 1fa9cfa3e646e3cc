package dovetail.operations;

import java.util.Locale;

/** Which symmetries of a puzzle make two tilings count as one. */
public enum DistinctBy {
    /** Turns only: in the plane on a flat board, in space on a solid one. */
    ROTATIONS,
    /** Rotations and reflections. */
    ALL;

    /** Returns the name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
