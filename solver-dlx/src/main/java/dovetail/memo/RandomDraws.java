package dovetail.memo;

import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import dovetail.solver.Goal;
import dovetail.solver.Run;
import java.math.BigInteger;
import java.util.SplittableRandom;

/** The draws of one run of {@link Sampler}. */
final class RandomDraws {
    private final Run run;
    private final Encoding encoding;
    private final Residual residual;
    private final MemoSearch search;
    private final SplittableRandom random;
    private final int[] options;

    RandomDraws(Run run, Problem<?> problem) {
        this.run = run;
        encoding = Encoding.of(problem);
        residual = Residual.of(encoding.cover());
        run.built();
        search = new Counting(run).search(MultisetCover.of(residual));
        random = new SplittableRandom(run.budget().seed());
        options = new int[search.plan.stepCount];
    }

    void drawAll() {
        int start = search.frontier.mark();
        BigInteger total = search.count(Goal.NO_LIMIT);
        while (total.signum() > 0 && !run.shouldStop()) {
            search.frontier.undo(start);
            int length = unrank(below(total));
            if (!search.isStopped() && (!run.goal().distinct() || keepsForItsOrbit(length))) {
                run.found(encoding.decode(options, length));
            }
        }
    }

    private BigInteger below(BigInteger bound) {
        byte[] bytes = new byte[bound.bitLength() / Byte.SIZE + 1];
        BigInteger value;
        do {
            random.nextBytes(bytes);
            value = new BigInteger(1, bytes).shiftRight(Byte.SIZE * bytes.length - bound.bitLength());
        } while (value.compareTo(bound) >= 0);
        return value;
    }

    /** Puts the solution with this number into {@link #options}, and returns its length. */
    private int unrank(BigInteger number) {
        CompiledSweep plan = search.plan;
        Frontier frontier = search.frontier;
        BigInteger rest = number;
        int length = 0;
        int step = 0;
        while (step < plan.stepCount) {
            int mark = frontier.mark();
            int move = frontier.nextMove(step, plan.moveStarts[step]);
            while (true) {
                BigInteger count = search.countFrom(frontier.play(step, move), Goal.NO_LIMIT);
                frontier.undo(mark);
                if (search.isStopped()) {
                    return length;
                }
                if (rest.compareTo(count) < 0) {
                    break;
                }
                rest = rest.subtract(count);
                move = frontier.nextMove(step, move + 1);
            }
            if (plan.optionOfMove[move] != CompiledSweep.PASS) {
                options[length++] = residual.originalOption(plan.optionOfMove[move]);
            }
            step = frontier.play(step, move);
        }
        return length;
    }

    /** A random symmetry leaves a solution in place with a chance of one in its orbit's size, which evens orbits out. */
    private boolean keepsForItsOrbit(int length) {
        long symmetries = encoding.symmetries();
        for (int skipped = random.nextInt(Long.bitCount(symmetries)); skipped > 0; skipped--) {
            symmetries &= symmetries - 1;
        }
        int[] images = encoding.optionImages(Transform.all(true).get(Long.numberOfTrailingZeros(symmetries)));
        int[] image = new int[length];
        for (int i = 0; i < length; i++) {
            image[i] = images[options[i]];
        }
        return Selection.of(image).equals(Selection.ofFirst(options, length));
    }
}
