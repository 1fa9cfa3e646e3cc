package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the archive's launcher on a stand-in for Java, which records how it is called. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_HOME=jdk", "JAVA_HOME=$PWD/jdk", "JAVA_HOME= PATH=jdk/bin:$PATH"})
    void theClassArchiveIsMadeOnceHoweverJavaIsNamed(String variables) throws IOException, InterruptedException {
        for (String script : List.of("bin/dovetail", "lib/launch.sh")) {
            Files.createDirectories(folder.resolve(script).getParent());
            Files.copy(Cli.ROOT.resolve("src/cli/src/main/archive").resolve(script), folder.resolve(script));
        }
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        assertThat(Files.writeString(java, "#!/bin/sh\necho \"$*\" >>calls\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        for (int start = 0; start < 3; start++) {
            ProcessBuilder launcher = new ProcessBuilder("sh", "-c", variables + " sh bin/dovetail backends");
            assertThat(launcher.directory(folder.toFile()).start().waitFor()).isZero();
        }
        List<String> calls = Files.readAllLines(folder.resolve("calls"));
        assertThat(calls).filteredOn(call -> call.endsWith("backends")).hasSize(3);
        assertThat(calls).filteredOn(call -> call.contains("-Xshare:dump")).hasSize(1);
    }
}
