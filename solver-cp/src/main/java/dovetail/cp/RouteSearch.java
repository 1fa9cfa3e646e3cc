package dovetail.cp;

import dovetail.model.Curling;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the shortest Curling routes by asking a library for all routes of each length in turn.
 *
 * <p>The candidates for a throw are trimmed by a relaxation that knows nothing of any one route: it takes a block for
 * standing and for gone alike, once some earlier move could have hit it.
 */
final class RouteSearch {
    private final Curling board;
    private final Run run;

    RouteSearch(Curling board, Run run) {
        this.board = board;
        this.run = run;
    }

    void searchWith(Library library) {
        // Every throw but the last uses up a block.
        int longest = Math.min(board.maxThrows(), board.blocks().cardinality() + 1);
        for (int length = lowerBound(longest); length <= longest && !run.shouldStop(); length++) {
            run.throwsAtLeast(length);
            long began = System.nanoTime();
            CandidateMoves routes = new CandidateMoves(backwards(forwards(length)));
            run.addBuildTime(System.nanoTime() - began);
            if (!run.shouldStop() && routes.candidates().stream().noneMatch(List::isEmpty)) {
                RunCollector collector = new RunCollector(run, routes::route);
                library.enumerateRoutes(routes, collector);
                if (collector.foundAny()) {
                    return;
                }
            }
        }
    }

    /** Returns the fewest throws that the relaxation needs, or more than {@code longest}. */
    private int lowerBound(int longest) {
        Reach reach = new Reach();
        reach.positions.set(board.start());
        for (int length = 1; length <= longest; length++) {
            Reach next = new Reach();
            for (int from : reach.positions.stream().toArray()) {
                if (run.shouldStop()) {
                    return length;
                }
                Move.all(board, from, reach.removable, Integer.MAX_VALUE).forEach(next::add);
            }
            if (next.positions.get(board.goal())) {
                return length;
            }
            boolean grew = reach.addAll(next);
            if (!grew) {
                break;
            }
            run.throwsAtLeast(Math.min(longest, length + 1));
        }
        return longest + 1;
    }

    /** Lists for each throw the moves that can follow the start. They are incomplete if the run has been stopped. */
    private List<List<Move>> forwards(int length) {
        List<List<Move>> candidates = new ArrayList<>();
        Reach reach = new Reach();
        reach.positions.set(board.start());
        long bytes = 0;
        for (int turn = 0; turn < length; turn++) {
            List<Move> moves = new ArrayList<>();
            for (int from : reach.positions.stream().toArray()) {
                if (run.shouldStop()) {
                    break;
                }
                for (Move move : Move.all(board, from, reach.removable, turn)) {
                    if (move.wins() == (turn == length - 1)) {
                        moves.add(move);
                        bytes += MemoryEstimate.bytes(1, 0, move.crossed().size());
                    }
                }
                if (bytes > run.budget().memory()) {
                    run.stop(Status.MEMORY);
                }
            }
            reach.positions.clear();
            moves.forEach(reach::add);
            candidates.add(moves);
        }
        return candidates;
    }

    /** Keeps the moves that the goal can follow. */
    private List<List<Move>> backwards(List<List<Move>> candidates) {
        BitSet useful = new BitSet();
        useful.set(board.goal());
        for (int turn = candidates.size() - 1; turn >= 0; turn--) {
            List<Move> moves = candidates.get(turn);
            moves.removeIf(move -> !useful.get(move.stop()));
            useful.clear();
            moves.forEach(move -> useful.set(move.from()));
        }
        return candidates;
    }

    /** Where the stone may be, and which blocks may be gone. */
    private static final class Reach {
        final BitSet positions = new BitSet();
        final BitSet removable = new BitSet();

        void add(Move move) {
            positions.set(move.stop());
            if (!move.wins()) {
                removable.set(move.hit());
            }
        }

        /** Returns whether the other had anything new. */
        boolean addAll(Reach other) {
            int before = positions.cardinality() + removable.cardinality();
            positions.or(other.positions);
            removable.or(other.removable);
            return positions.cardinality() + removable.cardinality() > before;
        }
    }
}
