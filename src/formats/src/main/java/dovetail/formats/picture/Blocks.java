package dovetail.formats.picture;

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
    private static final List<Cell> SIDES = List.of(
            new Cell(0, 0, -1),
            new Cell(0, -1, 0),
            new Cell(-1, 0, 0),
            new Cell(0, 0, 1),
            new Cell(0, 1, 0),
            new Cell(1, 0, 0));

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
        return String.join("\n", blocks.rows()) + "\n" + blocks.legend();
    }

    /** Returns a line for each row of the board. */
    List<String> rows() {
        Board board = puzzle.board();
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int layer = 0; layer < board.layers(); layer++) {
                line.append(layer > 0 ? " | " : "");
                for (int column = 0; column < board.columns(); column++) {
                    line.append(cell(new Cell(layer, row, column)));
                }
            }
            rows.add(line.toString());
        }
        return rows;
    }

    private Set<PieceColour> huesAround(Placement placement) {
        Set<PieceColour> around = EnumSet.noneOf(PieceColour.class);
        for (Cell cell : placement.cells()) {
            for (Cell side : SIDES) {
                int index = puzzle.board().index(cell.plus(side));
                if (index >= 0 && owners[index] != EMPTY) {
                    around.add(hues.get(owners[index]));
                }
            }
        }
        return around;
    }

    private String cell(Cell cell) {
        int owner = owners[puzzle.board().index(cell)];
        return owner != EMPTY ? block(owner) : padded(puzzle.board().spot(cell) == Spot.OUTSIDE ? "#" : ".");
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
