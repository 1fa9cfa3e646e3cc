package dovetail.fuzz.shrink;

import dovetail.generate.BoardTransform;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.model.Wrap;
import dovetail.placement.TilingEncoding;
import dovetail.symmetry.Symmetries;
import dovetail.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways to make a tiling puzzle smaller or plainer, the boldest first. Most faults need a solution to show, and some
 * a symmetry, so many cuts take from the board and the pieces alike, and some take whole orbits.
 */
final class TilingReductions {
    /** The most placements, and pairs of cells, that are tried as cuts of one puzzle. */
    private static final int MOST_OF_A_SORT = 400;

    private final Tiling tiling;
    private final List<Piece> pieces;
    private final List<Placement> placed;
    private final List<Symmetry> symmetries;
    private final List<Supplier<Tiling>> reductions = new ArrayList<>();

    private TilingReductions(Tiling tiling) {
        this.tiling = tiling;
        pieces = tiling.pieces();
        placed = tiling.placed();
        symmetries = Symmetries.of(tiling).all();
    }

    static List<Supplier<Tiling>> of(Tiling tiling) {
        return new TilingReductions(tiling).all();
    }

    private List<Supplier<Tiling>> all() {
        List<Cell> free = tiling.freeBoard().cells();
        ListEdits.withChunksRemoved(pieces)
                .forEach(fewer -> reductions.add(() -> cropped(Set.of(), fewer.get(), placed)));
        ListEdits.withChunksRemoved(free)
                .forEach(fewer -> reductions.add(() -> {
                    Set<Cell> gone = new HashSet<>(free);
                    fewer.get().forEach(gone::remove);
                    return cropped(gone, pieces, placed);
                }));
        ListEdits.withChunksRemoved(placed).forEach(fewer -> reductions.add(() -> tiling.withPlaced(fewer.get())));
        for (Placement placement : placements()) {
            reductions.add(() -> withoutCopies(Set.of(placement)));
            reductions.add(() -> withoutCopies(orbit(symmetry -> symmetry.apply(placement))));
        }
        for (Cell cell : free) {
            reductions.add(() -> cropped(orbit(symmetry -> symmetry.apply(cell)), pieces, placed));
        }
        for (Cell cell : tiling.board().cells()) {
            Board board = tiling.board();
            if (board.spot(cell) == Spot.OPTIONAL) {
                reductions.add(() -> new Tiling(
                        board.with(each -> each.equals(cell) ? Spot.REQUIRED : board.spot(each)),
                        pieces,
                        placed,
                        tiling.rules()));
            }
        }
        addPlainerRules();
        Wrap wrap = tiling.board().wrap();
        for (Wrap less : wrap == Wrap.BOTH ? List.of(Wrap.NONE, Wrap.COLUMNS, Wrap.ROWS) : List.of(Wrap.NONE)) {
            if (less != wrap) {
                reductions.add(() -> new Tiling(tiling.board().withWrap(less), pieces, placed, tiling.rules()));
            }
        }
        for (int index = 0; index < pieces.size(); index++) {
            addPlainerPieces(index, free);
        }
        return reductions;
    }

    private List<Placement> placements() {
        TilingEncoding encoding = new TilingEncoding(tiling);
        List<Placement> placements = new ArrayList<>(placed);
        for (int option = 0; option < Math.min(MOST_OF_A_SORT, encoding.cover().optionCount()); option++) {
            placements.add(encoding.placement(option));
        }
        return placements;
    }

    private <T> Set<T> orbit(Function<Symmetry, T> image) {
        return symmetries.stream().map(image).collect(Collectors.toSet());
    }

    private void addPlainerRules() {
        TilingRules rules = tiling.rules();
        Colouring colouring = rules.colouring();
        List<TilingRules> plainer = new ArrayList<>(List.of(
                rules.withRotationsOnly(false),
                rules.withMostEmpty(Piece.ANY),
                rules.withTotal(0, Piece.ANY),
                rules.withColouring(Colouring.NONE),
                rules.withColouring(Colouring.matching(colouring.cells()))));
        for (Cell cell : new TreeSet<>(colouring.cells().keySet())) {
            Map<Cell, Character> fewer = new HashMap<>(colouring.cells());
            fewer.remove(cell);
            plainer.add(rules.withColouring(new Colouring(fewer, colouring.pairs())));
        }
        plainer.removeIf(rules::equals);
        plainer.forEach(each -> reductions.add(() -> tiling.withRules(each)));
    }

    private void addPlainerPieces(int index, List<Cell> free) {
        Piece piece = pieces.get(index);
        int fewer = Math.min(piece.most() - 1, free.size() + tiling.placedCopies(piece));
        List<Supplier<Piece>> plainer =
                new ArrayList<>(List.of(() -> piece.withFlip(true), () -> piece.withRotate(true)));
        if (piece.least() != 1 || piece.most() != 1) {
            plainer.add(() -> piece.withCount(1, 1));
            plainer.add(() -> piece.withCount(Math.min(piece.least(), fewer), fewer));
            plainer.add(() -> piece.withCount(Math.max(0, piece.least() - 1), piece.most()));
        }
        Stream.of(piece.withColours(""), piece.withRegion(PieceRegion.ANYWHERE), piece.withGroups(Map.of()))
                .filter(each -> !each.equals(piece))
                .forEach(each -> plainer.add(() -> each));
        plainer.forEach(each ->
                reductions.add(() -> cropped(Set.of(), ListEdits.with(pieces, index, each.get()), placed)));
        List<Cell> cells = piece.shape().cells();
        for (int i = 0; i < cells.size() && cells.size() > 1; i++) {
            String colours = piece.colours().isEmpty()
                    ? ""
                    : new StringBuilder(piece.colours()).deleteCharAt(i).toString();
            Piece smaller = piece.withShape(
                    ColouredShape.of(piece.shape().lattice(), ListEdits.without(cells, i, i + 1), colours));
            reductions.add(() -> cropped(Set.of(), ListEdits.with(pieces, index, smaller), placed));
            if (free.size() * free.size() <= MOST_OF_A_SORT) {
                List<Piece> changed = ListEdits.with(pieces, index, smaller);
                for (Cell cell : free) {
                    reductions.add(() -> cropped(Set.of(cell), changed, placed));
                    if (symmetries.size() > 1) {
                        reductions.add(() -> cropped(orbit(symmetry -> symmetry.apply(cell)), changed, placed));
                    }
                }
            }
        }
    }

    /** Takes copies of pieces out of the puzzle, with the cells under them. */
    private Tiling withoutCopies(Set<Placement> copies) {
        List<Piece> left = new ArrayList<>();
        for (Piece piece : pieces) {
            int taken = (int) copies.stream()
                    .filter(copy -> copy.piece().equals(piece.name()))
                    .count();
            if (taken < piece.most()) {
                int most = piece.most() == Piece.ANY ? Piece.ANY : piece.most() - taken;
                left.add(piece.withCount(Math.max(0, piece.least() - taken), most));
            }
        }
        return cropped(
                copies.stream().flatMap(copy -> copy.cells().stream()).collect(Collectors.toSet()),
                left,
                placed.stream().filter(copy -> !copies.contains(copy)).toList());
    }

    /** Returns the puzzle without these cells, in the smallest box that holds the rest. */
    private Tiling cropped(Set<Cell> gone, List<Piece> newPieces, List<Placement> newPlaced) {
        Board board = tiling.board();
        List<Cell> cells =
                board.cells().stream().filter(cell -> !gone.contains(cell)).toList();
        Shape outline = Shape.of(board.lattice(), cells);
        Cell corner = board.lattice().corner(cells);
        Map<Cell, Spot> spots = new HashMap<>();
        cells.forEach(cell -> spots.put(cell.minus(corner), board.spot(cell)));
        Cell far = new Cell(outline.layers() - 1, outline.rows() - 1, outline.columns() - 1);
        return BoardTransform.moved(
                BoardTransform.boardOf(spots, far, board),
                cell -> cell.minus(corner),
                newPieces,
                newPlaced,
                tiling.rules());
    }
}
