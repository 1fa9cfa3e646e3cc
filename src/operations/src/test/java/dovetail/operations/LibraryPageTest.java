package dovetail.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryPageTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\n(import dovetail.*?)```\\s*```text\n(.*?)```");

    @Test
    void theExamplePrintsWhatThePageShows(@TempDir Path folder) throws IOException, InterruptedException {
        assertExampleRuns("library.md", folder);
        assertThat(folder.resolve("tiling.svg")).content(UTF_8).contains("<svg", "</svg>");
    }

    @Test
    void theExampleOfTheGuidePrintsWhatItShows(@TempDir Path folder) throws IOException, InterruptedException {
        assertExampleRuns("guides/java.md", folder);
    }

    private static void assertExampleRuns(String page, Path folder) throws IOException, InterruptedException {
        Matcher example = EXAMPLE.matcher(Files.readString(Path.of("../../docs", page)));
        assertThat(example.find()).isTrue();
        Files.writeString(folder.resolve("Example.java"), example.group(1));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), "Example.java")
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .as(Files.readString(folder.resolve("errors")))
                .isEqualToNormalizingNewlines(example.group(2));
        assertThat(process.waitFor()).isZero();
    }
}
