package dovetail.formats.picture;

import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Any number of pictures in one SVG document, in constant memory.
 *
 * <p>A document states its size first, so nothing is written until {@link #close}. Until then a long sheet waits in a
 * temporary file. A failed write is an {@link UncheckedIOException}.
 */
public final class SvgSheet implements AutoCloseable {
    private static final int LINE_WIDTH = 1060;
    private static final int FOLD_WIDTH = 720;
    private static final int GAP = 32;

    private final OutputStream out;
    private final FigureLayout flow = new FigureLayout(LINE_WIDTH, GAP);
    private final Spool spool = new Spool();
    private boolean closed;

    /** Starts a sheet. The stream is never closed. */
    public SvgSheet(OutputStream out) {
        this.out = out;
    }

    /** Adds a solution as {@link Svg#of(Problem, Solution)} draws it, with a caption unless that is empty. */
    public void add(Problem<?> problem, Solution solution, String caption) {
        add(Svg.figure(problem, solution).captioned(caption));
    }

    /** Adds a problem as {@link Svg#of(Problem)} draws it, with a caption unless that is empty. */
    public void add(Problem<?> problem, String caption) {
        add(Svg.figure(problem).captioned(caption));
    }

    /** Adds a puzzle with the weights on its board, and below it a heading and their argument. */
    public void add(Tiling puzzle, BoardWeights weights, String heading) {
        Figure figure = new TilingFigure(puzzle, TilingFigure.UNIT).weighted(weights.cells());
        StringJoiner text = new StringJoiner(", ", weights.argument() + ". The pieces weigh: ", ".");
        text.setEmptyValue(weights.argument() + ".");
        weights.pieces().forEach((piece, weight) -> text.add(piece + " " + weight));
        add(figure.above(paragraph(heading + ", by " + text), GAP / 2));
    }

    /** Adds each of a puzzle's pieces, without the board. */
    public void addPieces(Tiling puzzle) {
        PieceStyles art = new PieceStyles(puzzle);
        for (Piece piece : puzzle.pieces()) {
            String caption = art.tag(piece.name()).equals(piece.name()) ? "" : piece.name();
            add(art.loose(piece.name(), piece.colouredShape(), TilingFigure.UNIT)
                    .captioned(caption));
        }
    }

    /** Adds a line to fold or cut along, which keeps answers apart from a challenge. */
    public void foldLine() {
        flow.endLine();
        add(FoldLine.of(Math.max(FOLD_WIDTH, flow.width())));
        flow.endLine();
    }

    /** Adds text on a line of its own. */
    public void note(String text) {
        flow.endLine();
        add(TextStyle.HEADING.line(text));
        flow.endLine();
    }

    /** Writes the document and flushes the stream. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (spool) {
            out.write(Figure.opening(flow.width(), flow.height()).getBytes(StandardCharsets.UTF_8));
            spool.copyTo(out);
            out.write(Figure.CLOSING.getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Figure paragraph(String text) {
        Figure lines = new Figure(0, 0, "");
        for (Matcher line = Pattern.compile("(.{1,72}|\\S+)( |$)").matcher(text); line.find(); ) {
            lines = lines.above(TextStyle.CAPTION.line(line.group(1)), 2);
        }
        return lines;
    }

    private void add(Figure figure) {
        try {
            spool.append(flow.next(figure).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    new IOException("cannot keep the sheet in a temporary file: " + e.getMessage(), e));
        }
    }
}
