package dovetail.dlx;

import dovetail.model.InputException;

/** The rules for choosing the item to branch on. */
enum BranchingRule {
    /** The first item with the fewest branches. */
    FEWEST("fewest"),
    /** The first item that is still open. */
    FIRST("first");

    private final String label;

    BranchingRule(String label) {
        this.label = label;
    }

    static BranchingRule labelled(String label) {
        for (BranchingRule rule : values()) {
            if (rule.label.equals(label)) {
                return rule;
            }
        }
        throw new InputException("branching is fewest or first, not " + label);
    }

    String label() {
        return label;
    }
}
