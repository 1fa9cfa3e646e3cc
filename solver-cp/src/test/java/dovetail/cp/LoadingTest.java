package dovetail.cp;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.Classics;
import dovetail.choco.ChocoSolver;
import dovetail.cpsat.CpSatSolver;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What happens to a whole JVM that uses the back ends, some of whose libraries may be missing. */
@DisabledOnOs(OS.WINDOWS)
class LoadingTest {
    private static final int KILLED_BY_SIGINT = 130;

    @TempDir
    Path folder;

    @Test
    void describingTheBackEndsNeedsNeitherLibrary() throws Exception {
        assertThat(output(user("describe", ".*(choco-solver|ortools|protobuf).*")))
                .contains("choco", "cpsat", "search_branching=auto")
                .doesNotContain("Error");
    }

    @Test
    void withoutItsNativeLibraryCpsatAloneFailsAndSaysWhy() throws Exception {
        assertThat(output(user("count", ".*ortools-(linux|darwin|win32).*")))
                .contains("choco 2", "the native library of OR-Tools cannot be loaded (the class path has no jar with");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ctrlCNeitherAbortsTheProcessNorLeavesFilesBehind() throws Exception {
        ProcessBuilder builder = user("search", "");
        // A shell's background job ignores the signal, and so would the JVM.
        builder.command().addAll(0, List.of("env", "--default-signal=INT"));
        Process process = builder.start();
        try {
            assertThat(process.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("searching");
            assertThat(folder).isEmptyDirectory();
            new ProcessBuilder("sh", "-c", "kill -INT " + process.pid()).start().waitFor();
            assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).isEqualTo(KILLED_BY_SIGINT);
        } finally {
            process.destroyForcibly();
        }
    }

    private ProcessBuilder user(String task, String jarsLeftOut) {
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !Path.of(entry).getFileName().toString().matches(jarsLeftOut))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(java, "-Djava.io.tmpdir=" + folder, "-cp", classPath, User.class.getName(), task)
                .redirectErrorStream(true);
    }

    private static String output(ProcessBuilder builder) throws IOException {
        return new String(builder.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    /** The program under test. */
    static final class User {
        public static void main(String[] arguments) {
            if (arguments[0].equals("search")) {
                AtomicBoolean announced = new AtomicBoolean();
                Budget budget = Budget.unlimited().withTimeout(Duration.ofMinutes(2));
                new CpSatSolver().solve(Classics.queens(16), Goal.all(), budget, solution -> {
                    if (!announced.getAndSet(true)) {
                        System.out.println("searching");
                    }
                });
                return;
            }
            for (Solver solver : List.of(new ChocoSolver(), new CpSatSolver())) {
                Object answer = arguments[0].equals("count")
                        ? solver.count(Classics.queens(4))
                        : List.of(solver.description(), solver.settings(), solver.refusal(Classics.soma(), Goal.all()));
                System.out.println(solver.name() + " " + answer);
            }
        }
    }
}
