package dovetail.cli;

import dovetail.auto.AutoSolver;
import dovetail.estimate.Estimate;
import dovetail.estimate.Estimator;
import dovetail.formats.json.JsonSolutions;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.DeadlineTask;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.EstimateReport;
import dovetail.operations.print.Printer;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "estimate",
        description = "Predict the nodes, solutions and time of a count, in a few seconds.",
        footer = {
            "  dovetail estimate one-sided-pentominoes:9x10 --distinct",
            "  dovetail estimate queens:20 --threads 64 --format json"
        })
final class EstimateCommand implements Subcommand {
    /** How long a single probe, or the building of a model, may outlast a deadline or Ctrl-C. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    @Parameters(paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Mixin
    DistinctOptions distinct = new DistinctOptions();

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) {
        Budget budget = limits.start(console);
        boolean json = format.isJson();
        Printer out = output.open(console);
        Problem<?> loaded = problem.query(source, console, budget)
                .distinctBy(distinct.by)
                .load()
                .single();
        if (loaded.kind() == Kind.CURLING) {
            throw new InputException(source + ": a Curling search cannot be estimated; give a cover or tiling problem");
        }
        Estimate estimate = DeadlineTask.call(
                budget, GRACE, () -> new Estimator(solver(loaded)).estimate(loaded, distinct.isOn(), budget));
        Precheck.reason(loaded).ifPresent(reason -> console.note("no solution: " + reason));
        if (json) {
            JsonSolutions records = new JsonSolutions(out.stream());
            records.record("estimate", EstimateReport.fields(estimate));
            records.flush();
        } else {
            out.print(EstimateReport.text(estimate));
        }
        return Exit.ANSWERED;
    }

    /** Returns the back end that was named; for {@code auto}, the one with which it would visit every solution. */
    private Solver solver(Problem<?> loaded) {
        Solver solver = backend.solver();
        return solver instanceof AutoSolver auto ? auto.searcher(loaded) : solver;
    }
}
