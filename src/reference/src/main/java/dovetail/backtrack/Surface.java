package dovetail.backtrack;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Lattice;
import dovetail.model.Periods;
import java.util.ArrayList;
import java.util.List;

/** What a board lies on: a lattice, which may be rolled up into a cylinder or a torus. */
record Surface(Lattice lattice, Periods periods) {
    Surface(Board board) {
        this(board.lattice(), board.periods());
    }

    boolean wraps() {
        return periods.rows() > 0 || periods.columns() > 0;
    }

    /** Returns 0 or 1. A shape can slide from one position to another only if they are of the same sort. */
    int sort(Cell position) {
        return lattice == Lattice.SQUARE ? 0 : (position.row() + position.column()) & 1;
    }

    /** Returns the positions that share a side with a cell, as if no edges were joined. */
    List<Cell> around(Cell cell) {
        List<Cell> steps = new ArrayList<>();
        for (int way = -1; way <= 1; way += 2) {
            steps.addAll(
                    switch (lattice) {
                        case SQUARE -> List.of(new Cell(way, 0, 0), new Cell(way, 0), new Cell(0, way));
                        case HEXAGON -> List.of(new Cell(0, 2 * way), new Cell(way, -1), new Cell(way, 1));
                        case TRIANGLE -> List.of(new Cell(0, way));
                    });
        }
        if (lattice == Lattice.TRIANGLE) {
            steps.add(new Cell(sort(cell) == 0 ? 1 : -1, 0));
        }
        steps.replaceAll(cell::plus);
        return steps;
    }

    /** Returns one and the same position for all that coincide once the edges are joined. */
    Cell rolledUp(Cell position) {
        Cell rolled = position;
        if (periods.rows() > 0) {
            int trips = Math.floorDiv(rolled.row(), periods.rows());
            rolled = rolled.minus(new Cell(trips * periods.rows(), trips * periods.skew()));
        }
        if (periods.columns() > 0) {
            int trips = Math.floorDiv(rolled.column(), periods.columns());
            rolled = rolled.minus(new Cell(0, trips * periods.columns()));
        }
        return rolled;
    }

    /** Returns whether positions that coincide still do after the isometry. */
    boolean isKeptBy(Isometry isometry) {
        Cell origin = rolledUp(isometry.apply(new Cell(0, 0)));
        return origin.equals(rolledUp(isometry.apply(new Cell(0, periods.columns()))))
                && origin.equals(rolledUp(isometry.apply(new Cell(periods.rows(), periods.skew()))));
    }
}
