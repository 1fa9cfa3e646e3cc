package dovetail.fuzz;

import dovetail.compare.CrossCheck;
import dovetail.formats.text.Printable;
import dovetail.fuzz.shrink.Shrinker;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The check that needs no second solver: a solver must answer a job and its {@link EquivalentProblems} alike. */
final class MetamorphicCheck {
    private final CrossCheck check;
    private final SolverRunner runner;

    MetamorphicCheck(CrossCheck check, String label) {
        this.check = check;
        runner = check.named(label);
    }

    /** Returns whether the solver, having given this reply, fails on the variant or answers it otherwise. */
    boolean isBroken(Job job, Reply reply) {
        Reply second = runner.run(EquivalentProblems.of(job));
        return second.ending().isFailureOrHang()
                || (reply.ending() == Ending.FINISHED
                        && second.ending() == Ending.FINISHED
                        && !numbers(reply).equals(numbers(second)));
    }

    /** Shrinks a job on which the relation is broken. Mostly a reference can tell which of the two answers is wrong. */
    Counterexample counterexample(Job job) {
        CrossCheck referenceCheck = check.againstReferences(runner.label());
        return Stream.of(job, EquivalentProblems.of(job))
                .flatMap(each -> CounterexampleSearch.of(referenceCheck, each, referenceCheck.run(each)).stream())
                .findFirst()
                .orElseGet(() -> pair(job));
    }

    private Counterexample pair(Job job) {
        Job small = job.withDatasets(Shrinker.shrink(
                job.datasets(),
                datasets -> isBroken(job.withDatasets(datasets), runner.run(job.withDatasets(datasets))),
                job.cancellation()));
        Job variant = EquivalentProblems.of(small);
        String explanation = runner.label() + " answers " + describe(runner.run(small)) + ", but "
                + describe(runner.run(variant)) + " when the problem is turned, mirrored, renamed or shuffled";
        return new Counterexample(
                small,
                new FailureSignature(Optional.of(runner.label()), Ending.FINISHED),
                Printable.of(explanation) + "\n",
                Set.of(runner.label()),
                List.of(runner.label()),
                Optional.empty(),
                Optional.of(variant.datasets()));
    }

    private static String describe(Reply reply) {
        return reply.ending() == Ending.FINISHED
                ? String.join(", ", numbers(reply))
                : "nothing (" + reply.ending() + ")";
    }

    private static List<String> numbers(Reply reply) {
        return reply.answers().stream().map(MetamorphicCheck::numbers).toList();
    }

    private static String numbers(Answer answer) {
        String count = answer.count().map(BigInteger::toString).orElse("");
        if (answer.throwCount().isEmpty()) {
            return count;
        }
        return answer.throwCount().getAsInt() + (count.isEmpty() ? "" : " (routes: " + count + ")");
    }
}
