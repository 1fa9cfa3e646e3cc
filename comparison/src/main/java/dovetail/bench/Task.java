package dovetail.bench;

import dovetail.catalog.Spelling;
import dovetail.model.InputException;
import dovetail.solver.Goal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One question of a benchmark.
 *
 * @param problem the problem's name
 * @param goal {@code first}, {@code count}, {@code distinct} or {@code cheapest:K}
 */
public record Task(String problem, String goal) {
    private static final List<String> GOALS = List.of("first", "count", "distinct", "cheapest");
    private static final Pattern CHEAPEST = Pattern.compile("cheapest(?::(\\d{1,9}))?");

    /**
     * Returns the goal with this name.
     *
     * @throws InputException if there is none
     */
    public static Goal goalNamed(String name) {
        Matcher cheapest = CHEAPEST.matcher(name);
        if (cheapest.matches()) {
            return Goal.cheapest(cheapest.group(1) == null ? 1 : Long.parseLong(cheapest.group(1)));
        }
        return switch (name) {
            case "first" -> Goal.first();
            case "count" -> Goal.count();
            case "distinct" -> Goal.count().withDistinct(true);
            default -> throw new InputException("unknown goal " + name + "; " + Spelling.advice(name, GOALS));
        };
    }

    @Override
    public String toString() {
        return problem + " (" + goal + ")";
    }
}
