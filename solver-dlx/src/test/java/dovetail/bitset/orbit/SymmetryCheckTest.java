package dovetail.bitset.orbit;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import org.junit.jupiter.api.Test;

class SymmetryCheckTest {
    private static final int[] SAME_ITEMS = {0, 1, 2};
    private static final int[] SWAPPED_ITEMS = {1, 0, 2};
    private static final int[] SWAPPED_OPTIONS = {1, 0};

    @Test
    void optionsMustFollowTheirItems() {
        ExactCover cover = cover("a x", "b x");
        assertThat(SymmetryCheck.holds(cover, SWAPPED_ITEMS, SWAPPED_OPTIONS)).isTrue();
        assertThat(SymmetryCheck.holds(cover, SAME_ITEMS, SWAPPED_OPTIONS)).isFalse();
        assertThat(SymmetryCheck.holds(cover, SWAPPED_ITEMS, new int[] {0, 1})).isFalse();
        assertThat(SymmetryCheck.holds(cover("a", "b x"), SWAPPED_ITEMS, SWAPPED_OPTIONS))
                .isFalse();
    }

    @Test
    void bothMapsMustBePermutations() {
        ExactCover cover = cover("a", "a");
        assertThat(SymmetryCheck.holds(cover, SAME_ITEMS, SWAPPED_OPTIONS)).isTrue();
        assertThat(SymmetryCheck.holds(cover, SAME_ITEMS, new int[] {0, 0})).isFalse();
        assertThat(SymmetryCheck.holds(cover, SAME_ITEMS, new int[] {0, -1})).isFalse();
        assertThat(SymmetryCheck.holds(cover, SAME_ITEMS, new int[] {0})).isFalse();
        assertThat(SymmetryCheck.holds(cover, new int[] {0, 0, 2}, SWAPPED_OPTIONS))
                .isFalse();
    }

    @Test
    void anItemKeepsItsBoundsAndItsKind() {
        for (int[] bounds : new int[][] {{0, 1}, {1, 2}}) {
            ExactCover cover = ExactCover.builder()
                    .primary("a")
                    .primary("b", bounds[0], bounds[1])
                    .secondary("x")
                    .option("a")
                    .option("b")
                    .build();
            assertThat(SymmetryCheck.holds(cover, SWAPPED_ITEMS, SWAPPED_OPTIONS))
                    .isFalse();
        }
        ExactCover optional = ExactCover.builder()
                .primary("a")
                .primary("b", 0, 1)
                .secondary("x")
                .option("a", "b")
                .option("a", "x")
                .build();
        assertThat(SymmetryCheck.holds(optional, new int[] {0, 2, 1}, SWAPPED_OPTIONS))
                .isFalse();
    }

    @Test
    void coloursMayBeRenamedButNotMergedSplitOrLost() {
        int[] options = {2, 3, 0, 1};
        assertThat(SymmetryCheck.holds(cover("a x:R", "a x:R", "b x:G", "b x:G"), SWAPPED_ITEMS, options))
                .isTrue();
        assertThat(SymmetryCheck.holds(cover("a x:R", "a x:R", "b x:G", "b x:B"), SWAPPED_ITEMS, options))
                .isFalse();
        assertThat(SymmetryCheck.holds(cover("a x:R", "a x:R", "b x", "b x"), SWAPPED_ITEMS, options))
                .isFalse();
    }

    private static ExactCover cover(String... options) {
        CoverBuilder builder = ExactCover.builder().primary("a", "b").secondary("x");
        for (String option : options) {
            builder.option(option.split(" "));
        }
        return builder.build();
    }
}
