package dovetail.model;

/**
 * The rules of a tiling that belong to no single piece.
 *
 * @param colouring the board's colours
 * @param mostEmpty how many of the cells that may stay empty do so at most, or {@link Piece#ANY}
 * @param rotationsOnly whether only rotations are symmetries, so that a tiling and its mirror image are distinct
 */
public record TilingRules(Colouring colouring, int mostEmpty, boolean rotationsOnly) {
    /** No colours, no limit on empty cells, and reflections among the symmetries. */
    public static final TilingRules STANDARD = new TilingRules(Colouring.NONE, Piece.ANY, false);

    /** Checks the limit. */
    public TilingRules {
        if (mostEmpty < 0) {
            throw new InputException("the limit on empty cells is " + mostEmpty + "; it must be at least 0");
        }
    }

    /** Returns these rules with other colours on the board. */
    public TilingRules withColouring(Colouring colouring) {
        return new TilingRules(colouring, mostEmpty, rotationsOnly);
    }

    /** Returns these rules with another limit on empty cells. */
    public TilingRules withMostEmpty(int mostEmpty) {
        return new TilingRules(colouring, mostEmpty, rotationsOnly);
    }

    /** Returns these rules with rotations as the only symmetries, or not. */
    public TilingRules withRotationsOnly(boolean rotationsOnly) {
        return new TilingRules(colouring, mostEmpty, rotationsOnly);
    }
}
