package dovetail.cli;

import dovetail.catalog.BuiltIns;
import dovetail.formats.json.JsonSolutions;
import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.Printer;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "backends",
        description = "List the back ends, with the problems that each takes and its settings.",
        footer = {"  dovetail backends", "  dovetail backends --format json"})
final class BackendsCommand implements Subcommand {
    private static final String ROW = "%-10s %-21s %s";

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) {
        if (format.isJson()) {
            printJson(new JsonSolutions(output.open(console).stream()));
        } else {
            printTable(output.open(console));
        }
        return Exit.ANSWERED;
    }

    private static void printTable(Printer out) {
        out.println(String.format(ROW, "name", "problems", "method"));
        for (Solver solver : Installed.BACKENDS.all()) {
            out.println(String.format(ROW, solver.name(), String.join(" ", kinds(solver)), solver.description()));
            if (!solver.settings().isEmpty()) {
                StringJoiner settings = new StringJoiner(" ", "settings: ", "");
                new TreeMap<>(solver.settings()).forEach((key, value) -> settings.add(key + "=" + value));
                out.println(String.format(ROW, "", "", settings));
            }
        }
    }

    private static void printJson(JsonSolutions json) {
        for (Solver solver : Installed.BACKENDS.all()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("name", solver.name());
            fields.put("problems", kinds(solver));
            fields.put("method", solver.description());
            fields.put("settings", new TreeMap<>(solver.settings()));
            json.record("backend", fields);
        }
        json.flush();
    }

    /** Asks the back end about a small problem of each kind. */
    private static List<String> kinds(Solver solver) {
        return Stream.<Problem<?>>of(BuiltIns.named("queens:4"), BuiltIns.named("katamino:LYT"), Curling.drawn("203"))
                .filter(problem -> solver.refusal(problem, Goal.count()).isEmpty())
                .map(problem -> problem.kind().toString())
                .toList();
    }
}
