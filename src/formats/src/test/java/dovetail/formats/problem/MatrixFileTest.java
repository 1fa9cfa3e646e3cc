package dovetail.formats.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.testing.BruteForce;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixFileTest {
    private static LoadedProblem load(String lines) {
        return new ProblemLoader().parse("m", lines.replace('~', '\n').replace('→', '\t'));
    }

    /** Returns the options, with / between them. */
    private static String options(LoadedProblem loaded) {
        ExactCover cover = (ExactCover) loaded.first();
        StringJoiner options = new StringJoiner("/");
        for (int option = 0; option < cover.optionCount(); option++) {
            options.add(cover.describe(option));
        }
        return options.toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,0,1~0,1,0~0,0,0~1,1,0",
                "1;0;1;;~0;1;0;;~;;;;~0;0;0;;~1;1;0;;~;;;;",
                "Example 1~~1→0→1~0→1→0~0→0→0~1→1→0",
                "My matrix,,~1, 0, 1~0, 1, 0~0, 0, 0~1, 1, 0",
                ",1,0,1~,0,1,0~,0,0,0~,1,1,0",
                "\"1\",\"0\",\"1\"~\"0\",\"1\",\"0\"~\"0\",\"0\",\"0\"~\"1\",\"1\",\"0\"",
                "# saved~1.0e+00 0.0e+00 1.0e+00~0.0 1.0 0.0~# 1 1 1~0. 0. -0.0~1 1 0",
                "1,0;0,0;1,0~0,0;1,0;0,0~0,0;0,0;0,0~1,0;1,0;0,0",
                "TRUE,FALSE,TRUE~false,true,false~0,0,0~1,1,0",
                "101~010~000~110",
                "```csv~1,0,1~0,1,0~0,0,0~1,1,0~```",
                "```json~[[1,0,1],[0,1,0],[0,0,0],[1,1,0]]~```",
                "4 3~1 0 1~0 1 0~0 0 0~1 1 0",
                "A title~4,3,~1,0,1~0,1,0~0,0,0~1,1,0",
                "3 4~101~010~000~110",
                "3~1 0 1~0 1 0~0 0 0~1 1 0",
                "[[1,0,1],[0,1,0],[0,0,0],[1,1,0]]",
                "[~ [1, 0, 1],~ [0,~ 1, 0],~ [false, false, false], [1.0, 1, 0]~]",
                "((1,0,1,),(0,1,0,),(0,0,0,),(True,True,False,),)",
                "# rows~m = np.array([[1, 0, 1],  # first: A~ [0, 1, 0], [0, 0, 0], [1, 1, 0]], dtype=np.int8)",
                "[[1. 0. 1.]~ [0. 1. 0.]~ [0. 0. 0.]~ [1. 1. 0.]]",
                "[1, 0, 1]~[0, 1, 0]~[0, 0, 0]~[1, 1, 0]",
                "A = [1 0 1; 0 1 0; 0 0 0; 1 1 0];",
                "[1,0,1;0,1,0;0,0,0;1,1,0]",
                "% 4 rows~A = [1 0 1 % first~ 0 1 0~~ 0 0 0~ 1 1 0];",
                "A = logical([ ...~1, 0, ...~ 1;~0, 1, 0; ...~0 0 0~1 1 0;~]);",
                "[[1 0 1]; [0 1 0]; [0 0 0]; [1 1 0]]",
                "Bool[1 0 1; 0 1 0; 0 0 0; 1 1 0]",
                "[1 0~ 1]~[0 1~ 0]~[0 0~ 0]~[1 1~ 0]",
                "let m = vec![vec![1, 0, 1], vec![0, 1, 0], vec![0, 0, 0], vec![1, 1, 0]];",
                "m <- rbind(c(1, 0, 1),~ c(0, 1, 0), c(0, 0, 0), c(1, 1, 0))",
                "m <- matrix(c(1,0,1, 0,1,0,~ 0,0,0, 1,1,0),~ ncol = 3,~ byrow = TRUE)",
                "matrix(c(1,0,0,1, 0,1,0,1, 1,0,0,0), nrow=4)",
                "%%MatrixMarket matrix coordinate real general~%~4 3 6~4 2 1~1 3 1.0e+00~3 3 0~2 2 1~1 1 1~4 1 1",
                "%%MatrixMarket matrix array integer general~4 3~1~0~0~1~0~1~0~1~1~0~0~0",
                "0,1,0,1~1,0,1,0~2,0,0,0~3,1,1,0",
                "int[][] m = {{1, 0, 1}, {0, 1, 0}, {0, 0, 0}, {1, 1, 0}};"
            })
    void everyWayToSaveAMatrixGivesTheSameOptions(String text) {
        LoadedProblem loaded = load(text);
        assertThat(options(loaded)).isEqualTo("1 3/2//1 2");
        assertThat(loaded.note()).startsWith("m: read as a 0/1 matrix of 4 rows and 3 columns");
        assertThat(loaded.warnings()).containsExactly("m: dropped 1 row with no 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            a,b,c~1,0,1~0,1,0                          @ a c/b          @ []
            Week 3~a b c~1 0 1~0 1 0                   @ a c/b          @ []
            "a, b","9:00","c~d"~1,0,1~0,1,0            @ a,_b c_d/9_00  @ []
            0,1,2~1,0,1~0,1,0                          @ 0 2/1          @ []
            ,a,b~x,1,0~"y, z",0,1                      @ a/b            @ [x, y, z]
            →a a→b~x x→1→0~y→0→1                       @ a_a/b          @ [x x, y]
            job;1;2~x;1;0~x;0;1                        @ 1/2            @ [x, x (row 2)]
            ,0,1~0,1,0~1,0,1                           @ 0/1            @ [0, 1]
            "","V1","V2"~"1",1,0~"2",0,1               @ V1/V2          @ [1, 2]
            a b~x 1 0~y 0 1                            @ a/b            @ [x, y]
            2024,2025,2026~1,0,1~0,1,0                 @ 2024 2026/2025 @ []
            [,1] [,2]~[1,] 1 0~[2,] 0 1                @ [,1]/[,2]      @ [[1,], [2,]]
            id,a,b~205,1,0~101,0,1                     @ a/b            @ [205, 101]
            0  1~0  1  0~1  0  1                       @ 0/1            @ [0, 1]
            ,0~0,1~1,1                                 @ 0/0            @ [0, 1]
            %%MatrixMarket matrix coordinate pattern symmetric~2 2 2~2 1~2 2 @ 2/1 2 @ []
            %%MatrixMarket matrix array real symmetric~3 3~1~0~1~0~1~0 @ 1 3/3/1 2 @ []
            x,1,0~y,0,1                                @ 1/2            @ [x, y]
            1 0~0 1~1 0                                @ 1/2/1          @ []
            2 2~1 0~1 1                                @ 1/1 2          @ []
            3 1~1 1 0~0 0 1                            @ 1 2/3          @ []
            4~0 3~1~2 1                                @ 0 3/1/2 1      @ []
            0 1 2~0 1~2                                @ 0 1/2          @ []
            00 01 10~00 01~10                          @ 00 01/10       @ []
            """)
    void rowsAndColumnsKeepTheirNames(String text, String options, String names) {
        assertThat(options(load(text))).isEqualTo(options);
        assertThat(load(text).notation().optionNames()).hasToString(names);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3 1~1 1 0~1 0 1~0 0 1", "3 1~0 1~0 2~2"})
    void theFirstColumnsAreTheSecondaryOnes(String text) {
        assertThat(BruteForce.solutions(load(text).first())).containsExactly(Selection.of(0, 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            1,0,1~0,1~1,1,0            @ m:2: row 2 has 2 cells
            1,0,1~0,2,0                @ m:2: row 2 has '2' in column 2
            1,0,x,1~0,1,0,0            @ m:1: row 1 has 'x'
            x,0,1~1,1,0                @ m:2: the first row starts with the name 'x'
            1,,1~0,1,0                 @ m:1: row 1 has nothing in column 2
            a,b,c~1,0,~0,1,            @ m:2: row 1 has 2 cells
            a,a~1,0                    @ m:1: two columns are named a
            ,a,b~x,1,0~#2,0,1          @ m:3: this may be a comment, or a row
            1,0~#N/A,1                 @ m:2: this may be a comment, or a row
            5 3~1 0 1~0 1 0            @ ends after 2 of the 5 rows
            4 2~1 0 1 0~0 1 0 1        @ columns and secondary columns (--kind matrix-columns)
            2~1 0~0 1                  @ (--kind matrix-sparse)
            4~0 3~1 4                  @ m:3: there is no column 4
            2000000~0 1 2              @ too large
            [[1,0],~[0,1]              @ cut off
            [[1,0],~[0,2]]~~           @ m:2: row 2 has '2'
            [[[1,0]],[[0,1]]]          @ one array of rows
            [[1,0],[0,...]]            @ not a valid array
            {"rows": [[1,0],[0,1]]}    @ JSON object
            {~ "rows": [[1,0]]~}       @ JSON object
            [{0,1},{1,0}]              @ a set
            [[1 0]~ ...~ [0 1]]        @ m:2: not a valid array: ... stands for cells
            [[1 0 ...~ 0 1]]           @ m:1: not a valid array: ... stands for cells
            A = [1 0; 0 1 1]           @ row 2 has 3 cells
            A = [1 0; 1 1]';           @ transposed
            np.transpose([[1,0]])      @ transposed
            cbind(c(1,0), c(1,1))      @ column by column
            [1 0; 0 1]~[1 1; 0 0]      @ m:2: expected one array
            matrix(c(1,0,1), nrow=2)   @ 3 cells do not fill
            matrix(c(1,0,1,0), 2)      @ one array of rows
            Coords→Values~(0, 0)→1~(1, 1)→1 @ mmwrite
            ;a;b~p;x;~q;;x             @ 0 or 1 in each cell
            a, b~a~b                   @ spaces between items
            +-----+~| 1 2 |~+-----+    @ drawing in a frame
            %%MatrixMarket matrix coordinate pattern general~2 2 2~1 1     @ cut off
            %%MatrixMarket matrix coordinate pattern general~2 2 1~1 3     @ m:3: there is no column 3
            %%MatrixMarket matrix coordinate pattern general~2 2 2~1 1~1 1 @ given twice
            %%MatrixMarket matrix coordinate integer general~2 2 1~1 1 2   @ m:3: this entry is '2'
            some words                 @ fits no format
            """)
    void anErrorNamesItsCause(String text, String cause) {
        assertThatThrownBy(() -> load(text)).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"matrix-sized, 4", "matrix-columns, 2"})
    void kindSettlesAnAmbiguousFirstLine(String kind, int primary) {
        Problem<?> read = new ProblemLoader()
                .withFormat(kind)
                .parse("m", "4 2\n1 0 1 0\n0 1 0 1")
                .first();
        assertThat(((ExactCover) read).primaryCount()).isEqualTo(primary);
    }

    @Test
    void whatMayBeTheNumberingOfADataFrameIsReadAsCellsWithAWarning() {
        assertThat(options(load("0,1~1,0~1,1"))).isEqualTo("2/1/1 2");
        assertThat(load("0,1~1,0~1,1").warnings()).singleElement().asString().contains("m:1:", "header=False");
        assertThat(load("id,a~0,1~1,1").warnings()).singleElement().asString().contains("m:2:", "index=False");
        assertThat(load("a,b~0,1~1,0~1,1").warnings()).isEmpty();
        assertThat(load("1,0~0,1").warnings()).isEmpty();
    }

    @Test
    void truthValuesWith625LettersInARowAreNoSudoku() {
        String row = "[" + "true,".repeat(5) + "false,".repeat(121) + "]";
        assertThat(options(load("[" + row + "," + row + "]"))).isEqualTo("1 2 3 4 5/1 2 3 4 5");
    }

    @Test
    void kindNamesAFamilyOrOverridesTheMatrix() {
        assertThat(options(new ProblemLoader().withFormat("Matrix").parse("m.toml", "[[0,1]]")))
                .isEqualTo("2");
        assertThat(options(new ProblemLoader().withFormat("cover").parse("m", "1 0\n0 1")))
                .isEqualTo("0 1");
        assertThatThrownBy(() -> new ProblemLoader().withFormat("matrx").parse("m", "1"))
                .hasMessageContaining("matrix");
    }

    @Test
    void aDlxFileIsAMatrixOnlyIfItIsNoDlx() {
        assertThat(options(new ProblemLoader().parse("m.dlx", "1 0\n0 1"))).isEqualTo("0 1");
        assertThat(options(new ProblemLoader().parse("m.dlx", "1 0 1\n0 1 0"))).isEqualTo("1 3/2");
    }

    @Test
    void onlyItsLastCellsTellALargeCurlingBoardFromAMatrix() {
        String rows = "2000 2000\n" + ("0 1 ".repeat(1000) + "\n").repeat(1999) + "0 1 ".repeat(999);
        assertThat(load(rows + "2 3").kind()).isEqualTo(Kind.CURLING);
        assertThat(((ExactCover) load(rows + "0 1").first()).entryCount()).isEqualTo(2_000_000);
    }

    @Test
    void aMatrixLongerThanWhatIsKeptIsReadWhole() {
        LoadedProblem loaded = load("4\n" + ("0 1 0 0" + " ".repeat(1000) + "\n").repeat(20_000));
        assertThat(((ExactCover) loaded.first()).optionCount()).isEqualTo(20_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A,B,C,D,~1,0,0,1,~0,1,1,0,~1,1,0,0,~0,0,1,1,",
                "id,A,B,C,D~1,1,0,0,1~2,0,1,1,0~3,1,1,0,0~4,0,0,1,1",
                "\"A\" \"B\" \"C\" \"D\"~\"1\" 1 0 0 1~\"2\" 0 1 1 0~\"3\" 1 1 0 0~\"4\" 0 0 1 1",
                "   A  B  C  D~0  1  0  0  1~1  0  1  1  0~2  1  1  0  0~3  0  0  1  1",
                "| | A | B | C | D |~|---|---|---|---|:-:|~| p | 1 | 0 | 0 | 1 |~| q | 0 | 1 | 1 | 0 |~| r | 1 | 1 | 0 | 0 |~| s | 0 | 0 | 1 | 1 |"
            })
    void rowsMayBeNumberedAndNoneOfTheseIsASudoku(String text) {
        assertThat(options(load(text))).isEqualTo("A D/B C/A B/C D");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,3,4~1,0,0,1~0,1,1,0~1,1,0,0~0,0,1,1",
                "  1 2 3 4~A 1 0 0 1~B 0 1 1 0~C 1 1 0 0~D 0 0 1 1",
                "int[][] m = new int[][] {~{1,0,0,1},~{0,1,1,0},~{1,1,0,0},~{0,0,1,1}~};"
            })
    void columnsMayBeNumberedFromOne(String text) {
        assertThat(options(load(text))).isEqualTo("1 4/2 3/1 2/3 4");
    }

    @Test
    void aTableThatHasTheShapeOfASudokuIsNotSilentlyOne() {
        assertThat(options(load(",0,1,2~0,1,0,0~1,0,1,0~2,0,1,1"))).isEqualTo("0/1/1 2");
        assertThat(options(load("0,1,2,3~1,0,0,1~0,1,1,0~1,1,0,0"))).isEqualTo("0 3/1 2/0 1");
        assertThat(options(load("id→a→b→c~1→1→0→0~2→0→1→0~3→0→0→1~4→0→0→0"))).isEqualTo("a/b/c/");
        assertThatThrownBy(() -> load("1,0,0,1~0,1,1,0~1,2,0,0~0,0,1,1")).hasMessageContaining("'2' in column 2");
        assertThatThrownBy(() -> load("0,1,2,3~1,0,0,0~0,0,1,0~0,0,0,1"))
                .hasMessageContainingAll("--kind matrix-table", "--kind sudoku");
        assertThat(load("1,2,3,4~0,0,0,0~0,0,0,0~0,0,0,0").note()).contains("Sudoku");
    }

    @Test
    void aFirstRowOfOneCellIsNotTakenForTheNumberOfColumns() {
        assertThatThrownBy(() -> load("Monday~1~1~1")).isInstanceOf(InputException.class);
    }
}
