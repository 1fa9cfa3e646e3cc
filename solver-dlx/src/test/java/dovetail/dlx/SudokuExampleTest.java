package dovetail.dlx;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.solver.Solver;
import dovetail.split.EncodedSolver;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the example with nothing on the class path but the model and this module. */
class SudokuExampleTest {
    private static final Path SOURCE = Path.of("../examples/library/src/main/java/example/Sudoku.java");

    @TempDir
    static Path classes;

    @BeforeAll
    static void compile() throws URISyntaxException {
        String[] arguments = {"-proc:none", "-cp", classPath(), "-d", classes.toString(), SOURCE.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
    }

    @Test
    void theBuiltInPuzzleGetsItsOnlySolution() throws Exception {
        assertThat(run()).isEqualTo("""
                2 1 4 8 7 9 3 5 6
                6 7 3 1 2 5 9 4 8
                5 8 9 4 3 6 2 7 1
                7 4 8 5 9 3 1 6 2
                1 9 6 2 4 7 5 8 3
                3 5 2 6 8 1 7 9 4
                4 6 1 7 5 2 8 3 9
                8 3 7 9 1 4 6 2 5
                9 2 5 3 6 8 4 1 7
                """);
    }

    @Test
    void cluesThatClashHaveNoSolution() throws Exception {
        assertThat(run("11" + ".".repeat(79))).isEqualToIgnoringNewLines("No solution");
    }

    private static String run(String... arguments) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-cp", classPath(), "example.Sudoku"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(classes.resolve("errors").toFile())
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor())
                .as(Files.readString(classes.resolve("errors")))
                .isZero();
        return output;
    }

    private static String classPath() throws URISyntaxException {
        return String.join(
                File.pathSeparator,
                classes.toString(),
                home(Solver.class),
                home(EncodedSolver.class),
                home(DlxSolver.class));
    }

    private static String home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
