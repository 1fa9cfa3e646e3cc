package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dovetail.process.CommandWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs each {@code $ ./dovetail} line in the {@code console} blocks of the README and the docs. The lines after it are its
 * standard output, where {@code ...} stands for any lines, or inside a line for any characters. Files that a command
 * writes go to a scratch folder, where later commands find them.
 */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```");
    private static final String PROMPT = "./dovetail ";

    @TempDir
    Path scratch;

    @TestFactory
    List<DynamicTest> commandsPrintWhatTheManualShows() throws IOException {
        List<DynamicTest> tests = new ArrayList<>(commandsOf(Cli.ROOT.resolve("README.md")));
        try (Stream<Path> files = Files.walk(Cli.ROOT.resolve("docs"))) {
            for (Path page : files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                tests.addAll(commandsOf(page));
            }
        }
        assertThat(tests).hasSizeGreaterThan(30);
        return tests;
    }

    private List<DynamicTest> commandsOf(Path page) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        Matcher block = BLOCK.matcher(Files.readString(page));
        while (block.find()) {
            for (String exchange : block.group(1).split("(?m)^\\$ ", -1)) {
                List<String> lines = exchange.strip().lines().toList();
                if (exchange.startsWith(PROMPT)) {
                    tests.add(dynamicTest(
                            page.getFileName() + ": " + lines.get(0),
                            () -> check(lines.get(0), lines.subList(1, lines.size()))));
                }
            }
        }
        return tests;
    }

    @Test
    void thePictureIsWhatItsCommandDraws() throws IOException {
        Matcher command = Pattern.compile("(?m)^\\./dovetail (.*) -o (docs/.*\\.svg)$")
                .matcher(Files.readString(Cli.ROOT.resolve("docs/puzzles.md")));
        assertThat(command.find()).isTrue();

        Cli.Result drawn = Cli.run(CommandWords.split(command.group(1)).toArray(new String[0]));

        assertThat(Cli.ROOT.resolve(command.group(2))).hasContent(drawn.out());
    }

    @Test
    void dotsStandForAnyLinesOrCharactersAndNothingElseDoes() {
        Pattern shown = pattern(List.of("a.", "...", "took ... s"));
        assertThat("a.\ntook 3 s\n").matches(shown);
        assertThat("a.\nb\nc\ntook 0.2 s\n").matches(shown);
        assertThat("ab\ntook 3 s\n").doesNotMatch(shown);
        assertThat("a.\ntook 3 s\nmore\n").doesNotMatch(shown);
    }

    private void check(String command, List<String> shown) {
        List<String> words =
                CommandWords.split(command.substring(PROMPT.length()).replaceFirst("\\s+# .*", ""));
        String[] args = new String[words.size()];
        for (int i = 0; i < args.length; i++) {
            String word = words.get(i);
            if (word.startsWith("examples/")) {
                args[i] = Cli.ROOT.resolve(word).toString();
            } else if (i > 0 && (words.get(i - 1).equals("--output") || Files.isRegularFile(scratch.resolve(word)))) {
                args[i] = scratch.resolve(word).toString();
            } else {
                args[i] = word;
            }
        }
        Cli.Result result = Cli.run(args);
        assertThat(result.exit()).as(command + "\n" + result.err()).isZero();
        assertThat(result.out().replace(Cli.ROOT + "/", "").replaceAll("(?m) +$", ""))
                .matches(pattern(shown));
    }

    private static Pattern pattern(List<String> shown) {
        StringBuilder regex = new StringBuilder();
        for (String line : shown) {
            regex.append(
                    line.equals("...")
                            ? "(?s:.*\n)?"
                            : Pattern.quote(line.stripTrailing()).replace("...", "\\E.*\\Q") + "\n");
        }
        return Pattern.compile(regex.toString());
    }
}
