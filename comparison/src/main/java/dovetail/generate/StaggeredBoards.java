package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Lattice;
import dovetail.model.Spot;
import dovetail.model.Transform;
import java.util.List;

/** Small boards of hexagons or triangles: parallelograms, upright strips, and round ones with 6 or 12 symmetries. */
final class StaggeredBoards {
    private static final int REACH = 12;

    private StaggeredBoards() {}

    /** A large board has a little more than 64 cells, where a bit set takes another word. */
    static Board any(Lattice lattice, boolean large, SeededRandom random) {
        int cellsInPair = lattice == Lattice.TRIANGLE ? 2 : 1;
        int rows = large ? random.between(2, 8) : random.between(1, 4);
        int length =
                large ? Feature.WORD / (rows * cellsInPair) + 1 : random.between(rows > 1 ? 1 : 2, 6 / cellsInPair);
        if (large || random.chance(0.35)) {
            return Board.parallelogram(lattice, rows, length);
        }
        if (random.chance(0.35)) {
            return cropped(
                    Board.rectangle(rows, 2 * length + random.between(0, 1)).on(lattice));
        }
        return round(lattice, random.pick(List.of(0, 2)), random.between(12, 100 / cellsInPair));
    }

    /** Heights are in thirds of a row. The centre is that of a cell or a corner, at 0 or at 2. */
    private static Board round(Lattice lattice, int centre, int radiusSquared) {
        Board disc = Board.rectangle(2 * REACH, 2 * REACH).on(lattice).with(position -> {
            Cell cell = position.minus(new Cell(REACH, REACH));
            int below = lattice == Lattice.HEXAGON ? 0 : lattice.pointsDown(cell) ? 1 : 2;
            int height = 3 * cell.row() + below - centre;
            return 3 * cell.column() * cell.column() + height * height <= radiusSquared ? Spot.REQUIRED : Spot.OUTSIDE;
        });
        return cropped(disc);
    }

    private static Board cropped(Board board) {
        return BoardTransform.of(Transform.IDENTITY, board).board();
    }
}
