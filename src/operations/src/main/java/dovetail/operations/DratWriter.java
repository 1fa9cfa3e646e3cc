package dovetail.operations;

import dovetail.formats.export.ClauseMeanings;
import dovetail.formats.output.TextOutput;
import dovetail.learn.LearnSolver;
import dovetail.learn.LearningSearch;
import dovetail.learn.LearningSearch.Stop;
import dovetail.learn.ProofLog;
import dovetail.model.InputException;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the clauses that {@code learn} adds and deletes as a DRAT proof. Unit propagation on the exported counters draws
 * every consequence that the search draws from an item's bounds, so each clause follows by propagation there too.
 */
final class DratWriter implements ProofLog {
    private static final long SLICE = 1 << 20;

    private final ClauseMeanings meanings;
    private final TextOutput out;

    /** The exported variable of each of the search's pairs. */
    private final List<Integer> pairs = new ArrayList<>();

    private DratWriter(ClauseMeanings meanings, OutputStream stream) {
        this.meanings = meanings;
        out = new TextOutput(stream);
    }

    static Outcome write(Solver chosen, ClauseMeanings meanings, Budget budget, OutputStream stream) {
        if (!chosen.name().equals(Backends.AUTO) && !(chosen instanceof LearnSolver)) {
            throw new InputException(chosen.name() + " cannot write DRAT, since it learns no clauses; use learn");
        }
        LearnSolver learn = chosen instanceof LearnSolver given ? given : new LearnSolver();
        DratWriter writer = new DratWriter(meanings, stream);
        return Run.execute(learn, meanings.cover(), Goal.count(), budget, solution -> {}, run -> {
                    LearningSearch search = learn.search(meanings.cover(), budget.seed(), writer);
                    Stop stop = Stop.PAUSED;
                    while (stop == Stop.PAUSED && !run.shouldStop()) {
                        stop = search.advance(SLICE);
                    }
                    run.addNodes(search.decisions());
                    writer.out.flush();
                })
                .orThrow();
    }

    @Override
    public void pair(int variable, int item, int colour) {
        pairs.add(meanings.variable(item, colour));
    }

    @Override
    public void learned(int[] clause) {
        int options = meanings.cover().optionCount();
        for (int literal : clause) {
            int variable = Math.abs(literal);
            long exported = variable <= options ? variable : pairs.get(variable - options - 1);
            out.put(Integer.signum(literal) * exported).put(' ');
        }
        out.line("0");
    }

    @Override
    public void solution(int[] clause) {
        throw new InputException(
                "the problem has a solution, and DRAT shows only that there is none; leave out --to drat to certify the count");
    }

    @Override
    public void subsumed(int[] clause) {
        deleted(clause);
    }

    @Override
    public void deleted(int[] clause) {
        out.put("d ");
        learned(clause);
    }
}
