package dovetail.formats.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void theEarlierFileStaysWholeUntilTheCommit() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "earlier");
        try (OutputFile output = OutputFile.open(file)) {
            output.stream().write("later".getBytes(UTF_8));
            assertThat(file).hasContent("earlier");
            output.commit();
        }
        assertThat(file).hasContent("later");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void theDraftOfAKilledProcessIsRemovedButNotOneInUse() throws IOException {
        Files.writeString(folder.resolve(".dovetail-999999999-1f.tmp"), "half");
        Files.writeString(folder.resolve(".dovetail-notes.tmp"), "mine");
        try (OutputFile slow = OutputFile.open(folder.resolve("slow"))) {
            OutputFile.write(folder.resolve("out"), "text");
            slow.commit();
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".dovetail-notes.tmp", "out", "slow");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDraftOfAKilledProcessIsRemovedBeforeItsParentHasWaitedForIt() throws IOException, InterruptedException {
        Process parent = new ProcessBuilder("sh", "-c", "sleep 60 & echo $!; exec sleep 60").start();
        try {
            long pid = Long.parseLong(parent.inputReader(StandardCharsets.UTF_8).readLine());
            Files.writeString(folder.resolve(".dovetail-" + pid + "-1f.tmp"), "half");
            while (!Files.readString(Path.of("/proc/" + parent.pid() + "/comm")).startsWith("sleep")) {
                Thread.sleep(5);
            }
            ProcessHandle.of(pid).orElseThrow().destroyForcibly();
            Path status = Path.of("/proc/" + pid + "/status");
            while (!Files.readString(status).contains("zombie")) {
                Thread.sleep(5);
            }
            OutputFile.write(folder.resolve("out"), "text");
            assertThat(folder.toFile().list()).containsExactly("out");
        } finally {
            parent.destroyForcibly();
        }
    }

    @Test
    void anAbandonedWriteLeavesNoTrace() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "earlier");
        try (OutputFile output = OutputFile.open(file)) {
            output.stream().write('x');
        }
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void aMissingFolderOrAFolderIsAnInputError() {
        assertThatThrownBy(() -> OutputFile.write(folder.resolve("no/out"), "x"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("there is no folder");
        assertThatThrownBy(() -> OutputFile.write(folder, "x")).hasMessageContaining("it is a folder");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkStaysALinkAndPermissionsAreKept() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        OutputFile.write(link, "first");
        Files.setPosixFilePermissions(link, PosixFilePermissions.fromString("rw-------"));
        OutputFile.write(link, "second");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("real")).hasContent("second");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(link)))
                .isEqualTo("rw-------");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aNamedPipeIsWrittenAndNotReplaced() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        FutureTask<String> reader = new FutureTask<>(() -> Files.readString(pipe));
        Thread thread = new Thread(reader);
        thread.setDaemon(true);
        thread.start();
        OutputFile.write(pipe, "through");
        assertThat(reader.get(1, TimeUnit.MINUTES)).isEqualTo("through");
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnErrorThatNamesTheFile() {
        assertThatThrownBy(() -> OutputFile.write(Path.of("/dev/full"), "x"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("cannot write /dev/full: ");
    }
}
