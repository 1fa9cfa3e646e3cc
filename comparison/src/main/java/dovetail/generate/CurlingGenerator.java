package dovetail.generate;

import dovetail.model.Curling;
import java.util.BitSet;
import java.util.List;

/**
 * Makes one Curling board. It scatters the blocks, finds how many throws reach each cell, and only then places the
 * goal, so that long routes are as common as short ones. Unless a size is given, it keeps to the judge's limits.
 */
final class CurlingGenerator {
    /** One more than the contest allows, so that boards fall on both sides of the limit. */
    private static final int DEEPEST = Curling.CONTEST_THROWS + 1;

    private static final int UNREACHED = DEEPEST + 1;
    private static final int JUDGE_SIDE = 20;
    private static final int MOST_ATTEMPTS = 40;

    private final ProblemGenerator generator;
    private final SeededRandom random;
    private final BitSet blocks = new BitSet();
    private int width;
    private int height;
    private int start;

    CurlingGenerator(ProblemGenerator generator, SeededRandom random) {
        this.generator = generator;
        this.random = random;
    }

    Curling board() {
        int wanted = random.chance(0.2) ? random.between(DEEPEST - 1, DEEPEST) : random.between(1, UNREACHED);
        boolean insists = wanted == DEEPEST - 1 || wanted == DEEPEST;
        int attempts = generator.size().isPresent() ? 1 : insists ? MOST_ATTEMPTS : 2;
        ThrowDistances distances;
        List<Integer> goals;
        do {
            scatter(insists);
            distances = new ThrowDistances(width, height, blocks, start, Math.min(wanted, DEEPEST));
            goals = distances.cellsAt(wanted);
        } while (goals.isEmpty() && --attempts > 0);
        for (int fewer = wanted - 1; fewer > 0 && goals.isEmpty(); fewer--) {
            goals = distances.cellsAt(fewer);
        }
        int goal = goals.isEmpty()
                ? (start + random.between(1, width * height - 1)) % (width * height)
                : random.pick(goals);
        blocks.clear(goal);
        return new Curling(width, height, blocks, start, goal, Curling.CONTEST_THROWS);
    }

    private void scatter(boolean roomy) {
        int side = random.pick(roomy ? List.of(8, 12, JUDGE_SIDE) : List.of(4, 6, 6, 9, JUDGE_SIDE));
        boolean full = side == JUDGE_SIDE && random.chance(0.3);
        ProblemGenerator.Size size = generator
                .size()
                .orElseGet(() -> full
                        ? new ProblemGenerator.Size(side, side)
                        : new ProblemGenerator.Size(random.between(2, side), random.between(1, side)));
        width = size.width();
        height = size.height();
        start = random.between(0, width * height - 1);
        double density = generator.density().orElse(random.between(roomy ? 35 : 15, 70) / 100.0);
        blocks.clear();
        for (int position = 0; position < width * height; position++) {
            blocks.set(position, position != start && random.chance(density));
        }
    }
}
