package dovetail.operations.print;

import dovetail.estimate.Estimate;
import dovetail.estimate.Interval;
import dovetail.formats.text.Words;
import dovetail.solver.Outcome;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;

/** Writes an estimate for people, with no more digits than it deserves, or for programs. */
public final class EstimateReport {
    private static final MathContext TWO_DIGITS = new MathContext(2);

    private record Unit(String name, double seconds) {}

    private static final List<Unit> UNITS =
            List.of(new Unit("years", 31_557_600), new Unit("days", 86_400), new Unit("h", 3_600), new Unit("min", 60));

    private EstimateReport() {}

    public static String text(Estimate estimate) {
        String where = " with " + estimate.backend() + " on " + Words.counted(estimate.threads(), "thread");
        if (estimate.finished().isPresent()) {
            Outcome outcome = estimate.finished().get();
            return String.format(
                    Locale.ROOT,
                    "Measured%s, as the count was over at once.\nnodes      %,d\nsolutions  %,d\ntime       %s\n",
                    where,
                    outcome.nodes(),
                    outcome.count(),
                    time(estimate.seconds().value()));
        }
        return "Predicted" + where + ", from " + number((double) estimate.probes()) + " random probes.\n"
                + line("nodes      ", estimate.nodes(), EstimateReport::number)
                + line("solutions  ", estimate.solutions(), EstimateReport::number)
                + line("time       ", estimate.seconds(), EstimateReport::time);
    }

    /** Returns the fields of a JSON record. JSON has no infinity, so such a figure is left out. */
    public static Map<String, Object> fields(Estimate estimate) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("backend", estimate.backend());
        fields.put("threads", estimate.threads());
        fields.put("measured", estimate.finished().isPresent());
        fields.put("probes", estimate.probes());
        put(fields, "nodes", estimate.nodes());
        put(fields, "solutions", estimate.solutions());
        put(fields, "seconds", estimate.seconds());
        return fields;
    }

    private static void put(Map<String, Object> fields, String name, Interval interval) {
        fields.put(name, interval.value());
        fields.put(name + "Low", interval.low());
        fields.put(name + "High", interval.high());
        fields.values().removeIf(value -> value instanceof Double number && !Double.isFinite(number));
    }

    private static String line(String title, Interval interval, DoubleFunction<String> figure) {
        if (interval.value() == 0) {
            return title + "unknown: no probe met one\n";
        }
        if (Double.isInfinite(interval.value())) {
            return title + "too large to express\n";
        }
        if (Double.isInfinite(interval.high())) {
            return title + "unknown: too few probes; allow more time\n";
        }
        String bounds = figure.apply(interval.low()) + " to " + figure.apply(interval.high());
        return title + figure.apply(interval.value()) + "  (" + bounds + ")\n";
    }

    private static String number(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(TWO_DIGITS);
        if (value >= 1e15) {
            return String.format(Locale.ROOT, "%.1e", rounded).replace("e+", "e");
        }
        return value >= 10
                ? String.format(Locale.ROOT, "%,.0f", rounded)
                : rounded.stripTrailingZeros().toPlainString();
    }

    private static String time(double seconds) {
        for (Unit unit : UNITS) {
            if (seconds >= 2 * unit.seconds()) {
                return number(seconds / unit.seconds()) + " " + unit.name();
            }
        }
        return number(seconds) + " s";
    }
}
