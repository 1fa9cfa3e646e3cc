package dovetail.cheapest;

/** A question about a solution, whose two answers are the branches of a node. */
public sealed interface Split {
    /** Is this option chosen? */
    record OnOption(int option) implements Split {}

    /**
     * Does one chosen option hold both items? This is Ryan and Foster's branching. The first item needs exactly one
     * more option, and the other has room for one. If so, the options that hold only one of them are out; if not, those
     * that hold both are.
     */
    record OnPair(int item, int other) implements Split {}
}
