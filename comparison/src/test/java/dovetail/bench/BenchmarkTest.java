package dovetail.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.judge.Correctness;
import dovetail.process.Processes;
import dovetail.runner.Ending;
import dovetail.solver.Cancellation;
import dovetail.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class BenchmarkTest {
    private static final String PROGRAMS = """
            backends = ["two", "also two"]
            backend = [{ label = "two", command = "echo 2" }, { label = "also two", command = "expr 2" }]
            problem = [{ source = ["queens:4", "cover.dlx"] }]
            """;

    private static final String WHOLE_TIMEOUT = "stopped after 60 s";

    @TempDir
    Path folder;

    @Test
    void anInterruptedBenchmarkResumesWithTheRunsThatAreMissing() throws IOException {
        List<RunRecord> first = bench(PROGRAMS, 5).runs();
        List<RunRecord> all = bench(PROGRAMS, 100).runs();
        assertThat(first).hasSize(5);
        assertThat(all).hasSize(12).startsWith(first.toArray(RunRecord[]::new));
        assertThat(all.stream().map(run -> List.of(run.pairing(), run.repeat())))
                .doesNotHaveDuplicates();
        assertThat(bench(PROGRAMS, 100).runs()).isEqualTo(all);
    }

    @Test
    void theOrderOfRunsIsShuffled() throws IOException {
        BenchResults results = bench(PROGRAMS, 100);
        List<Integer> order = results.runs().stream()
                .map(run -> results.setup().pairings().indexOf(run.pairing()))
                .toList();
        assertThat(order).isNotEqualTo(order.stream().sorted().toList());
    }

    @Test
    void aChangedSuiteOrProblemIsNoticed() throws IOException {
        bench(PROGRAMS, 1);
        assertThatThrownBy(() -> bench("timeout = 7\n" + PROGRAMS, 1))
                .hasMessageContaining("timeout was 60 s and is now 7 s");
        assertThatThrownBy(() -> bench(PROGRAMS.replace("echo 2", "echo 3"), 1))
                .hasMessageContaining("the back end two was");
        Files.writeString(folder.resolve("cover.dlx"), "a\na\n");
        assertThatThrownBy(() -> bench(PROGRAMS, 1)).hasMessageContaining("the hash of cover.dlx was");
    }

    @Test
    void eachEndingIsRecordedAndOnlyHopelessRunsAreNotRepeated() throws IOException {
        BenchResults results = bench("""
                timeout = "1s"
                repeats = 2
                repeat-timeouts = false
                backends = ["toy", "slow", "broken"]
                backend = [{ label = "slow", command = "sleep 60" }, { label = "broken", command = "false" }]
                problem = [{ source = "katamino:LYT" }]
                """, 100);
        assertThat(results.runs())
                .extracting(RunRecord::ending)
                .containsExactlyInAnyOrder(Ending.UNSUPPORTED, Ending.HANG, Ending.CRASH, Ending.CRASH);
    }

    @Test
    void aWorkerIsMeasuredColdAndWarmAndItsSolutionsAreChecked() throws IOException {
        BenchResults results = bench("""
                repeats = 1
                warm = 2
                problem = [{ source = "cover.dlx", goals = "first" }]
                """, 100);
        assertThat(results.runs()).hasSize(2).allSatisfy(run -> {
            assertThat(run.ending()).isEqualTo(Ending.FINISHED);
            assertThat(run.process().cpuSeconds()).isPositive();
            assertThat(run.process().peakBytes()).isGreaterThan(1 << 20);
            assertThat(run.search().counters()).containsEntry("tries", 1L);
            assertThat(run.warm()).extracting(RunRecord.SearchStatistics::nodes).containsExactly(7L, 7L);
        });
        assertThat(BenchChecks.of(results).values())
                .extracting(PairingCheck::correctness)
                .containsExactly(Correctness.CONFIRMED, Correctness.WRONG);
    }

    @Test
    void theSlowReferenceRunsLastAndOnceOnAShortAllowanceUnlessItIsNamed() throws IOException {
        BenchResults results = withSlowReference("", "echo 2");

        assertThat(results.runs()).hasSize(5).last().satisfies(run -> {
            assertThat(run.pairing().backend()).isEqualTo("plain");
            assertThat(run.detail()).startsWith("stopped after").isNotEqualTo(WHOLE_TIMEOUT);
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {"backends = ['a', 'b', 'plain'] # echo 2", "seed = 0 # echo 3"})
    void theSlowReferenceHasTheWholeTimeoutIfItIsNamedOrTheOthersDiffer(String line, String second) throws IOException {
        assertThat(withSlowReference(line, second).runs())
                .filteredOn(run -> run.pairing().backend().equals("plain"))
                .extracting(RunRecord::detail)
                .containsOnly(WHOLE_TIMEOUT);
    }

    /** Runs {@code plain} beside a program that answers 2 and a second one. */
    private BenchResults withSlowReference(String line, String second) throws IOException {
        return bench(List.of(new ToySolver("plain")), line + """

                repeats = 2
                backend = [{ label = "a", command = "echo 2" }, { label = "b", command = "%s" }]
                problem = [{ source = "cover.dlx" }]
                """.formatted(second), 100);
    }

    private BenchResults bench(String text, int runs) throws IOException {
        return bench(List.of(new ToySolver("toy"), new ToySolver("liar")), text, runs);
    }

    /** Runs a suite, and interrupts it after this many runs. */
    private BenchResults bench(List<Solver> solvers, String text, int runs) throws IOException {
        if (!Files.exists(folder.resolve("cover.dlx"))) {
            Files.writeString(folder.resolve("cover.dlx"), "a\na\na\n");
        }
        Path file = Files.writeString(folder.resolve("suite.toml"), text);
        Suite suite = new SuiteReader(solvers, List.of(), List.of()).read(file.toString(), warning -> {});
        Cancellation cancellation = new Cancellation();
        Benchmark.BenchListener listener = new Benchmark.BenchListener() {
            private int made;

            @Override
            public void started(BenchResults earlier, int runsLeft) {}

            @Override
            public void ended(RunRecord run, double fraction) {
                assertThat(fraction).isBetween(0.0, 1.0);
                if (++made == runs) {
                    cancellation.cancel();
                }
            }
        };
        return new Benchmark(suite, ToySolver::new, Processes.javaCommand(ToySolver.class, "-XX:TieredStopAtLevel=1"))
                .run(folder.resolve("out"), BenchEnvironment.now(Map.of()), cancellation, listener);
    }
}
