package dovetail.split;

import java.util.Random;

/** One way to search a subproblem, as {@link BalancedSplitter} models it. */
interface SearchTree {
    /**
     * Times in nominal nanoseconds, and a width. They follow from the problem's size by fixed rules, and no clock is ever read.
     *
     * @param branch what it costs the splitter to make a child
     * @param probe what a node costs a probe
     * @param search what a node costs a back end that searches in this way
     * @param part how long a part should take that back end, so that setting it up and recording it hardly show
     * @param width the usual width of a probe that sizes a part well enough
     */
    record Costs(long branch, long probe, long search, long part, int width) {}

    /** Returns the node of this tree that a subproblem is. */
    Branching node(Subproblem part);

    SizeProbe probe(ProbeWidths widths, Random random);

    Costs costs();
}
