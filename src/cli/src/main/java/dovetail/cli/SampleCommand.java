package dovetail.cli;

import dovetail.formats.solution.CurlingAnswers;
import dovetail.memo.Sampler;
import dovetail.model.InputException;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints uniformly random solutions. */
@Command(
        name = "sample",
        description = "Print uniformly random solutions of a cover or tiling problem.",
        footer = {
            "  dovetail sample dominoes:16x16 --limit 3 --seed 7",
            "",
            "--limit is the number of draws, 1 by default. They are independent, so a solution may come twice."
        })
final class SampleCommand implements Subcommand {
    @Mixin
    SearchOptions options = new SearchOptions();

    @Override
    public Exit run(Console console) {
        Solver sampler = new Sampler();
        String chosen = options.backend.solver(sampler.name()).name();
        if (!chosen.equals(sampler.name())) {
            throw new InputException("only " + sampler.name() + " can sample; leave out --backend " + chosen);
        }
        Goal goal = options.refine(Goal.first());
        Query query = options.query(sampler, console);
        return options.search(query, goal, options.open(console).listener(goal, CurlingAnswers.Style.ROUTE), console);
    }
}
