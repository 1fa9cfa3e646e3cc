package dovetail.formats.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherSolversFileTest {
    private static Problem<?> load(String name, String lines) {
        return new ProblemLoader().parse(name, lines.replace('~', '\n')).first();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            3 2~17 2 1 3~5 1 2                             @ 1 2 3~1 3 |17~2 |5
            Crews~ 3 2~ 17~ 2~ 1 3 5~ 1~ 2                 @ 1 2 3~1 3 |17~2 |5
            < a b:2 c : 0;3 > [ x ]~a x:red $7; b~c;       @ a 2|b 0:3|c | x~a x:red |7~b c
            // two~<a~#1>~# options~a;~#1                  @ a #1~a~#1
            c two~p xcc 2 2~1 3 -5 4 0 2~3 -5 0            @ 1 2 | 3 4~1 3:5 4~2 3:5
            p xc 2 0~2 0                                   @ 1 2~2
            `# jobs~a b~# a pair~a b~//a~b`                @ a b~a b~b
            `# a b~a b~a`                                  @ a b~a
            `#1 a~#1~# note~a`                             @ 1|#1 a~#1~a
            a #1~#1 a~#2 a                                 @ a #1~#1 a
            :2|a~a                                         @ 0:2|a~a
            """)
    void aFileMeansWhatItsDlxFormDoes(String text, String dlx) {
        assertThat(load("p", text)).isEqualTo(load("p.dlx", dlx));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            3 3~17 2 1 3~5 1 2           @ ends after 2 of its 3 columns
            3 2~17 2 1 3~5 1 4           @ p:3: column 2 has the row 4
            3 1~17 2 1 3~5 1 2           @ p:3: there is more after the 1 column
            < a b~a b;                   @ p:2: item a is named twice
            < a >~a;~b;                  @ p:3: unknown item b
            p xc 2 0~1 3 0               @ p:2: there is no item 3
            p xc 2 0~1 2                 @ cut off
            p xcc 1 1~1 -2 0             @ primary item 1 has the colour 2
            `#1 #2~#1~#2 x`              @ p:3: unknown item x
            """)
    void anErrorNamesItsCause(String text, String cause) {
        assertThatThrownBy(() -> load("p", text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anyByteIsANameOrAColourAsForKnuthsPrograms() {
        StringBuilder items = new StringBuilder();
        StringBuilder options = new StringBuilder();
        for (char c = 0x80; c <= 0xff; c++) {
            items.append(c).append(' ');
            options.append(c)
                    .append(" x:")
                    .append(c)
                    .append(" y:")
                    .append(c % 2 == 0 ? ':' : '|')
                    .append('\n');
        }
        byte[] file = (items + "| x y\n" + options).getBytes(StandardCharsets.ISO_8859_1);
        ExactCover cover = (ExactCover) new ProblemLoader()
                .withStandardInput(new ByteArrayInputStream(file))
                .load("-")
                .first();
        assertThat(List.of(cover.primaryCount(), cover.optionCount(), cover.colourCount()))
                .containsExactly(128, 128, 130);
        assertThat(load("copy", ProblemWriter.text(cover))).isEqualTo(cover);
    }

    @Test
    void aFirstItemLikeACommentIsWrittenSoThatItReadsBack() {
        ExactCover cover =
                ExactCover.builder().primary("#", "a").option("a").option("a").build();
        assertThat(load("copy.dlx", ProblemWriter.text(cover))).isEqualTo(cover);
    }
}
