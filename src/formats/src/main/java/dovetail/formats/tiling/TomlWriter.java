package dovetail.formats.tiling;

import dovetail.formats.output.TextOutput;
import dovetail.formats.text.Printable;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.model.Wrap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes a tiling so that {@link TomlReader} gives it back. */
public final class TomlWriter {
    private TomlWriter() {}

    /** Writes the puzzle, with every piece in full. */
    public static void write(Tiling tiling, TextOutput out) {
        Board board = tiling.board();
        if (board.lattice().isStaggered()) {
            out.line("grid = \"" + board.lattice() + "\"");
        }
        if (!board.lattice().isStaggered() && board.count(Spot.REQUIRED) == board.volume()) {
            out.line("board = \"" + (board.isSolid() ? board.layers() + "x" : "") + board.rows() + "x" + board.columns()
                    + "\"");
        } else {
            writeDrawing("board", Outline.drawn(board), out);
            if (board.isSolid() && board.layers() == 1) {
                out.line("solid = true");
            }
        }
        if (board.wrap() != Wrap.NONE) {
            out.line("wrap = \"" + board.wrap() + "\"");
        }
        writeRules(tiling.rules(), board, out);
        for (Piece piece : tiling.pieces()) {
            writePiece(piece, board, out);
        }
        for (Placement placement : tiling.placed()) {
            StringJoiner cells = new StringJoiner(", ", "[", "]");
            for (Cell cell : placement.cells()) {
                cells.add(board.describe(cell));
            }
            out.line("\n[[placed]]\npiece = " + Printable.quoted(placement.piece()) + "\ncells = " + cells);
            if (!placement.colours().isEmpty()) {
                out.line("colours = " + Printable.quoted(placement.colours()));
            }
        }
    }

    private static void writeRules(TilingRules rules, Board board, TextOutput out) {
        Colouring colouring = rules.colouring();
        if (!colouring.cells().isEmpty()) {
            writeDrawing("colours", Overlay.drawn(board, colouring.cells()), out);
        }
        if (!colouring.pairs().equals(Colouring.matching(colouring.cells()).pairs())) {
            out.line("colour-pairs = "
                    + colouring.pairs().stream().map(Printable::quoted).toList());
        }
        if (rules.mostEmpty() != Piece.ANY) {
            out.line("most-empty = " + rules.mostEmpty());
        }
        if (rules.hasTotal()) {
            out.line("total = " + new Count(rules.leastPieces(), rules.mostPieces()));
        }
        if (rules.rotationsOnly()) {
            out.line("distinct-by = \"rotations\"");
        }
    }

    private static void writePiece(Piece piece, Board board, TextOutput out) {
        out.line("\n[[piece]]\nname = " + Printable.quoted(piece.name()));
        writeDrawing("shape", piece.shape().toString(), out);
        if (!piece.colours().isEmpty()) {
            writeDrawing("colours", Overlay.drawn(piece.colouredShape()), out);
        }
        if (piece.least() != 1 || piece.most() != 1) {
            out.line("count = " + new Count(piece.least(), piece.most()));
        }
        if (piece.flip() == board.isSolid()) {
            out.line("flip = " + piece.flip());
        }
        if (!piece.rotate()) {
            out.line("rotate = false");
        }
        if (!piece.region().isAnywhere()) {
            Map<Cell, Character> marks = new HashMap<>();
            piece.region().cells().forEach(cell -> marks.put(cell, '#'));
            writeDrawing(piece.region().inside() ? "within" : "avoid", Overlay.drawn(board, marks), out);
        }
        if (!piece.groups().isEmpty()) {
            out.line("group = " + groups(piece.groups()));
        }
    }

    private static String groups(Map<Integer, Integer> groups) {
        if (groups.size() == 1 && groups.containsValue(Piece.ANY)) {
            return groups.keySet().iterator().next().toString();
        }
        return groups.entrySet().stream()
                .map(group -> List.of(group.getKey(), group.getValue()))
                .toList()
                .toString();
    }

    private static void writeDrawing(String key, String inline, TextOutput out) {
        out.line(key + " = \"\"\"\n" + inline.replace("/", "\n").replace("|", "\n\n") + "\n\"\"\"");
    }
}
