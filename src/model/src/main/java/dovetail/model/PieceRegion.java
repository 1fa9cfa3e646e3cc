package dovetail.model;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * The part of a board that a piece is held to, or kept from.
 *
 * @param inside whether the piece must lie wholly on the cells; otherwise it may cover none of them
 */
public record PieceRegion(Set<Cell> cells, boolean inside) {
    /** The region of a piece that may lie anywhere. */
    public static final PieceRegion ANYWHERE = avoiding(Set.of());

    /** Copies the cells. */
    public PieceRegion {
        cells = Collections.unmodifiableSet(new HashSet<>(cells));
    }

    /** Returns the region of a piece that must lie wholly on these cells. */
    public static PieceRegion within(Set<Cell> cells) {
        return new PieceRegion(cells, true);
    }

    /** Returns the region of a piece that may cover none of these cells. */
    public static PieceRegion avoiding(Set<Cell> cells) {
        return new PieceRegion(cells, false);
    }

    /** Returns whether the piece may cover the cell. */
    public boolean allows(Cell cell) {
        return cells.isEmpty() ? !inside : cells.contains(cell) == inside;
    }

    /** Returns whether the piece may cover any cell. */
    public boolean isAnywhere() {
        return !inside && cells.isEmpty();
    }
}
