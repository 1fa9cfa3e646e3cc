package dovetail.judge;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Lattice;
import java.util.ArrayList;
import java.util.List;

/** A turn or a mirror about the origin, worked out afresh for {@link CanonicalTilings}. */
sealed interface Motion {
    /** Returns the motion that moves nothing. */
    static Motion identity() {
        return new AxisMap(List.of(0, 1, 2), 0);
    }

    /** Returns the left-right mirror of any lattice. */
    static Motion leftRight() {
        return new AxisMap(List.of(0, 1, 2), 0b100);
    }

    /** Returns the motions that map the board's lattice onto itself. */
    static List<Motion> all(Board board) {
        List<Motion> all = new ArrayList<>();
        if (board.lattice() != Lattice.SQUARE) {
            for (int sixths = 0; sixths < 6; sixths++) {
                all.add(new PlaneTurn(board.lattice(), sixths, false));
                all.add(new PlaneTurn(board.lattice(), sixths, true));
            }
            return all;
        }
        for (int first = 0; first < 3; first++) {
            for (int step = 1; step < 3; step++) {
                for (int negated = 0; negated < 8; negated++) {
                    if (board.isSolid() || (first == 0 && negated % 2 == 0)) {
                        all.add(new AxisMap(List.of(first, (first + step) % 3, (first + 2 * step) % 3), negated));
                    }
                }
            }
        }
        return all;
    }

    Cell apply(Cell cell);

    default ColouredShape apply(ColouredShape drawn) {
        return ColouredShape.of(
                drawn.shape().lattice(),
                drawn.shape().cells().stream().map(this::apply).toList(),
                drawn.colours());
    }

    boolean reflects();

    /** Puts a cell's coordinates in another order, and then negates those whose bit is set. */
    record AxisMap(List<Integer> axes, int negated) implements Motion {
        @Override
        public Cell apply(Cell cell) {
            return new Cell(coordinate(cell, 0), coordinate(cell, 1), coordinate(cell, 2));
        }

        @Override
        public boolean reflects() {
            boolean swapsTwoAxes = axes.get(1) != (axes.get(0) + 1) % 3;
            return swapsTwoAxes != (Integer.bitCount(negated) % 2 == 1);
        }

        private int coordinate(Cell cell, int axis) {
            int from = axes.get(axis);
            int value = from == 0 ? cell.layer() : from == 1 ? cell.row() : cell.column();
            return (negated >> axis & 1) == 1 ? -value : value;
        }
    }

    /** Mirrors the centre of a hexagon or a triangle or not, turns it by sixths of a circle, and finds the cell there. */
    record PlaneTurn(Lattice lattice, int sixths, boolean reflects) implements Motion {
        /** The height of a row, if that of a column is 1. */
        private static final double ROW = Math.sqrt(3);

        @Override
        public Cell apply(Cell cell) {
            double belowTop =
                    lattice == Lattice.HEXAGON ? 0 : (cell.row() + cell.column()) % 2 == 0 ? 2.0 / 3 : 1.0 / 3;
            double x = reflects ? -cell.column() : cell.column();
            double y = (cell.row() + belowTop) * ROW;
            double sine = Math.sin(sixths * Math.PI / 3);
            double cosine = Math.cos(sixths * Math.PI / 3);
            return new Cell(
                    (int) Math.floor((x * sine + y * cosine) / ROW + 0.1), (int) Math.round(x * cosine - y * sine));
        }
    }
}
