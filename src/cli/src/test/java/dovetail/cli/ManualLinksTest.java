package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Follows the links between the manual's pages, as GitHub resolves them. */
class ManualLinksTest {
    private static final Path ROOT = Cli.ROOT.toAbsolutePath().normalize();
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)$");

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (String link : find(LINK, page)) {
                Path target = target(page, link);
                String anchor = link.replaceFirst("[^#]*#?", "");
                if (!Files.exists(target)
                        || !(anchor.isEmpty() || anchors(target).contains(anchor))) {
                    broken.add(ROOT.relativize(page) + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void everyPageAndPictureIsLinkedFromAnotherPage() throws IOException {
        Set<Path> linked = new HashSet<>();
        for (Path page : pages()) {
            find(LINK, page).stream()
                    .map(link -> target(page, link))
                    .filter(target -> !target.equals(page))
                    .forEach(linked::add);
        }
        assertThat(docs()).isNotEmpty().isSubsetOf(linked);
    }

    private static List<Path> docs() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static List<Path> pages() throws IOException {
        return Stream.concat(Stream.of(ROOT.resolve("README.md"), ROOT.resolve("examples/README.md")), docs().stream())
                .filter(file -> file.toString().endsWith(".md"))
                .toList();
    }

    private static Path target(Path page, String link) {
        String file = link.replaceFirst("#.*", "");
        return file.isEmpty() ? page : page.resolveSibling(file).normalize();
    }

    private static List<String> anchors(Path page) throws IOException {
        return find(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    /** Returns the first group of each match outside the page's code blocks. */
    private static List<String> find(Pattern pattern, Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?ms)^```.*?^```", "");
        return pattern.matcher(prose).results().map(match -> match.group(1)).toList();
    }
}
