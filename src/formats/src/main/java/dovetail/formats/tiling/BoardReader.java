package dovetail.formats.tiling;

import dovetail.catalog.Sizes;
import dovetail.catalog.Spelling;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.TomlSection;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Lattice;
import dovetail.model.Spot;
import dovetail.model.Wrap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the keys of a tiling file that make up its board, and the drawings that are laid over that. */
final class BoardReader {
    private final TomlSection file;
    private final Lattice lattice;
    private final @Nullable Drawing drawing;
    private final Board board;

    BoardReader(TomlSection file) {
        this.file = file;
        lattice = choice("grid", Lattice.values());
        String text = file.drawing("board")
                .orElseThrow(() -> file.wrong("board", "a size such as \"6x10\", or a drawing in quotes"));
        String size = Normalization.narrowed(text.strip()).replace(" by ", "x").replace('*', 'x');
        if (lattice.isStaggered() && file.value("solid") != null) {
            throw file.error("solid", "a board on the " + lattice + " grid is always flat; leave out solid");
        }
        if (isSize(size)) {
            drawing = null;
        } else {
            drawing = lattice.isStaggered()
                    ? StaggeredDrawing.read(rows(file, "board"), file.source(), lattice, ".")
                    : Drawing.of(file.lines("board"), file.source());
        }
        Board flat = drawing == null ? sized(size) : drawn(drawing);
        Wrap wrap = choice("wrap", Wrap.values());
        board = file.at("wrap", () -> flat.withWrap(wrap));
    }

    /** Returns the lines of a drawing in which every position counts, so that a tab has no one meaning. */
    static List<NumberedLine> rows(TomlSection table, String key) {
        List<NumberedLine> rows = table.linesWithTabs(key);
        Layers.refuseTabs(rows, table.source());
        return table.lines(key);
    }

    Board board() {
        return board;
    }

    /** Returns the board's drawing, unless it is given by its size. */
    Optional<Drawing> drawing() {
        return Optional.ofNullable(drawing);
    }

    /** Reads a drawing that is laid over the board. */
    Drawing overlay(TomlSection table, String key) {
        if (!lattice.isStaggered()) {
            return Drawing.of(table.lines(key), table.source());
        }
        List<Cell> cells = board.cells();
        return overlay(
                table,
                key,
                lattice,
                cells,
                Cell.corner(drawing == null ? cells : drawing.cells()).column());
    }

    /** Reads a drawing that is laid over hexagons or triangles, whose own drawing starts at this column. */
    static Drawing overlay(TomlSection table, String key, Lattice lattice, List<Cell> cells, int firstColumn) {
        Drawing overlay =
                Drawing.ofPositions(rows(table, key), table.source(), 1).shifted(firstColumn);
        for (Cell cell : cells) {
            if (!overlay.isDrawn(cell)) {
                throw table.error(
                        key,
                        key + " has no mark at [" + cell.row() + "," + cell.column() + "]; draw one on every cell");
            }
        }
        return StaggeredDrawing.withoutArrows(overlay, lattice, ".");
    }

    /** Returns the value that a key names, in the singular or the plural, or else the first. */
    private <T> T choice(String key, T[] values) {
        String word = file.optionalText(key)
                .map(Normalization::narrowed)
                .orElse(values[0].toString())
                .strip()
                .toLowerCase(Locale.ROOT);
        List<String> names = new ArrayList<>();
        for (T value : values) {
            if (word.equals(value.toString()) || word.equals(value + "s")) {
                return value;
            }
            names.add(value.toString());
        }
        throw file.error(key, "unknown " + key + " '" + word + "'; " + Spelling.advice(word, names));
    }

    private static boolean isSize(String size) {
        return !size.isEmpty() && Character.isDigit(size.charAt(0)) && Words.consistsOf(size, "0123456789xX× ");
    }

    private Board sized(String size) {
        Board sized = file.at("board", () -> Sizes.board(size, lattice));
        boolean solid = isSolid(sized.isSolid(), sized.layers());
        return solid == sized.isSolid() ? sized : box(solid, 1, sized.rows(), sized.columns());
    }

    private Board drawn(Drawing marks) {
        boolean solid = isSolid(marks.layers() > 1, marks.layers());
        if (marks.hasShortLayer() && file.value("solid") == null) {
            file.warn(
                    "board",
                    "blank lines make this a solid of " + marks.layers()
                            + " unequal layers; remove them if it is flat, or add solid = true");
        }
        Board box = file.at("board", () -> box(solid, marks.layers(), marks.rows(), marks.columns()));
        return box.on(lattice).with(cell -> switch (marks.mark(cell)) {
            case Drawing.OUTSIDE -> Spot.OUTSIDE;
            case "?" -> Spot.OPTIONAL;
            default -> Spot.REQUIRED;
        });
    }

    private static Board box(boolean solid, int layers, int rows, int columns) {
        return solid ? Board.box(layers, rows, columns) : Board.rectangle(rows, columns);
    }

    private boolean isSolid(boolean otherwise, int layers) {
        boolean solid = file.flag("solid", otherwise);
        if (!solid && layers > 1) {
            throw file.error("solid", "solid is false, but the board has " + layers + " layers; leave it out");
        }
        return solid;
    }
}
