package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.placement.Precheck;
import dovetail.solver.Outcome;
import java.util.LinkedHashSet;
import java.util.Set;

/** The cost of a search over all its datasets, as one line for standard error. */
final class Statistics {
    private final Set<String> backends = new LinkedHashSet<>();
    private int datasets;
    private long nodes;
    private long buildNanos;
    private long searchNanos;

    void add(Outcome outcome) {
        backends.add(outcome.backend());
        datasets++;
        nodes += outcome.nodes();
        buildNanos += outcome.build().toNanos();
        searchNanos += outcome.search().toNanos();
    }

    /** Writes the line, unless no back end has anything to show. */
    void report(String requested, Console console) {
        if (backends.contains(Precheck.NAME) || buildNanos + searchNanos == 0) {
            return;
        }
        console.note(
                (backends.contains(requested) ? "" : requested + " picked ") + String.join(" and ", backends) + ": "
                        + (datasets > 1 ? datasets + " datasets, " : "")
                        + nodes + (nodes == 1 ? " node, " : " nodes, ")
                        + seconds(buildNanos) + " to build, " + seconds(searchNanos) + " to search");
    }

    private static String seconds(long nanos) {
        long millis = (nanos + 500_000) / 1_000_000;
        return millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1) + " s";
    }
}
