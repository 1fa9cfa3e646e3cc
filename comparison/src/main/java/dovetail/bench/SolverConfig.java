package dovetail.bench;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A back end or an external program, under the label that a benchmark gives it.
 *
 * @param label its name in the results
 * @param backend the back end's own name, or null for an external program
 * @param settings the back end's settings
 * @param command the external program's command, or null for a back end
 * @param pattern where the answer is in the external program's output, or null if it has one of the usual forms
 */
public record SolverConfig(
        String label,
        @Nullable String backend,
        Map<String, String> settings,
        @Nullable String command,
        @Nullable String pattern) {
    /** Copies the settings, in order of key. */
    public SolverConfig {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** Returns a back end under its own name, with its default settings. */
    public static SolverConfig backend(String name) {
        return new SolverConfig(name, name, Map.of(), null, null);
    }

    /** Returns an external program. */
    public static SolverConfig external(String label, String command, @Nullable String pattern) {
        return new SolverConfig(label, null, Map.of(), command, pattern);
    }

    /** Returns this solver with these settings too, except where it has its own. */
    public SolverConfig withDefaults(Map<String, String> defaults) {
        Map<String, String> merged = new HashMap<>(defaults);
        merged.putAll(settings);
        return new SolverConfig(label, backend, merged, command, pattern);
    }

    /** Returns what is run, such as {@code choco search=first}. */
    public String describe() {
        StringBuilder text = new StringBuilder(backend != null ? backend : "external: " + command);
        settings.forEach(
                (key, value) -> text.append(' ').append(key).append('=').append(value));
        return pattern == null ? text.toString() : text + ", answer at " + pattern;
    }
}
