package dovetail.formats.json;

import static java.util.Objects.requireNonNullElse;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Colouring;
import dovetail.model.InputException;
import dovetail.model.Lattice;
import dovetail.model.Limit;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.model.Wrap;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tiling as plain values, in the shape that JSON gives it, for programs that draw or edit puzzles. A cell is {@code
 * [row, column]} or {@code [layer, row, column]}. A field that is null has the default of its key in a tiling file.
 *
 * @param cells those that must be covered
 * @param optional those that may stay empty
 */
public record TilingData(
        @Nullable String grid,
        boolean solid,
        @Nullable List<List<Integer>> cells,
        @Nullable List<List<Integer>> optional,
        @Nullable String wrap,
        @Nullable List<CellText> labels,
        @Nullable List<CellText> colours,
        @Nullable List<String> colourPairs,
        @Nullable Integer mostEmpty,
        int leastPieces,
        @Nullable Integer mostPieces,
        boolean rotationsOnly,
        @Nullable List<PieceData> pieces,
        @Nullable List<PlacementData> placed) {

    /** A label or a colour of one cell. */
    public record CellText(
            @Nullable List<Integer> cell, @Nullable String text) {}

    /** A piece. It is used once if it has neither bound, and in any number from {@code least} if it has only that. */
    public record PieceData(
            @Nullable String name,
            @Nullable List<List<Integer>> cells,
            @Nullable String colours,
            @Nullable Integer least,
            @Nullable Integer most,
            @Nullable Boolean flip,
            @Nullable Boolean rotate,
            @Nullable List<List<Integer>> within,
            @Nullable List<List<Integer>> avoid,
            @Nullable Map<Integer, Integer> groups) {

        private static PieceData of(Piece piece, boolean solid) {
            List<List<Integer>> region = numbers(new TreeSet<>(piece.region().cells()), solid);
            return new PieceData(
                    piece.name(),
                    numbers(piece.shape().cells(), solid),
                    piece.colours().isEmpty() ? null : piece.colours(),
                    piece.least(),
                    bound(piece.most()),
                    piece.flip(),
                    piece.rotate(),
                    piece.region().inside() ? region : null,
                    piece.region().inside() ? null : unlessEmpty(region),
                    piece.groups().isEmpty() ? null : piece.groups());
        }

        /** Returns the values of a piece on a flat board, or on a solid one if it has layers. */
        public static PieceData of(Piece piece) {
            return of(piece, piece.shape().layers() > 1);
        }

        private Piece toPiece(Lattice lattice, boolean solid) {
            if (within != null && avoid != null) {
                throw new InputException("piece " + name + " has both within and avoid; give one");
            }
            ColouredShape shape = ColouredShape.of(lattice, toCells(cells), requireNonNullElse(colours, ""));
            return new Piece(
                    requireNonNullElse(name, ""),
                    shape.shape(),
                    requireNonNullElse(least, most == null ? 1 : 0),
                    requireNonNullElse(most, least == null ? 1 : Piece.ANY),
                    requireNonNullElse(flip, !solid),
                    requireNonNullElse(rotate, true),
                    shape.colours(),
                    new PieceRegion(new HashSet<>(toCells(within == null ? avoid : within)), within != null),
                    requireNonNullElse(groups, Map.of()));
        }
    }

    /** A piece on the board, as in the {@code placements} of a solution. */
    public record PlacementData(
            @Nullable String piece,
            @Nullable List<List<Integer>> cells,
            @Nullable String colours) {
        private static PlacementData of(Placement placement, boolean solid) {
            String colours = placement.colours();
            return new PlacementData(
                    placement.piece(), numbers(placement.cells(), solid), colours.isEmpty() ? null : colours);
        }

        /** Returns the placements that a list stands for, which is none if it is null. */
        public static List<Placement> toPlacements(@Nullable List<PlacementData> placements) {
            return orEmpty(placements).stream()
                    .map(each -> new Placement(
                            requireNonNullElse(each.piece, ""),
                            toCells(each.cells),
                            requireNonNullElse(each.colours, "")))
                    .toList();
        }
    }

    /** Returns a tiling's values. They lack only the rows, columns and layers beyond the board's last cell or label. */
    public static TilingData of(Tiling tiling) {
        Board board = tiling.board();
        boolean solid = board.isSolid();
        TilingRules rules = tiling.rules();
        Map<Boolean, List<Cell>> byOptional =
                board.cells().stream().collect(Collectors.partitioningBy(cell -> board.spot(cell) == Spot.OPTIONAL));
        return new TilingData(
                board.lattice().toString(),
                solid,
                numbers(byOptional.getOrDefault(false, List.of()), solid),
                numbers(byOptional.getOrDefault(true, List.of()), solid),
                board.wrap() == Wrap.NONE ? null : board.wrap().toString(),
                texts(board.labels(), solid),
                texts(rules.colouring().cells(), solid),
                rules.colouring().cells().isEmpty()
                        ? null
                        : List.copyOf(rules.colouring().pairs()),
                bound(rules.mostEmpty()),
                rules.leastPieces(),
                bound(rules.mostPieces()),
                rules.rotationsOnly(),
                tiling.pieces().stream()
                        .map(piece -> PieceData.of(piece, solid))
                        .toList(),
                tiling.placed().stream()
                        .map(each -> PlacementData.of(each, solid))
                        .toList());
    }

    /**
     * Returns the tiling, on a board whose box reaches from the origin to its last cell or label.
     *
     * @throws InputException if it is not well formed
     */
    public Tiling toTiling() {
        Lattice lattice = choice("grid", grid, Lattice.values());
        TilingRules rules = new TilingRules(
                colouring(),
                requireNonNullElse(mostEmpty, Piece.ANY),
                rotationsOnly,
                leastPieces,
                requireNonNullElse(mostPieces, Piece.ANY));
        return new Tiling(
                board(lattice),
                orEmpty(pieces).stream()
                        .map(piece -> piece.toPiece(lattice, solid))
                        .toList(),
                PlacementData.toPlacements(placed),
                rules);
    }

    private Board board(Lattice lattice) {
        Map<Cell, Spot> spots = new HashMap<>();
        toCells(cells).forEach(cell -> spots.put(cell, Spot.REQUIRED));
        toCells(optional).forEach(cell -> spots.put(cell, Spot.OPTIONAL));
        if (spots.isEmpty()) {
            throw new InputException("the board has no cells; give at least one");
        }
        Map<Cell, String> words = byCell(labels);
        Cell size = new Cell(1, 1, 1);
        for (Cell cell :
                Stream.concat(spots.keySet().stream(), words.keySet().stream()).toList()) {
            if (!lattice.isCell(cell) || (cell.layer() > 0 && !solid)) {
                throw new InputException("a " + (solid ? "solid" : "flat") + " board on the " + lattice
                        + " grid has no cell " + numbers(cell, cell.layer() > 0));
            }
            size = new Cell(
                    Math.max(size.layer(), cell.layer() + 1),
                    Math.max(size.row(), cell.row() + 1),
                    Math.max(size.column(), cell.column() + 1));
        }
        Board box =
                solid ? Board.box(size.layer(), size.row(), size.column()) : Board.rectangle(size.row(), size.column());
        return box.on(lattice)
                .with(cell -> spots.getOrDefault(cell, Spot.OUTSIDE))
                .withLabels(words)
                .withWrap(choice("wrap", wrap, Wrap.values()));
    }

    private Colouring colouring() {
        Map<Cell, Character> coloured = new HashMap<>();
        byCell(colours).forEach((cell, colour) -> {
            if (colour.length() != 1) {
                throw new InputException("'" + colour + "' is no colour; use one letter or digit");
            }
            coloured.put(cell, colour.charAt(0));
        });
        return colourPairs == null ? Colouring.matching(coloured) : new Colouring(coloured, new HashSet<>(colourPairs));
    }

    /** Returns the value with this name, or for null the first. */
    private static <T> T choice(String field, @Nullable String name, T[] values) {
        return Stream.of(values)
                .filter(value -> name == null || value.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "unknown " + field + " '" + name + "'; use one of " + Arrays.toString(values)));
    }

    private static @Nullable List<CellText> texts(Map<Cell, ?> values, boolean solid) {
        return unlessEmpty(new TreeMap<>(values)
                .entrySet().stream()
                        .map(each -> new CellText(numbers(each.getKey(), solid), String.valueOf(each.getValue())))
                        .toList());
    }

    private static Map<Cell, String> byCell(@Nullable List<CellText> texts) {
        Map<Cell, String> byCell = new HashMap<>();
        orEmpty(texts).forEach(each -> byCell.put(toCell(orEmpty(each.cell)), requireNonNullElse(each.text, "")));
        return byCell;
    }

    private static List<List<Integer>> numbers(Collection<Cell> cells, boolean solid) {
        return cells.stream().map(cell -> numbers(cell, solid)).toList();
    }

    /** Returns a cell as JSON has it on a solid or a flat board. */
    public static List<Integer> numbers(Cell cell, boolean solid) {
        return solid ? List.of(cell.layer(), cell.row(), cell.column()) : List.of(cell.row(), cell.column());
    }

    private static List<Cell> toCells(@Nullable List<List<Integer>> cells) {
        return orEmpty(cells).stream().map(TilingData::toCell).toList();
    }

    private static Cell toCell(List<Integer> numbers) {
        int size = numbers.size();
        if (size < 2 || size > 3 || Collections.min(numbers) < 0) {
            throw new InputException(numbers + " is no cell; write [row, column] or [layer, row, column], from 0");
        }
        Limit.BOARD_CELLS.check(Collections.max(numbers));
        return new Cell(size == 3 ? numbers.get(0) : 0, numbers.get(size - 2), numbers.get(size - 1));
    }

    private static @Nullable Integer bound(int most) {
        return most == Piece.ANY ? null : most;
    }

    private static <T> @Nullable List<T> unlessEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }

    private static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }
}
