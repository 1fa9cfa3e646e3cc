package dovetail.certificate;

import dovetail.certificate.CertifiedAnswer.Question;
import dovetail.check.Checker;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.StoppedException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Checks a certificate in one pass. No step takes much longer than a reading of the problem and of what is remembered,
 * and that stays within {@link Budget#memory}.
 */
public final class CertificateChecker {
    private CertificateChecker() {}

    /** Returns what the certificate establishes for one problem: see {@link #check(List, InputStream, Budget)}. */
    public static CertifiedAnswer check(Problem<?> problem, InputStream certificate) {
        return check(List.of(problem), certificate, Budget.unlimited()).get(0);
    }

    /**
     * Returns what the certificate establishes for each problem of a collection. The stream is read to its end, and is
     * not closed.
     *
     * @throws CertificateException if a step fails
     * @throws InputException if the text is no certificate, or is of a later version
     * @throws StoppedException if the budget runs out
     * @throws UncheckedIOException if the stream cannot be read
     */
    public static List<CertifiedAnswer> check(
            List<? extends Problem<?>> problems, InputStream certificate, Budget budget) {
        StepReader steps = new StepReader(certificate, budget);
        steps.begin();
        List<CertifiedAnswer> answers = new ArrayList<>();
        for (Problem<?> problem : problems) {
            answers.add(answer(problem, steps));
        }
        steps.end();
        return answers;
    }

    private static CertifiedAnswer answer(Problem<?> problem, StepReader steps) {
        if (problem instanceof Curling board) {
            steps.expect("curling");
            int fewest = new RouteRules(board, steps).fewestThrows();
            return new CertifiedAnswer(Question.FEWEST_THROWS, BigInteger.valueOf(fewest));
        }
        if (problem instanceof Tiling tiling) {
            steps.expect("tiling");
            return count(TilingCover.of(tiling, steps), steps);
        }
        ExactCover cover = (ExactCover) problem;
        String word = steps.next();
        steps.require(
                word.equals("cover") || word.equals("cheapest"),
                "a cover problem's part begins with cover or cheapest, not " + word);
        return word.equals("cover") ? count(CoverTable.of(cover), steps) : leastCost(cover, steps);
    }

    private static CertifiedAnswer leastCost(ExactCover cover, StepReader steps) {
        CoverTable table = CoverTable.of(cover);
        steps.fingerprint(table.fingerprint());
        steps.expect("cost");
        long cost = steps.number(-1, Long.MAX_VALUE);
        if (cost >= 0) {
            int[] options = steps.indices(cover.optionCount());
            steps.refuseIfAny(Checker.of(cover).fault(Selection.of(options)));
            long sum = Arrays.stream(options)
                    .mapToLong(option -> table.costs[option])
                    .sum();
            steps.require(sum == cost, "these options cost " + sum);
        }
        BigInteger cheaper = cost < 0 ? countAll(table, steps) : CaseRules.count(table, cost - 1, steps);
        steps.require(cheaper.signum() == 0, "the steps leave solutions that may cost less");
        return new CertifiedAnswer(Question.LEAST_COST, BigInteger.valueOf(cost));
    }

    private static CertifiedAnswer count(CoverTable table, StepReader steps) {
        steps.fingerprint(table.fingerprint());
        BigInteger count = countAll(table, steps);
        steps.expect("count");
        steps.require(steps.reads(" " + count), "the steps establish the count " + count);
        return new CertifiedAnswer(Question.COUNT, count);
    }

    /** Where nothing has a cost, every solution costs at most 0. */
    private static BigInteger countAll(CoverTable table, StepReader steps) {
        Arrays.fill(table.costs, 0);
        return CaseRules.count(table, 0, steps);
    }
}
