package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dovetail.process.CommandWords;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs each {@code $ ./dovetail} line in the README's {@code console} blocks. The lines after it are its standard
 * output, where {@code ...} stands for any lines, or inside a line for any characters.
 */
class ReadmeTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```");
    private static final String PROMPT = "./dovetail ";

    @TestFactory
    List<DynamicTest> commandsPrintWhatTheReadmeShows() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        Matcher block = BLOCK.matcher(Files.readString(Cli.ROOT.resolve("README.md")));
        while (block.find()) {
            for (String exchange : block.group(1).split("(?m)^\\$ ", -1)) {
                List<String> lines = exchange.strip().lines().toList();
                if (exchange.startsWith(PROMPT)) {
                    tests.add(dynamicTest(lines.get(0), () -> check(lines.get(0), lines.subList(1, lines.size()))));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void dotsStandForAnyLinesOrCharactersAndNothingElseDoes() {
        Pattern shown = pattern(List.of("a.", "...", "took ... s"));
        assertThat("a.\ntook 3 s\n").matches(shown);
        assertThat("a.\nb\nc\ntook 0.2 s\n").matches(shown);
        assertThat("ab\ntook 3 s\n").doesNotMatch(shown);
        assertThat("a.\ntook 3 s\nmore\n").doesNotMatch(shown);
    }

    private static void check(String command, List<String> shown) {
        String[] args = CommandWords.split(command.substring(PROMPT.length()).replaceFirst("\\s+# .*", "")).stream()
                .map(word ->
                        word.startsWith("examples/") ? Cli.ROOT.resolve(word).toString() : word)
                .toArray(String[]::new);
        Cli.Result result = Cli.run(args);
        assertThat(result.exit()).as(result.err()).isZero();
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
