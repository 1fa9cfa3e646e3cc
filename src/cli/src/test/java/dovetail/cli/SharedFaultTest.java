package dovetail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static net.bytebuddy.matcher.ElementMatchers.named;
import static net.bytebuddy.matcher.ElementMatchers.takesArguments;
import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Residual;
import dovetail.model.Tiling;
import dovetail.symmetry.Symmetries;
import dovetail.symmetry.Symmetry;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.matcher.ElementMatcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plants a fault in a class that the fast back ends share, and runs a command with that class first on the class path
 * of the harness and its workers. The back ends are then wrong together, and only the reference is right.
 */
class SharedFaultTest {
    @TempDir
    Path folder;

    static final class LosesTheSecondOption {
        @Advice.OnMethodEnter
        static void enter(@Advice.Argument(value = 2, readOnly = false) int[] forbidden) {
            int[] more = Arrays.copyOf(forbidden, forbidden.length + 1);
            more[forbidden.length] = 1;
            forbidden = more;
        }
    }

    static final class DropsTheReflections {
        @Advice.OnMethodExit
        static void exit(@Advice.Return(readOnly = false) List<Symmetry> symmetries) {
            List<Symmetry> rotations = new ArrayList<>();
            for (Symmetry symmetry : symmetries) {
                if (!symmetry.transform().isReflection()) {
                    rotations.add(symmetry);
                }
            }
            symmetries = rotations;
        }
    }

    /** A throw that should pass six cells or more fails. */
    static final class LosesALongThrow {
        @Advice.OnMethodExit
        static void exit(
                @Advice.Argument(0) int from,
                @Advice.Argument(1) int direction,
                @Advice.FieldValue("steps") int[] steps,
                @Advice.Return(readOnly = false) int end) {
            if ((end - from) / steps[direction] >= 6) {
                end = -1;
            }
        }
    }

    static final class FlipsEveryPiece {
        @Advice.OnMethodEnter
        static void enter(@Advice.This(readOnly = false) Piece piece) {
            piece = piece.withFlip(true);
        }
    }

    static final class DropsTheCosts {
        @Advice.OnMethodExit
        static void exit(@Advice.Return(readOnly = false) ExactCover cover) {
            CoverBuilder free = ExactCover.builder();
            for (int item = 0; item < cover.itemCount(); item++) {
                if (cover.isPrimary(item)) {
                    free.primary(cover.name(item), cover.least(item), cover.most(item));
                } else {
                    free.secondary(cover.name(item));
                }
            }
            for (int option = 0; option < cover.optionCount(); option++) {
                free.option(cover.describe(option).split(" ", -1));
            }
            cover = free.build();
        }
    }

    static final class LeavesOneCellTooFew {
        @Advice.OnMethodExit
        static void exit(@Advice.Return(readOnly = false) int area) {
            area++;
        }
    }

    /** A cell that sees only a given 2 loses the value 1 in its place. */
    static final class RulesOutTooMuch {
        @Advice.OnMethodEnter
        static void enter(@Advice.Argument(0) int[] candidates) {
            for (int cell = 0; cell < candidates.length; cell++) {
                candidates[cell] = candidates[cell] == 0b1101 ? 0b1110 : candidates[cell];
            }
        }
    }

    @Test
    void aDefaultFuzzBlamesTheBackEndThatReliesOnLostCosts() throws Exception {
        plant(Residual.class, named("cover"), DropsTheCosts.class);

        String out = failing("fuzz", "--kind", "cover", "--threads", "1");

        assertThat(out).containsPattern("choco (is missing|lists|gives)").contains("--cheapest");
    }

    @Test
    void theReferenceGetsAPackingWithoutTheBoundsThatWereDeduced() throws Exception {
        plant(
                Class.forName("dovetail.operations.optimum.PieceBounds$AtLeast"),
                named("leastArea"),
                LeavesOneCellTooFew.class);
        Path puzzle = Files.writeString(
                folder.resolve("puzzle.toml"), "board = '3x3'\n[[piece]]\nname = 'D'\nshape = '##'\ncount = 9\n");

        assertThat(failing("compare", puzzle.toString(), "--most-pieces", "--backends", "dlx,backtrack"))
                .contains("disagree; dlx is wrong");
    }

    @Test
    void theReferenceGetsASudokuWithoutTheValuesThatWereRuledOut() throws Exception {
        plant(Class.forName("dovetail.formats.sudoku.SudokuPuzzle"), named("optionsOf"), RulesOutTooMuch.class);
        Path puzzle = Files.writeString(folder.resolve("puzzle.txt"), "2" + ".".repeat(15));

        assertThat(failing("compare", puzzle.toString(), "--backends", "dlx,plain"))
                .containsPattern("plain +finished +72 ")
                .contains("disagree; dlx is wrong");
    }

    @Test
    void compareBlamesEveryBackEndThatReadsAFaultyResidual() throws Exception {
        plant(Residual.class, named("of").and(takesArguments(3)), LosesTheSecondOption.class);

        // The sweep sets up a subproblem without a residual, so it is right and must not be blamed.
        String swept = failing("compare", "queens:6", "--backends", "plain,dlx,bitset", "--set", "bitset.kernel=sweep");
        assertThat(swept).containsPattern("bitset +finished +4 ").contains("disagree; dlx is wrong");

        String out = failing("compare", "queens:6", "--set", "bitset.kernel=matrix");

        assertThat(out).containsPattern("plain +finished +4 ").containsPattern("dlx +finished +3 ");
        assertThat(listAfter("disagree; ", out))
                .contains("dlx", "bitset", "memo", "choco", "cpsat")
                .doesNotContain("plain");
    }

    @Test
    void compareBlamesEveryBackEndThatUsesFaultySymmetries() throws Exception {
        plant(Symmetries.class, named("all"), DropsTheReflections.class);

        String out = failing("compare", "katamino:LYTP", "--distinct");

        assertThat(out).containsPattern("backtrack +finished +1 ").containsPattern("dlx +finished +2 ");
        assertThat(listAfter("disagree; ", out))
                .contains("dlx", "bitset", "memo", "choco", "cpsat")
                .doesNotContain("backtrack");
    }

    @Test
    void fuzzBlamesTheBackEndsThatShareAFaultySlide() throws Exception {
        plant(Class.forName("dovetail.curling.MutableBoard"), named("slide"), LosesALongThrow.class);

        String out = failing("fuzz", "--kind", "curling", "--threads", "1");

        assertThat(listAfter("Wrong before shrinking: ", out))
                .contains("bfs", "astar")
                .doesNotContain("dfs");
    }

    @Test
    void benchAndCompareBelieveTheReferenceAgainstAMajorityWithFaultyOrientations() throws Exception {
        plant(Piece.class, named("colouredOrientations"), FlipsEveryPiece.class);
        Tiling katamino = (Tiling) BuiltIns.named("katamino:LYTP");
        List<Piece> oneSided =
                katamino.pieces().stream().map(piece -> piece.withFlip(false)).toList();
        Files.writeString(
                folder.resolve("puzzle.toml"), ProblemWriter.text(new Tiling(katamino.board(), oneSided, List.of())));
        Files.writeString(folder.resolve("suite.toml"), "repeats = 1\n[[problem]]\nsource = 'puzzle.toml'\n");
        String[] bench = {
            "bench",
            folder.resolve("suite.toml").toString(),
            "--output",
            folder.resolve("out").toString(),
            "--backends",
            "dlx,bitset,backtrack"
        };

        assertThat(failing(bench))
                .contains(
                        "2 wrong, 0 disputed",
                        "dlx on puzzle.toml (count) is wrong",
                        "bitset on puzzle.toml (count) is wrong")
                .doesNotContain("backtrack on");
        assertThat(failing("compare", folder.resolve("puzzle.toml").toString(), "--backends", "dlx,backtrack"))
                .contains("disagree; dlx is wrong");
    }

    private void plant(Class<?> shared, ElementMatcher<MethodDescription> method, Class<?> fault) throws IOException {
        assertThat(TypeDescription.ForLoadedType.of(shared).getDeclaredMethods().filter(method))
                .as("the method of %s in which to plant %s", shared, fault.getSimpleName())
                .isNotEmpty();
        new ByteBuddy()
                .redefine(shared)
                .visit(Advice.to(fault).on(method))
                .make()
                .saveIn(folder.resolve("classes").toFile());
    }

    /** Returns the output of a command that must find a wrong answer. */
    private String failing(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = Cli.process(arguments).redirectErrorStream(true);
        int classPath = builder.command().indexOf("-cp") + 1;
        builder.command()
                .set(
                        classPath,
                        folder.resolve("classes")
                                + File.pathSeparator
                                + builder.command().get(classPath));
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(out).isEqualTo(1);
        return out;
    }

    /** Returns the words from these to the end of their line. */
    private static List<String> listAfter(String start, String out) {
        assertThat(out).contains(start);
        String rest = out.substring(out.indexOf(start) + start.length());
        return List.of(rest.lines().findFirst().orElseThrow().split("\\W+", -1));
    }
}
