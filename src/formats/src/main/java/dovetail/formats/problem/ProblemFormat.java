package dovetail.formats.problem;

import dovetail.catalog.Spelling;
import dovetail.formats.burrtools.XmpuzzleFormat;
import dovetail.formats.cover.DlxFormat;
import dovetail.formats.cover.MiniexactDimacsReader;
import dovetail.formats.cover.MiniexactReader;
import dovetail.formats.cover.OrLibraryReader;
import dovetail.formats.curling.CurlingFormat;
import dovetail.formats.matrix.ArrayMatrixReader;
import dovetail.formats.matrix.MatrixMarketReader;
import dovetail.formats.matrix.SizedMatrixReader;
import dovetail.formats.matrix.SparseMatrixReader;
import dovetail.formats.matrix.TableMatrixReader;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.sudoku.ArraySudokuReader;
import dovetail.formats.sudoku.SudokuReader;
import dovetail.formats.text.Printable;
import dovetail.formats.text.Words;
import dovetail.formats.tiling.BareBoardReader;
import dovetail.formats.tiling.IqPuzzlerReader;
import dovetail.formats.tiling.TomlFormat;
import dovetail.model.InputException;
import dovetail.model.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formats of problem files, in the order in which they are tried. A new one takes a reader and a line here. */
public enum ProblemFormat {
    BURRTOOLS("xmpuzzle", ".xmpuzzle", new XmpuzzleFormat()),
    TILING("tiling", ".toml", new TomlFormat()),
    IQ_PUZZLER("iqpuzzler", "", new IqPuzzlerReader()),
    MINIEXACT("miniexact-text", "", new MiniexactReader()),
    MINIEXACT_DIMACS("miniexact-dimacs", "", new MiniexactDimacsReader()),
    MATRIX_MARKET("matrix-market", "", new MatrixMarketReader()),
    SUDOKU_ARRAY("sudoku-array", "", new ArraySudokuReader()),
    MATRIX_ARRAY("matrix-array", "", new ArrayMatrixReader()),
    MATRIX_TABLE("matrix-table", "", new TableMatrixReader()),
    BARE_BOARD("board", "", new BareBoardReader()),
    SUDOKU_TEXT("sudoku-text", "", new SudokuReader()),
    COVER("cover", ".dlx", new DlxFormat()),
    CURLING("curling", ".curling", new CurlingFormat()),
    MATRIX_SIZED("matrix-sized", "", new SizedMatrixReader(SizedMatrixReader.Form.SIZE)),
    MATRIX_COLUMNS("matrix-columns", "", new SizedMatrixReader(SizedMatrixReader.Form.COLUMNS)),
    MATRIX_SPARSE("matrix-sparse", "", new SparseMatrixReader()),
    OR_LIBRARY("orlib", "", new OrLibraryReader());

    private final String word;
    private final String extension;

    @SuppressWarnings("ImmutableEnumChecker") // Readers have no state.
    private final ProblemReader reader;

    ProblemFormat(String word, String extension, ProblemReader reader) {
        this.word = word;
        this.extension = extension;
        this.reader = reader;
    }

    /**
     * Returns the formats that {@code --kind} names: one, or a family such as {@code matrix}.
     *
     * @throws InputException if there is none
     */
    public static List<ProblemFormat> named(String name) {
        String word = name.toLowerCase(Locale.ROOT);
        List<ProblemFormat> formats = new ArrayList<>();
        for (ProblemFormat format : values()) {
            if (format.word.equals(word) || format.family().equals(word) || format.extension.equals("." + word)) {
                formats.add(format);
            }
        }
        if (formats.isEmpty()) {
            throw new InputException(
                    "there is no kind '" + Printable.of(name) + "'; " + Spelling.advice(word, names()));
        }
        return formats;
    }

    /** Returns the words that {@code --kind} takes. */
    public static List<String> names() {
        return Arrays.stream(values())
                .filter(format -> format != BARE_BOARD)
                .flatMap(format -> Stream.of(format.family(), format.word))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the format in which problems of this kind are written. */
    static ProblemFormat of(Kind kind) {
        return valueOf(kind.name());
    }

    static @Nullable ProblemFormat ofExtension(String file) {
        for (ProblemFormat format : values()) {
            if (!format.extension.isEmpty() && file.toLowerCase(Locale.ROOT).endsWith(format.extension)) {
                return format;
            }
        }
        return null;
    }

    String extension() {
        return extension;
    }

    ProblemReader reader() {
        return reader;
    }

    /** Returns the word by which {@code --kind} names this format alone. */
    @Override
    public String toString() {
        return word;
    }

    private String family() {
        return Words.parts(word, '-').get(0);
    }
}
