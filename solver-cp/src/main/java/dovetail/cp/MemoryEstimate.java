package dovetail.cp;

import dovetail.model.Board;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import java.util.Optional;

/**
 * Says beforehand whether a model fits in memory, by a rough size for each of its parts. CP-SAT's native memory is
 * held to the size of the heap as well, since running out of it would end the process.
 */
final class MemoryEstimate {
    private static final long VARIABLE_BYTES = 600;
    private static final long CONSTRAINT_BYTES = 800;
    private static final long TERM_BYTES = 60;

    private MemoryEstimate() {}

    /** Returns why the problem is too large. A Curling model grows with each throw, so it is judged as it goes. */
    static Optional<String> refusal(Problem<?> problem) {
        long bytes = 0;
        if (problem instanceof ExactCover cover) {
            bytes = bytes(cover.optionCount(), cover.itemCount(), cover.entryCount());
        } else if (problem instanceof Tiling tiling) {
            bytes = bytes(tiling);
        }
        long heap = Runtime.getRuntime().maxMemory();
        return bytes <= heap
                ? Optional.empty()
                : Optional.of("its model would take about " + (bytes >> 20) + " MB, and the heap has " + (heap >> 20)
                        + " MB; give Java more with -Xmx, or use dlx");
    }

    static long bytes(long variables, long constraints, long terms) {
        return variables * VARIABLE_BYTES + constraints * CONSTRAINT_BYTES + terms * TERM_BYTES;
    }

    private static long bytes(Tiling tiling) {
        Board board = tiling.board();
        int cells = board.volume() - board.count(Spot.OUTSIDE);
        long bytes = bytes(0, cells, 0);
        for (Piece piece : tiling.pieces()) {
            for (Shape shape : piece.orientations(board.isSolid())) {
                long shifts = shifts(board.layers(), shape.layers())
                        * shifts(board.rows(), shape.rows())
                        * shifts(board.columns(), shape.columns());
                long placements = board.wrap() == Wrap.NONE ? Math.min(cells, shifts) : cells;
                bytes += bytes(placements, 0, placements * (shape.size() + 1));
            }
        }
        return bytes;
    }

    private static long shifts(int room, int length) {
        return Math.max(0, room - length + 1);
    }
}
