package dovetail.formats.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantitiesTest {
    @ParameterizedTest
    @CsvSource({"500ms, PT0.5S", "30, PT30S", ".5 SEC, PT0.5S", "1.5m, PT90S", "2h, PT2H", "1d, PT24H"})
    void aTimeHasAnOptionalUnit(String text, Duration meant) {
        assertThat(Quantities.duration(text)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({"512MB, 536870912", "1.5 g, 1610612736"})
    void memoryIsInPowersOfTwo(String text, long bytes) {
        assertThat(Quantities.bytes(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "0", "-1s", "1.2.3", "1e3", "5 years"})
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> Quantities.seconds(text)).hasMessageContaining("is not a time above zero");
    }
}
