package dovetail.runner;

import dovetail.formats.text.Words;
import dovetail.process.ChildProcess;
import dovetail.process.ResourceLimits;
import dovetail.process.ResourceUsage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What came of a {@link Job}.
 *
 * @param ending how the run ended
 * @param detail why, in one line; if it finished, a warning or nothing. It may quote a program's output
 * @param answers one for each dataset in order, or fewer if the run was cut short
 * @param usage what the run used
 */
public record Reply(Ending ending, String detail, List<Answer> answers, ResourceUsage usage) {
    /** Copies the answers. */
    public Reply {
        answers = List.copyOf(answers);
    }

    /** Returns the reply of a solver that cannot be asked. */
    public static Reply unsupported(String reason) {
        return new Reply(Ending.UNSUPPORTED, reason, List.of(), ResourceUsage.NONE);
    }

    /** Returns the reply of a run whose process had to be killed. */
    public static Reply killed(
            ChildProcess.Kill reason, ResourceLimits limits, List<Answer> answers, ResourceUsage usage) {
        return switch (reason) {
            case TIME -> new Reply(Ending.HANG, "killed after the timeout of " + limits.describeTime(), answers, usage);
            case MEMORY ->
                new Reply(Ending.MEMORY, "killed at the memory limit of " + limits.describeMemory(), answers, usage);
            case OUTPUT -> new Reply(Ending.UNREADABLE, "it wrote too much output", answers, usage);
            case INTERRUPT -> new Reply(Ending.INTERRUPTED, "killed on cancellation", answers, usage);
        };
    }

    /** Returns this reply, or an unreadable one if it claims to have finished the job but lacks an answer. */
    public Reply checkedAgainst(Job job) {
        int wanted = job.datasets().size();
        if (ending != Ending.FINISHED || answers.size() == wanted) {
            return this;
        }
        String fault = "it ended with answers for " + answers.size() + " of " + Words.counted(wanted, "dataset");
        return new Reply(Ending.UNREADABLE, fault, List.of(), usage);
    }

    /** Returns the time that the back end reports for building and searching, or else the wall time of the run. */
    public Duration time() {
        return answers.stream()
                .flatMap(answer -> answer.outcome().stream())
                .map(outcome -> outcome.build().plus(outcome.search()))
                .reduce(Duration::plus)
                .filter(reported -> ending == Ending.FINISHED || ending == Ending.TIMEOUT)
                .orElse(usage.wall());
    }

    /** Returns the answer for the dataset with this index, from 0, if the run got that far. */
    public Optional<Answer> answer(int dataset) {
        return dataset < answers.size() ? Optional.of(answers.get(dataset)) : Optional.empty();
    }
}
