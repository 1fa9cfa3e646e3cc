package dovetail.dlx;

/** The rules for choosing the item to branch on. */
enum BranchingRule {
    /** The first item with the fewest branches. */
    FEWEST,
    /** The first item that is still open. */
    FIRST
}
