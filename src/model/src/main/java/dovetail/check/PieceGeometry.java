package dovetail.check;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Lattice;
import dovetail.model.Limit;
import dovetail.model.Periods;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The ways in which a piece can lie on a board, found by turning it one step at a time. */
final class PieceGeometry {
    /** Not lambdas: every solve checks a tiling, and the first lambda costs a sixth of a small one's time. */
    private enum Step {
        MIRROR,
        TURN,
        TILT
    }

    private final Board board;

    /** Every shape that the allowed moves lead to, with the colours that it can show. */
    private final Map<Shape, List<String>> orientations = new HashMap<>();

    PieceGeometry(Board board, ColouredShape drawn, boolean flip, boolean rotate) {
        this.board = board;
        List<Step> moves = moves(flip, rotate);
        Set<ColouredShape> reached = new HashSet<>(Set.of(drawn));
        Deque<ColouredShape> open = new ArrayDeque<>();
        open.add(drawn);
        while (!open.isEmpty()) {
            ColouredShape next = open.remove();
            orientations.putIfAbsent(next.shape(), new ArrayList<>());
            Objects.requireNonNull(orientations.get(next.shape())).add(next.colours());
            for (Step move : moves) {
                List<Cell> cells = new ArrayList<>();
                for (Cell cell : next.shape().cells()) {
                    cells.add(moved(cell, move));
                }
                ColouredShape moved = ColouredShape.of(board.lattice(), cells, next.colours());
                if (reached.add(moved)) {
                    open.add(moved);
                }
            }
        }
    }

    /**
     * Returns the piece's colours on the cells, for each way in which it covers them. They are different cells of the
     * board, in reading order, and as many as the piece has.
     */
    List<String> waysToCover(List<Cell> cells) {
        if (board.periods().columns() == 0 && board.periods().rows() == 0) {
            return orientations.getOrDefault(Shape.of(board.lattice(), cells), List.of());
        }
        List<String> ways = new ArrayList<>();
        orientations.forEach((shape, colourings) -> {
            for (Cell anchor : cells) {
                List<Integer> above =
                        cellsAbove(cells, shape, anchor.minus(shape.cells().get(0)));
                if (above.size() == cells.size()) {
                    colourings.forEach(colours -> ways.add(picked(colours, above)));
                }
            }
        });
        return ways;
    }

    /** Returns all the ways in which the piece lies on different cells of the board. */
    Set<Placement> placements(String piece) {
        Map<Cell, Cell> byRemainder = new HashMap<>();
        for (int index = 0; index < board.volume(); index++) {
            if (board.spot(board.cell(index)) != Spot.OUTSIDE) {
                byRemainder.put(remainder(board.cell(index)), board.cell(index));
            }
        }
        Set<Placement> placements = new HashSet<>();
        orientations.forEach((shape, colourings) -> {
            for (Cell anchor : byRemainder.values()) {
                List<Cell> cells = cellsBelow(shape, anchor.minus(shape.cells().get(0)), byRemainder);
                if (cells.size() == shape.size() && new HashSet<>(cells).size() == cells.size()) {
                    colourings.forEach(colours -> placements.add(new Placement(piece, cells, colours)));
                    Limit.OPTIONS.check(placements.size());
                }
            }
        });
        return placements;
    }

    /** Returns the board's cell under each of the shape's after a step, until one has none. */
    private List<Cell> cellsBelow(Shape shape, Cell step, Map<Cell, Cell> byRemainder) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < shape.size() && keepsLattice(step); i++) {
            Cell below = byRemainder.get(remainder(shape.cells().get(i).plus(step)));
            if (below == null) {
                break;
            }
            cells.add(below);
        }
        return cells;
    }

    private boolean keepsLattice(Cell step) {
        return board.lattice() == Lattice.SQUARE || (step.row() + step.column()) % 2 == 0;
    }

    /** Returns which of the shape's cells lies on each of the board's after a step, until one has none. */
    private List<Integer> cellsAbove(List<Cell> cells, Shape shape, Cell step) {
        List<Integer> above = new ArrayList<>();
        if (!keepsLattice(step)) {
            return above;
        }
        Map<Cell, Integer> places = new HashMap<>();
        for (int i = 0; i < shape.size(); i++) {
            places.put(remainder(shape.cells().get(i).plus(step)), i);
        }
        for (Cell cell : cells) {
            Integer place = places.get(remainder(cell));
            if (place == null) {
                break;
            }
            above.add(place);
        }
        return above;
    }

    private static String picked(String colours, List<Integer> places) {
        StringBuilder picked = new StringBuilder();
        if (!colours.isEmpty()) {
            places.forEach(place -> picked.append(colours.charAt(place)));
        }
        return picked.toString();
    }

    /** Returns what is left of a position without any whole trips round the board. */
    private Cell remainder(Cell position) {
        Periods periods = board.periods();
        int row = position.row();
        int column = position.column();
        if (periods.rows() > 0) {
            row = Math.floorMod(row, periods.rows());
            column += (row - position.row()) / periods.rows() * periods.skew();
        }
        return new Cell(
                position.layer(), row, periods.columns() > 0 ? Math.floorMod(column, periods.columns()) : column);
    }

    private List<Step> moves(boolean flip, boolean rotate) {
        List<Step> moves = new ArrayList<>();
        if (flip) {
            moves.add(Step.MIRROR);
        }
        if (rotate) {
            moves.add(Step.TURN);
        }
        if (rotate && board.isSolid()) {
            moves.add(Step.TILT);
        }
        return moves;
    }

    private Cell moved(Cell cell, Step move) {
        return switch (move) {
            case MIRROR -> new Cell(cell.layer(), cell.row(), -cell.column());
            case TILT -> new Cell(cell.row(), -cell.layer(), cell.column());
            case TURN ->
                switch (board.lattice()) {
                    case SQUARE -> new Cell(cell.layer(), cell.column(), -cell.row());
                    case HEXAGON -> turnedPoint(cell);
                    case TRIANGLE -> turnedTriangle(cell);
                };
        };
    }

    /** Turns a hexagon's centre or a triangle's corner: east becomes south-east, and south-east becomes south-west. */
    private static Cell turnedPoint(Cell point) {
        int southEast = point.row();
        int east = (point.column() - southEast) / 2;
        return new Cell(east + southEast, east - southEast);
    }

    /** Turns the three corners. The triangle between them has the row of the highest, and their mean column. */
    private static Cell turnedTriangle(Cell cell) {
        boolean up = (cell.row() + cell.column()) % 2 == 0;
        int base = up ? cell.row() + 1 : cell.row();
        Cell tip = turnedPoint(new Cell(up ? cell.row() : cell.row() + 1, cell.column()));
        Cell left = turnedPoint(new Cell(base, cell.column() - 1));
        Cell right = turnedPoint(new Cell(base, cell.column() + 1));
        return new Cell(
                Math.min(tip.row(), Math.min(left.row(), right.row())),
                (tip.column() + left.column() + right.column()) / 3);
    }
}
