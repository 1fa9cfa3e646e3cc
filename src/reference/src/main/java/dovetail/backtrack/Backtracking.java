package dovetail.backtrack;

import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.Layout;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.reference.ReferenceRun;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One search, with an explicit stack. Each level decides the first cell that was empty when the level began: it tries
 * every {@link OrientedPiece} anchored there, and last, if the cell is optional, leaves it empty.
 */
final class Backtracking {
    private static final int NO_PIECE = -1;

    /** Closes a cell without covering it. */
    private static final OrientedPiece BLANK = new OrientedPiece(NO_PIECE, List.of(new Cell(0, 0)), "", 0);

    /** The oriented pieces to look at between two readings of the clock. */
    private static final int TRIES_PER_REPORT = 1 << 14;

    private static final int PROGRESS_LEVELS = 4;

    private final Tiling tiling;
    private final ReferenceRun run;
    private final @Nullable StepListener listener;
    private final @Nullable Representatives representatives;
    private final EmptyCells empty;
    private final UnusedPieces unused;
    private final Regions regions;
    private final OrientedPiece[] orientedPieces;

    /** For each level, the position of its cell, and how many oriented pieces it has looked at. The last of them is in place. */
    private final int[] anchors;

    private final int[] tried;
    private int depth;
    private int leftEmpty;
    private int piecesOnBoard;
    private long unreportedTries;

    Backtracking(Tiling tiling, ReferenceRun run, @Nullable StepListener listener) {
        this.tiling = tiling;
        this.run = run;
        this.listener = listener;
        empty = new EmptyCells(tiling);
        representatives = run.goal().distinct()
                ? new Representatives(tiling, empty, run.goal().limit())
                : null;
        unused = new UnusedPieces(tiling);
        regions = new Regions(empty, unused, tiling.pieces());
        orientedPieces = orientedPieces(tiling, empty);
        anchors = new int[empty.count()];
        tried = new int[anchors.length];
        piecesOnBoard = tiling.placed().size();
        run.built();
    }

    void search() {
        if (regions.allFillable()) {
            descend(0);
        }
        while (depth > 0 && !run.isStopped()) {
            int level = depth - 1;
            if (tried[level] > 0) {
                takeBack(oriented(level), anchors[level]);
            }
            if (advance(level)) {
                put(oriented(level), anchors[level]);
                if (regions.fillableAround(anchors[level], oriented(level).offsets())) {
                    descend(anchors[level]);
                }
            } else {
                depth--;
            }
            // A listener may take its time over each step.
            if (listener != null || unreportedTries >= TRIES_PER_REPORT) {
                reportProgress();
            }
        }
    }

    /** Begins a level at the next empty cell, or reports the tiling if there is none. */
    private void descend(int from) {
        if (empty.count() == 0) {
            reportTiling();
        } else if (mayReachTotal()) {
            anchors[depth] = empty.firstEmpty(from);
            tried[depth++] = 0;
        }
    }

    private boolean mayReachTotal() {
        int missing = tiling.rules().leastPieces() - piecesOnBoard;
        return missing <= 0 || unused.mostCopiesOn(empty.count()) >= missing;
    }

    /** Moves the level on to its next oriented piece that is allowed, and returns whether there is one. */
    private boolean advance(int level) {
        int anchor = anchors[level];
        while (tried[level] < orientedPieces.length) {
            OrientedPiece oriented = orientedPieces[tried[level]++];
            unreportedTries++;
            if (oriented.piece() == NO_PIECE
                    ? !empty.isRequired(anchor) && leftEmpty < tiling.rules().mostEmpty()
                    : unused.has(oriented.piece())
                            && piecesOnBoard < tiling.rules().mostPieces()
                            && empty.fits(oriented, anchor)
                            && suitsRegionAndColours(oriented, anchor)) {
                return true;
            }
        }
        return false;
    }

    private boolean suitsRegionAndColours(OrientedPiece oriented, int anchor) {
        PieceRegion region = tiling.pieces().get(oriented.piece()).region();
        String colours = oriented.colours();
        for (int i = 0; i < oriented.offsets().size(); i++) {
            Cell cell = empty.cell(empty.position(anchor, oriented.offsets().get(i)));
            if (!EmptyCells.isOpen(region, cell) || (!colours.isEmpty() && !mayLieOn(colours.charAt(i), cell))) {
                return false;
            }
        }
        return true;
    }

    private boolean mayLieOn(char colour, Cell cell) {
        Colouring colouring = tiling.rules().colouring();
        return colour == Colouring.BLANK
                || !colouring.cells().containsKey(cell)
                || colouring.pairs().contains(colour + "" + colouring.cells().get(cell));
    }

    private void put(OrientedPiece oriented, int anchor) {
        run.countNode();
        for (Cell offset : oriented.offsets()) {
            empty.fill(empty.position(anchor, offset));
        }
        if (oriented.piece() == NO_PIECE) {
            leftEmpty++;
        } else {
            piecesOnBoard++;
            unused.take(oriented.piece());
            if (listener != null) {
                listener.put(placement(oriented, anchor));
            }
        }
    }

    private void takeBack(OrientedPiece oriented, int anchor) {
        for (Cell offset : oriented.offsets()) {
            empty.clear(empty.position(anchor, offset));
        }
        if (oriented.piece() == NO_PIECE) {
            leftEmpty--;
        } else {
            piecesOnBoard--;
            unused.putBack(oriented.piece());
            if (listener != null) {
                listener.takenBack(placement(oriented, anchor));
            }
        }
    }

    private void reportTiling() {
        if (piecesOnBoard < tiling.rules().leastPieces()
                || piecesOnBoard > tiling.rules().mostPieces()) {
            return;
        }
        if (representatives == null && !run.goal().wantsSolutions()) {
            run.countSolution();
            return;
        }
        List<Placement> placements = new ArrayList<>(tiling.placed());
        for (int level = 0; level < depth; level++) {
            if (oriented(level).piece() != NO_PIECE) {
                placements.add(placement(oriented(level), anchors[level]));
            }
        }
        Layout layout = new Layout(placements);
        if (representatives == null || representatives.keeps(layout)) {
            run.found(layout);
        } else {
            run.checkBudget();
        }
    }

    private void reportProgress() {
        unreportedTries = 0;
        double done = 0;
        double share = 1;
        for (int level = 0; level < Math.min(depth, PROGRESS_LEVELS); level++) {
            share /= orientedPieces.length;
            done += share * Math.max(0, tried[level] - 1);
        }
        run.budget().progress().update(depth == 0 ? 1 : done);
        if (depth > 0) {
            run.checkBudget();
        }
    }

    private OrientedPiece oriented(int level) {
        return orientedPieces[tried[level] - 1];
    }

    private Placement placement(OrientedPiece oriented, int anchor) {
        List<Cell> cells = new ArrayList<>();
        for (Cell offset : oriented.offsets()) {
            cells.add(empty.cell(empty.position(anchor, offset)));
        }
        return new Placement(tiling.pieces().get(oriented.piece()).name(), cells, oriented.colours());
    }

    private static OrientedPiece[] orientedPieces(Tiling tiling, EmptyCells empty) {
        List<OrientedPiece> orientedPieces = new ArrayList<>();
        for (int piece = 0; piece < tiling.pieces().size(); piece++) {
            orientedPieces.addAll(
                    empty.orient(piece, Isometry.images(tiling.pieces().get(piece), tiling.board())));
        }
        orientedPieces.add(BLANK);
        return orientedPieces.toArray(new OrientedPiece[0]);
    }
}
