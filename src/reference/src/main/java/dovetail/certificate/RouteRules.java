package dovetail.certificate;

import static dovetail.certificate.PossibleThrows.OUTSIDE;

import dovetail.check.Checker;
import dovetail.model.Curling;
import dovetail.model.Direction;
import dovetail.model.Limit;
import dovetail.model.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Checks a Curling route, and that none is shorter. That takes a tree of throws, and a lower bound on the throws that
 * follow each <em>hit</em>, a block and a direction, in a route that crosses no block removed before it.
 *
 * <p>The directions are up, down, left and right, from 0 to 3.
 */
final class RouteRules {
    private static final List<Direction> DIRECTIONS =
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);
    private static final char NEVER = Character.MAX_VALUE;

    private final Curling board;
    private final StepReader steps;
    private final PossibleThrows possible;
    private final BitSet standing;

    /** By cell and direction, the bound at the end of a slide from there on the first board: 0 at the goal. */
    private final char[] afterSlide;

    /** By block and direction, the bound that the certificate claims. */
    private final char[] afterHit;

    /** The blocks hit so far. */
    private final int[] removed;

    /** The most throws of the routes that must not exist. */
    private int limit;

    RouteRules(Curling board, StepReader steps) {
        this.board = board;
        this.steps = steps;
        possible = new PossibleThrows(board);
        standing = board.blocks();
        afterHit = new char[4 * board.width() * board.height()];
        afterSlide = new char[afterHit.length];
        removed = new int[board.maxThrows()];
    }

    /** Returns the fewest throws, or -1. */
    int fewestThrows() {
        int hash = StepReader.mix(board.width(), board.maxThrows());
        for (int cell = 0; cell < afterHit.length / 4; cell++) {
            hash = StepReader.mix(hash, board.digit(cell));
        }
        steps.fingerprint(hash);
        steps.expect("throws");
        int claimed = (int) steps.number(-1, board.maxThrows());
        if (claimed >= 0) {
            List<Direction> route = new ArrayList<>();
            while (route.size() < claimed) {
                route.add(DIRECTIONS.get((int) steps.number(0, 3)));
            }
            steps.refuseIfAny(Checker.of(board).fault(new Route(route)));
        }
        limit = claimed < 0 ? board.maxThrows() : claimed - 1;
        steps.expect("passes");
        for (int passes = 0; steps.hasNumber(); passes++) {
            steps.require(passes <= 8 * standing.cardinality(), "there are more passes than things to strike out");
            steps.checkTime();
            possible.pass((int) steps.number(0, afterHit.length / 4) - 1);
        }
        readBounds();
        checkBounds();
        steps.expect("tree");
        explore(board.start(), 0);
        return claimed;
    }

    private void readBounds() {
        steps.expect("bounds");
        Arrays.fill(afterHit, (char) steps.number(0, Limit.THROWS.most()));
        for (int hit = -1; steps.hasNumber(); ) {
            hit += (int) steps.number(1, afterHit.length - 1 - hit);
            afterHit[hit] = (char) steps.number(0, Limit.THROWS.most());
        }
        int cells = afterHit.length / 4;
        for (int direction = 0; direction < 4; direction++) {
            for (int i = 0; i < cells; i++) {
                int cell = direction % 2 == 0 ? i : cells - 1 - i;
                int next = possible.next(cell, direction);
                afterSlide[4 * cell + direction] = next == OUTSIDE
                        ? NEVER
                        : next == board.goal()
                                ? 0
                                : (board.isBlock(next) ? afterHit : afterSlide)[4 * next + direction];
            }
        }
    }

    /** After a hit, the stone is thrown as usual, or later crosses the block: at once straight on, or three throws on sideways. */
    private void checkBounds() {
        for (int block = standing.nextSetBit(0); block >= 0; block = standing.nextSetBit(block + 1)) {
            for (int hit = 0; hit < 4; hit++) {
                int stone = possible.next(block, hit ^ 1);
                if (stone == OUTSIDE || stone == board.goal() || !possible.mayHit(block, hit)) {
                    continue;
                }
                int sideways = Math.min(afterCrossing(block, hit ^ 2), afterCrossing(block, hit ^ 3));
                int most = Math.min(1 + afterCrossing(block, hit), 3 + sideways);
                for (int direction = 0; direction < 4; direction++) {
                    int next = possible.next(stone, direction);
                    if (next != OUTSIDE && !board.isBlock(next)) {
                        most = Math.min(most, 1 + afterSlide[4 * stone + direction]);
                    }
                }
                if (afterHit[4 * block + hit] > most) {
                    throw steps.failure("the bound of hit " + (4 * block + hit + 1) + " may be at most " + most);
                }
            }
        }
    }

    /** Reads a bit for each throw that the tree follows. Each other throw must be illegal, or too late for the goal. */
    private void explore(int stone, int thrown) {
        int followed = (int) steps.number(0, 15);
        for (int direction = 0; direction < 4; direction++) {
            int stop = stone;
            int ahead = possible.next(stone, direction);
            while (ahead != OUTSIDE && ahead != board.goal() && !standing.get(ahead)) {
                stop = ahead;
                ahead = possible.next(stop, direction);
            }
            steps.require(ahead != board.goal() || thrown >= limit, "a shorter route reaches the goal");
            boolean hits = ahead != OUTSIDE && ahead != board.goal() && stop != stone && thrown < limit;
            if ((followed >> direction & 1) != 0) {
                steps.require(hits, "the tree follows a throw that hits no block within the limit");
                removed[thrown] = ahead;
                standing.clear(ahead);
                explore(stop, thrown + 1);
                standing.set(ahead);
            } else if (hits && possible.mayHit(ahead, direction)) {
                int left = Math.min(afterHit[4 * ahead + direction], throughRemoved(stop, thrown));
                steps.require(
                        thrown + 1 + left > limit, "the tree leaves out a throw that may lead to a shorter route");
            }
        }
    }

    /** Returns a bound on the throws of a route that crosses one of the first so many removed blocks. */
    private int throughRemoved(int stone, int count) {
        int least = NEVER;
        for (int i = 0; i < count; i++) {
            int rows = removed[i] / board.width() - stone / board.width();
            int columns = removed[i] % board.width() - stone % board.width();
            for (int direction = 0; direction < 4; direction++) {
                int along = direction < 2 ? rows : columns;
                boolean before = direction % 2 == 0 ? along < 0 : along > 0;
                boolean inLine = (direction < 2 ? columns : rows) == 0;
                int toCross = 1 + (before ? 0 : 1) + (inLine ? 0 : 1);
                least = Math.min(least, toCross + afterCrossing(removed[i], direction));
            }
        }
        return least;
    }

    private int afterCrossing(int block, int direction) {
        return possible.mayCross(block, direction) ? afterSlide[4 * block + direction] : NEVER;
    }
}
