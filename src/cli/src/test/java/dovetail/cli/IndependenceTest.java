package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.core.importer.Locations;
import dovetail.model.ExactCover;
import dovetail.model.Placement;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.solver.Solver;
import dovetail.symmetry.Symmetries;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the references and the checkers to {@link TrustedCode}. */
class IndependenceTest {
    private static final Path REFERENCE = Cli.ROOT.resolve("src/reference/target/classes");

    private static final String CERTIFICATES = "dovetail.certificate";

    private static final JavaClasses CODE = new ClassFileImporter()
            .importLocations(Stream.concat(
                            Stream.of(
                                    Location.of(REFERENCE), Location.of(Cli.ROOT.resolve("src/model/target/classes"))),
                            Locations.ofClass(Offender.class).stream())
                    .toList());

    @Test
    void theReferencesReachOnlyTheProblemAndTheContractOfABackEnd() {
        assertThat(TrustedCode.breaches(classes(
                        type -> Path.of(type.getSource().orElseThrow().getUri()).startsWith(REFERENCE)
                                && !type.getPackageName().equals(CERTIFICATES))))
                .isEmpty();
    }

    @Test
    void theCheckersReachOnlyTheProblemAndItsSolutions() {
        assertThat(TrustedCode.breaches(classes(type -> type.getPackageName().equals("dovetail.check"))))
                .isEmpty();
    }

    @Test
    void theCheckerOfCertificatesReachesOnlyTheProblemAndTheCheckersOfSolutions() {
        assertThat(TrustedCode.breaches(
                        classes(type -> List.of(CERTIFICATES, "dovetail.check").contains(type.getPackageName()))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Offender.direct -> Residual.of",
                "Offender.derived -> ExactCover.optionsByItem",
                "Offender.overloaded -> ExactCover.cost",
                "Offender.constructor -> Tiling.<init>",
                "Offender.lambda -> Piece.orientations",
                "Offender.methodReference -> Symmetries.of",
                "Offender.throughAValue -> Shape.transformed -> Transform.apply",
                "Offender.throughTheInterface -> Solver.stream -> Solver.stream -> Run.checkSupported"
            })
    void theRuleNamesTheChainOfCallsToSharedLogic(String chain) {
        assertThat(TrustedCode.breaches(List.of(CODE.get(Offender.class)))).contains(chain);
    }

    private static List<JavaClass> classes(Predicate<JavaClass> wanted) {
        List<JavaClass> classes = CODE.stream().filter(wanted).toList();
        assertThat(classes).isNotEmpty();
        return classes;
    }

    /** Breaks the rule in each way that there is. None of its methods is ever called. */
    static final class Offender {
        Residual direct(ExactCover cover) {
            return Residual.of(cover);
        }

        int[][] derived(ExactCover cover) {
            return cover.optionsByItem();
        }

        long overloaded(ExactCover cover) {
            return cover.cost(Selection.of());
        }

        Tiling constructor(Tiling tiling, List<Placement> placed) {
            return new Tiling(tiling.board(), tiling.pieces(), placed);
        }

        Supplier<List<Shape>> lambda(Tiling tiling) {
            return () -> tiling.pieces().get(0).orientations(false);
        }

        Function<Tiling, Symmetries> methodReference() {
            return Symmetries::of;
        }

        Shape throughAValue(Shape shape) {
            return shape.transformed(null);
        }

        Stream<Selection> throughTheInterface(Solver solver, ExactCover cover) {
            return solver.stream(cover);
        }
    }
}
