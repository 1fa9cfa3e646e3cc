package dovetail.bench;

/**
 * A solver entered for a task. Its repeats make one row of a report.
 *
 * @param task the question
 * @param backend the solver's label
 */
public record Pairing(Task task, String backend) {
    @Override
    public String toString() {
        return backend + " on " + task;
    }
}
