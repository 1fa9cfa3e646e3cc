package dovetail.choco;

import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.IntVar;

/** A problem as posted to a {@link ChocoModel}. Its assignments correspond one to one to the problem's solutions. */
interface PostedProblem {
    /** Returns the variables to branch on, in their natural order. */
    IntVar[] decisions();

    /** Reads the solution from the variables, which all have a value. */
    int[] solution();

    /** Returns the search that takes the first open choice. */
    default AbstractStrategy<IntVar> firstChoice() {
        return Search.inputOrderLBSearch(decisions());
    }

    /** Returns the search that takes the choice with the fewest ways. */
    default AbstractStrategy<IntVar> narrowestChoice() {
        return Search.minDomLBSearch(decisions());
    }

    /** Returns the best known search. */
    default AbstractStrategy<IntVar> bestSearch() {
        return firstChoice();
    }
}
