package dovetail.choco;

import dovetail.cp.CandidateMoves;
import dovetail.cp.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.variables.IntVar;

/**
 * Curling routes of one length. For each throw a table ties the move to the stone's positions before and after, the
 * block that it hits and the blocks that it crosses. No block is hit twice, and a crossed block is one hit earlier.
 */
final class RouteModel implements PostedProblem {
    private static final int MOVE = 0;
    private static final int FROM = 1;
    private static final int STOP = 2;
    private static final int HIT = 3;
    private static final int CROSSED = 4;

    private final ChocoModel choco;
    private final List<IntVar> moves = new ArrayList<>();

    /** What each throw hits, after a constant that stands for no block. */
    private final List<IntVar> hits = new ArrayList<>();

    /** Small numbers for the positions that occur, since a domain takes room for all that lies within its bounds. */
    private final Map<Integer, Integer> numbers = new HashMap<>();

    RouteModel(ChocoModel choco, CandidateMoves routes) {
        this.choco = choco;
        hits.add(choco.model().intVar(number(Move.NO_BLOCK)));
        IntVar position =
                choco.model().intVar(number(routes.candidates().get(0).get(0).from()));
        for (List<Move> candidates : routes.candidates()) {
            position = addThrow(candidates, position);
        }
        if (routes.length() > 2) {
            choco.model()
                    .allDifferent(hits.subList(1, routes.length()).toArray(new IntVar[0]), "FC")
                    .post();
        }
    }

    @Override
    public IntVar[] decisions() {
        return moves.toArray(new IntVar[0]);
    }

    @Override
    public int[] solution() {
        return moves.stream().mapToInt(IntVar::getValue).toArray();
    }

    /** Returns where the throw ends. */
    private IntVar addThrow(List<Move> candidates, IntVar from) {
        int mostCrossed = candidates.stream()
                .mapToInt(move -> move.crossed().size())
                .max()
                .orElseThrow();
        int[][] rows = new int[candidates.size()][];
        Arrays.setAll(rows, index -> row(index, candidates.get(index), mostCrossed));
        IntVar[] columns = new IntVar[CROSSED + mostCrossed];
        Arrays.setAll(columns, column -> column == FROM ? from : variable(rows, column));
        Tuples table = new Tuples(true);
        table.add(rows);
        // A compact table keeps a set of rows for each value, and every row has a move of its own.
        String algorithm = rows.length < 5_000 ? "CT+" : "STR2+";
        choco.model().table(columns, table, algorithm).post();
        for (int column = CROSSED; column < columns.length; column++) {
            IntVar when = choco.model().intVar("when", 0, hits.size() - 1, false);
            choco.model()
                    .element(columns[column], hits.toArray(new IntVar[0]), when, 0)
                    .post();
        }
        moves.add(columns[MOVE]);
        hits.add(columns[HIT]);
        return columns[STOP];
    }

    private int[] row(int index, Move move, int mostCrossed) {
        int[] row = new int[CROSSED + mostCrossed];
        row[MOVE] = index;
        row[FROM] = number(move.from());
        row[STOP] = number(move.stop());
        row[HIT] = number(move.hit());
        for (int i = 0; i < mostCrossed; i++) {
            row[CROSSED + i] = number(i < move.crossed().size() ? move.crossed().get(i) : Move.NO_BLOCK);
        }
        return row;
    }

    private IntVar variable(int[][] rows, int column) {
        int[] values = Arrays.stream(rows)
                .mapToInt(row -> row[column])
                .distinct()
                .sorted()
                .toArray();
        return choco.model().intVar("column", values);
    }

    private int number(int position) {
        return numbers.computeIfAbsent(position, unused -> numbers.size());
    }
}
