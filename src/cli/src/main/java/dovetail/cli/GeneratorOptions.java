package dovetail.cli;

import dovetail.generate.Feature;
import dovetail.generate.ProblemGenerator;
import dovetail.model.Kind;
import dovetail.model.Lattice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what problems are generated. */
final class GeneratorOptions {
    @Option(
            names = "--without",
            split = ",",
            paramLabel = "FEATURE",
            description = "Leave these out: ${COMPLETION-CANDIDATES}.")
    List<Feature> without = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "A board's columns and rows, or a cover's primary items and options. By default, a mix.")
    @Nullable
    String size;

    @Option(
            names = "--density",
            paramLabel = "D",
            description = "From 0 to 1: the share of blocks (Curling), of holes (tiling), or of the primary items in an"
                    + " option (cover). By default, a mix.")
    @Nullable
    Double density;

    @Option(
            names = "--grid",
            paramLabel = "GRID",
            description = "Tilings: square, hexagon or triangle. By default, generate makes squares and fuzz a mix.")
    @Nullable
    Lattice grid;

    ProblemGenerator generator(Kind kind) {
        return new ProblemGenerator(
                kind,
                Set.copyOf(without),
                Optional.ofNullable(size).map(ProblemGenerator.Size::parse),
                density == null ? OptionalDouble.empty() : OptionalDouble.of(density),
                Optional.ofNullable(grid));
    }
}
