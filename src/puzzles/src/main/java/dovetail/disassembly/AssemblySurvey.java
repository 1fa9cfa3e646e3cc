package dovetail.disassembly;

import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.TreeSet;

/**
 * What a designer wants to know of a solid puzzle's assemblies. Those that a symmetry maps onto each other count once.
 *
 * @param solutions how many of the assemblies come apart
 * @param hardest one with the highest level, if any comes apart
 * @param status complete if the numbers are exact; otherwise they are lower bounds
 */
public record AssemblySurvey(long assemblies, long solutions, Optional<Solved> hardest, Status status) {
    /** A survey ends, with the status of a limit, after so many assemblies. */
    public static final long MOST_ASSEMBLIES = 100_000;

    /** An assembly, and how it comes apart. */
    public record Solved(Layout assembly, Disassembly disassembly) {}

    /** Takes each assembly apart. */
    public static AssemblySurvey of(Tiling puzzle, Solver solver, Budget budget) {
        // The order of assemblies breaks ties, so that the timing of threads does not.
        Comparator<Solved> easier = Comparator.comparing(
                        (Solved solved) -> solved.disassembly().level().toArray(new Integer[0]), Arrays::compare)
                .thenComparing(Solved::assembly, Comparator.reverseOrder());
        TreeSet<Solved> hardest = new TreeSet<>(easier);
        Outcome outcome = new DisassemblySearch(puzzle, Goal.all().withDistinct(true), budget, (assembly, moves) -> {
                    hardest.add(new Solved(assembly, moves));
                    hardest.headSet(hardest.last()).clear();
                })
                .withMostAssemblies(MOST_ASSEMBLIES)
                .run(solver);
        return new AssemblySurvey(
                outcome.counters().getOrDefault(DisassemblySearch.ASSEMBLIES, 0L),
                outcome.count().longValueExact(),
                hardest.stream().findFirst(),
                outcome.status());
    }
}
