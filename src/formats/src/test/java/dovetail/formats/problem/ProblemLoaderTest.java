package dovetail.formats.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemLoaderTest {
    private static final List<String> CLEAN = List.of(
            "| note\ncafé 2|寿司 𠮷 | x\ncafé 寿司 x:rouge |3\n寿司 𠮷\n",
            "# note\nboard = \"\"\"\n. . .\n. é é\n\"\"\"\n[[piece]]\nname = \"é\"\nshape = \"##\"\ncount = 3\n",
            "3 2\n2 0 1\n0 1 3\n0 0\n");

    private final ProblemLoader loader = new ProblemLoader();

    private LoadedProblem pipe(byte[] bytes) {
        return loader.withStandardInput(new ByteArrayInputStream(bytes)).load("-");
    }

    private static InputStream endless(String head, String repeated) {
        byte[] first = head.getBytes(UTF_8);
        byte[] rest = repeated.getBytes(UTF_8);
        return new InputStream() {
            private int at = -first.length;

            @Override
            public int read() {
                at = at == rest.length ? 0 : at;
                return at < 0 ? first[first.length + at++] : rest[at++];
            }

            @Override
            public int read(byte[] target, int offset, int length) {
                for (int i = 0; i < length; i++) {
                    target[offset + i] = (byte) read();
                }
                return length;
            }
        };
    }

    static Stream<UnaryOperator<String>> habits() {
        return Stream.of(
                text -> "\ufeff" + text,
                text -> text.replace("\n", "\r\n"),
                text -> text.replace("\n", "\r"),
                text -> text.replace("\n", "\r\r\n"),
                text -> text.replace(' ', '\t'),
                text -> text.replace(' ', '\u00a0'),
                text -> text.replace(' ', '\u3000'),
                text -> text.replace(" ", " \u200b"),
                text -> text.replace("\n", " \t\n"),
                text -> "\n \n" + text + "\n\n\u001a",
                text -> Normalizer.normalize(text, Normalizer.Form.NFD),
                String::stripTrailing);
    }

    @ParameterizedTest
    @MethodSource("habits")
    void aFileAsPeopleSaveItIsReadLikeACleanOne(UnaryOperator<String> habit) {
        for (String clean : CLEAN) {
            assertThat(pipe(habit.apply(clean).getBytes(UTF_8))).isEqualTo(pipe(clean.getBytes(UTF_8)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void wideEncodingsAreReadWithOrWithoutTheirMark(String charset) {
        for (String clean : CLEAN) {
            for (String mark : List.of("", "\ufeff")) {
                byte[] saved = (mark + clean.replace("\n", "\r\n")).getBytes(Charset.forName(charset));
                assertThat(pipe(saved)).isEqualTo(pipe(clean.getBytes(UTF_8)));
            }
        }
    }

    @Test
    void aSurrogatePairSurvivesAnyPlaceInALongWideFile() {
        for (String pad : List.of("a", "ab")) {
            String text = "\ufeff" + pad + "𠮷".repeat(20_000) + " z\nz";
            assertThat(pipe(text.getBytes(Charset.forName("UTF-16LE")))).isEqualTo(pipe(text.getBytes(UTF_8)));
        }
    }

    @Test
    void latin1IsReadWithAWarningButShiftJisIsNotGuessed() {
        LoadedProblem loaded = pipe("thé\nthé".getBytes(ISO_8859_1));
        assertThat(loaded.first())
                .isEqualTo(ExactCover.builder().primary("thé").option("thé").build());
        assertThat(loaded.warnings()).singleElement().asString().contains("Latin-1");
        assertThatThrownBy(() -> pipe("a ポ".getBytes(Charset.forName("Shift_JIS"))))
                .hasMessageContaining("save it as UTF-8");
    }

    @Test
    void aBinaryFileIsRefusedWithoutEchoingIt() {
        assertThatThrownBy(() -> pipe(new byte[] {'a', '\n', 'a', 0x1b, '[', '2', 'J'}))
                .hasMessageStartingWith("standard input:2: ")
                .hasMessageContaining("binary")
                .hasMessageNotContaining("\u001b");
    }

    @ParameterizedTest
    @CsvSource({"'', a", "'3 1;', '0 '", "'board = \"', .", "'board = \"\"\";', '....;'"})
    void endlessInputIsRefused(String head, String repeated) {
        InputStream in = endless(head.replace(';', '\n'), repeated.replace(';', '\n'));
        assertThatThrownBy(() -> loader.withStandardInput(in).load("-"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too large");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            1 2;1;2                        @ COVER
            2 3;2 3                        @ COVER
            a 1 2 3;2 1;2 3                @ COVER
            x=1 x=2;x=1                    @ COVER
            `#1 #2;#1 #2`                  @ COVER
            [0] [1];[0]                    @ COVER
            2 1;2 3                        @ CURLING
            2 3;2 3;0 0;0 0                @ CURLING
            pieces = ["I"];board = "1x5"   @ TILING
            """)
    void theContentTellsTheKind(String text, Kind kind) {
        assertThat(pipe(text.replace(';', '\n').getBytes(UTF_8)).kind()).isEqualTo(kind);
    }

    @Test
    void theExtensionBeatsTheContentAndTheOverrideBeatsBoth() {
        String both = "a 1 2 3\n2 1\n2 3";
        assertThat(loader.withKind(Kind.COVER).parse("p.curling", both).kind()).isEqualTo(Kind.COVER);
        assertThat(loader.parse("P.CURLING", "my " + both).kind()).isEqualTo(Kind.CURLING);
    }

    @ParameterizedTest
    @CsvSource({
        "katamno:LYT, did you mean katamino:LYT?",
        "queens8, did you mean queens:8?",
        "some, did you mean soma?",
        "nonsense, the built-ins are like",
        "no/such.dlx, no such file",
        "., this is a folder",
        "queens:1000000, too large",
        "../../examples/rinks, did you mean ../../examples/rinks.curling?"
    })
    void aMistypedArgumentGetsAdvice(String argument, String advice) {
        assertThatThrownBy(() -> loader.load(argument))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(advice.replace('/', argument.startsWith("../") ? File.separatorChar : '/'));
    }

    @Test
    void optionsThatDoNotApplyAreErrors() {
        assertThatThrownBy(() -> loader.withBookletRules(true).parse("p.dlx", "a"))
                .hasMessageContaining("--booklet-rules");
        assertThatThrownBy(() -> loader.withBoard("..").load("queens:2")).hasMessageContaining("tilings only");
        assertThatThrownBy(() -> loader.withKind(Kind.COVER).load("soma")).hasMessageContaining("leave out --kind");
        assertThatThrownBy(() -> loader.withMaxThrows(-1).parse("p", CLEAN.get(2)))
                .hasMessageContaining("--max-throws");
    }

    @Test
    void aGameIsTheSameInlineAndInAFile(@TempDir Path folder) throws IOException {
        Placement placed = new Placement(
                "L", List.of(new Cell(0, 0), new Cell(0, 1), new Cell(1, 0), new Cell(2, 0), new Cell(3, 0)));
        Tiling expected = ((Tiling) BuiltIns.named("katamino:LYT")).withPlaced(List.of(placed));
        Path file = Files.write(
                folder.resolve("game"),
                "\r\n l L .\r\n l . .\r\n\r\n l . .\r\n l . .\r\n . . .".getBytes(Charset.forName("UTF-16")));
        for (String board : List.of(
                "LL./L../L../L../...", "ll. / l.. / l.. / l.. / ...", "LL./L../L../L../.../", file.toString())) {
            assertThat(loader.withBoard(board).load("katamino:LYT").first()).isEqualTo(expected);
        }
    }

    @Test
    void aGameKeepsThePiecesThatThePuzzlePlaces() {
        String puzzle = "board = 'dd/../..'\n[[piece]]\nname = 'd'\nshape = '##'\ncount = 3";
        Tiling game =
                (Tiling) loader.withBoard("dd/../dd").parse("p.toml", puzzle).first();
        assertThat(game.freeBoard()).isEqualTo(Board.drawn("##/../##"));
        assertThat(loader.withBoard("../../dd").parse("p.toml", puzzle).first()).isEqualTo(game);
    }

    @ParameterizedTest
    @CsvSource({
        "..../..../...., it is 3x4",
        ".../.../.../..., 'cell [4,0]'",
        ".../../.../.../..., 'cell [1,2]'",
        "LL./LL./L../.../..., placed piece L has the wrong shape",
        "X../.../.../.../..., is not a piece",
        "game.txt, no such file"
    })
    void aGameMustFitThePuzzle(String board, String cause) {
        assertThatThrownBy(() -> loader.withBoard(board).load("katamino:LYT"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theBookletsRuleBindsAPlacedPiece() {
        assertThatThrownBy(() -> loader.withBookletRules(true)
                        .withBoard("I./I./I./I./I.")
                        .load("katamino:IL"))
                .hasMessageContaining("rules forbid");
    }
}
