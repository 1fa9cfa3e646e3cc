package dovetail.fuzz;

import dovetail.compare.CompareVerdict;
import dovetail.compare.CrossCheck;
import dovetail.judge.References;
import dovetail.judge.SolverResult;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.solver.Cancellation;
import dovetail.solver.Progress;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** The threads of a campaign. Each takes the next round until there is none, or an earlier one has shown a failure. */
final class CampaignThreads {
    private final JobSeries rounds;
    private final Cancellation cancellation;
    private final Progress progress;
    private final Map<String, Long> answered = new LinkedHashMap<>();
    private final Set<String> warnings = new TreeSet<>();
    private long next;
    private long end;
    private long cases;
    private long solvable;
    private long stopped;
    private volatile boolean interrupted;

    /** How to shrink the failure of round {@link #end}. That waits until no earlier round is under way. */
    private Supplier<Optional<Counterexample>> shrinking = Optional::empty;

    CampaignThreads(JobSeries rounds, Cancellation cancellation, Progress progress) {
        this.rounds = rounds;
        this.cancellation = cancellation;
        this.progress = progress;
        end = rounds.count();
    }

    CampaignResult run(Supplier<CrossCheck> source, int threads) throws InterruptedException {
        List<CrossCheck> checks = new ArrayList<>();
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            List<Callable<Object>> tasks = new ArrayList<>();
            while (checks.size() < Math.min(threads, rounds.count())) {
                CrossCheck check = source.get();
                checks.add(check);
                check.labels().forEach(label -> answered.put(label, 0L));
                tasks.add(Executors.callable(() -> work(check)));
            }
            for (Future<Object> task : pool.invokeAll(tasks)) {
                task.get();
            }
            if (interrupted && !cancellation.isCancelled()) {
                throw new InterruptedException("a back end was interrupted, so the campaign is incomplete");
            }
            long tried = end < rounds.count() ? rounds.casesBefore(end + 1) : cases;
            return new CampaignResult(
                    tried,
                    solvable,
                    Collections.unmodifiableMap(answered),
                    stopped,
                    List.copyOf(warnings),
                    shrinking.get());
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
            checks.forEach(CrossCheck::close);
        }
    }

    private void work(CrossCheck check) {
        try {
            for (long round = take(); round >= 0; round = take()) {
                runRound(check, round);
            }
        } finally {
            // If this thread has failed, the others need not go on.
            synchronized (this) {
                next = Long.MAX_VALUE;
            }
        }
    }

    private synchronized long take() {
        return next < end && !interrupted && !cancellation.isCancelled() ? next++ : -1;
    }

    private void runRound(CrossCheck check, long round) {
        Job job = rounds.job(round, cancellation);
        CompareVerdict verdict = check.run(job);
        if (verdict.conclusion() == CompareVerdict.Conclusion.INTERRUPTED) {
            interrupted = true;
            return;
        }
        List<SolverResult> finished = verdict.entries().stream()
                .filter(entry -> entry.ending() == Ending.FINISHED)
                .toList();
        count(job, verdict, finished);
        if (FailureSignature.in(verdict).isPresent()) {
            endAt(round, () -> CounterexampleSearch.of(check, job, verdict));
            return;
        }
        // The solvers have just agreed, so they take turns at the variants. The slow reference may not finish one.
        List<SolverResult> quick = finished.stream()
                .filter(entry -> finished.size() == 1 || !entry.label().equals(References.SLOW))
                .toList();
        if (!quick.isEmpty()) {
            SolverResult entry = quick.get((int) (round % quick.size()));
            MetamorphicCheck relation = new MetamorphicCheck(check, entry.label());
            if (relation.isBroken(job, entry.reply())) {
                endAt(round, () -> Optional.of(relation.counterexample(job)));
            }
        }
    }

    private synchronized void count(Job job, CompareVerdict verdict, List<SolverResult> finished) {
        cases += job.datasets().size();
        finished.forEach(
                entry -> answered.merge(entry.label(), (long) job.datasets().size(), Long::sum));
        finished.forEach(entry -> entry.warning().ifPresent(warnings::add));
        if (!finished.isEmpty()) {
            solvable += finished.get(0).reply().answers().stream()
                    .filter(CampaignThreads::isSolvable)
                    .count();
        }
        stopped += verdict.entries().stream()
                .flatMap(entry -> entry.replies().stream())
                .filter(reply -> reply.ending() == Ending.TIMEOUT || reply.ending() == Ending.MEMORY)
                .count();
        progress.update((double) cases / rounds.casesBefore(rounds.count()));
    }

    private static boolean isSolvable(Answer answer) {
        return answer.throwCount().orElse(0) > 0
                || answer.count().orElse(BigInteger.ZERO).signum() > 0;
    }

    private synchronized void endAt(long round, Supplier<Optional<Counterexample>> how) {
        if (round < end) {
            end = round;
            shrinking = how;
        }
    }
}
