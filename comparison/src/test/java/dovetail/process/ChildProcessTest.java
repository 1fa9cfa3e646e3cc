package dovetail.process;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.solver.Cancellation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ChildProcessTest {
    private static final ResourceLimits AMPLE = ResourceLimits.of(Duration.ofSeconds(60));

    /** Holds about 40 MB until it is killed. */
    private static final String HOARDER = "(head -c 40000000 /dev/zero; sleep 600) | tail -c 40000000";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sleep 600 & echo $!; wait",
                "(sleep 600 & echo $!); sleep 600",
                "(setsid sleep 600 & echo $!); sleep 600",
                "env -i sleep 600 & echo $!; wait"
            })
    void theTimeLimitKillsChildrenOrphansAndDaemons(String script) throws IOException {
        try (ChildProcess child = shell(script)) {
            long descendant = firstNumber(child);
            child.watch(ResourceLimits.of(Duration.ofMillis(50)), new Cancellation());
            child.await();

            assertThat(child.killed()).contains(ChildProcess.Kill.TIME);
            assertThat(Processes.hasEnded(descendant)).isTrue();
        }
    }

    @Test
    void closingKillsWhatAProgramLeftBehindAndNothingElse() throws IOException {
        try (ChildProcess bystander = shell("(sleep 600 & echo $!); sleep 600")) {
            long leftover;
            long strangersOrphan;
            try (ChildProcess child = shell("sleep 600 & echo $!; read line");
                    ChildProcess younger = shell("(sleep 600 & echo $!); sleep 600")) {
                leftover = firstNumber(child);
                strangersOrphan = firstNumber(younger);
                child.process().getOutputStream().close();
                child.await();
                child.kill(ChildProcess.Kill.INTERRUPT);

                assertThat(Processes.hasEnded(leftover)).isTrue();
                assertThat(Processes.hasEnded(strangersOrphan)).isFalse();
            }
            assertThat(Processes.hasEnded(strangersOrphan)).isTrue();
            assertThat(Processes.hasEnded(firstNumber(bystander))).isFalse();
        }
    }

    @Test
    void theMemoryLimitHoldsForTheSumOfTheTree() throws IOException {
        try (ChildProcess child = shell(HOARDER + " & " + HOARDER)) {
            child.watch(new ResourceLimits(AMPLE.time(), 64 << 20), new Cancellation());
            child.await();

            assertThat(child.killed()).contains(ChildProcess.Kill.MEMORY);
            assertThat(child.usage().peakMemory().orElseThrow()).isBetween(64L << 20, 128L << 20);
        }
    }

    @Test
    void cpuTimeIsWhatTheShellItselfReportsForItsShortLivedChildren() throws IOException {
        String work = "i=0; while [ $i -lt 4000 ]; do i=$((i+1)); done";
        try (ChildProcess child = shell("for n in $(seq 40); do sh -c '" + work + "'; done; times")) {
            child.watch(AMPLE, new Cancellation());
            OutputCapture out = new OutputCapture(child.process().getInputStream(), 1000, () -> {});
            child.await();
            double reported = Pattern.compile("m([0-9.]+)s")
                    .matcher(out.text())
                    .results()
                    .mapToDouble(time -> Double.parseDouble(time.group(1)))
                    .sum();

            assertThat(reported).isPositive();
            assertThat(child.usage().cpu().orElseThrow().toMillis() / 1e3).isBetween(reported - 0.03, reported + 0.1);
        }
    }

    @Test
    void thePortableTreeFindsGrandchildren() throws IOException {
        try (ChildProcess child = shell("sh -c 'sleep 600 & echo $!; wait'; true")) {
            long grandchild = firstNumber(child);
            ProcessTree tree = new PortableTree(child.process().toHandle());

            tree.look();

            assertThat(tree.running())
                    .map(ProcessHandle::pid)
                    .contains(child.process().pid(), grandchild);
            assertThat(tree.peakMemory()).isEmpty();
        }
    }

    private static ChildProcess shell(String script) throws IOException {
        return ChildProcess.start(new ProcessBuilder("sh", "-c", script));
    }

    private static long firstNumber(ChildProcess child) throws IOException {
        return Long.parseLong(
                child.process().inputReader(StandardCharsets.UTF_8).readLine());
    }
}
