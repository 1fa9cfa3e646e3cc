package dovetail.cli;

import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.problem.ProblemLoader;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.operations.console.Console;
import dovetail.solver.Budget;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a PROBLEM is read. A command declares the PROBLEM itself, since some take several. */
final class ProblemOptions {
    /** The help for a PROBLEM parameter. */
    static final String PROBLEM = "A file, - for standard input, or a built-in such as katamino:LYTP or queens:8.";

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "cover, tiling or curling. By default the file's extension or content tells.")
    @Nullable
    Kind kind;

    @Option(names = "--booklet-rules", description = "KATAMINO: the I may not stand upright across the five rows.")
    boolean bookletRules;

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            description = "A game in progress: a file, or rows with / between them. A letter is a placed piece.")
    @Nullable
    String board;

    @Option(names = "--max-throws", paramLabel = "N", description = "Curling: the most throws allowed; 10 by default.")
    @Nullable
    Integer maxThrows;

    private final Map<String, Kind> demands = new LinkedHashMap<>();

    /** Makes a problem of any other kind an error, since the user gave an option that needs this one. */
    void demand(Kind needed, String option) {
        demands.put(option, needed);
    }

    /** Returns the problem, or each dataset of a Curling file. Gives up when the budget runs out. */
    List<Problem<?>> load(String source, Console console, Budget budget) {
        return new DeadlineTask<List<Problem<?>>>() {
            @Override
            List<Problem<?>> work() {
                return read(source, console);
            }
        }.await(budget, Duration.ZERO);
    }

    Tiling loadTiling(String source, Console console, Budget budget) {
        List<Problem<?>> problems = load(source, console, budget);
        if (problems.size() == 1 && problems.get(0) instanceof Tiling tiling) {
            return tiling;
        }
        throw new InputException(source + ": this command takes a tiling, such as katamino:LYTP or a .toml file");
    }

    private List<Problem<?>> read(String source, Console console) {
        console.reads(source);
        if (board != null) {
            console.reads(board);
        }
        LoadedProblem loaded = new ProblemLoader()
                .withKind(kind)
                .withBookletRules(bookletRules)
                .withBoard(board)
                .withMaxThrows(maxThrows)
                .withStandardInput(console.in())
                .load(source);
        for (Map.Entry<String, Kind> demand : demands.entrySet()) {
            if (demand.getValue() != loaded.kind()) {
                throw new InputException(demand.getKey() + " applies to " + demand.getValue() + " problems only, and "
                        + loaded.name() + " is a " + loaded.kind() + " problem; leave it out");
            }
        }
        for (String warning : loaded.warnings()) {
            console.warn(warning);
        }
        return loaded.datasets();
    }
}
