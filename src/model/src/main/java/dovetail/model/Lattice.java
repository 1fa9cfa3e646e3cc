package dovetail.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The grid that a board and its pieces are made of. On each, a {@link Cell} is a position in a drawing.
 *
 * <p>Hexagons and triangles are <em>staggered</em>: a step to a position of the other parity does not map the grid onto
 * itself, so a shape may slide only by steps whose rows and columns add up to an even number.
 */
public enum Lattice {
    /** Squares, and on a solid board cubes. */
    SQUARE(new Cell(0, 1), new Cell(0, -1), new Cell(1, 0), new Cell(-1, 0), new Cell(1, 0, 0), new Cell(-1, 0, 0)),
    /** Hexagons that stand on a corner, at the positions where row + column is even. */
    HEXAGON(new Cell(0, 2), new Cell(1, 1), new Cell(1, -1), new Cell(0, -2), new Cell(-1, -1), new Cell(-1, 1)),
    /** Triangles, which point up where row + column is even and down elsewhere. */
    TRIANGLE(new Cell(0, 1), new Cell(1, 0), new Cell(0, -1));

    /** The neighbours of the cell at the origin. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Cell> steps;

    Lattice(Cell... steps) {
        this.steps = List.of(steps);
    }

    /** Returns whether only steps of even parity map this grid onto itself. */
    public boolean isStaggered() {
        return this != SQUARE;
    }

    /** Returns whether a cell stands at this position. Between two hexagons of a row there is none. */
    public boolean isCell(Cell position) {
        return this != HEXAGON || isEven(position);
    }

    /** Returns whether the cell is a triangle that points down. */
    public boolean pointsDown(Cell cell) {
        return this == TRIANGLE && !isEven(cell);
    }

    /** Returns whether sliding by this step maps the grid onto itself. */
    public boolean allowsStep(Cell step) {
        return !isStaggered() || isEven(step);
    }

    /** Returns the cells that share a side with this one. For a square, those in the next layers are among them. */
    public List<Cell> neighbours(Cell cell) {
        List<Cell> neighbours = new ArrayList<>();
        for (Cell step : steps) {
            neighbours.add(pointsDown(cell) ? cell.minus(step) : cell.plus(step));
        }
        return neighbours;
    }

    /** Splits cells into the parts that are connected by their sides, in the order of their first cells. */
    public List<List<Cell>> parts(Collection<Cell> cells) {
        return parts(cells, UnaryOperator.identity());
    }

    /** Does the same where a position may stand for another cell, as on a board that {@linkplain Board#wrapped wraps}. */
    public List<List<Cell>> parts(Collection<Cell> cells, UnaryOperator<Cell> cellAt) {
        Set<Cell> left = new HashSet<>(cells);
        List<List<Cell>> parts = new ArrayList<>();
        for (Cell seed : cells) {
            if (left.remove(seed)) {
                List<Cell> part = new ArrayList<>(List.of(seed));
                for (int i = 0; i < part.size(); i++) {
                    neighbours(part.get(i)).stream()
                            .map(cellAt)
                            .filter(left::remove)
                            .forEach(part::add);
                }
                parts.add(part);
            }
        }
        return parts;
    }

    /** Returns the turns and mirrors that map this grid onto itself, the identity first. */
    public List<Transform> transforms(boolean solid) {
        return Transform.all(this, solid);
    }

    /** Returns the left-right mirror. */
    public Transform mirror() {
        return transforms(false).get(1);
    }

    /** Returns the allowed step that takes the origin to the near corner of the box around the cells, or just left of it. */
    public Cell corner(Collection<Cell> cells) {
        Cell corner = Cell.corner(cells);
        return allowsStep(corner) ? corner : corner.minus(new Cell(0, 1));
    }

    /** Returns the word that names this grid in a file. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Returns the point of space on which a {@link Transform} acts in the cell's place. A staggered grid lies in the
     * plane where the three coordinates add up to 0, so that permuting or negating them all turns or mirrors it.
     */
    Cell toSpace(Cell cell) {
        if (!isStaggered()) {
            return cell;
        }
        // The height of the cell's centre, in thirds of a row.
        int height = 3 * cell.row() + (this == HEXAGON ? 0 : pointsDown(cell) ? 1 : 2);
        return new Cell(2 * height, 3 * cell.column() - height, -3 * cell.column() - height);
    }

    /** Undoes {@link #toSpace}. */
    Cell fromSpace(Cell point) {
        return isStaggered() ? new Cell(Math.floorDiv(point.layer(), 6), (point.row() - point.column()) / 6) : point;
    }

    private static boolean isEven(Cell position) {
        return ((position.row() + position.column()) & 1) == 0;
    }
}
