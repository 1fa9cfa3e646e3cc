package dovetail.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import dovetail.auto.AutoSolver;
import dovetail.certificate.CertificateChecker;
import dovetail.certificate.CertifiedAnswer;
import dovetail.certificate.CertifiedAnswer.Question;
import dovetail.dlx.DlxSolver;
import dovetail.learn.LearnSolver;
import dovetail.memo.MemoSolver;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import dovetail.testing.BruteForce;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** Writes and checks certificates as text. */
final class Proofs {
    static final List<Solver> PROVERS = List.of(
            new AutoSolver(),
            new DlxSolver(),
            new DlxSolver().withSetting("symmetry", "on"),
            new MemoSolver(),
            new LearnSolver(),
            new LearnSolver().withSetting("mode", "activity"),
            new LearnSolver().withSetting("mode", "weighted"));

    private Proofs() {}

    static String prove(Solver solver, Problem<?> problem, boolean cheapest) {
        return prove(solver, problem, cheapest, Budget.unlimited());
    }

    static String prove(Solver solver, Problem<?> problem, boolean cheapest, Budget budget) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CertificateWriter writer = new CertificateWriter(bytes, solver, budget);
        if (cheapest) {
            writer.addCheapest(problem);
        } else {
            writer.add(problem);
        }
        writer.finish();
        return bytes.toString(UTF_8);
    }

    static CertifiedAnswer check(Problem<?> problem, String certificate) {
        return CertificateChecker.check(problem, new ByteArrayInputStream(certificate.getBytes(UTF_8)));
    }

    /** Returns the certificate without its fingerprint and its checksum, so that only the rules can reject it. */
    static String unsealed(String certificate) {
        return certificate.replaceAll("(?m)^(cover|tiling|cheapest|curling|end) \\d+$", "$1");
    }

    static BigInteger bruteForce(Problem<?> problem, Question question) {
        Set<Solution> all = BruteForce.solutions(problem);
        LongStream values = all.stream()
                .mapToLong(each -> each instanceof Route route
                        ? route.length()
                        : each instanceof Selection selection ? ((ExactCover) problem).cost(selection) : 0);
        return BigInteger.valueOf(
                question == Question.COUNT ? all.size() : values.min().orElse(-1));
    }
}
