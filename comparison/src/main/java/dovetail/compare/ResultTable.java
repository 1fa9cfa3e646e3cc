package dovetail.compare;

import dovetail.formats.text.Printable;
import dovetail.judge.References;
import dovetail.judge.SolverResult;
import dovetail.model.Kind;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.solver.Goal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table of what each solver answered, and how long it took. */
final class ResultTable {
    /** The most numbers of a list that a cell shows. */
    private static final int SHOWN = 10;

    /** A row's first cell is a name and its second a status; the others hold numbers. */
    private static final int WORD_COLUMNS = 2;

    private final Job job;
    private final CompareVerdict verdict;

    /** A row may be shorter than the header. Its note follows its last cell. */
    private record TableLine(List<String> cells, String note) {}

    private ResultTable(Job job, CompareVerdict verdict) {
        this.job = job;
        this.verdict = verdict;
    }

    static String of(Job job, CompareVerdict verdict) {
        ResultTable table = new ResultTable(job, verdict);
        List<TableLine> rows = new ArrayList<>(List.of(table.header()));
        verdict.entries().stream()
                .sorted(Comparator.comparing(entry -> entry.ending() == Ending.UNSUPPORTED))
                .forEach(entry -> rows.add(table.row(entry)));
        return align(rows);
    }

    private TableLine header() {
        List<String> cells = new ArrayList<>(List.of("back end", "status"));
        if (job.kind() == Kind.CURLING) {
            cells.addAll(List.of("throws", "routes"));
        } else {
            cells.add(isCheapest() ? "costs" : job.goal().distinct() ? "distinct" : "solutions");
        }
        cells.add("time");
        if (verdict.entries().stream().anyMatch(entry -> entry.listing().isPresent())) {
            cells.add("listing");
        }
        return new TableLine(cells, "");
    }

    private TableLine row(SolverResult entry) {
        List<String> cells = new ArrayList<>(
                List.of(Printable.of(entry.label()), entry.ending().toString()));
        if (entry.ending() == Ending.UNSUPPORTED) {
            return new TableLine(cells, entry.detail());
        }
        if (job.kind() == Kind.CURLING) {
            cells.add(some(entry.reply().answers().stream()
                    .map(ResultTable::throwCount)
                    .toList()));
        }
        cells.add(
                isCheapest() ? some(entry.costs().stream().map(String::valueOf).toList()) : count(entry.reply()));
        cells.add(seconds(entry.reply()));
        cells.add(entry.listing().map(ResultTable::seconds).orElse(""));
        return new TableLine(cells, note(entry));
    }

    private String note(SolverResult entry) {
        return Stream.of(
                        verdict.wrongSolvers().contains(entry.label()) ? "WRONG" : "",
                        entry.byCount() && !entry.reply().answers().isEmpty() ? "compared by count" : "",
                        entry.calledIn() ? calledIn(entry) : "",
                        entry.detail())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private static String calledIn(SolverResult entry) {
        return entry.label().equals(References.CERTIFICATE)
                ? "called in to prove the answer"
                : "called in as the plain reference";
    }

    private boolean isCheapest() {
        return job.goal().mode() == Goal.Mode.CHEAPEST;
    }

    /** Returns the count, summed over the datasets. */
    private String count(Reply reply) {
        boolean exact = reply.answers().size() == job.datasets().size()
                && reply.answers().stream().allMatch(Answer::exact);
        return reply.answers().stream()
                .flatMap(answer -> answer.count().stream())
                .reduce(BigInteger::add)
                .map(count -> (exact ? "" : ">= ") + count)
                .orElse("-");
    }

    private static String throwCount(Answer answer) {
        return (answer.exact() ? "" : ">=") + answer.throwCount().orElse(-1);
    }

    private static String some(List<String> numbers) {
        if (numbers.size() > SHOWN) {
            return String.join(" ", numbers.subList(0, SHOWN)) + " ...";
        }
        return numbers.isEmpty() ? "-" : String.join(" ", numbers);
    }

    private static String seconds(Reply reply) {
        return String.format(Locale.ROOT, "%.3f s", reply.time().toNanos() / 1e9);
    }

    private static String align(List<TableLine> rows) {
        int[] widths = new int[rows.get(0).cells().size()];
        for (TableLine row : rows) {
            for (int column = 0; column < Math.min(widths.length, row.cells().size()); column++) {
                widths[column] =
                        Math.max(widths[column], row.cells().get(column).length());
            }
        }
        StringBuilder table = new StringBuilder();
        for (TableLine row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < Math.min(widths.length, row.cells().size()); column++) {
                String cell = row.cells().get(column);
                String gap = " ".repeat(widths[column] - cell.length());
                line.append(column < WORD_COLUMNS ? cell + gap : gap + cell).append("  ");
            }
            table.append((line + Printable.of(row.note())).stripTrailing()).append('\n');
        }
        return table.toString();
    }
}
