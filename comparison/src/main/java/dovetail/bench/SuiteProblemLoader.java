package dovetail.bench;

import dovetail.catalog.BuiltIns;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.text.TomlSection;
import dovetail.model.Problem;
import dovetail.placement.Encoding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Loads the problems that a {@code [[problem]]} table names. */
final class SuiteProblemLoader {
    private static final String SIZE = "{n}";
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\.\\.(\\d{1,9}))?");
    private static final int MOST_SIZES = 1_000;

    private final Path folder;
    private final Consumer<String> warnings;

    /** Files are looked for from {@code folder}. */
    SuiteProblemLoader(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    List<SuiteProblem> load(TomlSection section) {
        section.allowOnly(
                "source", "text", "name", "sizes", "as-cover", "booklet-rules", "max-throws", "goals", "backends");
        List<String> sources = section.list("source");
        Optional<String> text = section.optionalText("text");
        if (sources.isEmpty() == text.isEmpty()) {
            throw section.error("source", "a [[problem]] needs either a source or a text");
        }
        List<SuiteProblem> problems = new ArrayList<>();
        if (text.isPresent()) {
            String name = section.optionalText("name").orElseThrow(() -> section.error("text", "a text needs a name"));
            ProblemLoader loader = loader(section);
            problems.add(new SuiteProblem(
                    name, section.at("text", () -> withWarnings(loader.parse(name, text.get()))), null, 0));
        }
        sources.forEach(source -> problems.addAll(expand(section, source)));
        boolean asCover = section.flag("as-cover", false);
        return asCover
                ? section.at(
                        "as-cover",
                        () -> problems.stream().map(SuiteProblemLoader::asCover).toList())
                : problems;
    }

    private List<SuiteProblem> expand(TomlSection section, String source) {
        List<Long> sizes = sizes(section);
        String name = section.optionalText("name").orElse(source);
        if (sizes.isEmpty() == source.contains(SIZE) || sizes.isEmpty() == name.contains(SIZE)) {
            throw section.error("sizes", "a family needs both sizes and " + SIZE + " in its source and any name");
        }
        if (!sizes.isEmpty()) {
            return sizes.stream()
                    .map(size ->
                            new SuiteProblem(sized(name, size), datasets(section, sized(source, size)), name, size))
                    .toList();
        }
        if (Globs.isGlob(source) && !Files.exists(folder.resolve(source))) {
            return section.at("source", () -> Globs.expand(folder, source)).stream()
                    .map(match -> new SuiteProblem(match, datasets(section, match), null, 0))
                    .toList();
        }
        return List.of(new SuiteProblem(name, datasets(section, source), null, 0));
    }

    private List<Problem<?>> datasets(TomlSection section, String source) {
        ProblemLoader loader = loader(section);
        return section.at("source", () -> {
            Path file = folder.resolve(source);
            if (Files.exists(file)) {
                return withWarnings(loader.load(file));
            }
            boolean builtIn = source.contains(":") || BuiltIns.isBuiltIn(source);
            return withWarnings(
                    loader.load(builtIn ? source : file.toAbsolutePath().toString()));
        });
    }

    private List<Problem<?>> withWarnings(LoadedProblem loaded) {
        loaded.warnings().forEach(warnings);
        return loaded.datasets();
    }

    private static ProblemLoader loader(TomlSection section) {
        return new ProblemLoader()
                .withBookletRules(section.flag("booklet-rules", false))
                .withMaxThrows(section.value("max-throws") == null ? null : section.smallNumber("max-throws", 0));
    }

    private static List<Long> sizes(TomlSection section) {
        List<Long> sizes = new ArrayList<>();
        for (String text : section.list("sizes")) {
            Matcher range = RANGE.matcher(text);
            long from = range.matches() ? Long.parseLong(range.group(1)) : -1;
            long to = from >= 0 && range.group(2) != null ? Long.parseLong(range.group(2)) : from;
            if (from < 0 || to < from || to - from >= MOST_SIZES) {
                throw section.error(
                        "sizes",
                        text + " is neither a size nor a rising range of up to " + MOST_SIZES + ", like \"8..12\"");
            }
            LongStream.rangeClosed(from, to).forEach(sizes::add);
        }
        return sizes;
    }

    private static String sized(String template, long size) {
        return template.replace(SIZE, String.valueOf(size));
    }

    private static SuiteProblem asCover(SuiteProblem problem) {
        String suffix = " as cover";
        return new SuiteProblem(
                problem.name() + suffix,
                List.of(Encoding.of(problem.datasets().get(0)).cover()),
                problem.family() == null ? null : problem.family() + suffix,
                problem.size());
    }
}
