package dovetail.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.Classics;
import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sat4j.core.VecInt;
import org.sat4j.pb.IPBSolver;
import org.sat4j.pb.OptToPBSATAdapter;
import org.sat4j.pb.PseudoOptDecorator;
import org.sat4j.pb.SolverFactory;
import org.sat4j.pb.reader.OPBReader2010;
import org.sat4j.reader.DimacsReader;
import org.sat4j.reader.Reader;
import org.sat4j.specs.ContradictionException;

class ExportTest {
    private static String export(Problem<?> problem, Export.Format format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Export.write(problem, format, bytes);
        return bytes.toString(UTF_8);
    }

    private static ExactCover cover(String lines) {
        return (ExactCover)
                new ProblemLoader().parse("p.dlx", lines.replace(';', '\n')).first();
    }

    private static ExactCover inKnuthsForm(ExactCover cover) {
        return (ExactCover) new ProblemLoader()
                .parse("p.dlx", export(cover, Export.Format.DLX))
                .first();
    }

    @Test
    void theAdviceFollowsTheLimitsOfKnuthsPrograms() {
        assertThat(export(cover("a | x;a x"), Export.Format.DLX)).contains("Knuth's DLX1 or SSXC1.");
        assertThat(export(cover("a | x;a"), Export.Format.DLX)).contains("Knuth's DLX1.");
        assertThat(export(cover("499|a" + ";a".repeat(600)), Export.Format.DLX)).doesNotContain("Warning");
        assertThat(export(cover("500|a" + ";a".repeat(600)), Export.Format.DLX))
                .contains("DLX3 may need a larger max_level (500)", "SSMCC may need a larger max_stage (500)");
        StringBuilder wide = new StringBuilder("2|a |");
        for (int item = 0; item < 10_000; item++) {
            wide.append(" x").append(item);
        }
        assertThat(export(cover(wide + ";a;a"), Export.Format.DLX))
                .contains("Knuth's SSMCC (it", "DLX3 may need a larger max_cols (10000)");
    }

    @Test
    void aProgramThatCountsGetsNoCosts() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Export.writeWithoutCosts(cover("a;a |3"), bytes);
        assertThat(bytes.toString(UTF_8)).contains("DLX1").endsWith("\na\na\n");
    }

    /** Returns the solution of each model over all the variables, so that a free extra variable shows as a repeat. */
    private static List<Solution> models(Problem<?> problem, Export.Format format) throws Exception {
        Encoding encoding = Encoding.of(problem);
        IPBSolver solver = SolverFactory.newDefault();
        solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
        Reader reader = format == Export.Format.CNF ? new DimacsReader(solver) : new OPBReader2010(solver);
        List<Solution> solutions = new ArrayList<>();
        try {
            reader.parseInstance(
                    new ByteArrayInputStream(export(problem, format).getBytes(UTF_8)));
            while (solver.isSatisfiable()) {
                int[] model = solver.model();
                assertThat(model).hasSize(solver.nVars());
                int[] options = Arrays.stream(model)
                        .filter(v -> v > 0 && v <= encoding.cover().optionCount())
                        .map(v -> v - 1)
                        .toArray();
                solutions.add(encoding.decode(options, options.length));
                solver.addBlockingClause(
                        new VecInt(Arrays.stream(model).map(v -> -v).toArray()));
            }
            return solutions;
        } catch (ContradictionException noMoreModels) {
            return solutions;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CNF", "OPB"})
    void modelsCorrespondOneToOneToSolutions(Export.Format format) throws Exception {
        List<Problem<?>> problems = new ArrayList<>(List.of(
                cover("0:1|a;a"),
                cover("a b;a"),
                cover("0:1|a"),
                cover("a" + ";a".repeat(12)),
                cover("2:4|a" + ";a".repeat(9)),
                cover("7:20|a" + ";a".repeat(9)),
                cover("0:9|a | x;a x:1;a x:1;a x:2;a x:2;a x:3;a x;a x;x:1"),
                BuiltIns.named("dominoes:3x4")));
        for (long seed = 0; seed < 100; seed++) {
            problems.add(seed % 4 == 0 ? RandomProblems.tiling(seed) : RandomProblems.cover(seed));
        }
        for (Problem<?> problem : problems) {
            assertThat(models(problem, format))
                    .as(ProblemWriter.text(problem))
                    .containsExactlyInAnyOrderElementsOf(BruteForce.solutions(problem));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CNF", "OPB"})
    void eightQueensHaveNinetyTwoModels(Export.Format format) throws Exception {
        assertThat(models(Classics.queens(8), format)).hasSize(92);
    }

    @Test
    void theProjectionIsStated() {
        assertThat(export(cover("a;a;a"), Export.Format.CNF)).contains("c p show 1 2 0\n", "c option 2: a\n");
    }

    @Test
    void theObjectiveIsTheCost() throws Exception {
        PseudoOptDecorator optimiser = new PseudoOptDecorator(SolverFactory.newDefault());
        OptToPBSATAdapter solver = new OptToPBSATAdapter(optimiser);
        String opb = export(cover("a b;a b |9;a |3;b |4;b |5"), Export.Format.OPB);
        new OPBReader2010(solver).parseInstance(new ByteArrayInputStream(opb.getBytes(UTF_8)));
        assertThat(solver.isSatisfiable()).isTrue();
        assertThat(solver.model()).startsWith(-1, 2, 3, -4);
    }

    @Test
    void knuthsFormHasShortNamesAndSaysWhatTheyMean() {
        assertThat(export(cover("breakfast _1 null | thé;breakfast thé:green;_1 null thé:a;thé"), Export.Format.DLX))
                .isEqualTo("""
                | Written by Dovetail for Knuth's DLX2 or SSXCC (it has colours).
                | item _2 = breakfast
                | item _3 = null
                | item _4 = thé
                | colour b = green
                _2 _1 _3 | _4
                _2 _4:b
                _1 _3 _4:a
                """);
    }

    @Test
    void knuthsFormKeepsTheNumberOfSolutions() {
        for (long seed = 0; seed < 100; seed++) {
            ExactCover cover = RandomProblems.cover(seed);
            assertThat(BruteForce.solutions(inKnuthsForm(cover))).hasSameSizeAs(BruteForce.solutions(cover));
        }
    }

    @Test
    void moreColoursThanBytesStayApart() throws Exception {
        StringBuilder text = new StringBuilder("a b | x;a x");
        for (int colour = 0; colour < 200; colour++) {
            text.append(";a x:c").append(colour).append(";b x:c").append(colour);
        }
        ExactCover exported = inKnuthsForm(cover(text.toString()));
        assertThat(IntStream.rangeClosed(1, exported.colourCount()).mapToObj(exported::colourName))
                .allMatch(name -> name.length() == 1);
        assertThat(models(exported, Export.Format.CNF)).hasSize(200);
    }

    @Test
    void anOptionalPieceIsAPrimaryItem() {
        Tiling tiling = new Tiling(
                Board.drawn("?"), List.of(Piece.of("dot", Shape.drawn("#")).withCount(0, 1)));
        assertThat(export(tiling, Export.Format.DLX)).contains("DLX3").endsWith("\n0:1|dot | 0,0\ndot 0,0\n");
    }

    @Test
    void costsThatAFormatCannotHoldAreLeftOutWithAWarning() {
        assertThat(export(cover("a;a |3"), Export.Format.DLX)).contains("DLX5").endsWith("a |3\n");
        assertThat(Export.write(cover("1:2|a;a |3"), Export.Format.DLX, new ByteArrayOutputStream()))
                .singleElement()
                .asString()
                .contains("costs are left out");
    }

    @Test
    void curlingHasNoExport() {
        assertThatThrownBy(() -> export(Curling.drawn("23"), Export.Format.CNF)).isInstanceOf(InputException.class);
    }
}
