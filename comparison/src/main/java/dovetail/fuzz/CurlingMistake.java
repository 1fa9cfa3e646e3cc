package dovetail.fuzz;

/** A way in which programs often get Curling wrong. */
public enum CurlingMistake {
    /** The stone stops at the edge, and does not leave the board. */
    EDGE_IS_WALL("the edge is taken for a wall"),
    /** A throw at an adjacent block is allowed, and removes it. */
    ADJACENT_THROW("the stone is thrown into an adjacent block"),
    /** A block that is hit stays. */
    BLOCKS_STAY("blocks never vanish"),
    /** A depth-first search leaves a block removed when it backs up. */
    NOT_RESTORED("blocks are not restored when the search backs up"),
    /** The stone ends on the block's cell, and not in front of it. */
    STOPS_ON_BLOCK("the stone stops on the block, not in front of it"),
    /** The 2 of the start stays in the grid, and the stone cannot slide over it. */
    START_BLOCKED("the start cell stays blocked after the stone has left it"),
    /** Routes of 10 throws are missed. */
    LIMIT_OF_9("the limit is 9 throws, not 10"),
    /** Routes of 11 throws are accepted. */
    LIMIT_OF_11("the limit is 11 throws, not 10"),
    /** A position counts as seen whichever blocks are gone. */
    VISITED_POSITIONS("the visited set ignores which blocks have been removed");

    private final String words;

    CurlingMistake(String words) {
        this.words = words;
    }

    /** Returns the mistake in a few words. */
    @Override
    public String toString() {
        return words;
    }
}
