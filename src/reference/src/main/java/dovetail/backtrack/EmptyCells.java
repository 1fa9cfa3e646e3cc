package dovetail.backtrack;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The board during a search: which cells are still empty.
 *
 * <p>A cell's <em>position</em> is its place in the scan, which runs along the shortest side first, so that the filled
 * part has a short boundary. A flat board that is wider than tall is thus searched transposed.
 */
final class EmptyCells {
    private static final int AXES = 3;
    private static final int NOWHERE = -1;

    private final Board board;
    private final Surface surface;

    /** What a step along the layers, the rows and the columns adds to a position. */
    private final int[] strides = {1, 1, 1};

    /** On a board that wraps, the position of each cell, under the name that it has when rolled up. */
    private final Map<Cell, Integer> rolledUp = new HashMap<>();

    private final Cell[] cells;
    private final int[][] neighbours;
    private final boolean[] required;
    private final boolean[] empty;
    private int count;
    private int requiredCount;

    EmptyCells(Tiling tiling) {
        board = tiling.board();
        surface = new Surface(board);
        int[] sides = {board.layers(), board.rows(), board.columns()};
        for (int axis = 0; axis < AXES; axis++) {
            for (int other = 0; other < AXES; other++) {
                if (sides[other] < sides[axis] || (sides[other] == sides[axis] && other > axis)) {
                    strides[axis] *= sides[other];
                }
            }
        }
        cells = new Cell[board.volume()];
        neighbours = new int[cells.length][];
        required = new boolean[cells.length];
        empty = new boolean[cells.length];
        for (Cell cell : surface.wraps() ? boardCells() : List.<Cell>of()) {
            rolledUp.put(surface.rolledUp(cell), position(cell));
        }
        for (Cell cell : boardCells()) {
            int position = position(cell);
            cells[position] = cell;
            neighbours[position] = findNeighbours(position);
            required[position] = board.spot(cell) == Spot.REQUIRED;
            clear(position);
        }
        for (Placement placement : tiling.placed()) {
            for (Cell cell : placement.cells()) {
                fill(position(cell));
            }
        }
    }

    /** Returns all cells of the board, empty or not. */
    List<Cell> boardCells() {
        List<Cell> all = new ArrayList<>();
        for (int index = 0; index < board.volume(); index++) {
            if (board.spot(board.cell(index)) != Spot.OUTSIDE) {
                all.add(board.cell(index));
            }
        }
        return all;
    }

    /** Returns what is still to be done with a cell. One that is filled counts as outside. */
    Spot spot(Cell cell) {
        return board.spot(cell) != Spot.OUTSIDE && empty[position(cell)] ? board.spot(cell) : Spot.OUTSIDE;
    }

    Surface surface() {
        return surface;
    }

    /** Returns whether a piece with this region may cover the cell. */
    static boolean isOpen(PieceRegion region, Cell cell) {
        return region.inside() ? region.cells().contains(cell) : !region.cells().contains(cell);
    }

    /** Returns the number of positions. */
    int positions() {
        return cells.length;
    }

    Cell cell(int position) {
        return cells[position];
    }

    int[] neighbours(int position) {
        return neighbours[position];
    }

    boolean isEmpty(int position) {
        return empty[position];
    }

    boolean isRequired(int position) {
        return required[position];
    }

    int count() {
        return count;
    }

    int requiredCount() {
        return requiredCount;
    }

    /** Returns the first empty position from this one on; there must be one. */
    int firstEmpty(int from) {
        int position = from;
        while (!empty[position]) {
            position++;
        }
        return position;
    }

    /** Returns the position one step from another, or -1 off the board. */
    int position(int from, Cell step) {
        Cell cell = cells[from].plus(step);
        if (surface.wraps()) {
            return rolledUp.getOrDefault(surface.rolledUp(cell), NOWHERE);
        }
        return board.spot(cell) == Spot.OUTSIDE ? NOWHERE : position(cell);
    }

    /** Returns the ways to measure a piece's orientations from an anchor. Those that cover the same cells are one. */
    Collection<OrientedPiece> orient(int piece, Collection<ColouredShape> orientations) {
        Map<List<Object>, OrientedPiece> different = new LinkedHashMap<>();
        for (ColouredShape drawn : orientations) {
            List<Cell> own = drawn.shape().cells();
            Cell first = Collections.min(own, Comparator.comparingLong(this::place));
            for (Cell anchor : surface.wraps() ? own : List.of(first)) {
                List<Cell> offsets =
                        own.stream().map(cell -> cell.minus(anchor)).toList();
                List<Cell> covered = offsets.stream().map(surface::rolledUp).toList();
                if (new HashSet<>(covered).size() == own.size()) {
                    different.putIfAbsent(
                            List.of(new Placement("", covered, drawn.colours()), surface.sort(anchor)),
                            new OrientedPiece(piece, offsets, drawn.colours(), surface.sort(anchor)));
                }
            }
        }
        return different.values();
    }

    boolean fits(OrientedPiece oriented, int anchor) {
        if (oriented.sort() != surface.sort(cells[anchor])) {
            return false;
        }
        for (int i = 0; i < oriented.offsets().size(); i++) {
            int position = position(anchor, oriented.offsets().get(i));
            if (position == NOWHERE || !empty[position]) {
                return false;
            }
        }
        return true;
    }

    boolean fitsSomewhere(ColouredShape orientation) {
        for (OrientedPiece oriented : orient(0, List.of(orientation))) {
            for (int anchor = 0; anchor < empty.length; anchor++) {
                if (empty[anchor] && fits(oriented, anchor)) {
                    return true;
                }
            }
        }
        return false;
    }

    void fill(int position) {
        empty[position] = false;
        count--;
        requiredCount -= required[position] ? 1 : 0;
    }

    void clear(int position) {
        empty[position] = true;
        count++;
        requiredCount += required[position] ? 1 : 0;
    }

    private int position(Cell cell) {
        return (int) place(cell);
    }

    /** Returns a cell's place in the scan. That of a piece larger than the board may be beyond any position. */
    private long place(Cell cell) {
        return (long) cell.layer() * strides[0] + (long) cell.row() * strides[1] + (long) cell.column() * strides[2];
    }

    private int[] findNeighbours(int position) {
        return surface.around(cells[position]).stream()
                .mapToInt(neighbour -> position(position, neighbour.minus(cells[position])))
                .filter(neighbour -> neighbour != NOWHERE)
                .toArray();
    }
}
