package dovetail.report;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.bench.BenchResults;
import dovetail.bench.ResultsBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    private final ResultsBuilder results = new ResultsBuilder();

    @Test
    void par2ChargesTwiceTheLimitAndTheVirtualBestTakesTheFastest() {
        results.task("p", "count").counts("a", 4, 1, 2, 9).counts("b", 4, 3);
        results.task("q", "count").timesOut("a", 1).counts("b", 7, 5);
        Ranking ranking = Ranking.all(ResultRow.all(results.build())).get(0);
        assertThat(ranking.scores())
                .containsExactly(
                        new Ranking.Score("b", 2, 1, (3 + 5) / 2.0, ""),
                        new Ranking.Score("a", 1, 1, (2 + 20) / 2.0, ""));
        assertThat(ranking.virtualBest().par2()).isEqualTo((2 + 5) / 2.0);
    }

    @Test
    void aWrongAnswerNeverRanksHoweverFast() {
        results.counts("a", 4, 2).counts("backtrack", 4, 3).counts("cheat", 5, 0.1);
        Report report = new Report(results.build());
        assertThat(report.disagrees()).isTrue();
        assertThat(report.verdict().get(0)).isEqualTo("The back ends disagree: 1 wrong, 0 disputed, 2 confirmed.");
        assertThat(report.verdict()).anyMatch(line -> line.startsWith("tiling, count: a leads"));
        Ranking ranking = Ranking.all(ResultRow.all(results.build())).get(0);
        assertThat(ranking.virtualBest().par2()).isEqualTo(2);
        assertThat(ranking.scores().get(2).exclusion()).isEqualTo("a wrong answer");
    }

    @Test
    void whoeverSkipsTheHardTasksIsNotRanked() {
        results.task("easy", "count").counts("a", 4, 2).counts("picky", 4, 1);
        results.task("hard", "count").counts("a", 7, 9);
        assertThat(Ranking.all(ResultRow.all(results.build())).get(0).scores())
                .extracting(Ranking.Score::exclusion)
                .containsExactly("", "ran 1 of 2 tasks");
    }

    @Test
    void aTaskIsSolvedOnlyIfTheMedianRunMeetsTheLimit() {
        results.counts("mostly", 4, 1, 3).timesOut("mostly", 0);
        results.counts("rarely", 4, 1).timesOut("rarely", 0).timesOut("rarely", 0);
        results.counts("late", 4, 10.1);
        assertThat(ResultRow.all(results.build())).map(ResultRow::penalised).containsExactly(3.0, 20.0, 20.0);
    }

    @Test
    void statisticsSurviveATimeout() throws IOException {
        CSVRecord row = csv(new Report(results.timesOut("a", 12).build())).get(0);
        assertThat(row.toMap())
                .containsEntry("ending", "timeout")
                .containsEntry("answer", ">= 12")
                .containsEntry("nodes", "1234");
    }

    @Test
    void onlyChangesBeyondTheNoiseAreReported() throws IOException {
        BenchResults before = new ResultsBuilder()
                .counts("quicker", 4, 4, 4)
                .counts("slower", 4, 1, 1)
                .counts("overlapping", 4, 1, 2, 5)
                .counts("barely", 4, 2, 2)
                .counts("once", 4, 1)
                .timesOut("rescued", 0)
                .build();
        results.counts("quicker", 4, 2, 2).counts("slower", 4, 3, 3).counts("overlapping", 4, 4, 6, 7);
        results.counts("barely", 4, 2.1, 2.1)
                .counts("once", 4, 9)
                .counts("rescued", 4, 1)
                .counts("new", 4, 1);
        assertThat(csv(new Report(results.build(), Optional.of(before))))
                .map(row -> row.get("baseline"))
                .containsExactly(
                        "2 times faster",
                        "3 times slower",
                        "within the noise",
                        "within the noise",
                        "too few runs to tell",
                        "newly solved",
                        "");
    }

    @Test
    void emptyAndPartialResultsSaySo() {
        Report empty = new Report(BenchResults.EMPTY);
        assertThat(empty.verdict()).containsExactly("No run has ended yet.");
        assertThat(empty.page()).contains("No run has ended yet.");
        assertThat(TableFormat.values()).allMatch(format -> empty.table(format).matches("(?is).*problem.*goal.*"));
        assertThat(new Report(results.repeats(3).counts("a", 4, 1).build()).verdict())
                .anyMatch(line -> line.contains("partial: 1 runs made, up to 2 to come"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-2+3", "@SUM(A1)", " =HYPERLINK(\"a,b\")"})
    void noNameBecomesASpreadsheetFormula(String name) throws IOException {
        CSVRecord row = csv(new Report(
                        results.task(name, "count").counts(name, 4, 1).build()))
                .get(0);
        assertThat(List.of(row.get("problem"), row.get("backend"))).containsOnly("'" + name);
    }

    @Test
    void namesStayTextInMarkdownAndLatex() {
        Report report = new Report(
                results.task("[a]|<b>_\\x{%}&\n$", "count").counts("a", 4, 1).build());
        assertThat(report.table(TableFormat.MARKDOWN).lines().toList().get(2))
                .startsWith("| \\[a\\]\\|\\<b\\>\\_\\\\x{%}\\&")
                .contains("\\$ | count |");
        assertThat(report.table(TableFormat.LATEX).lines().toList().get(4))
                .startsWith("{[}a]\\textbar{}\\textless{}b\\textgreater{}\\_\\textbackslash{}x\\{\\%\\}\\&")
                .contains("\\$ & count &");
    }

    private static List<CSVRecord> csv(Report report) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        return CSVParser.parse(report.table(TableFormat.CSV), format).getRecords();
    }
}
