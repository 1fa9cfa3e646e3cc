package dovetail.disassembly;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Disassembly;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Slide;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes the assemblies of one puzzle apart. It keeps what it learns about pairs of pieces, so each thread needs its own.
 *
 * <p>An assembly comes apart if it splits, and its parts split in turn, until only single pieces or sets within one
 * {@link Piece#groups group} are left. Pieces that hold together in one part do so in any other, so the first split that
 * is found is as good as any, and none is taken back.
 *
 * <p>Its methods throw {@link StoppedException} when the budget runs out.
 */
public final class Disassembler {
    /** The most pieces in an assembly. The work for each position grows with the square of their number. */
    public static final int MOST_PIECES = 2_000;

    /** Shapes are forgotten when their boxes have more cells than this. */
    private static final long KEPT_CELLS = 1 << 22;

    private final Budget budget;
    private final Map<String, Piece> pieces = new HashMap<>();
    private final Map<List<Cell>, ShapeRuns> shapes = new HashMap<>();
    private final GapCache cache = new GapCache();
    private long keptCells;
    private long states;

    /**
     * Prepares for layouts of this puzzle. On a flat board every piece lifts out.
     *
     * @throws InputException if it is a solid with joined edges
     */
    public Disassembler(Tiling puzzle, Budget budget) {
        checkStraight(puzzle.board());
        this.budget = budget;
        for (Piece piece : puzzle.pieces()) {
            pieces.put(piece.name(), piece);
        }
    }

    /** Returns whether a valid layout comes apart. That is quicker to tell than how. */
    public boolean comesApart(Layout layout) {
        return takeApart(layout, null);
    }

    /** Returns how a valid layout comes apart, with the fewest moves to the first split, or nothing if it does not. */
    public Optional<Disassembly> disassemble(Layout layout) {
        List<Slide> moves = new ArrayList<>();
        return takeApart(layout, moves) ? Optional.of(new Disassembly(moves)) : Optional.empty();
    }

    /** Returns the number of positions met so far. */
    public long states() {
        return states;
    }

    static void checkStraight(Board board) {
        if (board.isSolid() && board.wrap() != Wrap.NONE) {
            throw new InputException("a solid with joined edges has no straight moves; leave out --disassemble");
        }
    }

    static void checkBudget(Budget budget) {
        if (budget.isCancelled() || Thread.currentThread().isInterrupted()) {
            throw stopped(Status.INTERRUPT);
        }
        if (budget.isOverdue()) {
            throw stopped(Status.TIMEOUT);
        }
    }

    static StoppedException stopped(Status status) {
        return new StoppedException(Outcome.empty("disassembly", status));
    }

    private boolean takeApart(Layout layout, @Nullable List<Slide> moves) {
        int size = layout.placements().size();
        if (size < 2) {
            return false;
        }
        Deque<AssemblyPart> open = new ArrayDeque<>(List.of(whole(layout)));
        List<List<Piece>> stuck = new ArrayList<>();
        while (!open.isEmpty()) {
            checkBudget(budget);
            AssemblyPart part = open.pop();
            boolean isWhole = part.pieces.length == size;
            if (part.pieces.length == 1 || (!isWhole && PieceGroups.alwaysAdmit(piecesOf(part, layout)))) {
                continue;
            }
            SplitSearch.Split split = search(part, false);
            if (moves != null && split != null && split.path().size() > 1) {
                split = search(part, true);
            }
            if (split == null) {
                stuck.add(piecesOf(part, layout));
                if (isWhole || !PieceGroups.admit(stuck)) {
                    return false;
                }
                continue;
            }
            if (moves != null) {
                moves.addAll(part.moves(split));
            }
            int[] last = split.path().get(split.path().size() - 1);
            BitSet removed = part.lighter(split.advancing());
            open.push(part.select(removed, last));
            open.push(part.select(part.others(removed), last));
        }
        return true;
    }

    private SplitSearch.@Nullable Split search(AssemblyPart part, boolean shortest) {
        SplitSearch search = new SplitSearch(part.shapes, cache, budget, shortest);
        SplitSearch.Split split = search.from(part.state);
        states += search.states();
        return split;
    }

    private AssemblyPart whole(Layout layout) {
        List<Placement> placements = layout.placements();
        if (placements.size() > MOST_PIECES) {
            throw new InputException("too large to take apart: an assembly has " + placements.size()
                    + " pieces, and the limit is " + MOST_PIECES);
        }
        if (keptCells > KEPT_CELLS) {
            shapes.clear();
            cache.clear();
            keptCells = 0;
        }
        AssemblyPart whole = new AssemblyPart(placements.size());
        for (int i = 0; i < placements.size(); i++) {
            Cell corner = Cell.corner(placements.get(i).cells());
            whole.pieces[i] = i;
            whole.shapes[i] = runs(placements.get(i).cells(), corner);
            whole.state[3 * i] = corner.layer();
            whole.state[3 * i + 1] = corner.row();
            whole.state[3 * i + 2] = corner.column();
        }
        return whole;
    }

    private ShapeRuns runs(List<Cell> cells, Cell corner) {
        List<Cell> shape = new ArrayList<>(cells.size());
        for (Cell cell : cells) {
            shape.add(cell.minus(corner));
        }
        ShapeRuns runs = shapes.get(shape);
        if (runs == null) {
            runs = new ShapeRuns(shape, shapes.size() + 1);
            shapes.put(shape, runs);
            keptCells += (long) runs.sides[0] * runs.sides[1] * runs.sides[2];
        }
        return runs;
    }

    private List<Piece> piecesOf(AssemblyPart part, Layout layout) {
        List<Piece> members = new ArrayList<>();
        for (int piece : part.pieces) {
            members.add(Objects.requireNonNull(
                    pieces.get(layout.placements().get(piece).piece())));
        }
        return members;
    }
}
