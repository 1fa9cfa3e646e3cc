package dovetail.formats.problem;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.Spelling;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Guesses what was meant by an argument that is neither a file nor a built-in problem. */
final class Suggestions {
    private Suggestions() {}

    static String forMissing(String argument) {
        File file = new File(argument);
        if (file.isDirectory()) {
            return "this is a folder; name a file in it";
        }
        Optional<String> meant = builtIn(argument).or(() -> neighbour(file));
        if (meant.isPresent()) {
            return "no such file or built-in problem; did you mean " + meant.get() + "?";
        }
        boolean path = file.getParent() != null || ProblemFormat.ofExtension(argument) != null;
        return path
                ? "no such file; check the name"
                : "no such file or built-in problem; the built-ins are like " + String.join(", ", BuiltIns.EXAMPLES);
    }

    private static Optional<String> builtIn(String argument) {
        int colon = argument.indexOf(':');
        if (colon >= 0) {
            return Spelling.nearest(argument.substring(0, colon), BuiltIns.families())
                    .map(family -> family + argument.substring(colon));
        }
        for (String family : BuiltIns.families()) {
            String rest = argument.substring(Math.min(argument.length(), family.length()));
            if (argument.toLowerCase(Locale.ROOT).startsWith(family)
                    && rest.indexOf('.') < 0
                    && !family.equals("soma")) {
                return Optional.of(family + ":" + rest.replaceFirst("^[-=_ ]", ""));
            }
        }
        return Spelling.nearest(argument, BuiltIns.families()).map(BuiltIns::example);
    }

    private static Optional<String> neighbour(File file) {
        File folder = file.getAbsoluteFile().getParentFile();
        String[] names = folder == null ? null : folder.list();
        if (names == null) {
            return Optional.empty();
        }
        List<String> problems = Arrays.stream(names)
                .filter(name -> ProblemFormat.ofExtension(name) != null)
                .sorted()
                .toList();
        return problems.stream()
                .filter(name -> name.startsWith(file.getName() + "."))
                .findFirst()
                .or(() -> Spelling.nearest(file.getName(), problems))
                .map(name -> new File(file.getParentFile(), name).getPath());
    }
}
