package dovetail.formats.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Printable;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.solver.Budget;
import dovetail.testing.BruteForce;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages good files at random. Only a result or an input error with a short, harmless message may come out. */
class ParserFuzzTest {
    private static final int CASES = Integer.getInteger("fuzz.cases", 500);
    private static final List<String> SCRAPS = List.of(
            " ",
            "\n",
            "\n\n",
            "\r",
            "|",
            ":",
            "#",
            ".",
            "?",
            "/",
            "'",
            "\"",
            "\"\"\"",
            "\\",
            "=",
            ",",
            "[",
            "]",
            "{",
            "}",
            "0",
            "1",
            "2",
            "3",
            "-1",
            "2147483647",
            "99999999999999999999",
            "1e999",
            "null",
            "true",
            "x",
            "é",
            "İ",
            "𠮷",
            "\ufeff",
            "\u202e",
            "\\u001b",
            "\\ud800",
            "[[piece]]\n",
            "pieces: ",
            "1:\n",
            "(empty)",
            "cost: ",
            "dataset 2\n",
            "1979-05-27");

    private static final String COVER = "a 1:2|b | x y\na x:r |3\nb x:r y\nb\n";
    private static final String CURLING = "3 2\n2 0 1\n0 3 0\n2,1\n23\n0 0\n";
    private static final String TILING = """
            board = \"""
            dd?
            ...
            \"""
            pieces = []
            [[piece]]
            name = "d"
            shape = "##"
            count = [1, "any"]
            flip = false
            [[placed]]
            piece = "d"
            cells = [[1, 0], [1, 1]]
            """;

    private final ProblemLoader loader = new ProblemLoader();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "title\n,a,\"b\"\nx,1,0\ny,0,1\n", "3 2\n1\t0\n0\t1\n1\t1\n", "4 1\n0 1\n2 3\n",
                        "m = [[1, 0],\n (0, 1)]",
                "3 2\n17 2 1 3\n5 1 2", "< a b:1;2 > [ x ]\na x:r $3;\nb;", "p xcc 1 1\n1 2 -1 0", "#1 a\n# c\n#1\n"
            })
    void aDamagedFileOfAnotherFormat(String sample) {
        fuzz(sample, in -> loader.withStandardInput(in).load("-"));
    }

    @ParameterizedTest
    @ValueSource(strings = {COVER, CURLING, TILING, "board = '2x3x10'\nsolid = true\npieces = ['F', 'I']"})
    void aDamagedProblem(String sample) {
        Kind kind = loader.parse("sample", sample).kind();
        fuzz(sample, in -> loader.withStandardInput(in).withKind(kind).load("-"));
        fuzz(sample, in -> loader.withStandardInput(in).load("-"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"LL./L../L../L../...", "a a .\na . .\na . .\na . .\n. . .\npieces: a=L\n"})
    void aDamagedGame(String sample) {
        fuzz(sample, in -> loader.withStandardInput(in).withBoard("-").load("katamino:LYT"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"katamino:2,3,10", "pentominoes:3x4x5", "calendar:10-06"})
    void aDamagedBuiltIn(String sample) {
        fuzz(
                sample,
                in -> loader.withStandardInput(InputStream.nullInputStream())
                        .load(new String(in.readAllBytes(), UTF_8)));
    }

    @Test
    void damagedSolutions() {
        fuzzSolutions(COVER, "1: a x:r\n3: b\ncost: 3\n\n1:\n a x:r (1 of 2)\n null b (1 of 1)\n");
        fuzzSolutions(
                COVER,
                "{\"type\":\"solution\",\"options\":[1,3],\"cost\":3}\n"
                        + "{\"type\":\"summary\",\"status\":\"stopped\",\"reason\":\"memory\",\"count\":\"1\",\"searchSeconds\":0.5}");
        fuzzSolutions(CURLING, "dataset 1\n2 RD\nstart\n o . #\ndataset 2\n-1\n");
        fuzzSolutions(CURLING, "{\"type\":\"solution\",\"dataset\":2,\"route\":\"R\"}");
        fuzzSolutions(TILING, "aab\nccb\npieces: a=d b=\"d\" c=d\n\ndd.\nee.\n");
        fuzzSolutions(TILING, "{\"type\":\"solution\",\"placements\":[{\"piece\":\"d\",\"cells\":[[0,0],[0,1]]}]}");
        fuzzSolutions(
                "board = '2x1x2'\n[[piece]]\nname = 'd'\nshape = '##'\ncount = 2",
                "aa aa | bb bb\npieces: aa=d bb=d\n");
    }

    private void fuzzSolutions(String problem, String sample) {
        Verifier verifier = new Verifier(loader.parse("p", problem).datasets(), new BruteForce(), Budget.unlimited());
        fuzz(sample, in -> verifier.check(new Lines("s", in), verdict -> assertHarmless(verdict.reason())));
    }

    private static void fuzz(String sample, Consumer<ByteArrayInputStream> reader) {
        reader.accept(new ByteArrayInputStream(sample.getBytes(UTF_8)));
        Random random = new Random(sample.hashCode());
        int refused = 0;
        for (int i = 0; i < CASES; i++) {
            byte[] bytes = sample.getBytes(UTF_8);
            for (int blows = 1 + random.nextInt(3); blows > 0; blows--) {
                bytes = damaged(bytes, random);
            }
            try {
                reader.accept(new ByteArrayInputStream(bytes));
            } catch (InputException e) {
                assertHarmless(e.getMessage());
                refused++;
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError("on " + Printable.of(new String(bytes, UTF_8)), e);
            }
        }
        assertThat(refused).isPositive();
    }

    private static void assertHarmless(String message) {
        assertThat(message)
                .hasSizeLessThan(1000)
                .doesNotContainPattern("[\\p{Cc}\u202e]")
                .doesNotContain("Exception");
    }

    private static byte[] damaged(byte[] bytes, Random random) {
        int from = random.nextInt(bytes.length + 1);
        int to = random.nextInt(12) == 0 ? bytes.length : Math.min(bytes.length, from + random.nextInt(4));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, from);
        switch (random.nextInt(8)) {
            case 0 -> out.write(random.nextInt(256));
            case 1 -> out.write(bytes, from / 2, from - from / 2);
            case 2 -> {}
            default -> out.writeBytes(SCRAPS.get(random.nextInt(SCRAPS.size())).getBytes(UTF_8));
        }
        out.write(bytes, to, bytes.length - to);
        return out.toByteArray();
    }
}
