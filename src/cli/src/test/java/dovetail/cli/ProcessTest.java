package dovetail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: signals, pipes, the heap's limit, and the classes that get loaded. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "cpsat"})
    void ctrlCEndsWithASummaryOfWhatWasPrinted(String backend) throws Exception {
        ProcessBuilder builder =
                Cli.process("solve", "dominoes:10x10", "--all", "--format", "json", "--backend", backend);
        // A shell's background job ignores the signal, and so would the JVM.
        builder.command().addAll(0, List.of("env", "--default-signal=INT"));
        Process process = start(builder);
        BufferedReader out = process.inputReader(UTF_8);
        assertThat(out.readLine()).contains("\"solution\"");
        assertThat(new ProcessBuilder("sh", "-c", "kill -INT " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
        List<String> rest = out.lines().toList();
        assertThat(rest).last().asString().contains("\"reason\":\"interrupt\"", "\"count\":\"" + rest.size() + "\"");
        assertThat(process.waitFor()).isEqualTo(130);
    }

    @Test
    void aClosedPipeEndsAnEndlessListQuietly() throws Exception {
        Process process = start(Cli.process("solve", "dominoes:12x12", "--all"));
        try (BufferedReader out = process.inputReader(UTF_8)) {
            assertThat(out.readLine()).isNotEmpty();
        }
        assertThat(process.waitFor()).isZero();
        assertThat(errors()).isEmpty();
    }

    @Test
    void aFullDiskIsAnError() throws Exception {
        Process process = start(Cli.process("count", "queens:4").redirectOutput(new File("/dev/full")));
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(errors()).contains("cannot write standard output").hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens:1000000", "langford:2000000000", "dominoes:100000x100000", "/dev/zero"})
    void whatIsBeyondTheLimitsIsRefusedInASmallHeap(String problem) throws Exception {
        assertThat(start(Cli.process("count", problem)).waitFor()).isEqualTo(2);
        assertThat(errors()).hasLineCount(1).doesNotContain("memory");
    }

    @Test
    void aHugeCurlingHeaderIsRefusedInASmallHeap() throws Exception {
        Path file = Files.writeString(folder.resolve("huge.curling"), "2000000000 2000000000\n");
        assertThat(start(Cli.process("solve", file.toString())).waitFor()).isEqualTo(2);
        assertThat(errors()).contains("huge.curling:1", "limit").hasLineCount(1);
    }

    @Test
    void aHugeDrawingIsRefusedInASmallHeap() throws Exception {
        String puzzle = "pieces = ['I']\nboard = '''\n" + "..\n".repeat(990_000) + "'''\n";
        Path file = Files.writeString(folder.resolve("huge.toml"), puzzle);
        assertThat(start(Cli.process("solve", file.toString())).waitFor()).isEqualTo(2);
        assertThat(errors()).contains("huge.toml:125003", "too large").hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bitset", "auto"})
    void onlyAsManyThreadsStartAsMemoryAllows(String backend) throws Exception {
        Process process = start(Cli.process(
                "count",
                "queens:160",
                "--backend",
                backend,
                "--threads",
                "64",
                "--limit",
                "10000",
                "--timeout",
                "3s",
                "--format",
                "json"));
        assertThat(process.inputReader(UTF_8).lines())
                .singleElement()
                .asString()
                .contains("summary")
                .doesNotContain("memory");
    }

    @Test
    void runningOutOfMemoryWithinTheLimitsIsExit3WithAdvice() throws Exception {
        Process process =
                start(new ProcessBuilder(WorkerJvm.dovetail(List.of("-Xmx16m"), List.of("count", "queens:2000"))));
        assertThat(process.inputReader(UTF_8).lines()).containsExactly(">= 0");
        assertThat(process.waitFor()).isEqualTo(3);
        assertThat(errors()).contains("out of memory", "-Xmx").doesNotContain("\tat ");
    }

    @Test
    void cpsatLoadsFromAFolderWhoseNameEndsInAnExclamationMark() throws Exception {
        Path lib = Files.createDirectory(folder.resolve("at last!"));
        List<String> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path file = Path.of(entry);
            boolean moved = file.getFileName().toString().contains("ortools");
            classPath.add(
                    moved ? Files.copy(file, lib.resolve(file.getFileName())).toString() : entry);
        }
        assertThat(lib).isNotEmptyDirectory();
        ProcessBuilder builder = Cli.process("count", "queens:6", "--backend", "cpsat");
        builder.command().set(builder.command().indexOf("-cp") + 1, String.join(File.pathSeparator, classPath));
        assertThat(start(builder).inputReader(UTF_8).lines().toList())
                .as(errors())
                .containsExactly("4");
    }

    @Test
    void textIsUtf8InTheCLocale() throws Exception {
        Path file = Files.writeString(folder.resolve("names.dlx"), "é 駒\né 駒\n");
        ProcessBuilder builder = Cli.process("solve", file.toString());
        builder.environment().put("LC_ALL", "C");
        assertThat(start(builder).inputReader(UTF_8).lines()).containsExactly("1: é 駒");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dlx", "bitset", "memo", "learn", "backtrack", "bfs", "dfs", "astar"})
    void handwrittenBackEndsLoadNoLibrary(String backend) throws Exception {
        String problem = backend.matches(".fs|astar") ? Cli.example("rinks.curling") : "katamino:LYT";
        List<String> command =
                WorkerJvm.dovetail(List.of("-Xlog:class+load"), List.of("solve", problem, "--backend", backend));
        Process process = start(new ProcessBuilder(command));
        assertThat(process.inputReader(UTF_8).lines().filter(line -> line.contains(" source: ")))
                .anyMatch(line -> line.contains("dovetail.solver.Outcome "))
                .noneMatch(line -> line.matches(".*] (com\\.(google|fasterxml)|org\\.(choco|tomlj)|picocli|me\\.).*"));
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void generatedBoardsAreWrittenAsTheyAreMade() throws Exception {
        Process process = start(Cli.process("generate", "curling", "--size", "20x20", "--cases", "2000000000"));
        try (BufferedReader out = process.inputReader(UTF_8)) {
            assertThat(out.readLine()).isEqualTo("20 20");
        }
        assertThat(process.waitFor()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_TOOL_OPTIONS, -XX:+UseParallelGC",
        "JDK_JAVA_OPTIONS, -XX:+UseSerialGC",
        "_JAVA_OPTIONS, -XX:+UseParallelGC"
    })
    void workersRunWithTheCollectorThatAVariableChooses(String variable, String collector) throws Exception {
        ProcessBuilder builder = Cli.process("compare", "queens:4", "--backends", "dlx,plain");
        // The launcher chooses no collector either, when it finds one chosen.
        builder.command().removeIf(word -> word.matches("-XX:\\+Use\\w+GC"));
        builder.environment().put(variable, collector);
        Process process = start(builder);
        assertThat(process.inputReader(UTF_8).lines()).contains("Verdict: 2 back ends agree.");
    }

    private Process start(ProcessBuilder builder) throws IOException {
        Process process =
                builder.redirectError(folder.resolve("errors").toFile()).start();
        started.add(process);
        return process;
    }

    private String errors() throws IOException {
        return Files.readString(folder.resolve("errors"));
    }
}
