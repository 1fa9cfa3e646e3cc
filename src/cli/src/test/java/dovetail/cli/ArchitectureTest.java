package dovetail.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dovetail.curling.DfsSolver;
import dovetail.operations.Backends;
import dovetail.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the code to docs/architecture.md. */
class ArchitectureTest {
    /** What each module may use. The cluster is built later, and its own dependencies are its only way in. */
    private static final Map<String, List<String>> USES = Map.ofEntries(
            Map.entry("src/model", List.of()),
            Map.entry("src/search", List.of("src/model")),
            Map.entry("src/reference", List.of("src/model")),
            Map.entry("src/formats", List.of("src/model", "src/search")),
            Map.entry("src/puzzles", List.of("src/model", "src/search")),
            Map.entry("solver-dlx", List.of("src/model", "src/search", "src/reference")),
            Map.entry("solver-cp", List.of("src/model", "src/search")),
            Map.entry("comparison", List.of("src/model", "src/search", "src/formats")),
            Map.entry(
                    "src/operations",
                    List.of(
                            "src/model",
                            "src/search",
                            "src/reference",
                            "src/formats",
                            "src/puzzles",
                            "solver-dlx",
                            "comparison")),
            Map.entry("src/web", List.of("src/operations")),
            Map.entry(
                    "src/cli",
                    List.of(
                            "src/web",
                            "src/operations",
                            "src/model",
                            "src/search",
                            "src/reference",
                            "src/formats",
                            "src/puzzles",
                            "solver-dlx",
                            "solver-cp",
                            "comparison")));

    private static final JavaClasses CODE = new ClassFileImporter()
            .importPaths(USES.keySet().stream().map(ArchitectureTest::classesOf).toList());

    private static final Map<String, Set<String>> MEMBERS = new HashMap<>();

    @Test
    void modulesUseOnlyWhatTheGraphAllows() {
        USES.forEach((module, allowed) -> USES.keySet().stream()
                .filter(other -> !other.equals(module) && !allowed.contains(other))
                .forEach(other -> noClasses()
                        .that(in(module))
                        .should()
                        .dependOnClassesThat(in(other))
                        .check(CODE)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/model", "src/search", "src/reference", "solver-dlx", "src/puzzles"})
    void theLibraryNeedsOnlyTheJdk(String module) {
        classes()
                .that(in(module))
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage("dovetail..", "java..", "org.jspecify..", ""))
                .check(CODE);
    }

    @Test
    void theClusterDeclaresOnlyTheModulesItMayUse() throws IOException {
        Matcher used = Pattern.compile("<dependency>\\s*<groupId>dovetail</groupId>\\s*<artifactId>(.*?)<")
                .matcher(Files.readString(Cli.ROOT.resolve("src/cluster/pom.xml")));
        assertThat(used.results().map(match -> match.group(1)))
                .isNotEmpty()
                .isSubsetOf("model", "search", "formats", "solver-dlx", "operations");
    }

    @Test
    void noBackEndUsesTheCheckerOfCertificates() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dovetail.certificate", "dovetail.operations..", "dovetail.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dovetail.certificate")
                .check(CODE);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dovetail.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void eachPackageLivesInOneModuleAndSaysWhatItIsFor() {
        Map<String, Set<String>> homes = new TreeMap<>();
        for (String module : USES.keySet()) {
            for (JavaClass type : CODE.that(in(module))) {
                homes.computeIfAbsent(type.getPackageName(), name -> new TreeSet<>())
                        .add(module);
            }
        }
        assertThat(homes).isNotEmpty().allSatisfy((name, modules) -> {
            assertThat(modules).as(name).hasSize(1);
            assertThat(Cli.ROOT.resolve(Path.of(modules.iterator().next(), "src/main/java", name.replace('.', '/'))))
                    .isDirectoryContaining("glob:**/package-info.java");
        });
    }

    @Test
    void noTwoTopLevelClassesShareASimpleName() {
        Map<String, List<String>> byName = CODE.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(
                        JavaClass::getSimpleName, Collectors.mapping(JavaClass::getName, Collectors.toList())));
        assertThat(byName.values())
                .isNotEmpty()
                .filteredOn(names -> names.size() > 1)
                .isEmpty();
    }

    @Test
    void onlyAutoAndTheListsOfBackEndsUseABackEndFromAnotherPackage() {
        for (Solver backend : Installed.BACKENDS.all()) {
            String home = backend.getClass().getPackageName() + "..";
            boolean handwritten = in("solver-dlx").test(CODE.get(backend.getClass()));
            noClasses()
                    .that()
                    .resideOutsideOfPackages(
                            home, "dovetail.cli", "dovetail.operations", handwritten ? "dovetail.auto.." : home)
                    .and()
                    // The public API's name for dfs.
                    .doNotBelongToAnyOf(DfsSolver.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(home)
                    .check(CODE);
        }
    }

    @Test
    void backEndsInOnePackageDoNotUseEachOther() {
        for (Solver backend : Installed.BACKENDS.all()) {
            for (Solver other : Installed.BACKENDS.all()) {
                if (backend.getClass() != other.getClass() && !backend.name().equals(Backends.AUTO)) {
                    noClasses()
                            .that()
                            .belongToAnyOf(backend.getClass())
                            .should()
                            .dependOnClassesThat()
                            .belongToAnyOf(other.getClass())
                            .check(CODE);
                }
            }
        }
    }

    private static Path classesOf(String module) {
        return Cli.ROOT.resolve(module).resolve("target/classes");
    }

    private static DescribedPredicate<JavaClass> in(String module) {
        Set<String> names = MEMBERS.computeIfAbsent(
                module,
                key -> CODE.stream()
                        .filter(type ->
                                Path.of(type.getSource().orElseThrow().getUri()).startsWith(classesOf(module)))
                        .map(JavaClass::getName)
                        .collect(Collectors.toSet()));
        return DescribedPredicate.describe("are in " + module, type -> names.contains(type.getName()));
    }
}
