package dovetail.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A puzzle: cover a board with pieces that do not overlap.
 *
 * @param board the whole board, the cells under placed pieces included
 * @param pieces at least one; their counts include the copies already placed
 * @param placed the pieces already on the board; kept in their natural order. One whose colours can lie in only one way
 *     may be given without them
 * @param rules the board's colours, the limits on empty cells and on pieces, and which symmetries count
 */
public record Tiling(Board board, List<Piece> pieces, List<Placement> placed, TilingRules rules)
        implements Problem<Layout> {
    /**
     * Checks that the puzzle is well formed. It may still have no solution.
     *
     * @throws InputException if it is not
     */
    public Tiling {
        pieces = List.copyOf(pieces);
        placed = new Layout(placed).placements();
        if (board.count(Spot.OUTSIDE) == board.volume()) {
            throw new InputException("the board has no cells; draw a cell to cover as . and a hole as #");
        }
        Map<String, Piece> byName = byName(board, pieces);
        checkPlaced(board, byName, placed);
        placed = coloured(board, byName, placed, rules.colouring());
    }

    /** Creates a puzzle under the standard rules. */
    public Tiling(Board board, List<Piece> pieces, List<Placement> placed) {
        this(board, pieces, placed, TilingRules.STANDARD);
    }

    /** Creates a puzzle with an empty board. */
    public Tiling(Board board, List<Piece> pieces) {
        this(board, pieces, List.of());
    }

    @Override
    public Kind kind() {
        return Kind.TILING;
    }

    @Override
    public Class<Layout> solutionType() {
        return Layout.class;
    }

    /** Returns this puzzle with these pieces on the board, in place of any that were. */
    public Tiling withPlaced(List<Placement> placed) {
        return new Tiling(board, pieces, placed, rules);
    }

    /** Returns this puzzle under other rules. */
    public Tiling withRules(TilingRules rules) {
        return new Tiling(board, pieces, placed, rules);
    }

    /** Returns whether some piece has a coloured cell. */
    public boolean hasColouredPieces() {
        for (Piece piece : pieces) {
            if (!piece.colours().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the piece's region and the board's colours let it lie in this orientation, moved by {@code shift}. */
    public boolean permits(Piece piece, ColouredShape orientation, Cell shift) {
        if (piece.region().isAnywhere() && piece.colours().isEmpty()) {
            return true;
        }
        List<Cell> cells = orientation.shape().cells();
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = board.wrapped(cells.get(i).plus(shift));
            char colour = piece.colours().isEmpty()
                    ? Colouring.BLANK
                    : orientation.colours().charAt(i);
            if (!piece.region().allows(cell) || !rules.colouring().accepts(cell, colour)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the piece with this name, ignoring case. */
    public Optional<Piece> piece(String name) {
        for (Piece piece : pieces) {
            if (fold(piece.name()).equals(fold(name))) {
                return Optional.of(piece);
            }
        }
        return Optional.empty();
    }

    /** Returns how many copies of the piece are already on the board. */
    public int placedCopies(Piece piece) {
        int copies = 0;
        for (Placement placement : placed) {
            copies += placement.piece().equals(piece.name()) ? 1 : 0;
        }
        return copies;
    }

    /** Returns the board with the cells under the placed pieces outside. */
    public Board freeBoard() {
        List<Cell> taken = new ArrayList<>();
        for (Placement placement : placed) {
            taken.addAll(placement.cells());
        }
        return board.without(taken);
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static Map<String, Piece> byName(Board board, List<Piece> pieces) {
        if (pieces.isEmpty()) {
            throw new InputException("the puzzle has no pieces; give at least one");
        }
        Limit.PIECES.check(pieces.size());
        Set<String> folded = new HashSet<>();
        Map<String, Piece> byName = new HashMap<>();
        for (Piece piece : pieces) {
            if (!folded.add(fold(piece.name()))) {
                throw new InputException("two pieces are named " + piece.name() + "; names must differ beyond case");
            }
            if (piece.shape().lattice() != board.lattice()) {
                throw new InputException("piece " + piece.name() + " is made of "
                        + piece.shape().lattice() + "s, and the board of " + board.lattice() + "s");
            }
            if (!board.isSolid() && piece.shape().layers() > 1) {
                throw new InputException("piece " + piece.name() + " has several layers, but the board is flat");
            }
            byName.put(piece.name(), piece);
        }
        return byName;
    }

    private static void checkPlaced(Board board, Map<String, Piece> pieces, List<Placement> placed) {
        Set<Cell> taken = new HashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        for (Placement placement : placed) {
            String subject = "placed piece " + placement.piece();
            Piece piece = pieces.get(placement.piece());
            if (piece == null) {
                throw new InputException(subject + " is not one of the puzzle's pieces");
            }
            for (Cell cell : placement.cells()) {
                if (board.spot(cell) == Spot.OUTSIDE) {
                    throw new InputException(subject + " lies outside the board at " + board.describe(cell));
                }
                if (!piece.region().allows(cell)) {
                    throw new InputException(subject + " lies outside its region at " + board.describe(cell));
                }
                if (!taken.add(cell)) {
                    throw new InputException(subject + " overlaps a piece at " + board.describe(cell));
                }
            }
            checkShape(subject, piece, placement.cells(), board);
            int copy = copies.getOrDefault(piece.name(), 0) + 1;
            copies.put(piece.name(), copy);
            if (copy > piece.most()) {
                throw new InputException(subject + " is one copy too many; its count allows " + piece.most());
            }
        }
    }

    /** Returns the placements, each with the one way in which its piece's colours can lie there. */
    private static List<Placement> coloured(
            Board board, Map<String, Piece> pieces, List<Placement> placed, Colouring colouring) {
        List<Placement> coloured = new ArrayList<>();
        for (Placement placement : placed) {
            Piece piece = Objects.requireNonNull(pieces.get(placement.piece()));
            if (piece.colours().isEmpty() && placement.colours().isEmpty()) {
                coloured.add(placement);
                continue;
            }
            List<String> ways = colourWays(piece, placement, board, colouring);
            if (ways.size() != 1) {
                throw new InputException("placed piece " + piece.name() + " at "
                        + board.describe(placement.cells().get(0))
                        + (ways.isEmpty()
                                ? " does not match in colour"
                                : " can have the colours " + String.join(" or ", ways)
                                        + "; give them under [[placed]], or in a colours: line under a game"));
            }
            coloured.add(new Placement(piece.name(), placement.cells(), ways.get(0)));
        }
        return List.copyOf(coloured);
    }

    private static List<String> colourWays(Piece piece, Placement placement, Board board, Colouring colouring) {
        List<String> ways = new ArrayList<>();
        for (Placement way : piece.waysToCover(placement.cells(), board)) {
            String colours = way.colours();
            boolean fits = placement.colours().isEmpty() || placement.colours().equals(colours);
            for (int i = 0; fits && i < colours.length(); i++) {
                fits = colouring.accepts(placement.cells().get(i), colours.charAt(i));
            }
            if (fits) {
                ways.add(colours);
            }
        }
        return ways;
    }

    private static void checkShape(String subject, Piece piece, List<Cell> cells, Board board) {
        if (cells.size() != piece.shape().size()) {
            throw new InputException(subject + " has the wrong shape: it covers " + cells.size()
                    + (cells.size() == 1 ? " cell" : " cells") + ", and the piece has "
                    + piece.shape().size());
        }
        if (piece.waysToCover(cells, board).isEmpty()) {
            boolean congruent = !piece.withFlip(true)
                    .withRotate(true)
                    .waysToCover(cells, board)
                    .isEmpty();
            throw new InputException(subject
                    + (congruent ? " is turned or flipped in a way that the rules forbid" : " has the wrong shape")
                    + ": it is drawn " + Shape.of(board.lattice(), cells) + ", and the piece is " + piece.shape());
        }
    }
}
