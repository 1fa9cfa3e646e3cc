package dovetail.placement;

import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.List;

/** One orientation of one piece, measured from its <em>anchor</em>: the cell of it that has the lowest rank. */
final class Orientation {
    /** The piece's place in the caller's list. */
    final int piece;

    final ColouredShape shape;
    final Cell[] offsets;

    private final Tiling tiling;
    private final Piece rules;
    private final Grid grid;
    private final Cell first;

    private Orientation(Tiling tiling, Piece rules, int piece, ColouredShape shape, Grid grid) {
        this.tiling = tiling;
        this.rules = rules;
        this.piece = piece;
        this.shape = shape;
        this.grid = grid;
        offsets = grid.offsets(shape.shape());
        first = grid.first(shape.shape());
    }

    /** Returns the orientations of a piece, the drawn one first. */
    static List<Orientation> of(Tiling tiling, Piece piece, int number, Grid grid) {
        List<Orientation> all = new ArrayList<>();
        for (ColouredShape shape : piece.colouredOrientations(tiling.board().isSolid())) {
            all.add(new Orientation(tiling, piece, number, shape, grid));
        }
        return all;
    }

    /** Returns whether the piece may lie with its anchor on the cell of this rank. */
    boolean fits(int anchor) {
        if (!grid.fits(anchor, offsets)) {
            return false;
        }
        Cell step = grid.cell(anchor).minus(first);
        return tiling.board().lattice().allowsStep(step) && tiling.permits(rules, shape, step);
    }

    /** Returns the piece as it lies on an anchor where it {@link #fits}. */
    Placement placement(int anchor) {
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : shape.shape().cells()) {
            cells.add(grid.cell(grid.rank(anchor, cell.minus(first))));
        }
        return new Placement(rules.name(), cells, shape.colours());
    }
}
