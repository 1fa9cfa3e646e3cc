package dovetail.shard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.InputException;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest {
    private static final BigInteger HUGE = BigInteger.TEN.pow(30);

    @Test
    void shardsAddUpInAnyOrderAndBeyondSixtyFourBits() {
        Outcome sum = Merge.sum(List.of(shard("2/2"), shard("1/2")));
        assertThat(sum.status()).isEqualTo(Status.COMPLETE);
        assertThat(sum.count()).isEqualTo(HUGE.shiftLeft(1));
    }

    @Test
    void oneStoppedShardMakesTheSumALowerBound() {
        ShardResult stopped = result(shard("2/3").label(), Status.TIMEOUT);
        assertThat(Merge.sum(List.of(shard("1/3"), stopped, shard("3/3"))).status())
                .isEqualTo(Status.TIMEOUT);
    }

    @Test
    void missingShardsAreNamed() {
        assertRefused("2 of the 4 shards are missing: 2/4, 4/4;", shard("1/4"), shard("3/4"));
        assertRefused("11/2000000000, ...", shard("1/2000000000"));
    }

    @Test
    void aRepeatedShardIsRefused() {
        assertRefused("shard 1/2 is repeated", shard("1/2"), shard("2/2"), shard("1/2"));
    }

    @Test
    void shardsOfDifferentCountsAreRefused() {
        Shard second = new Shard(2, 2);
        assertRefused(
                "hash does not match", shard("1/2"), result(new ShareLabel("x", 1, "s", second), Status.COMPLETE));
        assertRefused("split (version 2)", shard("1/2"), result(new ShareLabel("h", 2, "s", second), Status.COMPLETE));
        assertRefused("split (version 1)", shard("1/2"), result(new ShareLabel("h", 1, "x", second), Status.COMPLETE));
        assertRefused("the same N", shard("1/2"), shard("2/3"));
        assertRefused("a limit", result(shard("1/1").label(), Status.LIMIT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/4", "5/4", "-1/4", "1/0", "3", "/", "a/b", "1/2/3", "1/99999999999", ""})
    void aShardIsANumberFromOneToItsTotal(String text) {
        assertThatThrownBy(() -> Shard.parse(text)).isInstanceOf(InputException.class);
    }

    private static void assertRefused(String message, ShardResult... results) {
        assertThatThrownBy(() -> Merge.sum(List.of(results)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static ShardResult shard(String shard) {
        return result(new ShareLabel("h", 1, "s", Shard.parse(shard)), Status.COMPLETE);
    }

    private static ShardResult result(ShareLabel label, Status status) {
        return new ShardResult(
                "file",
                label,
                new Outcome("dlx", status, HUGE, OptionalInt.empty(), Duration.ZERO, Duration.ZERO, 1, Map.of()));
    }
}
