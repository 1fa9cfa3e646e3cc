package dovetail.formats.export;

import java.util.ArrayList;
import java.util.List;

/** Knuth's solvers, with what each reads and the sizes that its source is written for. */
enum KnuthProgram {
    DLX1(Input.PLAIN, 100_000, 25_000_000, 10_000),
    SSXC1(Input.PLAIN, 100_000, 25_000_000, 500),
    DLX2(Input.COLOURS, 100_000, 10_000_000, 5_000),
    SSXCC(Input.COLOURS, 100_000, 10_000_000, 5_000),
    DLX3(Input.MULTIPLICITIES, 10_000, 100_000_000, 500),
    SSMCC(Input.MULTIPLICITIES, 100_000, 10_000_000, 500),
    DLX5(Input.COSTS, 100_000, 10_000_000, 5_000);

    /** The most that a file asks of a program. */
    enum Input {
        PLAIN,
        COLOURS,
        MULTIPLICITIES,
        COSTS
    }

    /**
     * What a file needs.
     *
     * @param items all of them, primary and secondary
     * @param entries the items of all options, and a spacer for each option
     * @param options a bound on the options in a solution or a partial one
     * @param slackItems the primary items whose bounds differ
     * @param longestLine in bytes
     * @param unusedSecondary whether a secondary item is in no option
     */
    record Needs(long items, long entries, long options, long slackItems, long longestLine, boolean unusedSecondary) {}

    private final Input input;
    private final int maxCols;
    private final int maxNodes;
    private final int maxLevel;

    KnuthProgram(Input input, int maxCols, int maxNodes, int maxLevel) {
        this.input = input;
        this.maxCols = maxCols;
        this.maxNodes = maxNodes;
        this.maxLevel = maxLevel;
    }

    /** Returns whether this is one of the simplest programs for the input, and counts it rightly. */
    boolean suits(Input wanted, Needs needs) {
        // SSXC1 takes a secondary item without options for one that cannot be covered.
        return input == wanted && !(this == SSXC1 && needs.unusedSecondary());
    }

    /** Returns the constants of its source that may be too small, each with its value. */
    List<String> tooSmall(Needs needs) {
        List<String> constants = new ArrayList<>();
        // Items are numbered from 1, max_cols itself is no number, and the line buffer has 9 bytes for each.
        if (needs.items() + 1 >= maxCols || needs.longestLine() > 9L * maxCols + 1) {
            constants.add("max_cols (" + maxCols + ")");
        }
        if (needs.entries() + (name().startsWith("DLX") ? needs.items() + 1 : 0) >= maxNodes) {
            constants.add("max_nodes (" + maxNodes + ")");
        }
        // DLX3 also spends a level on giving an item no more options.
        if (needs.options() + (this == DLX3 ? needs.slackItems() : 0) >= maxLevel) {
            constants.add((this == SSMCC ? "max_stage (" : "max_level (") + maxLevel + ")");
        }
        return constants;
    }
}
