package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.formats.problem.ProblemLoader;
import dovetail.model.Tiling;
import dovetail.operations.console.Terminals;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BurrToolsFileTest {
    private static final String FILE = """
            <?xml version="1.0"?>
            <puzzle version="2">
              <gridType type="0"/>
              <colors><color red="255" green="0" blue="0"/><color red="0" green="0" blue="255"/></colors>
              <shapes>
                <voxel x="2" y="1" z="1" type="0" name="Würfel">##</voxel>
                <voxel x="4" y="1" z="1" type="0">++++</voxel>
                <voxel x="2" y="1" z="1" type="0">#1#2</voxel>
                <voxel x="2" y="1" z="1" type="0">#2#</voxel>
              </shapes>
              <problems>
                <problem name="range" maxHoles="2">
                  <shapes><shape id="0" min="0" max="2"/></shapes><result id="1"/><bitmap/>
                  <solutions><solution><assembly>0 0 0 0 x</assembly></solution></solutions>
                </problem>
                <problem name="fixed" maxHoles="0"><shapes><shape id="0"/></shapes><result id="1"/></problem>
                <problem><shapes><shape id="2"/></shapes><result id="3"/><bitmap/></problem>
                <problem><shapes><shape id="2"/></shapes><result id="3"/><bitmap><pair piece="0" result="1"/></bitmap></problem>
                <problem><shapes><shape id="0"/><shape id="0" count="1"/></shapes><result id="1"/></problem>
              </problems>
              <comment>Entworfen für Tests</comment>
            </puzzle>
            """;

    /** In turn: maxHoles limits a range, but no fixed count; equal colours need a pair; listed shapes are told apart. */
    @ParameterizedTest
    @CsvSource({"1,4", "2,3", "3,0", "4,1", "5,2"})
    void problemsKeepTheirMeaning(String problem, String count) {
        assertThat(Cli.pipe(FILE, "count", "-", "--problem", problem).out()).isEqualTo(count + "\n");
    }

    @Test
    void theFirstProblemIsTakenWithAWarning() {
        assertThat(Cli.pipe(FILE, "count", "-").err()).contains("first of 5 problems (1 range, 2 fixed)");
        assertThat(Cli.pipe(FILE, "count", "-", "--problem", "6").err()).contains("there is no problem 6");
        assertThat(Cli.run("count", Cli.example("burr.toml"), "--problem", "1").err())
                .contains("BurrTools files only");
    }

    @Test
    void gzippedLatin1IsRead() throws IOException {
        byte[] packed = gzipped(FILE.getBytes(StandardCharsets.ISO_8859_1), 1);
        assertThat(run(packed, "solve", "-", "--problem", "2").out()).contains("a=Würfel");
        assertThat(run(Arrays.copyOf(packed, 200), "count", "-").err()).contains("cut off or damaged");
    }

    @Test
    void aFileThatIsCutOffIsCalledSo() {
        assertThat(Cli.pipe(FILE.substring(0, 400), "count", "-", "--kind", "xmpuzzle")
                        .err())
                .contains("may be cut off");
        assertThat(Cli.pipe(FILE.replace("</shapes>", "</shape>"), "count", "-", "--kind", "xmpuzzle")
                        .err())
                .contains("not valid XML")
                .doesNotContain("cut off");
    }

    @Test
    void theUnpackedSizeIsLimited() throws IOException {
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        bomb.write(gzipped("<puzzle>".getBytes(StandardCharsets.UTF_8), 1));
        bomb.write(
                gzipped(("<unknown/>".repeat(100) + "x".repeat(1 << 20) + "\n").getBytes(StandardCharsets.UTF_8), 70));
        assertThat(run(bomb.toByteArray(), "count", "-").err()).contains("may unpack to at most 64 MB");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gridType type=\"0\"|gridType type=\"2\"|:3: the puzzle is on BurrTools' grid of spheres",
                "<puzzle |<!DOCTYPE puzzle [<!ENTITY a \"b\">]><puzzle |:2: a DOCTYPE has no place",
                "Entworfen|&a;|:21: not valid XML",
                ">++++<|>+++<|:7: the shape is 4 by 1 by 1, so it needs 4 marks, but has 3",
                ">##<|>#+<|:6: piece Würfel has variable cells",
                ">##<|>#64#<|:6: ",
                "x=\"4\"|x=\"4000000\"|:7: too large",
                "id=\"0\" min|id=\"9\" min|:13: there is no shape with the id 9",
                "min=\"0\"|min=\"3\"|:13: piece Würfel has the count [3, 2]"
            })
    void aFaultIsNamedWithItsLine(String right, String wrong, String message) {
        Cli.Result result = Cli.pipe(FILE.replace(right, wrong), "count", "-");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void anExportHasTheSameTilings() {
        String exported = Cli.run("export", "katamino:LYTP", "--board", "YYYY/.Y../..../..../....", "--to", "xmpuzzle")
                .out();
        assertThat(Cli.pipe(exported, "count", "-").out()).isEqualTo("1\n");
        // Two L-tetrominoes of one hand fill 2x4 in one way; turned over they would in two.
        String oneSided = "board='2x4'\n[[piece]]\nname='<L>'\nshape='###/#..'\ncount=2\nflip=false\n";
        assertThat(Cli.pipe(
                                Cli.pipe(oneSided, "export", "-", "--to", "xmpuzzle")
                                        .out(),
                                "count",
                                "-")
                        .out())
                .isEqualTo("1\n");
        assertThat(Cli.pipe(oneSided + "rotate=false", "export", "-", "--to", "xmpuzzle")
                        .err())
                .contains("cannot state how piece <L>");
    }

    @Test
    void groupsSurviveAnExport() {
        String grouped = FILE.replace(
                "<shape id=\"0\" min=\"0\" max=\"2\"/>",
                "<shape id=\"0\" count=\"2\"><group group=\"3\" count=\"1\"/></shape>");
        String exported = Cli.pipe(grouped, "export", "-", "--to", "xmpuzzle").out();
        Tiling read = (Tiling) new ProblemLoader().parse("p.xmpuzzle", exported).first();
        assertThat(read.pieces().get(0).groups()).isEqualTo(Map.of(3, 1));
    }

    private static Cli.Result run(byte[] input, String... args) {
        return Cli.run(new ByteArrayInputStream(input), Terminals.NONE, args);
    }

    private static byte[] gzipped(byte[] bytes, int times) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            for (int i = 0; i < times; i++) {
                out.write(bytes);
            }
        }
        return packed.toByteArray();
    }
}
