package dovetail.fuzz;

import dovetail.compare.CrossCheck;
import dovetail.compare.Verdict;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.SolverRunner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Those who take part in a cross-check. One thread at a time may use a panel.
 *
 * @param runners the back ends and programs under test
 * @param references plain back ends, the most trusted first, as for {@link CrossCheck}
 */
public record Panel(List<SolverRunner> runners, List<SolverRunner> references) implements AutoCloseable {
    /** Cross-checks a job. */
    public Verdict check(Job job) {
        return new CrossCheck(runners, references).run(job);
    }

    /** Returns the solver, or else the reference, with this label. */
    public SolverRunner named(String label) {
        return Stream.concat(runners.stream(), references.stream())
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    /** Returns a panel in which one solver faces the references, all of which take part. */
    public Panel againstReferences(String label) {
        List<SolverRunner> participants = new ArrayList<>(List.of(named(label)));
        references.stream().filter(each -> !each.label().equals(label)).forEach(participants::add);
        return new Panel(participants, references);
    }

    /** Returns a panel of a culprit and the quickest innocent solver that listed solutions, or else the references. */
    Panel narrowedTo(String wrongSolver, Verdict verdict) {
        return verdict.entries().stream()
                .filter(entry -> entry.ending() == Ending.FINISHED && !entry.byCount())
                .filter(entry -> !entry.label().equals(wrongSolver)
                        && !verdict.wrongSolvers().contains(entry.label()))
                .min(Comparator.comparing(entry -> entry.reply().time()))
                .map(witness -> new Panel(List.of(named(wrongSolver), named(witness.label())), references))
                .orElseGet(() -> againstReferences(wrongSolver));
    }

    /** Ends the processes of all who take part. */
    @Override
    public void close() {
        runners.forEach(SolverRunner::close);
        references.forEach(SolverRunner::close);
    }
}
