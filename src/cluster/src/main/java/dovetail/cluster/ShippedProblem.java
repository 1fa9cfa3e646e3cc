package dovetail.cluster;

import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.shard.CountingProblem;
import java.io.Serializable;

/** A count's problem on its way to the executors, which need not see the driver's files. */
final class ShippedProblem implements Serializable {
    private static final long serialVersionUID = 1;

    final boolean distinct;
    final String hash;
    private final Form form;

    /** A problem in a form that Java can serialize. */
    interface Form extends Serializable {
        Problem<?> problem();
    }

    private record TilingText(String toml) implements Form {
        @Override
        public Problem<?> problem() {
            return new ProblemLoader()
                    .withKind(Kind.TILING)
                    .parse("problem", toml)
                    .first();
        }
    }

    ShippedProblem(CountingProblem counting) {
        distinct = counting.distinct();
        hash = counting.hash();
        form = counting.problem() instanceof ExactCover cover
                ? new CoverArrays(cover)
                : new TilingText(ProblemWriter.text(counting.problem()));
    }

    /** Returns the problem, once its hash shows that every part means here what it means to the driver. */
    Problem<?> read() {
        Problem<?> problem = form.problem();
        if (!new CountingProblem(problem, distinct).hash().equals(hash)) {
            throw new IllegalStateException("the executor reads the problem differently from the driver");
        }
        return problem;
    }
}
