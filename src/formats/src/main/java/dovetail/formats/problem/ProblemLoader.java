package dovetail.formats.problem;

import dovetail.catalog.BuiltIns;
import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.Printable;
import dovetail.formats.text.TextInput;
import dovetail.formats.tiling.GameReader;
import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Limit;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Loads a file, standard input or a built-in problem, under the options that change it. A loader is immutable.
 *
 * <p>Every method that loads throws {@link InputException}, with the place and the cause, for bad input.
 */
public final class ProblemLoader {
    /** The most lines in a problem's file, so that an endless run of blank ones is refused too. */
    public static final long MOST_LINES = 100_000_000;

    private static final String ONLY_BURRTOOLS = "--problem applies to BurrTools files only; leave it out";

    private static final List<ProblemFormat> ALL = List.of(ProblemFormat.values());

    private final @Nullable String kind;
    private final boolean bookletRules;
    private final @Nullable Integer maxThrows;
    private final @Nullable Integer problem;
    private final @Nullable String board;
    private final InputStream standardInput;

    /** Creates a loader with no options, which reads {@code -} from {@code System.in}. */
    public ProblemLoader() {
        this(null, false, null, null, null, System.in);
    }

    private ProblemLoader(
            @Nullable String kind,
            boolean bookletRules,
            @Nullable Integer maxThrows,
            @Nullable Integer problem,
            @Nullable String board,
            InputStream standardInput) {
        this.kind = kind;
        this.bookletRules = bookletRules;
        this.maxThrows = maxThrows;
        this.problem = problem;
        this.board = board;
        this.standardInput = standardInput;
    }

    /** Returns a loader that reads files as {@link ProblemWriter} writes this kind, whatever their names. */
    public ProblemLoader withKind(Kind kind) {
        return withFormat(ProblemFormat.of(kind).toString());
    }

    /**
     * Returns a loader that reads files in this format or family of formats, as {@code --kind} names them, or for null
     * goes by their extension and then their content.
     */
    public ProblemLoader withFormat(@Nullable String kind) {
        return new ProblemLoader(kind, bookletRules, maxThrows, problem, board, standardInput);
    }

    /** Returns a loader that applies the KATAMINO booklet's rules, and so refuses any other problem, or not. */
    public ProblemLoader withBookletRules(boolean bookletRules) {
        return new ProblemLoader(kind, bookletRules, maxThrows, problem, board, standardInput);
    }

    /** Returns a loader that gives Curling boards this limit on throws, or for null the contest's. */
    public ProblemLoader withMaxThrows(@Nullable Integer maxThrows) {
        return new ProblemLoader(kind, bookletRules, maxThrows, problem, board, standardInput);
    }

    /** Returns a loader that reads this problem of a BurrTools file, from 1, and refuses other files; or for null the first. */
    public ProblemLoader withProblem(@Nullable Integer problem) {
        return new ProblemLoader(kind, bookletRules, maxThrows, problem, board, standardInput);
    }

    /** Returns a loader that puts a game in progress on the board: a file, {@code -} or an inline drawing. */
    public ProblemLoader withBoard(@Nullable String board) {
        return new ProblemLoader(kind, bookletRules, maxThrows, problem, board, standardInput);
    }

    /** Returns a loader that reads {@code -} from this stream. */
    public ProblemLoader withStandardInput(InputStream standardInput) {
        return new ProblemLoader(kind, bookletRules, maxThrows, problem, board, standardInput);
    }

    /** Loads {@code -}, a file, or, if no file has that name, a built-in problem. */
    public LoadedProblem load(String argument) {
        if (argument.equals(TextInput.STANDARD_INPUT) && argument.equals(board)) {
            throw new InputException("the problem and --board cannot both come from standard input; name a file");
        }
        if (argument.equals(TextInput.STANDARD_INPUT) || isFile(argument)) {
            return read(TextInput.open(argument, standardInput));
        }
        String name = Normalization.narrowed(Normalization.cleaned(argument)).strip();
        if (BuiltIns.isBuiltIn(name)) {
            return builtIn(name);
        }
        throw new InputException(Printable.of(argument + ": " + Suggestions.forMissing(argument)));
    }

    /** Loads a file. */
    public LoadedProblem load(Path file) {
        return read(TextInput.open(file));
    }

    /** Loads a text as if it were a file with this name. */
    public LoadedProblem parse(String name, String text) {
        return read(Lines.of(name, text));
    }

    /** Loads the bytes of a file with this name, however they are encoded or packed. */
    public LoadedProblem parse(String name, byte[] content) {
        return read(new Lines(name, new ByteArrayInputStream(content)));
    }

    private static boolean isFile(String name) {
        File file = new File(name);
        return file.exists() && !file.isDirectory();
    }

    /** Loads a built-in problem. Unlike {@link #load(String)}, this never looks at a file. */
    public LoadedProblem builtIn(String name) {
        if (problem != null) {
            throw new InputException(name + ": " + ONLY_BURRTOOLS);
        }
        List<Problem<?>> datasets;
        try {
            datasets = BuiltIns.datasets(name, bookletRules, throwLimit());
        } catch (InputException e) {
            throw new InputException(Printable.of(String.valueOf(e.getMessage())), e);
        }
        Kind actual = datasets.get(0).kind();
        if (kind != null && !ProblemFormat.named(kind).contains(ProblemFormat.of(actual))) {
            throw new InputException(name + " is a " + actual + " problem; leave out --kind " + kind);
        }
        return withGame(new LoadedProblem(name, datasets, List.of()));
    }

    private LoadedProblem read(Lines lines) {
        try (lines) {
            if (bookletRules) {
                throw lines.error(0, "--booklet-rules applies to katamino: problems only; leave it out");
            }
            lines.limit(MOST_LINES);
            ReadOptions given = new ReadOptions(throwLimit(), false, problemNumber(lines));
            if (kind != null) {
                List<ProblemFormat> named = ProblemFormat.named(kind);
                return withGame(named.size() == 1 ? readAs(named.get(0), lines, given) : readAny(named, lines, given));
            }
            ProblemFormat known = ProblemFormat.ofExtension(lines.name());
            return withGame(
                    known == ProblemFormat.COVER
                            ? readDlxFile(lines, given)
                            : known != null
                                    ? readAs(known, lines, given)
                                    : readAny(ALL, lines, new ReadOptions(throwLimit(), true, given.problem())));
        }
    }

    private static LoadedProblem readAs(ProblemFormat format, Lines lines, ReadOptions options) {
        Reading reading = format.reader().read(lines, options);
        return new LoadedProblem(lines.name(), reading.datasets(), lines.warnings(), "", reading.notation());
    }

    private static LoadedProblem readAny(List<ProblemFormat> formats, Lines lines, ReadOptions options) {
        return new FormatChooser(lines, options).read(formats, ProblemReader.Match.POSSIBLE);
    }

    /** Other solvers' files are often named .dlx too. One that fails at once as Knuth's is read if it is clearly so. */
    private static LoadedProblem readDlxFile(Lines lines, ReadOptions options) {
        Lines.Mark start = lines.mark();
        start.release();
        try {
            return readAs(ProblemFormat.COVER, lines, options);
        } catch (InputException failure) {
            try {
                if (start.rewind()) {
                    return new FormatChooser(lines, new ReadOptions(options.maxThrows(), true, options.problem()))
                            .read(ALL, ProblemReader.Match.PREFERRED);
                }
            } catch (InputException other) {
                failure.addSuppressed(other);
            }
            throw failure;
        }
    }

    private int problemNumber(Lines lines) {
        if (problem == null) {
            return 0;
        }
        if (problem < 1) {
            throw new InputException("--problem is " + problem + "; problems are numbered from 1");
        }
        lines.allowAnyBytes(true);
        if (ProblemFormat.BURRTOOLS.reader().match(new Head(lines)) == ProblemReader.Match.NO) {
            throw lines.error(0, ONLY_BURRTOOLS);
        }
        return problem;
    }

    private int throwLimit() {
        int limit = maxThrows == null ? Curling.CONTEST_THROWS : maxThrows;
        if (limit < 0 || limit > Limit.THROWS.most()) {
            throw new InputException("--max-throws is " + limit + "; it must be from 0 to " + Limit.THROWS.most());
        }
        return limit;
    }

    /** Puts this loader's game in progress, if it has one, on a puzzle that was loaded without it. */
    public LoadedProblem withGame(LoadedProblem loaded) {
        if (board == null) {
            return loaded;
        }
        if (!(loaded.first() instanceof Tiling tiling)) {
            throw new InputException("--board applies to tilings only, and this is a " + loaded.kind() + " problem");
        }
        try (Lines lines = openBoard(board)) {
            Tiling game = GameReader.read(lines, tiling, !isFile(loaded.name()) && BuiltIns.isBuiltIn(loaded.name()));
            List<String> warnings = new ArrayList<>(loaded.warnings());
            warnings.addAll(lines.warnings());
            return new LoadedProblem(loaded.name(), List.of(game), warnings, loaded.note(), loaded.notation());
        }
    }

    private Lines openBoard(String argument) {
        boolean file = argument.equals(TextInput.STANDARD_INPUT) || isFile(argument) || argument.endsWith(".txt");
        return file
                ? TextInput.open(argument, standardInput)
                : Lines.of("--board " + argument.replace('\n', '/'), argument);
    }
}
