package dovetail.shard;

import dovetail.split.Subproblem;
import java.util.List;

/**
 * The work of one share of a count.
 *
 * @param label what it is a share of
 * @param parts the subproblems whose counts add up to the share's, those that look largest first
 */
public record SharePlan(ShareLabel label, List<Subproblem> parts) {
    /** Copies the parts. */
    public SharePlan {
        parts = List.copyOf(parts);
    }
}
