package dovetail.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dovetail.model.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsTest {
    private final Settings settings = Settings.symmetry(true)
            .choice("kernel", "auto", List.of("auto", "sweep", "matrix"))
            .refusing("restarts", "they repeat solutions");

    @Test
    void aValueInAnyCaseChangesOnlyItsKeyAndOnlyInTheCopy() {
        assertThat(settings.with("kernel", "Sweep").values())
                .containsExactly(entry("kernel", "sweep"), entry("symmetry", "on"));
        assertThat(settings.get("kernel")).isEqualTo("auto");
    }

    @Test
    void anErrorNamesTheValuesOrTheReason() {
        assertThatThrownBy(() -> settings.with("kernel", "Fast"))
                .isInstanceOf(InputException.class)
                .hasMessage("kernel is auto, sweep or matrix, not Fast");
        assertThatThrownBy(() -> settings.with("symmetry", "yes")).hasMessage("symmetry is on or off, not yes");
        assertThatThrownBy(() -> settings.with("restarts", "luby"))
                .hasMessage("the setting restarts is refused: they repeat solutions");
    }
}
