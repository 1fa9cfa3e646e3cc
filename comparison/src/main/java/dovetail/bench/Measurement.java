package dovetail.bench;

import dovetail.judge.ListingChecker;
import dovetail.process.ResourceUsage;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import dovetail.solver.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One job in a fresh process, and any warm repeats that follow it there. Every solution listed is checked. */
final class Measurement {
    private final SolverRunner runner;
    private final Job job;
    private final List<String> faults = new ArrayList<>();
    private final List<RunRecord.SearchStatistics> warm = new ArrayList<>();
    private final Checked cold;

    private record Checked(Reply reply, List<RunRecord.StoredAnswer> answers, List<Long> costs) {}

    /** Does the job. */
    Measurement(SolverRunner runner, Job job) {
        this.runner = runner;
        this.job = job;
        cold = run();
    }

    /** Does the job again in the same process, for as long as it finishes. */
    void warmUp(int repeats) {
        Checked last = cold;
        while (warm.size() < repeats && last.reply().ending() == Ending.FINISHED) {
            last = run();
            if (last.reply().ending() == Ending.FINISHED) {
                warm.add(effort(outcomes(last.reply())));
                if (!last.answers().equals(cold.answers()) || !last.costs().equals(cold.costs())) {
                    faults.add(runner.label() + " answers differently when it is asked again in the same process");
                }
            }
        }
    }

    RunRecord toRecord(Schedule.Slot slot, SolverConfig config) {
        Reply reply = cold.reply();
        List<Outcome> outcomes = outcomes(reply);
        String entered = Objects.requireNonNullElse(config.backend(), config.describe());
        return new RunRecord(
                slot.pairing(),
                slot.repeat(),
                job.seed(),
                reply.ending(),
                reply.detail(),
                outcomes.isEmpty() ? entered : outcomes.get(0).backend(),
                consumption(reply.usage()),
                outcomes.isEmpty() ? null : effort(outcomes),
                warm,
                cold.answers(),
                cold.costs(),
                faults);
    }

    /** Solutions are checked after the run, so that the checker takes no time from it. */
    private Checked run() {
        ListingChecker checker = new ListingChecker(job);
        List<Runnable> checks = new ArrayList<>();
        Reply reply = runner.run(job, (dataset, solution) -> checks.add(() -> checker.accept(dataset, solution)));
        checks.forEach(Runnable::run);
        checker.findings(runner.label(), reply).forEach(finding -> faults.add(finding.message()));
        return new Checked(
                reply, reply.answers().stream().map(Measurement::figures).toList(), checker.costs(reply));
    }

    private static RunRecord.StoredAnswer figures(Answer answer) {
        Integer throwCount =
                answer.throwCount().isPresent() ? answer.throwCount().getAsInt() : null;
        return new RunRecord.StoredAnswer(answer.exact(), answer.count().orElse(null), throwCount);
    }

    private static RunRecord.ProcessUsage consumption(ResourceUsage usage) {
        Long peak = usage.peakMemory().isPresent() ? usage.peakMemory().getAsLong() : null;
        return new RunRecord.ProcessUsage(
                seconds(usage.wall()), usage.cpu().map(Measurement::seconds).orElse(null), peak);
    }

    private static List<Outcome> outcomes(Reply reply) {
        return reply.answers().stream()
                .flatMap(answer -> answer.outcome().stream())
                .toList();
    }

    private static RunRecord.SearchStatistics effort(List<Outcome> outcomes) {
        Map<String, Long> counters = new HashMap<>();
        outcomes.forEach(outcome -> outcome.counters().forEach((name, more) -> counters.merge(name, more, Long::sum)));
        return new RunRecord.SearchStatistics(
                seconds(outcomes.stream().map(Outcome::build).reduce(Duration.ZERO, Duration::plus)),
                seconds(outcomes.stream().map(Outcome::search).reduce(Duration.ZERO, Duration::plus)),
                outcomes.stream().mapToLong(Outcome::nodes).sum(),
                counters);
    }

    private static double seconds(Duration time) {
        return time.toNanos() / 1e9;
    }
}
