package dovetail.bitset.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TieBreakingTest {
    @Test
    void itemsOfLongOptionsComeFirstAndKeepTheirBounds() {
        ExactCover given = withOptions(
                ExactCover.builder().primary("unused", 0, 1).primary("a", 2, 3).primary("b", "c"));
        ExactCover wanted = withOptions(
                ExactCover.builder().primary("c", "b").primary("a", 2, 3).primary("unused", 0, 1));
        assertThat(TieBreaking.reorder(given)).isEqualTo(wanted);
    }

    @Test
    void itemsThatHardlyDifferKeepTheirOrder() {
        ExactCover cover = ExactCover.builder()
                .primary("a", "b", "c")
                .option("a")
                .option("a", "b")
                .option("a", "c")
                .option("b", "c")
                .build();
        assertThat(TieBreaking.reorder(cover)).isSameAs(cover);
    }

    @Test
    void anOrderMustNameEachPrimaryItemOnce() {
        ExactCover cover = ExactCover.builder().primary("a", "b").secondary("s").build();
        for (int[] order : new int[][] {{}, {0}, {1, 1}, {0, 2}, {-1, 0}, {0, 1, 2}}) {
            assertThatThrownBy(() -> cover.withPrimaryOrder(order)).isInstanceOf(InputException.class);
        }
    }

    private static ExactCover withOptions(CoverBuilder items) {
        return items.secondary("s", "t")
                .option("a")
                .option(7, List.of("b", "s:red"))
                .option("t", "c", "s:blue")
                .build();
    }
}
