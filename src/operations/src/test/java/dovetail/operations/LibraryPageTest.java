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
    private static final Pattern EXAMPLE =
            Pattern.compile("(?s)```java\n(import dovetail.operations.*?)```\\s*```text\n(.*?)```");

    @Test
    void theExamplePrintsWhatThePageShows(@TempDir Path folder) throws IOException, InterruptedException {
        Matcher example = EXAMPLE.matcher(Files.readString(Path.of("../../docs/library.md")));
        assertThat(example.find()).isTrue();
        Files.writeString(folder.resolve("Tour.java"), example.group(1));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process tour = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), "Tour.java")
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        assertThat(new String(tour.getInputStream().readAllBytes(), UTF_8))
                .as(Files.readString(folder.resolve("errors")))
                .isEqualToNormalizingNewlines(example.group(2));
        assertThat(tour.waitFor()).isZero();
        assertThat(folder.resolve("tiling.svg")).content(UTF_8).contains("<svg", "</svg>");
    }
}
