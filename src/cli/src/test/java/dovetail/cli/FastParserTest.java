package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FastParserTest {
    private static final List<String> WORDS = List.of(
            "queens:4",
            "-",
            "--",
            "",
            "3",
            "010",
            "+2",
            "0x10",
            "-1",
            "5s",
            "json",
            "Curling",
            "a=b",
            "\"q\"",
            "--limit=2");

    @ParameterizedTest
    @ValueSource(strings = {"solve", "count"})
    void whateverItAcceptsPicocliReadsAlike(String name) {
        int accepted = 0;
        for (String option : FullParser.commandLine(command("solve"))
                .getCommandSpec()
                .optionsMap()
                .keySet()) {
            for (String word : WORDS) {
                accepted += compare(name, option, word);
                accepted += compare(name, "queens:4", option, word);
                accepted += compare(name, option + "=" + word, "-");
            }
            accepted += compare(name, option, "3", option, "4", "queens:4");
            accepted += compare(name, option, option, "queens:4");
        }
        assertThat(accepted).isGreaterThan(50);
    }

    /** Returns 1 if the fast parser takes the line, and otherwise 0. */
    private static int compare(String name, String... args) {
        Subcommand quick = command(name);
        if (!FastParser.fill(quick, args)) {
            return 0;
        }
        assertThat(quick)
                .as("%s", List.of(args))
                .usingRecursiveComparison()
                .isEqualTo(FullParser.fill(command(name), args));
        return 1;
    }

    private static Subcommand command(String name) {
        return Commands.create(name).orElseThrow();
    }
}
