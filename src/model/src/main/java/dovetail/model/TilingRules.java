package dovetail.model;

/**
 * The rules of a tiling that belong to no single piece.
 *
 * @param colouring the board's colours
 * @param mostEmpty how many of the cells that may stay empty do so at most, or {@link Piece#ANY}
 * @param rotationsOnly whether only rotations are symmetries, so that a tiling and its mirror image are distinct
 * @param leastPieces the fewest copies of all pieces together, placed ones included
 * @param mostPieces the most of them, or {@link Piece#ANY}
 */
public record TilingRules(Colouring colouring, int mostEmpty, boolean rotationsOnly, int leastPieces, int mostPieces) {
    /** No colours, no limits, and reflections among the symmetries. */
    public static final TilingRules STANDARD = new TilingRules(Colouring.NONE, Piece.ANY, false);

    /** Checks the limits. */
    public TilingRules {
        if (mostEmpty < 0) {
            throw new InputException("the limit on empty cells is " + mostEmpty + "; it must be at least 0");
        }
        if (leastPieces < 0 || leastPieces > mostPieces) {
            throw new InputException("the total of pieces is [" + leastPieces + ", " + mostPieces
                    + "]; the least must be from 0 to the most");
        }
    }

    /** Creates rules with no bounds on the total of pieces. */
    public TilingRules(Colouring colouring, int mostEmpty, boolean rotationsOnly) {
        this(colouring, mostEmpty, rotationsOnly, 0, Piece.ANY);
    }

    /** Returns these rules with other colours on the board. */
    public TilingRules withColouring(Colouring colouring) {
        return new TilingRules(colouring, mostEmpty, rotationsOnly, leastPieces, mostPieces);
    }

    /** Returns these rules with another limit on empty cells. */
    public TilingRules withMostEmpty(int mostEmpty) {
        return new TilingRules(colouring, mostEmpty, rotationsOnly, leastPieces, mostPieces);
    }

    /** Returns these rules with rotations as the only symmetries, or not. */
    public TilingRules withRotationsOnly(boolean rotationsOnly) {
        return new TilingRules(colouring, mostEmpty, rotationsOnly, leastPieces, mostPieces);
    }

    /** Returns these rules with other bounds on the copies of all pieces together. */
    public TilingRules withTotal(int leastPieces, int mostPieces) {
        return new TilingRules(colouring, mostEmpty, rotationsOnly, leastPieces, mostPieces);
    }

    /** Returns whether the copies of all pieces together are bounded. */
    public boolean hasTotal() {
        return leastPieces > 0 || mostPieces != Piece.ANY;
    }
}
