package dovetail.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.DistinctBy;
import dovetail.operations.Query;
import dovetail.shard.CountingProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedProblemTest {
    static List<String> sources() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../../examples"))) {
            Stream<String> examples =
                    files.map(Path::toString).filter(name -> name.matches(".*\\.(toml|dlx|xmpuzzle|txt)"));
            Stream<String> builtIns = BuiltIns.families().stream()
                    .map(BuiltIns::example)
                    .filter(name -> Query.of(name).load().first().kind() != Kind.CURLING);
            return Stream.concat(examples.sorted(), builtIns).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sources")
    void everyExampleAndEveryFamilyArrivesAsItLeft(String source) {
        Problem<?> problem = Query.of(source).load().first();
        assertArrives(new CountingProblem(problem, false));
        if (problem.kind() == Kind.TILING) {
            assertArrives(new CountingProblem(
                    Query.of(source).distinctBy(DistinctBy.ROTATIONS).load().first(), true));
        }
    }

    private static void assertArrives(CountingProblem counting) {
        Problem<?> arrived =
                SerializationUtils.roundtrip(new ShippedProblem(counting)).read();
        assertThat(new CountingProblem(arrived, counting.distinct()).hash()).isEqualTo(counting.hash());
    }
}
