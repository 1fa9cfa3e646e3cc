package dovetail.cli;

import dovetail.formats.problem.ProblemFormat;
import dovetail.formats.problem.ProblemLoader;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.solver.Budget;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a PROBLEM is read. A command declares the PROBLEM itself, since some take several. */
final class ProblemOptions {
    /** The help for a PROBLEM parameter. */
    static final String PROBLEM = "A file, - for standard input, or a built-in such as katamino:LYTP or queens:8.";

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            completionCandidates = KindNames.class,
            description = "The file's format: ${COMPLETION-CANDIDATES}. By default its extension or content tells.")
    @Nullable
    String kind;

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

    @Option(names = "--problem", paramLabel = "N", description = "BurrTools: which of the file's problems, from 1.")
    @Nullable
    Integer number;

    /** Returns a query on the problem that reports to the console, whose outputs may not replace what it reads. */
    Query query(String source, Console console, Budget budget) {
        console.reads(source, board);
        ProblemLoader loader = new ProblemLoader()
                .withFormat(kind)
                .withBookletRules(bookletRules)
                .withMaxThrows(maxThrows)
                .withProblem(number)
                .withStandardInput(console.in());
        return Query.of(source).loader(loader).board(board).budget(budget).notes(console);
    }

    /** The values of {@code --kind}, for help and completion. */
    static final class KindNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ProblemFormat.names().iterator();
        }
    }
}
