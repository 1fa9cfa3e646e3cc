package dovetail.cli;

import dovetail.formats.solution.CurlingAnswers.Style;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.OutputFormat;
import dovetail.operations.print.SearchListener;
import dovetail.solver.Goal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description = "Print a solution, several or all. For Curling, print the fewest throws.",
        footer = {
            "  dovetail solve katamino:LYTP",
            "  dovetail solve pentominoes:3x20 --all --distinct --format svg --output tilings.svg",
            "  dovetail solve examples/burr.toml --disassemble",
            "  dovetail solve examples/rinks.curling --route"
        })
final class SolveCommand implements Subcommand {
    @Option(names = "--all", description = "Print every solution; for Curling, every shortest route.")
    boolean all;

    @Option(names = "--cheapest", paramLabel = "K", description = "Exact cover: the K cheapest solutions, in order.")
    @Nullable
    Long cheapest;

    @Option(names = "--route", description = "Curling: print a shortest route after the number of throws.")
    boolean route;

    @Option(names = "--replay", description = "Curling: draw the board after each throw.")
    boolean replay;

    @Option(names = "--trace", description = "Animate the search of the backtrack back end in the terminal.")
    boolean trace;

    @Mixin
    SearchOptions options = new SearchOptions();

    @Override
    public Exit run(Console console) {
        Goal goal = goal();
        OutputFormat format = options.format.format;
        if ((replay || trace) && format != OutputFormat.TEXT) {
            throw new InputException((replay ? "--replay" : "--trace") + " draws text; leave out --format " + format);
        }
        if (trace && options.disassemble) {
            throw new InputException("--trace shows the search for assemblies alone; leave out --disassemble");
        }
        TracePrinter tracer = trace ? new TracePrinter(options.backend, listener(goal, console), console) : null;
        Query query = options.query(tracer == null ? options.backend.solver() : tracer.solver(), console);
        if (route || replay) {
            query.require(Kind.CURLING, replay ? "--replay" : "--route");
        }
        if (tracer != null) {
            return options.search(query.require(Kind.TILING, "--trace"), goal, tracer, console);
        }
        return options.search(query, goal, listener(goal, console), console);
    }

    private Goal goal() {
        if ((all ? 1 : 0) + (options.limit == null ? 0 : 1) + (cheapest == null ? 0 : 1) > 1) {
            throw new InputException("--all, --limit and --cheapest each say how many solutions to print; give one");
        }
        return options.refine(cheapest != null ? Goal.cheapest(cheapest) : all ? Goal.all() : Goal.first());
    }

    private SearchListener listener(Goal goal, Console console) {
        boolean routes = route || all || options.limit != null;
        return options.open(console).listener(goal, replay ? Style.REPLAY : routes ? Style.ROUTE : Style.JUDGE);
    }
}
