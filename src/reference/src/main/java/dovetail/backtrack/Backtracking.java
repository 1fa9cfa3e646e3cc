package dovetail.backtrack;

import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.solver.Run;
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
    private static final OrientedPiece BLANK =
            new OrientedPiece(NO_PIECE, new int[] {0}, new Cell(0, 0), new Cell(0, 0));

    /** The poses to look at between two readings of the clock. */
    private static final int POSES_PER_REPORT = 1 << 14;

    private static final int PROGRESS_LEVELS = 4;

    private final Tiling tiling;
    private final Run run;
    private final @Nullable StepListener listener;
    private final @Nullable Representatives representatives;
    private final EmptyCells tray;
    private final UnusedPieces stock;
    private final Regions regions;
    private final OrientedPiece[] poses;

    /** For each level, the position of its cell, and how many poses it has looked at. The last of them is in place. */
    private final int[] anchors;

    private final int[] tried;
    private int depth;
    private long unreportedNodes;
    private long unreportedPoses;

    Backtracking(Tiling tiling, Run run, @Nullable StepListener listener) {
        this.tiling = tiling;
        this.run = run;
        this.listener = listener;
        representatives =
                run.goal().distinct() ? new Representatives(tiling, run.goal().limit()) : null;
        tray = new EmptyCells(tiling.freeBoard());
        stock = new UnusedPieces(tiling);
        regions = new Regions(tray, stock, tiling.pieces());
        poses = poses(tiling, tray);
        anchors = new int[tray.emptyCells()];
        tried = new int[anchors.length];
        run.built();
    }

    void search() {
        boolean goOn = regions.allFillable() && descend(0);
        while (goOn && depth > 0) {
            int level = depth - 1;
            if (tried[level] > 0) {
                takeBack(pose(level), anchors[level]);
            }
            if (!advance(level)) {
                depth--;
            } else if (put(pose(level), anchors[level])) {
                goOn = descend(anchors[level]);
            }
            // A listener may take its time over each step.
            goOn = goOn && ((listener == null && unreportedPoses < POSES_PER_REPORT) || report());
        }
        run.addNodes(unreportedNodes);
    }

    /** Begins a level at the next empty cell, or reports the tiling if there is none. Returns whether to go on. */
    private boolean descend(int from) {
        if (tray.emptyCells() == 0) {
            return found();
        }
        anchors[depth] = tray.firstEmpty(from);
        tried[depth++] = 0;
        return true;
    }

    /** Moves the level on to its next pose that is allowed, and returns whether there is one. */
    private boolean advance(int level) {
        int anchor = anchors[level];
        while (tried[level] < poses.length) {
            OrientedPiece pose = poses[tried[level]++];
            unreportedPoses++;
            if (pose.piece() == NO_PIECE
                    ? !tray.isRequired(anchor)
                    : stock.has(pose.piece()) && tray.fits(pose, anchor)) {
                return true;
            }
        }
        return false;
    }

    /** Puts the pose in place, and returns whether what is left may still be filled. */
    private boolean put(OrientedPiece pose, int anchor) {
        unreportedNodes++;
        for (int offset : pose.offsets()) {
            tray.fill(anchor + offset);
        }
        if (pose.piece() != NO_PIECE) {
            stock.take(pose.piece());
            if (listener != null) {
                listener.put(placement(pose, anchor));
            }
        }
        return regions.fillableAround(anchor, pose.offsets());
    }

    private void takeBack(OrientedPiece pose, int anchor) {
        for (int offset : pose.offsets()) {
            tray.clear(anchor + offset);
        }
        if (pose.piece() != NO_PIECE) {
            stock.putBack(pose.piece());
            if (listener != null) {
                listener.takenBack(placement(pose, anchor));
            }
        }
    }

    private boolean found() {
        if (representatives == null && !run.goal().wantsSolutions()) {
            return run.add(1);
        }
        List<Placement> placements = new ArrayList<>(tiling.placed());
        for (int level = 0; level < depth; level++) {
            if (pose(level).piece() != NO_PIECE) {
                placements.add(placement(pose(level), anchors[level]));
            }
        }
        Layout layout = new Layout(placements);
        boolean counts = representatives == null || representatives.keeps(layout);
        return counts ? run.found(layout) : !run.shouldStop();
    }

    private boolean report() {
        run.addNodes(unreportedNodes);
        unreportedNodes = 0;
        unreportedPoses = 0;
        double done = 0;
        double share = 1;
        for (int level = 0; level < Math.min(depth, PROGRESS_LEVELS); level++) {
            share /= poses.length;
            done += share * Math.max(0, tried[level] - 1);
        }
        run.budget().progress().update(depth == 0 ? 1 : done);
        return depth == 0 || !run.shouldStop();
    }

    private OrientedPiece pose(int level) {
        return poses[tried[level] - 1];
    }

    private Placement placement(OrientedPiece pose, int anchor) {
        List<Cell> cells = new ArrayList<>();
        for (int offset : pose.offsets()) {
            cells.add(tray.cell(anchor + offset));
        }
        return new Placement(tiling.pieces().get(pose.piece()).name(), cells);
    }

    private static OrientedPiece[] poses(Tiling tiling, EmptyCells tray) {
        List<OrientedPiece> poses = new ArrayList<>();
        for (int piece = 0; piece < tiling.pieces().size(); piece++) {
            for (Shape shape :
                    Orientations.of(tiling.pieces().get(piece), tiling.board().isSolid())) {
                if (tray.holds(shape)) {
                    poses.add(tray.pose(piece, shape));
                }
            }
        }
        poses.add(BLANK);
        return poses.toArray(new OrientedPiece[0]);
    }
}
