package dovetail.learn;

/**
 * Says how long each mode's turn is, as a multiple of a plain one. Two signs shift the shares: whether learned clauses
 * leave out some of the decisions, and whether backtracking can see the end of its tree.
 */
final class ModeShares {
    /** A clause with a literal of nearly every level prunes no more than backtracking does, and costs more. */
    private static final double USELESS_GLUE_RATIO = 0.9;

    /** No clause prunes a subtree that has solutions, so among those learning has to do better. */
    private static final double USELESS_GLUE_RATIO_AMONG_SOLUTIONS = 0.8;

    /** Backtracking is in sight of its end if it expects to need less than this multiple of all the work so far. */
    private static final double HORIZON = 100;

    private static final double SMALL = 0.125;
    private static final double LARGE = 8;

    private ModeShares() {}

    /**
     * Returns a share above 0, since a sign may mislead.
     *
     * @param glueRatio as in {@link TreeSearch#glueRatio}
     * @param backtrackingLeft the work that backtracking expects to need yet, as a multiple of all the work so far
     */
    static double beforeSolution(SearchMode mode, double glueRatio, double backtrackingLeft) {
        if (glueRatio < USELESS_GLUE_RATIO) {
            return switch (mode) {
                case DIVE -> SMALL;
                case BACKTRACK -> backtrackingLeft < 1 ? 1 : SMALL;
                case WEIGHTED, ACTIVITY -> 1;
            };
        }
        return switch (mode) {
            case DIVE -> 1;
            case BACKTRACK -> backtrackingLeft < HORIZON ? LARGE : 2 * SMALL;
            case WEIGHTED, ACTIVITY -> SMALL;
        };
    }

    /** Returns a share in the one tree that goes on. Where learning does not pay, it runs just enough to notice a change. */
    static double afterSolution(SearchMode mode, double glueRatio) {
        boolean learningPays = glueRatio < USELESS_GLUE_RATIO_AMONG_SOLUTIONS;
        return switch (mode) {
            case DIVE -> 0;
            case BACKTRACK -> learningPays ? 0 : LARGE;
            case WEIGHTED -> learningPays ? 1 : SMALL;
            case ACTIVITY -> learningPays ? 0.5 : 0;
        };
    }
}
