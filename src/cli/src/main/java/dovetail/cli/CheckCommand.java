package dovetail.cli;

import dovetail.certificate.CertificateException;
import dovetail.certificate.CertifiedAnswer;
import dovetail.certificate.CertifiedAnswer.Question;
import dovetail.formats.text.TextInput;
import dovetail.model.InputException;
import dovetail.operations.Certificates;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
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

    @Option(names = "--count", description = "Accept only a certificate of the number of solutions.")
    boolean count;

    @Option(names = "--cheapest", description = "Accept only a certificate of the least cost.")
    boolean cheapest;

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
        if (count && cheapest) {
            throw new InputException("a certificate answers one question; leave out --count or --cheapest");
        }
        boolean piped = certificate.equals(TextInput.STANDARD_INPUT);
        if (piped && (certificate.equals(source) || certificate.equals(problem.board))) {
            throw new InputException(
                    "the problem and the certificate cannot both come from standard input; name a file");
        }
        String name = piped ? "standard input" : certificate;
        try (InputStream in = TextInput.openBytes(certificate, console.in())) {
            return print(Certificates.check(query, name, in), name, console);
        } catch (CertificateException e) {
            console.error(name + ": rejected at " + e.getMessage());
            return Exit.CHECK_FAILED;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The certificate chooses its question, and a least cost of 0 must not pass for a count of 0. */
    private Exit print(List<CertifiedAnswer> answers, String name, Console console) {
        Question asked = count ? Question.COUNT : cheapest ? Question.LEAST_COST : null;
        for (CertifiedAnswer answer : answers) {
            if (asked != null && answer.question() != asked) {
                console.error(name + ": rejected: it establishes " + describe(answer.question()) + ", not "
                        + describe(asked));
                return Exit.CHECK_FAILED;
            }
        }
        for (CertifiedAnswer answer : answers) {
            if (asked == null && answer.question() == Question.LEAST_COST) {
                console.note(name + " establishes the least cost, not the number of solutions");
            }
            console.out().println(answer);
        }
        return Exit.ANSWERED;
    }

    private static String describe(Question question) {
        return switch (question) {
            case COUNT -> "the number of solutions";
            case LEAST_COST -> "the least cost";
            case FEWEST_THROWS -> "the fewest throws";
        };
    }
}
