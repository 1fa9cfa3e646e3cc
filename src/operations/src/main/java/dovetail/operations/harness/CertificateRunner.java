package dovetail.operations.harness;

import dovetail.certificate.CertifiedAnswer;
import dovetail.judge.References;
import dovetail.model.InputException;
import dovetail.operations.Backends;
import dovetail.operations.Certificates;
import dovetail.process.ResourceUsage;
import dovetail.runner.Answer;
import dovetail.runner.DatasetSink;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.LocalRunner;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Has {@code auto} write a certificate, in this process, and answers what the checker makes of it. */
final class CertificateRunner implements SolverRunner {
    @Override
    public String label() {
        return References.CERTIFICATE;
    }

    @Override
    public boolean isComparedByCount() {
        return true;
    }

    @Override
    public boolean isCertified() {
        return true;
    }

    @Override
    public Reply run(Job job, DatasetSink sink) {
        if (job.goal().distinct()) {
            return Reply.unsupported("certificates do not cover --distinct");
        }
        long began = System.nanoTime();
        boolean cheapest = job.goal().mode() == Goal.Mode.CHEAPEST;
        try {
            Solver solver = job.variant().configure(Backends.handwritten().named(Backends.AUTO));
            List<Answer> answers = Certificates.proveAndCheck(
                            job.datasets(), cheapest, solver, LocalRunner.budget(job), OutputStream.nullOutputStream())
                    .stream()
                    .map(answer -> answer(answer, job.goal()))
                    .toList();
            return new Reply(Ending.FINISHED, "", answers, ResourceUsage.since(began));
        } catch (StoppedException e) {
            return LocalRunner.reply(e.outcome().status(), job, List.of(), began);
        } catch (OutOfMemoryError e) {
            return LocalRunner.reply(Status.MEMORY, job, List.of(), began);
        } catch (InputException e) {
            return Reply.unsupported(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            return new Reply(Ending.CRASH, LocalRunner.describe(e), List.of(), ResourceUsage.since(began));
        }
    }

    /** A least cost or a shortest route says nothing of the count, unless there is none. */
    private static Answer answer(CertifiedAnswer certified, Goal goal) {
        BigInteger value = certified.value();
        Optional<BigInteger> none = value.signum() < 0 ? Optional.of(BigInteger.ZERO) : Optional.empty();
        return switch (certified.question()) {
            case COUNT -> Answer.ofCount(goal.isLimited() ? value.min(BigInteger.valueOf(goal.limit())) : value);
            case FEWEST_THROWS -> new Answer(true, none, OptionalInt.of(value.intValueExact()));
            case LEAST_COST ->
                new Answer(
                        true,
                        none,
                        OptionalInt.empty(),
                        Optional.of(value.longValueExact()).filter(cost -> cost >= 0),
                        Optional.empty());
        };
    }
}
