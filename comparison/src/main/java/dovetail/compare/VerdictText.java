package dovetail.compare;

import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Printable;
import dovetail.judge.Fault;
import dovetail.judge.JudgeFinding;
import dovetail.judge.SolverResult;
import dovetail.model.ExactCover;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A verdict for people: a table of the solvers, what is wrong, and the conclusion. */
public final class VerdictText {
    private static final int MOST_FINDINGS = 5;

    private final Job job;
    private final CompareVerdict verdict;
    private final StringBuilder text = new StringBuilder();

    private VerdictText(Job job, CompareVerdict verdict) {
        this.job = job;
        this.verdict = verdict;
    }

    /** Returns the report on the problem with this name. It is safe to send to a terminal, and ends with a line end. */
    public static String of(String name, Job job, CompareVerdict verdict) {
        return new VerdictText(job, verdict).report(name);
    }

    /** Returns a finding's message, with its dataset if the job has several, and below it the witness. */
    public static String of(Job job, JudgeFinding finding) {
        String place = job.datasets().size() > 1 ? "dataset " + (finding.dataset() + 1) + ": " : "";
        String message = Printable.of(place + finding.message());
        Problem<?> problem = job.datasets().get(finding.dataset());
        return finding.witness()
                .map(witness -> message + ":\n" + draw(problem, witness, finding.fault()))
                .orElse(message + "\n");
    }

    private String report(String name) {
        int datasets = job.datasets().size();
        text.append(Printable.of(name))
                .append(datasets > 1 ? " (" + datasets + " datasets)" : "")
                .append("\n\n")
                .append(ResultTable.of(job, verdict))
                .append('\n');
        verdict.findings().stream()
                .limit(MOST_FINDINGS)
                .forEach(finding -> text.append(of(job, finding)).append('\n'));
        if (verdict.findings().size() > MOST_FINDINGS) {
            text.append("... and ").append(verdict.findings().size() - MOST_FINDINGS);
            text.append(" more; --format json lists all\n\n");
        }
        return text.append("Verdict: ")
                .append(Printable.of(conclusion() + failuresAndHangs()))
                .append(".\n")
                .toString();
    }

    private String conclusion() {
        return switch (verdict.conclusion()) {
            case INTERRUPTED -> "interrupted";
            case DISAGREE -> "the back ends disagree" + blame();
            case FAILED -> names(verdict.failures()) + " failed; " + agreement() + unfinished();
            case INCONCLUSIVE -> "inconclusive; " + agreement() + unfinished();
            case AGREE -> agreement() + unfinished();
        };
    }

    private String failuresAndHangs() {
        List<String> broken = verdict.entries().stream()
                .filter(entry -> entry.ending().isFailureOrHang())
                .map(entry -> entry.label() + ": " + entry.ending())
                .toList();
        return broken.isEmpty() ? "" : " (" + String.join(", ", broken) + ")";
    }

    private String blame() {
        Set<String> wrongSolvers = verdict.wrongSolvers();
        return wrongSolvers.isEmpty()
                ? ""
                : "; " + String.join(", ", wrongSolvers) + (wrongSolvers.size() == 1 ? " is wrong" : " are wrong");
    }

    private String agreement() {
        return verdict.finished() < 2 ? "fewer than two back ends finished" : verdict.finished() + " back ends agree";
    }

    private String unfinished() {
        List<SolverResult> stopped = verdict.entries().stream()
                .filter(entry -> entry.ending().isOutOfTime() || entry.ending() == Ending.MEMORY)
                .filter(entry -> !verdict.failures().contains(entry))
                .toList();
        List<SolverResult> cutShort = verdict.entries().stream()
                .filter(entry -> entry.ending() == Ending.FINISHED)
                .filter(entry -> entry.replies().stream().anyMatch(reply -> reply.ending() != Ending.FINISHED))
                .toList();
        return (stopped.isEmpty() ? "" : "; " + names(stopped) + " did not finish")
                + (cutShort.isEmpty() ? "" : "; " + names(cutShort) + " listed only some of the solutions");
    }

    private static String names(List<SolverResult> entries) {
        return entries.stream().map(SolverResult::label).collect(Collectors.joining(", "));
    }

    private static String draw(Problem<?> problem, Solution witness, Fault fault) {
        Stream<String> lines = fault == Fault.INVALID
                ? spellOut(problem, witness)
                : TextSolutions.text(problem, witness).lines();
        return lines.map(line -> "    " + Printable.of(line) + "\n").collect(Collectors.joining());
    }

    /** An invalid solution cannot be drawn: pieces may overlap, and options need not exist. */
    private static Stream<String> spellOut(Problem<?> problem, Solution witness) {
        if (witness instanceof Layout layout && problem instanceof Tiling tiling) {
            return layout.placements().stream()
                    .map(placement -> placement.piece() + ": "
                            + placement.cells().stream()
                                    .map(tiling.board()::describe)
                                    .collect(Collectors.joining(" ")));
        }
        if (witness instanceof Selection selection && problem instanceof ExactCover cover && selection.size() > 0) {
            return Arrays.stream(selection.options())
                    .mapToObj(option -> (option + 1L) + ": "
                            + (option >= 0 && option < cover.optionCount() ? cover.describe(option) : "?"));
        }
        return Stream.of(witness instanceof Route route && route.length() > 0 ? route.toString() : "(empty)");
    }
}
