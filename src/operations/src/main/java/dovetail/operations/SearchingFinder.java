package dovetail.operations;

import dovetail.disassembly.Disassembler;
import dovetail.disassembly.DisassemblySearch;
import dovetail.formats.verify.DisassemblyFinder;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.util.Optional;

/** Answers a verifier's questions on disassembly by searching. It throws {@link StoppedException} if the budget runs out. */
public final class SearchingFinder implements DisassemblyFinder {
    private final Tiling puzzle;
    private final Solver solver;
    private final Budget budget;
    private final Disassembler disassembler;

    /** Prepares for one puzzle, whose assemblies the back end lists. */
    public SearchingFinder(Tiling puzzle, Solver solver, Budget budget) {
        this.puzzle = puzzle;
        this.solver = solver;
        this.budget = budget;
        disassembler = new Disassembler(puzzle, budget);
    }

    @Override
    public Optional<Disassembly> disassemble(Layout assembly) {
        return disassembler.disassemble(assembly);
    }

    @Override
    public boolean anyComesApart() {
        Goal any = Goal.count().withLimit(1).withDistinct(true);
        return new DisassemblySearch(puzzle, any, budget, (assembly, moves) -> {})
                        .run(solver)
                        .orThrow()
                        .count()
                        .signum()
                > 0;
    }
}
