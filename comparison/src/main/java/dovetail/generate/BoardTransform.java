package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.model.Transform;
import dovetail.model.Wrap;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A turn or mirror of a board's box, which puts the box's near corner back at the origin. Hexagons and triangles get the smallest box that holds them, unless they wrap. */
public final class BoardTransform {
    private final Transform transform;
    private final Board board;
    private final Cell far;
    private final Cell corner;

    private BoardTransform(Transform transform, Board board) {
        this.transform = transform;
        this.board = board;
        List<Cell> extremes = List.of(new Cell(0, 0, 0), board.cell(board.volume() - 1));
        if (board.lattice().isStaggered()) {
            extremes = (board.wrap() == Wrap.NONE
                            ? board
                            : board.withWrap(Wrap.NONE).with(cell -> Spot.REQUIRED))
                    .cells();
        }
        corner = board.lattice().corner(transform.apply(extremes));
        far = apply(extremes).stream().reduce(BoardTransform::further).orElseThrow();
    }

    /** Returns what the transform does to this board. */
    public static BoardTransform of(Transform transform, Board board) {
        return new BoardTransform(transform, board);
    }

    /** Returns the cell's image. */
    public Cell apply(Cell cell) {
        return transform.apply(cell).minus(corner);
    }

    /** Returns the cells' images. */
    public List<Cell> apply(Collection<Cell> cells) {
        return cells.stream().map(this::apply).toList();
    }

    /** Returns the board's image. If it wraps, the transform must keep its joined edges where they are. */
    public Board board() {
        Map<Cell, Spot> spots = new HashMap<>();
        board.cells().forEach(cell -> spots.put(apply(cell), board.spot(cell)));
        return boardOf(spots, far, board);
    }

    /** Returns a board of the same lattice and wrap as {@code like}, whose box ends at {@code far}, with these cells and all others outside. */
    public static Board boardOf(Map<Cell, Spot> spots, Cell far, Board like) {
        Board box = like.isSolid()
                ? Board.box(far.layer() + 1, far.row() + 1, far.column() + 1)
                : Board.rectangle(far.row() + 1, far.column() + 1);
        return box.on(like.lattice())
                .with(cell -> spots.getOrDefault(cell, Spot.OUTSIDE))
                .withWrap(like.wrap());
    }

    /**
     * Returns a puzzle on a new board. Everything that names cells follows them there; colours and regions lose those that
     * fall outside.
     */
    public static Tiling moved(
            Board board, UnaryOperator<Cell> move, List<Piece> pieces, List<Placement> placed, TilingRules rules) {
        Predicate<Cell> stays = cell -> board.spot(move.apply(cell)) != Spot.OUTSIDE;
        Colouring colouring = rules.colouring();
        Map<Cell, Character> colours =
                colouring.cells().keySet().stream().filter(stays).collect(Collectors.toMap(move, colouring::colour));
        return new Tiling(
                board,
                pieces.stream()
                        .map(piece -> piece.withRegion(new PieceRegion(
                                piece.region().cells().stream()
                                        .filter(stays)
                                        .map(move)
                                        .collect(Collectors.toSet()),
                                piece.region().inside())))
                        .toList(),
                placed.stream()
                        .map(copy -> new Placement(
                                copy.piece(), copy.cells().stream().map(move).toList(), copy.colours()))
                        .toList(),
                rules.withColouring(new Colouring(colours, colouring.pairs())));
    }

    boolean keepsOutline() {
        return Set.copyOf(apply(board.cells())).equals(Set.copyOf(board.cells()));
    }

    private static Cell further(Cell a, Cell b) {
        return new Cell(Math.max(a.layer(), b.layer()), Math.max(a.row(), b.row()), Math.max(a.column(), b.column()));
    }
}
