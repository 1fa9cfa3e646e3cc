package dovetail.report;

import dovetail.bench.BenchResults;
import dovetail.bench.PairingCheck;
import dovetail.judge.Correctness;
import dovetail.runner.Ending;
import java.util.ArrayList;
import java.util.List;

/** Whether the results can be trusted, in words. */
final class ReportSummary {
    private final BenchResults results;
    private final List<ResultRow> rows;

    ReportSummary(BenchResults results, List<ResultRow> rows) {
        this.results = results;
        this.rows = rows;
    }

    String headline() {
        List<String> broken = results.runs().stream()
                .filter(run -> run.ending().isFailureOrHang())
                .map(run -> run.pairing().backend() + ": " + run.ending())
                .distinct()
                .sorted()
                .toList();
        return conclusion() + (broken.isEmpty() ? "" : " (" + String.join(", ", broken) + ")") + ".";
    }

    private String conclusion() {
        long answered = rows.stream().filter(ResultRow::isAnswered).count();
        if (count(Correctness.WRONG) + count(Correctness.DISPUTED) > 0) {
            return "The back ends disagree: " + count(Correctness.WRONG) + " wrong, " + count(Correctness.DISPUTED)
                    + " disputed, " + count(Correctness.CONFIRMED) + " confirmed";
        }
        if (answered == 0) {
            return results.runs().isEmpty() ? "No run has ended yet" : "No run has found an answer";
        }
        long confirmed = count(Correctness.CONFIRMED);
        return confirmed == answered
                ? "Every answer is confirmed (" + confirmed + " of " + answered + ")"
                : "No disagreement: " + confirmed + " confirmed, " + (answered - confirmed) + " with no second opinion";
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (ResultRow row : rows) {
            PairingCheck check = row.check();
            if (row.isDisqualified()) {
                warnings.add(check.pairing() + " is " + check.correctness() + ": " + check.reason() + ".");
            }
            row.failure()
                    .ifPresent(run -> warnings.add(run.pairing() + " failed (" + run.ending() + "): " + run.detail()));
        }
        results.runs().stream()
                .filter(run -> run.ending() == Ending.FINISHED && !run.detail().isEmpty())
                .map(run -> run.pairing().backend() + ": " + run.detail() + ".")
                .distinct()
                .forEach(warnings::add);
        int left = rows.stream().mapToInt(ResultRow::runsLeft).sum();
        if (left > 0) {
            warnings.add("These results are partial: " + results.runs().size() + " runs made, up to " + left
                    + " to come. The same bench command resumes.");
        }
        if (!results.environments().stream()
                .allMatch(
                        environment -> environment.isLike(results.environments().get(0)))) {
            warnings.add("The runs were made on different machines or versions, so their times may not compare.");
        }
        return warnings;
    }

    private long count(Correctness correctness) {
        return rows.stream()
                .filter(row -> row.check().correctness() == correctness)
                .count();
    }
}
