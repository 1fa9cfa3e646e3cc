package dovetail.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a piece on the board. Placements are ordered by their cells, then by name and colours.
 *
 * @param piece the piece's name
 * @param cells the cells that it covers; kept in reading order
 * @param colours the piece's own colour on each of the cells, as in {@link ColouredShape}
 */
public record Placement(String piece, List<Cell> cells, String colours) implements Comparable<Placement> {
    /** Sorts the cells, and their colours with them. */
    public Placement {
        colours = Colouring.inReadingOrder(colours, cells);
        Cell[] sorted = cells.toArray(new Cell[0]);
        Cell.sort(sorted);
        cells = List.of(sorted);
    }

    /** Creates the placement of a piece with no colours. */
    public Placement(String piece, List<Cell> cells) {
        this(piece, cells, "");
    }

    @Override
    public int compareTo(Placement other) {
        for (int i = 0; i < Math.min(cells.size(), other.cells.size()); i++) {
            int order = cells.get(i).compareTo(other.cells.get(i));
            if (order != 0) {
                return order;
            }
        }
        int order = Integer.compare(cells.size(), other.cells.size());
        order = order != 0 ? order : piece.compareTo(other.piece);
        return order != 0 || colours.length() + other.colours.length() == 0 ? order : colours.compareTo(other.colours);
    }

    // Written out for the reason given in Cell.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Placement that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * piece.hashCode() + cells.hashCode() + colours.hashCode();
    }
}
