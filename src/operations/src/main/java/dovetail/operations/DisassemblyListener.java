package dovetail.operations;

import dovetail.formats.problem.LoadedProblem;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Solution;
import dovetail.operations.print.SearchListener;
import dovetail.solver.Outcome;
import java.util.function.BiConsumer;

/** Passes on the assemblies of a search with their moves, and prints nothing. */
record DisassemblyListener(BiConsumer<Layout, Disassembly> sink) implements SearchListener {
    @Override
    public void begin(LoadedProblem loaded, int dataset) {}

    @Override
    public void solution(Layout assembly, Disassembly disassembly) {
        sink.accept(assembly, disassembly);
    }

    @Override
    public void solution(Solution solution) {
        throw new IllegalStateException("a search that disassembles gives the moves with each solution");
    }

    @Override
    public void summary(Outcome outcome) {}

    @Override
    public void flush() {}
}
