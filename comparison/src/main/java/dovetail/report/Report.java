package dovetail.report;

import dovetail.bench.BenchResults;
import dovetail.formats.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What can be said of a benchmark's results, without any new run. */
public final class Report {
    /** The page's name in the benchmark's folder. */
    public static final String PAGE = "report.html";

    private final BenchResults results;
    private final List<ResultRow> rows;
    private final List<Ranking> rankings;
    private final Optional<Baseline> baseline;

    /** Reports on results, which may be partial or empty. */
    public Report(BenchResults results) {
        this(results, Optional.empty());
    }

    /** Reports on results, and on what has changed since those of a baseline. */
    public Report(BenchResults results, Optional<BenchResults> baseline) {
        this.results = results;
        rows = ResultRow.all(results);
        rankings = Ranking.all(rows);
        this.baseline = baseline.map(earlier -> new Baseline(earlier, results));
    }

    /** Returns whether some answer is wrong or disputed. */
    public boolean disagrees() {
        return rows.stream().anyMatch(ResultRow::isDisqualified);
    }

    /** Returns whether some run crashed or wrote something that is not an answer. */
    public boolean hasFailures() {
        return rows.stream().anyMatch(row -> row.failure().isPresent());
    }

    /** Returns the verdict as lines of text: whether the answers hold, who is fastest, and what has changed. */
    public List<String> verdict() {
        ReportSummary summary = new ReportSummary(results, rows);
        List<String> lines = new ArrayList<>(List.of(summary.headline()));
        lines.addAll(summary.warnings());
        rankings.forEach(ranking -> lines.add(ranking.name() + ": " + ranking.outcome()));
        baseline.ifPresent(earlier -> lines.addAll(earlier.findings(rows)));
        return lines.stream().map(Printable::of).toList();
    }

    /** Returns the table of all results. */
    public String table(TableFormat format) {
        return format.render(TableBuilder.results(rows, baseline));
    }

    /** Returns one HTML page that needs no other file and no network. */
    public String page() {
        return new HtmlPage(results, rows, rankings, baseline).render();
    }
}
