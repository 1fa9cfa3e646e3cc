package dovetail.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.mustachejava.DefaultMustacheFactory;
import dovetail.bench.BenchEnvironment;
import dovetail.bench.BenchResults;
import dovetail.bench.Instance;
import dovetail.bench.Setup;
import dovetail.bench.Task;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Fills in the page's template. The template escapes everything but our own style sheet and scripts. */
final class HtmlPage {
    private final BenchResults results;
    private final List<ResultRow> rows;
    private final List<Ranking> rankings;
    private final Optional<Baseline> baseline;

    HtmlPage(BenchResults results, List<ResultRow> rows, List<Ranking> rankings, Optional<Baseline> baseline) {
        this.results = results;
        this.rows = rows;
        this.rankings = rankings;
        this.baseline = baseline;
    }

    String render() {
        ReportSummary summary = new ReportSummary(results, rows);
        Setup setup = results.setup();
        Map<String, Object> page = new HashMap<>();
        page.put("suite", setup.suite());
        page.put("headline", summary.headline());
        page.put(
                "mood",
                rows.stream().anyMatch(ResultRow::isDisqualified)
                        ? "bad"
                        : summary.warnings().isEmpty() ? "good" : "mixed");
        page.put("warnings", summary.warnings());
        page.put("changes", baseline.map(earlier -> earlier.findings(rows)).orElse(List.of()));
        page.put("hasBaseline", baseline.isPresent());
        page.put("hasSetup", !rows.isEmpty());
        page.put("hasRuns", !rankings.isEmpty());
        page.put("divisions", rankings.stream().map(HtmlPage::ranking).toList());
        page.put("results", table(TableBuilder.results(rows, baseline)));
        page.put("problems", setup.problems().stream().map(HtmlPage::problem).toList());
        page.put("provenance", provenance());
        page.put("plotData", plotData());
        page.put("style", resource("page.css"));
        page.put("scripts", List.of(plotLibrary(), resource("plots.js"), resource("table.js")));
        StringWriter html = new StringWriter();
        new DefaultMustacheFactory("dovetail/report")
                .compile(new StringReader(resource("page.mustache")), "page.mustache")
                .execute(html, page);
        return html.toString();
    }

    private static Map<String, Object> ranking(Ranking ranking) {
        return Map.of(
                "name", ranking.name(),
                "tasks", ranking.tasks() + (ranking.tasks() == 1 ? " task" : " tasks"),
                "outcome", ranking.outcome(),
                "standings", table(TableBuilder.scores(ranking)));
    }

    private static Map<String, Object> table(List<TableColumn> columns) {
        List<TableColumn> filled =
                columns.stream().filter(column -> !column.isBlank()).toList();
        List<Map<String, String>> head = filled.stream()
                .map(column -> Map.of("text", column.title(), "class", classes(column)))
                .toList();
        List<List<Map<String, String>>> body = TableColumn.rows(
                filled,
                (column, value) -> Map.of("text", value.text(), "value", value.precise(), "class", classes(column)));
        return Map.of(
                "head",
                head,
                "rows",
                body.stream().map(cells -> Map.of("cells", cells)).toList());
    }

    private static String classes(TableColumn column) {
        return column.key() + (column.isNumeric() ? " number" : "");
    }

    /** A picture goes in as an image, where nothing that a results file might hold can run. */
    private static Map<String, Object> problem(Instance problem) {
        List<String> picture = Stream.ofNullable(problem.picture())
                .map(svg -> Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.UTF_8)))
                .toList();
        return Map.of("name", problem.name(), "kind", problem.kind().toString(), "picture", picture);
    }

    private List<Map<String, Object>> provenance() {
        Setup setup = results.setup();
        List<Map<String, Object>> groups =
                new ArrayList<>(List.of(facts("Conditions", setup.conditions().describe())));
        for (BenchEnvironment environment : results.environments()) {
            Map<String, String> facts = new LinkedHashMap<>(environment.machine());
            facts.putAll(environment.software());
            groups.add(facts((groups.size() == 1 ? "Started " : "Resumed ") + environment.started(), facts));
        }
        Map<String, String> backends = new LinkedHashMap<>();
        setup.backends().forEach(backend -> backends.put(backend.label(), backend.describe()));
        groups.add(facts("Back ends and their settings", backends));
        Map<String, String> hashes = new LinkedHashMap<>();
        setup.problems().forEach(problem -> hashes.put(problem.name(), problem.hash()));
        groups.add(facts("SHA-256 of each problem", hashes));
        return groups;
    }

    private static Map<String, Object> facts(String title, Map<String, String> facts) {
        return Map.of(
                "title",
                title,
                "facts",
                facts.entrySet().stream()
                        .map(fact -> Map.of("name", fact.getKey(), "text", fact.getValue()))
                        .toList());
    }

    /** Returns the results that may be plotted as JSON. The time of an unsolved task is null. */
    private String plotData() {
        ObjectNode data = JsonNodeFactory.instance.objectNode();
        data.put("timeout", results.setup().conditions().timeoutSeconds());
        ArrayNode points = data.putArray("results");
        for (ResultRow row : rows) {
            if (row.wasTried() && !row.isDisqualified()) {
                String family = row.instance().family();
                points.addObject()
                        .put("task", row.task().toString())
                        .put("division", row.ranking())
                        .put("backend", row.backend())
                        .put(
                                "family",
                                family == null
                                        ? null
                                        : new Task(family, row.task().goal()).toString())
                        .put("size", row.instance().size())
                        .put("seconds", row.seconds().orElse(null));
            }
        }
        return data.toString();
    }

    private static String resource(String name) {
        return Uncheck.get(() -> IOUtils.toString(HtmlPage.class.getResource(name), StandardCharsets.UTF_8));
    }

    /** Returns the script of Apache ECharts, whose jar keeps it in a folder named for the version. */
    private static String plotLibrary() {
        Properties jar = new Properties();
        Uncheck.run(
                () -> jar.load(new StringReader(resource("/META-INF/maven/org.webjars.npm/echarts/pom.properties"))));
        return resource(
                "/META-INF/resources/webjars/echarts/" + jar.getProperty("version") + "/dist/echarts.common.min.js");
    }
}
