package dovetail.formats.solution;

import dovetail.formats.output.TextOutput;
import dovetail.formats.tiling.Legend;
import dovetail.formats.tiling.StaggeredDrawing;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws the layouts of one puzzle as grids. All text is encoded once, so that a layout costs only copying. */
final class GridWriter {
    private static final byte[] OUTSIDE = encoded("#");
    private static final byte[] GAP = encoded(" ");
    private static final byte[] EMPTY = encoded(".");
    private static final byte[] BETWEEN_LAYERS = encoded(" | ");
    private static final byte[] LEGEND = encoded(Legend.HEAD);

    private final Board board;
    private final TextOutput out;
    private final boolean namesSuffice;
    private final @Nullable ColourLine colours;
    private final Map<String, byte[]> names = new HashMap<>();
    private final byte[][] blank;
    private final byte[][] marks;
    private final List<byte[]> labels = new ArrayList<>();
    private final int firstColumn;
    private int width = 1;

    GridWriter(Tiling tiling, TextOutput out) {
        board = tiling.board();
        this.out = out;
        namesSuffice = Labels.namesSuffice(tiling);
        colours = tiling.hasColouredPieces() ? new ColourLine(tiling) : null;
        for (Piece piece : tiling.pieces()) {
            names.put(piece.name(), encoded(Legend.written(piece.name())));
        }
        blank = new byte[board.volume()][];
        boolean staggered = board.lattice().isStaggered();
        boolean[] holes = staggered ? StaggeredDrawing.holes(board) : new boolean[0];
        firstColumn = staggered ? Cell.corner(board.cells()).column() : 0;
        for (int index = 0; index < blank.length; index++) {
            byte[] outside = !staggered || holes[index] ? OUTSIDE : GAP;
            blank[index] = board.spot(board.cell(index)) == Spot.OUTSIDE ? outside : EMPTY;
        }
        marks = new byte[blank.length][];
    }

    void write(Layout layout) {
        List<Placement> placements = layout.placements();
        if (!namesSuffice) {
            prepareLabels(placements.size());
        }
        System.arraycopy(blank, 0, marks, 0, blank.length);
        for (int i = 0; i < placements.size(); i++) {
            paint(placements.get(i).cells(), namesSuffice ? name(placements.get(i)) : labels.get(i));
        }
        for (int row = 0; row < board.rows(); row++) {
            for (int layer = 0; layer < board.layers(); layer++) {
                if (layer > 0) {
                    out.put(BETWEEN_LAYERS);
                }
                writeRow((layer * board.rows() + row) * board.columns(), layer == board.layers() - 1);
            }
            out.put('\n');
        }
        if (!namesSuffice) {
            out.put(LEGEND);
            for (int i = 0; i < placements.size(); i++) {
                out.put(' ').put(labels.get(i)).put('=').put(name(placements.get(i)));
            }
            out.put('\n');
        }
        if (colours != null) {
            out.put(colours.text(layout));
        }
    }

    private void prepareLabels(int count) {
        if (Labels.width(count, board.lattice()) != width) {
            width = Labels.width(count, board.lattice());
            labels.clear();
        }
        while (labels.size() < count) {
            labels.add(encoded(Labels.madeUp(labels.size(), width, board.lattice())));
        }
    }

    private void paint(List<Cell> cells, byte[] label) {
        for (int i = 0; i < cells.size(); i++) {
            int index = board.index(cells.get(i));
            if (index >= 0) {
                marks[index] = label;
            }
        }
    }

    private void writeRow(int first, boolean endsLine) {
        int last = first + board.columns() - 1;
        while (last >= first && marks[last] == GAP) {
            last--;
        }
        if (last < first) {
            out.put(OUTSIDE);
        }
        int between = board.lattice().isStaggered() ? 0 : 1;
        for (int index = first + firstColumn; index <= last; index++) {
            byte[] mark = marks[index];
            if (mark.length == 1) {
                out.put((char) mark[0]);
            } else {
                out.put(mark);
            }
            if (width > 1 && (index < last || !endsLine)) {
                out.put(" ".repeat(width - mark.length + (index < last ? between : 0)));
            }
        }
    }

    private byte[] name(Placement placement) {
        byte[] name = names.get(placement.piece());
        return name != null ? name : encoded(Legend.written(placement.piece()));
    }

    private static byte[] encoded(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
