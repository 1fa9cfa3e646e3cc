package dovetail.operations;

import dovetail.certificate.CertificateChecker;
import dovetail.certificate.CertificateException;
import dovetail.certificate.CertifiedAnswer;
import dovetail.certificate.CertifiedAnswer.Question;
import dovetail.formats.export.Export;
import dovetail.formats.problem.LoadedProblem;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Limit;
import dovetail.model.Problem;
import dovetail.proof.CertificateWriter;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.StoppedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.output.DeferredFileOutputStream;

/**
 * Writes and checks certificates. Each method throws {@link StoppedException} if the budget runs out, and what it has
 * written by then is of no use. None closes a stream.
 */
public final class Certificates {
    /** A certificate that is written only to be checked goes to a temporary file from this size on. */
    private static final int MOST_IN_MEMORY = 1 << 24;

    private Certificates() {}

    /**
     * Writes a certificate of each dataset's count, fewest throws or least cost, and returns those.
     *
     * @throws InputException if the query's back end cannot certify them
     */
    public static List<CertifiedAnswer> prove(Query query, boolean cheapest, OutputStream out) {
        Budget budget = query.start();
        List<Problem<?>> datasets = load(query, budget).datasets();
        SearchTotals totals = new SearchTotals();
        List<CertifiedAnswer> answers = DeadlineTask.call(
                budget, DeadlineTask.GRACE, () -> write(datasets, cheapest, query.solver, budget, out, totals));
        totals.report(query.solver.name(), query.notes);
        return answers;
    }

    /**
     * Returns what a certificate establishes for each dataset.
     *
     * @param name what messages call the certificate
     * @throws CertificateException if a step fails
     * @throws InputException if it is no certificate
     */
    public static List<CertifiedAnswer> check(Query query, String name, InputStream certificate) {
        Budget budget = query.start();
        List<Problem<?>> datasets = load(query, budget).datasets();
        try {
            return DeadlineTask.call(
                    budget, Duration.ZERO, () -> CertificateChecker.check(datasets, certificate, budget));
        } catch (InputException e) {
            throw Limit.isExceeded(e) ? e : e.at(name);
        }
    }

    /**
     * Writes a problem as {@code export --to cnf} does, and a DRAT proof that those clauses have no model.
     *
     * @throws InputException if the problem has a solution, or the back end is not {@code auto} or {@code learn}
     */
    public static void proveByDrat(Query query, OutputStream cnf, OutputStream drat) {
        Budget budget = query.start();
        Problem<?> problem = load(query, budget).single();
        SearchTotals totals = new SearchTotals();
        totals.add(DeadlineTask.call(
                budget,
                DeadlineTask.GRACE,
                () -> DratWriter.write(query.solver, Export.writeClauses(problem, cnf), budget, drat)));
        totals.report(query.solver.name(), query.notes);
    }

    /**
     * Writes a certificate, checks it, and returns what the checker says.
     *
     * @param copy gets the certificate once it has passed
     * @throws BackendException if it does not pass
     */
    public static List<CertifiedAnswer> proveAndCheck(
            List<? extends Problem<?>> datasets, boolean cheapest, Solver solver, Budget budget, OutputStream copy) {
        DeferredFileOutputStream spool = DeferredFileOutputStream.builder()
                .setThreshold(MOST_IN_MEMORY)
                .setPrefix("dovetail-certificate")
                .get();
        try {
            try {
                try (spool) {
                    write(datasets, cheapest, solver, budget, spool, new SearchTotals());
                }
                try (InputStream in = spool.toInputStream()) {
                    List<CertifiedAnswer> answers = CertificateChecker.check(datasets, in, budget);
                    spool.writeTo(copy);
                    return answers;
                }
            } finally {
                if (spool.getPath() != null) {
                    Files.deleteIfExists(spool.getPath());
                }
            }
        } catch (CertificateException e) {
            throw new BackendException(
                    "the checker rejects the certificate of " + solver.name() + " at " + e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static LoadedProblem load(Query query, Budget budget) {
        if (query.objective != null || query.disassemble) {
            throw new InputException(
                    "certificates do not cover " + (query.disassemble ? "--disassemble" : query.objective));
        }
        return query.load(budget);
    }

    private static List<CertifiedAnswer> write(
            List<? extends Problem<?>> datasets,
            boolean cheapest,
            Solver solver,
            Budget budget,
            OutputStream out,
            SearchTotals totals) {
        CertificateWriter writer =
                new CertificateWriter(out, solver, datasets.size() == 1 ? budget : budget.withProgress(Progress.NONE));
        List<CertifiedAnswer> answers = new ArrayList<>();
        for (Problem<?> problem : datasets) {
            CertificateWriter.Part part = cheapest ? writer.addCheapest(problem) : writer.add(problem);
            Question question = problem.kind() == Kind.CURLING ? Question.FEWEST_THROWS : Question.COUNT;
            answers.add(new CertifiedAnswer(cheapest ? Question.LEAST_COST : question, part.answer()));
            totals.add(part.outcome());
            budget.progress().update(answers.size() / (double) datasets.size());
        }
        writer.finish();
        return answers;
    }
}
