package dovetail.formats.verify;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.TextInput;
import dovetail.formats.tiling.Drawing;
import dovetail.formats.tiling.Legend;
import dovetail.formats.tiling.Outline;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads tilings drawn as grids. A blank line ends a grid, unless the lines after it still fit the board: so the layers
 * of a solid may stand one below the other.
 */
final class GridReader {
    private final Lines lines;
    private final Tiling tiling;
    private final SolutionVerifier verifier;
    private final CopyFinder copies;

    /** Lines with no blank one between, and the legend that ends them if there is one. */
    private record Block(List<NumberedLine> rows, Legend legend) {}

    GridReader(Lines lines, Tiling tiling, SolutionVerifier verifier) {
        this.lines = lines;
        this.tiling = tiling;
        this.verifier = verifier;
        copies = new CopyFinder(tiling);
    }

    void read() {
        Block grid = nextBlock();
        while (grid != null) {
            GridNotes notes = new GridNotes(lines);
            Block next = nextBlock();
            if (next != null && notes.isEmpty() && continues(grid, next)) {
                grid.rows().addAll(next.rows());
                grid = new Block(grid.rows(), next.legend());
            } else {
                check(grid, notes);
                grid = next;
            }
        }
    }

    private @Nullable Block nextBlock() {
        if (!lines.nextFilled()) {
            return null;
        }
        List<NumberedLine> rows = new ArrayList<>();
        long size = 0;
        do {
            String text = lines.text();
            if (Legend.starts(text)) {
                return new Block(rows, Legend.read(lines, copies.names()));
            }
            if (GridNotes.starts(text)) {
                lines.pushBack();
                break;
            }
            size += text.length() + 8;
            if (size > TextInput.LARGEST) {
                throw lines.error("too large: this is far more than any grid; put a blank line between solutions");
            }
            rows.add(new NumberedLine(lines.number(), text));
        } while (!isInline(rows) && lines.next() && !lines.isBlank());
        return new Block(rows, Legend.NONE);
    }

    private boolean continues(Block grid, Block next) {
        if (!grid.legend().equals(Legend.NONE) || grid.rows().isEmpty()) {
            return false;
        }
        int wanted = tiling.board().rows()
                * (has(grid.rows(), '|') ? 1 : tiling.board().layers());
        return next.rows().isEmpty()
                || (!isInline(grid.rows()) && grid.rows().size() + next.rows().size() <= wanted);
    }

    private void check(Block grid, GridNotes notes) {
        if (grid.rows().isEmpty()) {
            throw lines.error(
                    "a line of " + (notes.isEmpty() ? "pieces" : "colours or moves") + " has no grid above it");
        }
        long line = grid.rows().get(0).line();
        Drawing drawing = grid.legend().drawing(inLayers(grid.rows()), lines, tiling.board());
        Optional<String> mismatch = Outline.mismatch(drawing, tiling.board());
        if (mismatch.isPresent()) {
            verifier.invalid(line, 1, mismatch.get());
        } else {
            notes.submit(line, copies.layout(drawing, grid.legend()), drawing, verifier);
        }
    }

    /** Puts back the blank lines between layers that stand one below the other. */
    private List<NumberedLine> inLayers(List<NumberedLine> rows) {
        if (tiling.board().layers() == 1 || has(rows, '|')) {
            return rows;
        }
        List<NumberedLine> layered = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            if (i % tiling.board().rows() == 0) {
                layered.add(new NumberedLine(0, ""));
            }
            layered.add(rows.get(i));
        }
        return layered;
    }

    private static boolean isInline(List<NumberedLine> rows) {
        return rows.size() == 1 && has(rows, '/');
    }

    private static boolean has(List<NumberedLine> rows, char mark) {
        return rows.get(0).text().indexOf(mark) >= 0;
    }
}
