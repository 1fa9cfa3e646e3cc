package dovetail.cheapest;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import java.util.SplittableRandom;

/** Random problems with costs of every size, whose relaxations are mostly fractional. */
final class PricedCovers {
    private PricedCovers() {}

    /** Returns a problem with up to some thousands of solutions, and any mix of features. */
    static ExactCover of(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean bounds = random.nextInt(3) == 0;
        boolean colours = random.nextInt(3) == 0;
        int primaries = random.nextInt(5, bounds ? 9 : 15);
        int secondaries = random.nextInt(4);
        int options = bounds ? random.nextInt(10, 22) : random.nextInt(15, 60);
        int costs = random.nextInt(7);
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < primaries; item++) {
            int most = bounds ? random.nextInt(1, 4) : 1;
            builder.primary("p" + item, bounds ? random.nextInt(most + 1) : Math.min(1, random.nextInt(30)), most);
        }
        for (int item = 0; item < secondaries; item++) {
            builder.secondary("s" + item);
        }
        for (int option = 0; option < options; option++) {
            random.ints(random.nextInt(option == 3 ? 0 : 1, 5), 0, primaries)
                    .distinct()
                    .forEach(builder::entry);
            for (int item = primaries; item < primaries + secondaries; item++) {
                if (colours && random.nextInt(3) == 0) {
                    builder.entry(item, "c" + random.nextInt(3));
                } else if (random.nextInt(8) == 0) {
                    builder.entry(item);
                }
            }
            builder.endOption(
                    switch (costs) {
                        case 0 -> random.nextInt(3);
                        case 1 -> 50L * random.nextInt(1, 6);
                        case 2 -> random.nextLong(Long.MAX_VALUE / options);
                        case 3 -> Long.MAX_VALUE / options - random.nextInt(20);
                        case 4 -> random.nextInt(100) + (random.nextInt(6) == 0 ? Long.MAX_VALUE / 64 : 0);
                        default -> random.nextInt(1000);
                    });
        }
        return builder.build();
    }
}
