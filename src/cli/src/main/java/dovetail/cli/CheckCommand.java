package dovetail.cli;

import dovetail.certificate.CertificateException;
import dovetail.formats.text.TextInput;
import dovetail.model.InputException;
import dovetail.operations.Certificates;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Checks a certificate. */
@Command(
        name = "check",
        description = "Print the answer that a certificate establishes, or name the first step that fails.",
        footer = {
            "  dovetail check dominoes:12x12 dominoes.cert",
            "  dovetail prove queens:10 --output - | dovetail check queens:10 -",
            "",
            "Give the problem with the options that 'prove' had, such as --max-throws."
        })
final class CheckCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Parameters(index = "1", paramLabel = "CERTIFICATE", description = "A file that 'prove' wrote, or -.")
    String certificate = "";

    @Mixin
    UncertifiedOptions uncertified = new UncertifiedOptions();

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Override
    public Exit run(Console console) {
        Query query = problem.query(source, console, limits.start(console));
        uncertified.refuse();
        boolean piped = certificate.equals(TextInput.STANDARD_INPUT);
        if (piped && (certificate.equals(source) || certificate.equals(problem.board))) {
            throw new InputException(
                    "the problem and the certificate cannot both come from standard input; name a file");
        }
        String name = piped ? "standard input" : certificate;
        try (InputStream in = TextInput.openBytes(certificate, console.in())) {
            Certificates.check(query, name, in).forEach(console.out()::println);
            return Exit.ANSWERED;
        } catch (CertificateException e) {
            console.error(name + ": rejected at " + e.getMessage());
            return Exit.CHECK_FAILED;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
