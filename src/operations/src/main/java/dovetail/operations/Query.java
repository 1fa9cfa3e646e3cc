package dovetail.operations;

import dovetail.auto.AutoSolver;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.solution.CurlingAnswers;
import dovetail.model.Disassembly;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.operations.optimum.Objective;
import dovetail.operations.optimum.Optimum;
import dovetail.operations.print.HintReport;
import dovetail.operations.print.OutputFormat;
import dovetail.operations.print.ResultOutput;
import dovetail.placement.Precheck;
import dovetail.puzzles.Hint;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import java.io.OutputStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A problem and the options to solve it under: what the command line does, as calls. Each option changes this query and
 * returns it, so a query is for one thread. Each question reads the problem afresh, under the deadline.
 *
 * <p>Bad input throws {@link InputException}, with the place and the cause.
 */
public final class Query {
    Solver solver = new AutoSolver();
    Notes notes = new NoNotes();
    boolean disassemble;

    @Nullable
    Objective objective;

    private final String source;
    private final @Nullable String text;
    private final @Nullable LoadedProblem given;
    private final Map<String, Kind> requiredKinds = new LinkedHashMap<>();
    private ProblemLoader loader = new ProblemLoader();
    private Budget budget = Budget.unlimited();
    private @Nullable Duration timeout;
    private @Nullable String board;
    private @Nullable DistinctBy distinctBy;
    private boolean colour;

    private Query(String source, @Nullable String text, @Nullable LoadedProblem given) {
        this.source = source;
        this.text = text;
        this.given = given;
    }

    /** Returns a query on a file, on standard input for {@code -}, or on a built-in such as {@code queens:8}. */
    public static Query of(String source) {
        return new Query(source, null, null);
    }

    /** Returns a query on a text, which is read as a file of this name would be. */
    public static Query ofText(String name, String text) {
        return new Query(name, text, null);
    }

    /** Returns a query on a problem that has been read or built already. */
    public static Query ofLoaded(LoadedProblem loaded) {
        return new Query(loaded.name(), null, loaded);
    }

    /** Sets the back end, which is {@code auto} at first. {@link Backends} finds one by name. */
    public Query backend(Solver solver) {
        this.solver = solver;
        return this;
    }

    /** Sets the threads, the seed, the cancellation and the other limits. */
    public Query budget(Budget budget) {
        this.budget = budget;
        return this;
    }

    /** Gives each question this long, in place of the budget's deadline. */
    public Query timeout(Duration timeout) {
        this.timeout = timeout;
        return this;
    }

    /** Reports the fraction of the search that is done. */
    public Query progress(Progress progress) {
        budget = budget.withProgress(progress);
        return this;
    }

    /** Sends warnings, reasons and statistics to {@code notes}. At first they are dropped. */
    public Query notes(Notes notes) {
        this.notes = notes;
        return this;
    }

    /** Sets whether text draws tilings as coloured blocks, for a terminal. */
    public Query colour(boolean colour) {
        this.colour = colour;
        return this;
    }

    /** Sets how the problem is read: its kind, the booklet's rules, the most throws, and standard input. */
    public Query loader(ProblemLoader loader) {
        this.loader = loader;
        return this;
    }

    /** Puts a game in progress on the board: a file, or rows with {@code /} between them. */
    public Query board(@Nullable String board) {
        this.board = board;
        return this;
    }

    /** Says which symmetries a distinct goal merges by, and so requires a tiling. With null the problem itself says. */
    public Query distinctBy(@Nullable DistinctBy distinctBy) {
        this.distinctBy = distinctBy;
        return distinctBy == null ? this : require(Kind.TILING, "--distinct-by");
    }

    /** Keeps only the assemblies that come apart, and prints each with its moves. That requires a tiling. */
    public Query disassemble() {
        disassemble = true;
        return require(Kind.TILING, "--disassemble");
    }

    /** Keeps only the solutions that have the most pieces, or the fewest options. */
    public Query objective(Objective objective) {
        this.objective = objective;
        return this;
    }

    /** Refuses a problem of any other kind, with a message that names the user's option that needs this one. */
    public Query require(Kind kind, String option) {
        requiredKinds.put(option, kind);
        return this;
    }

    /** Reads the problem, or throws a {@link StoppedException} if the budget runs out first. */
    public LoadedProblem load() {
        return load(start());
    }

    /** Searches for the optimum of a loaded dataset, if there is an objective. */
    public Optional<Optimum> optimum(Problem<?> dataset) {
        Budget started = start();
        return objective == null
                ? Optional.empty()
                : Optional.of(DeadlineTask.call(started, DeadlineTask.GRACE, () -> optimum(dataset, started)));
    }

    /** Does what {@link #load} does, and refuses anything but a tiling. */
    public Tiling loadTiling() {
        if (load().first() instanceof Tiling tiling) {
            return tiling;
        }
        throw new InputException(source + ": this command takes a tiling, such as katamino:LYTP or a .toml file");
    }

    /** Counts the solutions. Unless the status is complete, the count is a lower bound. */
    public Outcome count() {
        return print(Goal.count(), OutputFormat.TEXT, OutputStream.nullOutputStream());
    }

    /** Prints the solutions as they are found, or for a count their number. Returns the sum over the datasets. */
    public Outcome print(Goal goal, OutputFormat format, OutputStream out) {
        ResultOutput output = new ResultOutput(out, format, colour);
        return DeadlineSearch.run(this, goal, output.listener(goal, CurlingAnswers.Style.ROUTE));
    }

    /**
     * Hands the assemblies that come apart to {@code sink}, each with its moves, checked by a replay. The outcome counts
     * them, and its counter {@code assemblies} counts all that were examined.
     */
    public Outcome disassemblies(Goal goal, BiConsumer<Layout, Disassembly> sink) {
        return DeadlineSearch.run(disassemble(), goal, new DisassemblyListener(sink));
    }

    /** Prints whether the game can be finished, with a piece to put down or the fewest to take back, and returns that. */
    public Hint hint(OutputFormat format, OutputStream out) {
        Budget started = start();
        // The game goes on the board in a second step, to tell its pieces from those that the puzzle comes with.
        Tiling puzzle = new Query(source, text, given)
                .loader(loader)
                .budget(started)
                .notes(notes)
                .loadTiling();
        LoadedProblem bare = new LoadedProblem(source, List.of(puzzle), List.of());
        HintReport report = DeadlineTask.call(started, DeadlineTask.GRACE, () -> {
            LoadedProblem loaded = loader.withBoard(board).withGame(bare);
            loaded.warnings().forEach(notes::warn);
            Tiling game = (Tiling) loaded.first();
            Precheck.reason(game).ifPresent(notes::note);
            return new HintReport(game, Hint.of(game, board == null ? List.of() : puzzle.placed(), solver, started));
        });
        new ResultOutput(out, format, colour).report(report);
        return report.hint();
    }

    /** Returns the budget for a question that starts now. */
    Budget start() {
        return timeout == null ? budget : budget.withTimeout(timeout);
    }

    Optimum optimum(Problem<?> dataset, Budget started) {
        Optimum optimum = Optimum.of(Objects.requireNonNull(objective), dataset, solver, started, notes::note);
        if (optimum.example().isPresent()) {
            notes.note(optimum.describe());
        }
        return optimum;
    }

    LoadedProblem loadOptimal(Budget started) {
        LoadedProblem loaded = load(started);
        return objective == null
                ? loaded
                : DeadlineTask.call(
                        started,
                        DeadlineTask.GRACE,
                        () -> loaded.map(dataset -> optimum(dataset, started).problem()));
    }

    LoadedProblem load(Budget started) {
        if (objective != null && disassemble) {
            throw new InputException(
                    objective + " does not ask whether a packing comes apart; leave out --disassemble");
        }
        LoadedProblem loaded = read(started);
        return objective == null ? loaded : loaded.map(objective::candidates);
    }

    private LoadedProblem read(Budget started) {
        // No lambda here or in NoNotes: the first one would slow the start of a small solve.
        LoadedProblem loaded = DeadlineTask.call(started, Duration.ZERO, new Callable<>() {
            @Override
            public LoadedProblem call() {
                ProblemLoader game = loader.withBoard(board);
                if (given != null) {
                    return game.withGame(given);
                }
                return text == null ? game.load(source) : game.parse(source, text);
            }
        });
        for (Map.Entry<String, Kind> required : requiredKinds.entrySet()) {
            if (required.getValue() != loaded.kind()) {
                throw new InputException(required.getKey() + " applies to " + required.getValue()
                        + " problems only, and " + loaded.name() + " is a " + loaded.kind() + " problem; leave it out");
            }
        }
        for (String warning : loaded.warnings()) {
            notes.warn(warning);
        }
        if (!loaded.note().isEmpty()) {
            notes.note(loaded.note());
        }
        if (distinctBy != null && loaded.first() instanceof Tiling tiling) {
            Tiling merged = tiling.withRules(tiling.rules().withRotationsOnly(distinctBy == DistinctBy.ROTATIONS));
            return new LoadedProblem(
                    loaded.name(), List.of(merged), loaded.warnings(), loaded.note(), loaded.notation());
        }
        return loaded;
    }

    private static final class NoNotes implements Notes {
        @Override
        public void note(String message) {}
    }
}
