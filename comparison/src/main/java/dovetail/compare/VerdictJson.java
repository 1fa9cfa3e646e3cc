package dovetail.compare;

import dovetail.formats.json.JsonSolutions;
import dovetail.judge.JudgeFinding;
import dovetail.judge.SolverResult;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.solver.Goal;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A verdict for programs, as JSON Lines: each solver, each finding followed by its witness, and the conclusion. */
public final class VerdictJson {
    private VerdictJson() {}

    /** Writes and flushes the records for the problem with this name. */
    public static void write(String name, Job job, CompareVerdict verdict, OutputStream stream) {
        JsonSolutions out = new JsonSolutions(stream);
        for (SolverResult entry : verdict.entries()) {
            writeEntrant(name, job, entry, out);
        }
        writeConclusion(name, job, verdict, out);
    }

    /** Writes one solver's record, which need not wait for the verdict. */
    public static void writeEntrant(String name, Job job, SolverResult entry, JsonSolutions out) {
        out.record("entrant", entry(name, job, entry));
    }

    /** Writes and flushes the records that follow those of the solvers. */
    public static void writeConclusion(String name, Job job, CompareVerdict verdict, JsonSolutions out) {
        for (JudgeFinding finding : verdict.findings()) {
            out.record("finding", finding(name, finding));
            out.problem(job.datasets().get(finding.dataset()), finding.dataset() + 1);
            finding.witness().ifPresent(out::solution);
        }
        Map<String, Object> fields = about(name);
        fields.put("verdict", word(verdict.conclusion()));
        fields.put("finished", verdict.finished());
        fields.put("wrong", List.copyOf(verdict.wrongSolvers()));
        out.record("verdict", fields);
        out.flush();
    }

    private static Map<String, Object> entry(String name, Job job, SolverResult entry) {
        Map<String, Object> fields = about(name);
        fields.put("backend", entry.label());
        fields.put("status", word(entry.ending()));
        if (!entry.detail().isEmpty()) {
            fields.put("detail", entry.detail());
        }
        if (entry.ending() != Ending.UNSUPPORTED) {
            fields.put("byCount", entry.byCount());
            fields.put("calledIn", entry.calledIn());
            fields.put(
                    "answers",
                    entry.reply().answers().stream().map(VerdictJson::answer).toList());
            if (job.goal().mode() == Goal.Mode.CHEAPEST) {
                fields.put("costs", entry.costs());
            }
            fields.put("seconds", seconds(entry.reply()));
            entry.listing().ifPresent(listing -> fields.put("listingSeconds", seconds(listing)));
        }
        return fields;
    }

    private static Map<String, Object> answer(Answer answer) {
        Map<String, Object> fields = new LinkedHashMap<>();
        String bound = answer.exact() ? "" : "AtLeast";
        answer.count().ifPresent(count -> fields.put("count" + bound, count.toString()));
        answer.throwCount().ifPresent(throwCount -> fields.put("throws" + bound, throwCount));
        return fields;
    }

    private static Map<String, Object> finding(String name, JudgeFinding finding) {
        Map<String, Object> fields = about(name);
        fields.put("dataset", finding.dataset() + 1);
        fields.put("fault", word(finding.fault()));
        finding.wrongSolver().ifPresent(wrongSolver -> fields.put("backend", wrongSolver));
        fields.put("message", finding.message());
        return fields;
    }

    private static Map<String, Object> about(String problem) {
        return new LinkedHashMap<>(Map.of("problem", problem));
    }

    private static double seconds(Reply reply) {
        return reply.time().toNanos() / 1e9;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
