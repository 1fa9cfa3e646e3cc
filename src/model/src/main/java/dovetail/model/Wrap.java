package dovetail.model;

import java.util.Locale;

/** The edges of a board that are joined, so that a piece may leave by one and come back by the other. */
public enum Wrap {
    /** No edges. */
    NONE,
    /** The left edge and the right one: a cylinder. */
    COLUMNS,
    /** The top and the bottom: a cylinder on its side. */
    ROWS,
    /** Both pairs: a torus. */
    BOTH;

    /** Returns the word that names this in a file. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
