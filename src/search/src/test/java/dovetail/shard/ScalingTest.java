package dovetail.shard;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.split.Splittable.Tally;
import dovetail.split.Subproblem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScalingTest {
    private static final List<Long> NODES = List.of(6L, 1L, 3L, 1L, 1L);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 9})
    void aFreeCoreTakesTheNextPartButAShardKeepsItsOwn(int measuredShards) {
        Scaling scaling = Scaling.of(allCounts(measuredShards), Scaling.Measure.NODES);
        assertThat(scaling.on(2)).isEqualTo(new Scaling.SpeedUp(2, 12.0 / 6, 12.0 / 10));
    }

    @Test
    void theLargestPartBoundsTheSpeedUp() {
        Scaling scaling = Scaling.of(allCounts(1), Scaling.Measure.NODES);
        assertThat(scaling.ceiling()).isEqualTo(2);
        assertThat(scaling.on(1000)).isEqualTo(new Scaling.SpeedUp(1000, 2, 2));
        assertThat(Scaling.of(allCounts(1), Scaling.Measure.TIME).ceiling()).isEqualTo(5);
    }

    private static List<PartCounts> allCounts(int total) {
        List<PartCounts> allCounts = new ArrayList<>();
        for (int number = total; number > 0; number--) {
            Shard shard = new Shard(number, total);
            List<Long> share = shard.of(NODES);
            PartCounts counts = new PartCounts(new SharePlan(
                    new ShareLabel("h", 1, "s", shard), Collections.nCopies(share.size(), Subproblem.whole(1))));
            for (int i = 0; i < share.size(); i++) {
                counts.enter(new Tally(i, BigInteger.ONE, share.get(i), Duration.ofSeconds(1)));
            }
            allCounts.add(counts);
        }
        return allCounts;
    }
}
