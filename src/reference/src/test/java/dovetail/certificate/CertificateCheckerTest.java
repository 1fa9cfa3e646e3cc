package dovetail.certificate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.CoverBuilder;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.StoppedException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates written by hand: one for each rule, and one for each way in which a rule could be stretched. */
class CertificateCheckerTest {
    private static final String HEADER = "dovetail certificate 1\n";

    /** A problem is its items, with an upper bound after a dot, and then its options. {@code /} ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a b/a/b/a b;          cover/s 1/s 2/*/*/count 2;                                2
            a b/a/b/a b;          cover/b -3/s 1/s 2/*/*/count 2;                           2
            a b/a/b/a b;          cover/p 1 2/s 1/*/s 1/s 2/*/count 2;                      2
            a b/a/a/b/b;          cover/sweep 1 1 2 3 4/s 1/s 2/*/*/= 1/count 4;            4
            a b/a/a/b;            cover/t 1 1 1/image 1 2 2/s 1/s 2/*/s 1/count 2;          2
            a b c/a b/b c/a c;    cover/m 2 1 1 1/count 0;                                  0
            a b c/a c/b c;        cover/w 0 1 1 -1/count 0;                                 0
            a/a/a;                cover/clauses 1 2/a 0 -1/a 0/count 2;                     2
            a/a $3/a $5;          cheapest/cost 3 1/w 1 3;                                  3
            a b/a $1/b $1/a b $3; cheapest/cost 2 1 2/w 1 0 0 3/allow 1 0 0 1 2/s 1/c;      2
            a b/a;                cheapest/cost -1/s 2;                                     No solution
            """)
    void eachRuleEstablishesItsAnswer(String problem, String steps, String answer) {
        assertThat(check(cover(problem), steps)).hasToString(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a b/a/b;               cover/s 1/*/count 1;                              4; an item needs more
            a.2/a/a;               cover/b 1/*;                                      4; still live
            a/a/a;                 cover/s 1/*/count 1;                              5; a case is still open
            a b.2/a b/a/b/b;       cover/sweep 1 1 2 3 4/s 1/b 3/*/b 4/*/*/= 1;      10; not the same
            a b/a/a/b/b;           cover/sweep 0 1 2 3 4/b 4/s 1/*/*;                7; in order
            a b|x/a x:r/a x:g/b x:r; cover/sweep 0 1 2 3/s 1/s 2/*/= 1;              7; not the same
            a/a/a;                 cover/order 1/s 1/*/count 1;                      3; not the live options
            a b/a/b/b;             cover/sweep 1 1 2 3/b 1/s 2/*/*/= 1;              8; not the same
            a/a/a;                 cover/sweep 0 1 2/w 0 1;                          4; a step of this scope
            a/a/a;                 cover/order 1 1;                                  3; not the live options
            a b/a/a b/b;           cover/t 1 1 1/image 1 2 2;                        4; no symmetry
            a/a/a;                 cover/t 1 1 1/image 1 1;                          4; share an option
            a/a/a;                 cover/t 1 2 1/image 1 2/image 1 2;                5; no symmetry
            a b c.2/a b/a c;       cover/t 1 1 1/image 1 3 2 2;                      4; differ in their bounds
            a.2 b/a b/a;           cover/p 1 2;                                      3; exactly one more
            a b|x/a x:r/b x:r;     cover/w 0 1 1 -1/count 0;                         3; do not rule
            a.2 b/a b/a;           cover/m 2 1 1/count 0;                            3; no fixed number
            a/a $3;                cover/w 1 3/count 0;                              3; do not rule
            a/a $3/a $5;           cheapest/cost 5 2/w 1 5;                          4; do not rule
            a/a $3/a $5;           cheapest/cost 5 2/w 1 0 1;                        4; do not rule out option 1
            a/a $3/a $5;           cheapest/cost 2 1/w 1 3;                          3; these options cost 3
            a/a $3/a $5;           cheapest/cost 5 2/s 1/*/*;                        6; may cost less
            a/a $5/a $3;           cheapest/cost 5 1/t 1 1 1;                        4; different cost
            a/a $5/a $3;           cheapest/cost 5 1/sweep 0 1 2;                    4; different cost
            a/a $3/a $1/a $4;      cheapest/cost 4 3/w 1 0 3/allow 1 0 1 2;          5; not in order
            a/a $3/a $4;           cheapest/cost 4 2/w 1 0 2/allow 1 0 1/c;          6; within the allowance
            a/a/a;                 cover/clauses 1 2/l 0 -1;                         4; does not follow
            a/a/a;                 cover/clauses 1 2/l 0 1 2/l 1 1;                  5; twice in the clause
            a/a/a/a;               cover/clauses 1 2 3/a 0 -1/d 1;                   5; counted twice
            a/a/a/a;               cover/clauses 1 2 3/a 0 -1 2/l 1/d 2/l 0 2 3/d 2; 8; counted twice
            a/a/a/a;               cover/clauses 1 2 3/a 0 1;                        4; exactly one new
            a/a/a/a;               cover/clauses 1 2 3/a 0 -1/a 0 -1;                5; exactly one new
            a/a/a/a;               cover/clauses 1 2 3/a 0 -1/a 0 -2/d 2;            6; counted twice
            a/a;                   cover/s 1/*/count 10;                             5; too long
            a/a;                   cover 5/s 1/*/count 1;                            2; fingerprint
            a/a;                   cover/s 99999999999999999999;                     3; too long
            a/a;                   cover//s 1/*/count 1;                             3; must begin with the word
            a/a;                   cover/\u009b2J;                                    3; found ??2J
            a/a;                   tiling/s 1/*/count 1;                             2; begins with cover
            """)
    void aStretchedRuleIsRejectedAtItsLine(String problem, String steps, long line, String reason) {
        assertThatThrownBy(() -> check(cover(problem), steps))
                .isInstanceOf(CertificateException.class)
                .hasMessageStartingWith("line " + line + ": ")
                .hasMessageContaining(reason);
    }

    @Test
    void aCurlingTreeMustFollowEveryThrowThatTheBoundsLeaveOpen() {
        Curling board = Curling.drawn("2013");
        assertThat(check(board, "curling/throws 2 3 3/passes/bounds 1/tree 0")).hasToString("2");
        assertThatThrownBy(() -> check(board, "curling/throws -1/passes/bounds 1/tree 0"))
                .hasMessageContaining("leaves out");
        assertThatThrownBy(() -> check(board, "curling/throws -1/passes/bounds 1/tree 8 0"))
                .hasMessageContaining("shorter route");
        assertThatThrownBy(() -> check(board, "curling/throws -1/passes/bounds 10/tree 0"))
                .hasMessageContaining("at most 1");
        assertThatThrownBy(() -> check(board, "curling/throws 1 3/passes/bounds 0/tree 0"))
                .hasMessageContaining("does not reach");
    }

    @Test
    void aPassStrikesOutOnlyTheHitsThatLeadNowhere() {
        String cutOff = "curling/throws -1/passes 0/bounds 0/tree 0";
        assertThat(check(Curling.drawn("2001/0000/0300"), cutOff)).hasToString("-1");
        assertThatThrownBy(() -> check(Curling.drawn("2013"), cutOff)).hasMessageContaining("leaves out");
    }

    @Test
    void aFileThatAnEditorHasSavedIsTheSameCertificate() {
        String saved = "\uFEFF" + (HEADER + "cover\ns 1 \n*\ncount 1\nend\n\n").replace("\n", "\r\n");
        assertThat(CertificateChecker.check(cover("a/a"), bytes(saved))).hasToString("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "p cnf 1 1\n", "dovetail certificate 2\n", "dovetail certificate 10\n"})
    void anotherKindOfFileIsBadInput(String text) {
        assertThatThrownBy(() -> CertificateChecker.check(cover("a/a"), bytes(text)))
                .isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "cover/; s 2/",
                "cover/s ; 1",
                "cover/; x",
                "cover/order; ' 1'",
                "cover/clauses 1 2/l 0; ' 1'",
                "cover/; order 1 2/",
                "cover/w 0; ' 0'",
                "cover/s 1/*/*/count ; 2"
            })
    void anEndlessFileIsRejectedEarly(String start, String repeated) {
        assertThatThrownBy(() -> checkEndless(start, repeated)).isInstanceOf(CertificateException.class);
    }

    @Test
    void endlessValidClausesStopAtTheMemoryLimit() {
        assertThatThrownBy(() -> checkEndless("cover/clauses 1 2/", "l 0 1 2/"))
                .isInstanceOf(StoppedException.class)
                .hasMessageContaining("memory");
    }

    @Test
    void aCaseThatHadToBeForgottenStopsTheCheckWithoutAVerdict() {
        InputStream in = bytes(HEADER + "cover/sweep 1 1 2 3 4/s 1/s 2/*/*/= 1/count 4/end/".replace('/', '\n'));
        assertThatThrownBy(() -> CertificateChecker.check(
                        List.of(cover("a b/a/a/b/b")), in, Budget.unlimited().withMemory(1)))
                .isInstanceOf(StoppedException.class);
    }

    @Test
    void aCancelledCheckStopsHoweverFewLinesThereAre() {
        Cancellation cancellation = new Cancellation();
        InputStream rest =
                new FilterInputStream(bytes(HEADER + "curling\nthrows 2 3 3\npasses 0\nbounds 1\ntree 0\nend\n")) {
                    @Override
                    public int read(byte[] buffer) throws IOException {
                        cancellation.cancel();
                        return super.read(buffer);
                    }
                };
        assertThatThrownBy(() -> CertificateChecker.check(
                        List.of(Curling.drawn("2013")), rest, Budget.unlimited().withCancellation(cancellation)))
                .isInstanceOf(StoppedException.class);
    }

    private static void checkEndless(String start, String repeated) throws IOException {
        InputStream in = bytes(HEADER + (start + repeated.repeat(100_000)).replace('/', '\n'));
        try {
            CertificateChecker.check(
                    List.of(cover("a|x/a/a")), in, Budget.unlimited().withMemory(1 << 18));
        } finally {
            assertThat(in.available()).as("bytes unread").isGreaterThan(50_000);
        }
    }

    private static CertifiedAnswer check(Problem<?> problem, String steps) {
        return CertificateChecker.check(problem, bytes(HEADER + steps.replace('/', '\n') + "\nend\n"));
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static ExactCover cover(String text) {
        String[] lines = text.split("/", -1);
        String[] items = lines[0].split("\\|", -1);
        CoverBuilder builder = ExactCover.builder();
        for (String item : items[0].split(" ", -1)) {
            builder.primary(item.substring(0, 1), 1, item.length() == 1 ? 1 : item.charAt(2) - '0');
        }
        if (items.length > 1) {
            builder.secondary(items[1]);
        }
        for (int i = 1; i < lines.length; i++) {
            String[] parts = lines[i].split(" \\$", -1);
            builder.option(parts.length > 1 ? Long.parseLong(parts[1]) : 0, List.of(parts[0].split(" ", -1)));
        }
        return builder.build();
    }
}
