package dovetail.formats.picture;

import dovetail.formats.solution.ColourLine;
import dovetail.formats.solution.Labels;
import dovetail.formats.text.Printable;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A tiling as coloured blocks for a terminal. Every cell carries its piece's label, as in the plain text, and pieces
 * that touch get different colours.
 */
public final class Blocks {
    private static final int LEGEND_WIDTH = 72;
    private static final int EMPTY = -1;
    private static final int FIRST_WIDE_LETTER = 0x2E80;

    private final Tiling puzzle;
    private final List<Placement> placements;
    private final boolean colour;
    private final Labels labels;

    /** For each cell of the board's box, the placement that covers it. */
    private final int[] owners;

    private final List<PieceColour> hues = new ArrayList<>();
    private int labelWidth = 1;

    Blocks(Tiling puzzle, Layout layout, boolean colour) {
        this.puzzle = puzzle;
        this.colour = colour;
        placements = layout.placements();
        labels = Labels.of(puzzle, layout);
        owners = new int[puzzle.board().volume()];
        Arrays.fill(owners, EMPTY);
        Map<String, PieceColour> usual = PieceColour.of(puzzle.pieces());
        for (int index = 0; index < placements.size(); index++) {
            Placement placement = placements.get(index);
            hues.add(Objects.requireNonNull(usual.get(placement.piece())).avoiding(huesAround(placement)));
            for (Cell cell : placement.cells()) {
                owners[puzzle.board().index(cell)] = index;
            }
            labelWidth = Math.max(labelWidth, length(labels.label(index)));
        }
    }

    /** Returns the blocks, layers side by side, and a legend below them. The layout may be partial. */
    public static String of(Tiling puzzle, Layout layout) {
        Blocks blocks = new Blocks(puzzle, layout, true);
        return String.join("\n", blocks.rows()) + "\n" + blocks.legend()
                + (puzzle.hasColouredPieces() ? new ColourLine(puzzle).text(layout) : "");
    }

    /** Returns a line for each row of the board. */
    List<String> rows() {
        Board board = puzzle.board();
        List<String> rows = new ArrayList<>();
        int firstColumn =
                board.lattice().isStaggered() ? Cell.corner(board.cells()).column() : 0;
        for (int row = 0; row < board.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int layer = 0; layer < board.layers(); layer++) {
                line.append(layer > 0 ? " | " : "");
                for (int column = firstColumn; column < board.columns(); column++) {
                    line.append(cell(new Cell(layer, row, column)));
                }
            }
            rows.add(board.lattice().isStaggered() ? line.toString().stripTrailing() : line.toString());
        }
        return rows;
    }

    private Set<PieceColour> huesAround(Placement placement) {
        Set<PieceColour> around = EnumSet.noneOf(PieceColour.class);
        for (Cell cell : placement.cells()) {
            for (Cell neighbour : puzzle.board().lattice().neighbours(cell)) {
                int index = puzzle.board().index(puzzle.board().wrapped(neighbour));
                if (index >= 0 && owners[index] != EMPTY) {
                    around.add(hues.get(owners[index]));
                }
            }
        }
        return around;
    }

    private String cell(Cell cell) {
        Board board = puzzle.board();
        int owner = owners[board.index(cell)];
        if (board.spot(cell) == Spot.OUTSIDE) {
            return outside(cell);
        }
        String label = owner == EMPTY ? "." : labels.label(owner);
        String filled = label + " ".repeat(labelWidth - length(label));
        String text = switch (board.lattice()) {
            case SQUARE -> padded(label);
            case HEXAGON -> padded(label) + " ".repeat(labelWidth);
            case TRIANGLE -> board.lattice().pointsDown(cell) ? "\\" + filled + "/" : "/" + filled + "\\";
        };
        return colour && owner != EMPTY ? hues.get(owner).behind(text) : text;
    }

    /** A hexagon takes its own position and the next. */
    private String outside(Cell position) {
        Board board = puzzle.board();
        String label = board.labels().getOrDefault(position, "");
        return switch (board.lattice()) {
            case SQUARE ->
                label.isEmpty() ? padded("#") : " ".repeat(Math.max(0, labelWidth + 2 - length(label))) + label;
            case HEXAGON ->
                board.spot(position.minus(new Cell(0, 1))) == Spot.OUTSIDE ? " ".repeat(labelWidth + 1) : "";
            case TRIANGLE -> padded(" ");
        };
    }

    private String block(int placement) {
        String text = padded(labels.label(placement));
        return colour ? hues.get(placement).behind(text) : text;
    }

    private String padded(String label) {
        return " " + label + " ".repeat(labelWidth - length(label) + 1);
    }

    /** Returns the columns that a label takes. East Asian letters take two. */
    private static int length(String label) {
        return label.codePoints()
                .map(letter -> letter >= FIRST_WIDE_LETTER ? 2 : 1)
                .sum();
    }

    /** Lists each piece's blocks, followed by its name unless the label is the name. */
    private String legend() {
        Map<String, List<Integer>> copies = new LinkedHashMap<>();
        puzzle.pieces().forEach(piece -> copies.put(piece.name(), new ArrayList<>()));
        for (int index = 0; index < placements.size(); index++) {
            Objects.requireNonNull(copies.get(placements.get(index).piece())).add(index);
        }
        StringBuilder legend = new StringBuilder("pieces:");
        int used = legend.length();
        for (Map.Entry<String, List<Integer>> piece : copies.entrySet()) {
            List<Integer> indices = piece.getValue();
            for (int copy = 0; copy < indices.size(); copy++) {
                boolean named = !labels.areNames() && copy == indices.size() - 1;
                String name = named ? " " + Printable.of(piece.getKey()) + " " : "";
                String gap = copy == 0 ? " " : "";
                int width = gap.length() + labelWidth + 2 + name.length();
                if (used + width > LEGEND_WIDTH) {
                    legend.append("\n       ");
                    gap = " ";
                    used = "pieces:".length();
                }
                legend.append(gap).append(block(indices.get(copy))).append(name);
                used += width;
            }
        }
        return placements.isEmpty() ? "" : legend + "\n";
    }
}
