package dovetail.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shape with a colour on some of its cells.
 *
 * @param colours a character for each cell in reading order, {@link Colouring#BLANK} where it has no colour; empty if no
 *     cell has one
 */
public record ColouredShape(Shape shape, String colours) {
    /** Checks that the colours match the cells in number. */
    public ColouredShape {
        colours = Colouring.checked(colours, shape.size());
    }

    /** Returns the shape of these cells, with a colour for each in the same order, or with none. */
    public static ColouredShape of(List<Cell> cells, String colours) {
        return of(Lattice.SQUARE, cells, colours);
    }

    /** Does the same for the cells of any lattice. */
    public static ColouredShape of(Lattice lattice, List<Cell> cells, String colours) {
        return new ColouredShape(Shape.of(lattice, cells), Colouring.inReadingOrder(colours, cells));
    }

    /** Returns this shape turned or mirrored. The colours move with the cells. */
    public ColouredShape transformed(Transform transform) {
        return of(shape.lattice(), transform.apply(shape.cells()), colours);
    }

    // Written out for the reason given in Cell.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ColouredShape that && shape.equals(that.shape) && colours.equals(that.colours);
    }

    @Override
    public int hashCode() {
        return 31 * shape.hashCode() + colours.hashCode();
    }
}
