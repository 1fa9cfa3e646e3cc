package dovetail.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.fuzz.BinarySplitSolver;
import dovetail.generate.ProblemGenerator;
import dovetail.model.Kind;
import dovetail.model.Layout;
import dovetail.model.Tiling;
import dovetail.symmetry.Symmetries;
import org.junit.jupiter.api.Test;

class CanonicalTilingsTest {
    @Test
    void itMergesTheSameTilingsAsTheSymmetriesOfTheBackEnds() {
        int merged = 0;
        for (int index = 0; index < 300; index++) {
            Tiling tiling = (Tiling) ProblemGenerator.of(Kind.TILING).problem(7, index);
            CanonicalTilings own = new CanonicalTilings(tiling);
            Symmetries theirs = Symmetries.of(tiling);
            for (Layout layout : new BinarySplitSolver().stream(tiling).limit(3).toList()) {
                assertThat(own.canonical(layout)).as("%s", tiling).isEqualTo(theirs.canonical(layout));
                merged += own.canonical(layout).equals(layout) ? 0 : 1;
            }
        }
        assertThat(merged).isPositive();
    }
}
