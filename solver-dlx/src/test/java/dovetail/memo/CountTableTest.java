package dovetail.memo;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountTableTest {
    @ParameterizedTest
    @ValueSource(longs = {600, 5_000, 300_000, 20_000_000})
    void itKeepsToItsBytesAndNeverReturnsAnotherCount(long bytes) {
        CountTable table = new CountTable(2, bytes);
        BigSumStack sums = new BigSumStack();
        SplittableRandom random = new SplittableRandom(bytes);
        int hits = 0;
        for (int i = 0; i < 100_000; i++) {
            int step = random.nextInt(3);
            long[] state = {random.nextInt(100), -random.nextInt(100)};
            long hash = CountTable.hash(step, state);
            pushCount(sums, step, state);
            long position = table.find(hash, step, state);
            if (position == CountTable.ABSENT) {
                table.store(hash, step, state, sums);
                position = table.find(hash, step, state);
            } else {
                hits++;
            }
            BigInteger expected = sums.drain();
            table.load(position, sums);
            assertThat(sums.drain()).isEqualTo(expected);
        }
        assertThat(table.bytes()).isLessThanOrEqualTo(bytes);
        assertThat(hits).isGreaterThanOrEqualTo(bytes > 10_000_000 ? 70_000 : 1);
    }

    private static void pushCount(BigSumStack sums, int step, long[] state) {
        sums.push(state[0] * 1000 - state[1]);
        for (int digit = 0; digit < step; digit++) {
            sums.extend(BigSumStack.DIGIT - state[0]);
        }
    }
}
