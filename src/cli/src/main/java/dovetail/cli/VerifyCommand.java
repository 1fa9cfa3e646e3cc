package dovetail.cli;

import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.text.Lines;
import dovetail.formats.text.TextInput;
import dovetail.formats.verify.SolutionVerdict;
import dovetail.formats.verify.VerdictCounts;
import dovetail.formats.verify.VerdictWriter;
import dovetail.formats.verify.Verifier;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.operations.DeadlineTask;
import dovetail.operations.Query;
import dovetail.operations.SearchingFinder;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.solver.Budget;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks solutions from anywhere. */
@Command(
        name = "verify",
        description = "Check solutions, and name the rule that each wrong one breaks.",
        footer = {
            "  dovetail solve katamino:LYTP --all | dovetail verify katamino:LYTP -",
            "  dovetail verify examples/rinks.curling routes.txt",
            "  dovetail export soma --to dlx | dlx1 m1 | dovetail verify soma - --quiet"
        })
final class VerifyCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Parameters(
            index = "1",
            paramLabel = "SOLUTIONS",
            description = "A file or -: what solve prints as text or JSON, typed grids, Curling routes, or what"
                    + " Knuth's programs print with m1.")
    String solutions = "";

    @Option(names = "--quiet", description = "List only the solutions that are invalid or repeated.")
    boolean quiet;

    @Option(names = "--disassemble", description = "An assembly must come apart, even if it comes without moves.")
    boolean disassemble;

    @Mixin
    ObjectiveOptions objective = new ObjectiveOptions();

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public Exit run(Console console) {
        Budget budget = limits.start(console);
        boolean json = format.isJson();
        if (solutions.equals(TextInput.STANDARD_INPUT)
                && (solutions.equals(source) || solutions.equals(problem.board))) {
            throw new InputException("the problem and the solutions cannot both come from standard input; name a file");
        }
        console.reads(solutions);
        Query query = objective.apply(problem.query(source, console, budget).backend(backend.solver()));
        LoadedProblem loaded =
                (disassemble ? query.disassemble() : query).load().nonEmpty();
        List<Problem<?>> datasets = loaded.datasets();
        Verifier verifier = new Verifier(datasets, loaded.notation(), backend.solver(), budget);
        for (int i = 0; i < datasets.size(); i++) {
            int dataset = i + 1;
            query.optimum(datasets.get(i)).ifPresent(optimum -> verifier.addRule(dataset, optimum));
        }
        if (disassemble) {
            verifier.requireDisassembly(new SearchingFinder((Tiling) loaded.first(), backend.solver(), budget));
        }
        VerdictWriter writer = new VerdictWriter(output.open(console).stream(), json, datasets.size() > 1);
        VerdictCounts tally = DeadlineTask.call(budget, Duration.ofSeconds(1), () -> check(verifier, writer, console));
        return tally.isClean() ? Exit.ANSWERED : Exit.CHECK_FAILED;
    }

    private VerdictCounts check(Verifier verifier, VerdictWriter writer, Console console) {
        try (Lines lines = TextInput.open(solutions, console.in())) {
            VerdictCounts tally = verifier.check(lines, verdict -> {
                if (!quiet || verdict.finding() != SolutionVerdict.Finding.VALID) {
                    writer.verdict(verdict);
                }
            });
            lines.warnings().forEach(console::warn);
            writer.tally(tally);
            return tally;
        } finally {
            writer.flush();
        }
    }
}
