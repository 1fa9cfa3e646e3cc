package dovetail.cli;

import dovetail.formats.output.OutputFile;
import dovetail.model.InputException;
import dovetail.operations.Certificates;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.solver.Budget;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Answers a problem, and writes a certificate of the answer. */
@Command(
        name = "prove",
        description = "Print the number of solutions, and write a certificate that 'check' can verify. For Curling, the"
                + " fewest throws.",
        footer = {
            "  dovetail prove dominoes:12x12 --output dominoes.cert",
            "  dovetail prove examples/assignment.dlx --cheapest --output cheapest.cert",
            "  dovetail prove katamino:FLX --to drat --output proof"
        })
final class ProveCommand implements Subcommand {
    /** The forms of a proof. */
    enum ProofFormat {
        CERTIFICATE,
        DRAT
    }

    @Parameters(paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The certificate, or with --to drat a folder. A run that is stopped writes none.")
    Path output = Path.of("");

    @Option(names = "--cheapest", description = "Print and certify the least cost of an exact cover.")
    boolean cheapest;

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "certificate (the default), or drat: problem.cnf and proof.drat, if there is no solution.")
    ProofFormat to = ProofFormat.CERTIFICATE;

    @Mixin
    UncertifiedOptions uncertified = new UncertifiedOptions();

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Override
    public Exit run(Console console) {
        Budget budget = limits.start(console);
        uncertified.refuse();
        Query query = problem.query(source, console, budget).backend(backend.solver());
        try (ProgressMeter meter = ProgressMeter.start("proving", console)) {
            if (to == ProofFormat.DRAT) {
                writeDrat(query, console);
            } else if (OutputOption.isStandardOutput(output)) {
                Certificates.prove(query.progress(meter), cheapest, console.out().stream())
                        .forEach(answer -> console.note(answer.toString()));
            } else {
                Certificates.prove(query.progress(meter), cheapest, console.file(output).stream())
                        .forEach(console.out()::println);
            }
        }
        console.foundResults();
        return Exit.ANSWERED;
    }

    private void writeDrat(Query query, Console console) {
        if (cheapest) {
            throw new InputException("DRAT shows only that there is no solution; leave out --cheapest or --to drat");
        }
        OutputFile.createFolder(output);
        Certificates.proveByDrat(
                query,
                console.file(output.resolve("problem.cnf")).stream(),
                console.file(output.resolve("proof.drat")).stream());
        console.out().println(0);
    }
}
