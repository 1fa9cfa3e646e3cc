package dovetail.generate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** The random choices that generators make. The same seed and stream always give the same choices. */
public final class SeededRandom {
    private final SplittableRandom random;

    /** Creates one of the many independent streams that belong to a seed. */
    public SeededRandom(long seed, long stream) {
        random = new SplittableRandom(new SplittableRandom(seed).nextLong() + stream);
    }

    /** Returns a number from {@code least} to {@code most}, both included. */
    public int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** Returns true with this probability. */
    public boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    /** Returns one of the choices. */
    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Returns a new list of the elements in a random order. */
    public <T> List<T> shuffled(Collection<T> elements) {
        List<T> shuffled = new ArrayList<>(elements);
        for (int i = shuffled.size() - 1; i > 0; i--) {
            Collections.swap(shuffled, i, random.nextInt(i + 1));
        }
        return shuffled;
    }
}
