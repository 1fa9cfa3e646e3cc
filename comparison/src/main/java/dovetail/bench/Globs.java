package dovetail.bench;

import dovetail.model.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Finds the files that a pattern such as {@code covers/*.dlx} names. */
final class Globs {
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

    private Globs() {}

    static boolean isGlob(String source) {
        return WILDCARD.matcher(source).find();
    }

    /** Returns the matching files in order, each written from {@code folder} as the pattern is. */
    static List<String> expand(Path folder, String glob) {
        int wildcard =
                WILDCARD.matcher(glob).results().findFirst().orElseThrow().start();
        String fixed = glob.substring(0, glob.lastIndexOf('/', wildcard) + 1);
        String rest = glob.substring(fixed.length());
        Path root = folder.resolve(fixed).toAbsolutePath();
        int depth = rest.contains("**") ? Integer.MAX_VALUE : rest.split("/", -1).length;
        try (Stream<Path> files = Files.walk(root, depth, FileVisitOption.FOLLOW_LINKS)) {
            PathMatcher matcher = root.getFileSystem().getPathMatcher("glob:" + rest);
            List<String> matches = files.filter(Files::isRegularFile)
                    .map(root::relativize)
                    .filter(matcher::matches)
                    .map(match -> fixed + match)
                    .sorted()
                    .toList();
            if (matches.isEmpty()) {
                throw new InputException("no file in " + root + " matches " + rest);
            }
            return matches;
        } catch (PatternSyntaxException e) {
            throw new InputException(glob + " is not a valid pattern: " + e.getDescription(), e);
        } catch (IOException | UncheckedIOException e) {
            throw new InputException("cannot look for " + glob + ": " + root + " is missing or unreadable", e);
        }
    }
}
