package dovetail.cli;

import dovetail.formats.text.Quantities;
import dovetail.operations.DistinctBy;
import dovetail.operations.print.OutputFormat;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual command lines of {@code solve} and {@code count} without picocli, whose reflection takes several
 * times as long as the JVM's own start. It gives up on anything else, mistakes included, so picocli stays the one
 * definition of the syntax and the one source of messages. A test holds the two to the same results.
 */
final class FastParser {
    private final SearchOptions options;
    private final @Nullable SolveCommand solve;

    private FastParser(SearchOptions options, @Nullable SolveCommand solve) {
        this.options = options;
        this.solve = solve;
    }

    /** Fills in the command from the arguments after its name. If that fails, the command must be made anew. */
    static boolean fill(Subcommand command, String[] args) {
        try {
            if (command instanceof CountCommand count) {
                return new FastParser(count.options, null).read(args);
            }
            return command instanceof SolveCommand solve && new FastParser(solve.options, solve).read(args);
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private boolean read(String[] args) {
        Set<String> seen = new HashSet<>();
        int next = 0;
        while (next < args.length) {
            String word = args[next++];
            int equals = word.indexOf('=');
            boolean understood;
            if (word.equals("-") || !word.startsWith("-")) {
                options.source = word;
                understood = seen.add("PROBLEM");
            } else if (equals > 0) {
                String name = word.substring(0, equals);
                understood = seen.add(name) && option(name, word.substring(equals + 1));
            } else {
                understood = seen.add(word) && (flag(word) || (next < args.length && option(word, args[next++])));
            }
            if (!understood) {
                return false;
            }
        }
        return seen.contains("PROBLEM");
    }

    private boolean flag(String name) {
        if (name.equals("--distinct")) {
            options.distinct.distinct = true;
        } else if (name.equals("--disassemble")) {
            options.disassemble = true;
        } else if (name.equals("--booklet-rules")) {
            options.problem.bookletRules = true;
        } else if (solve != null && name.equals("--all")) {
            solve.all = true;
        } else if (solve != null && name.equals("--route")) {
            solve.route = true;
        } else {
            return false;
        }
        return true;
    }

    private boolean option(String name, String value) {
        switch (name) {
            case "--backend" -> options.backend.backend = value;
            case "--board" -> options.problem.board = value;
            case "--distinct-by" -> options.distinct.by = DistinctBy.valueOf(value.toUpperCase(Locale.ROOT));
            case "--format" -> options.format.format = OutputFormat.valueOf(value.toUpperCase(Locale.ROOT));
            case "--kind" -> options.problem.kind = value;
            case "--limit" -> options.limit = Long.valueOf(value);
            case "--max-throws" -> options.problem.maxThrows = Integer.valueOf(value);
            case "--output" -> options.output.file = Path.of(value);
            case "--problem" -> options.problem.number = Integer.valueOf(value);
            case "--seed" -> options.limits.seed = Long.valueOf(value);
            case "--symmetry" -> options.backend.settings.symmetry = value;
            case "--threads" -> options.limits.threads = Integer.valueOf(value);
            case "--timeout" -> options.limits.timeout = Quantities.duration(value);
            default -> {
                return false;
            }
        }
        return !value.isEmpty() && !value.startsWith("-");
    }
}
