package dovetail.judge;

import dovetail.runner.Ending;
import dovetail.runner.Reply;
import java.util.List;
import java.util.Optional;

/**
 * What one solver did in a cross-check.
 *
 * @param label the solver's name
 * @param byCount whether only its numbers were compared, and no solutions
 * @param calledIn whether it is a plain reference or a certificate that was asked only to settle a disagreement
 * @param reply its reply to the job's own goal
 * @param listing its reply when it was asked, after counting, to list all solutions
 * @param costs the costs of its solutions in order, if the goal was the cheapest ones
 */
public record SolverResult(
        String label, boolean byCount, boolean calledIn, Reply reply, Optional<Reply> listing, List<Long> costs) {
    /** Returns how it ended. One that counted, and then stopped listing at a limit as it should, has finished. */
    public Ending ending() {
        return listing.map(Reply::ending)
                .filter(ending -> ending.isFailureOrHang() || ending == Ending.INTERRUPTED)
                .orElse(reply.ending());
    }

    /** Returns why a run did not finish, or else any warning. */
    public String detail() {
        return listing.filter(second -> second.ending() != Ending.FINISHED)
                .map(second -> "while listing: " + second.detail())
                .orElse(reply.detail());
    }

    /** Returns what is amiss with the form of an answer, with the solver's name. */
    public Optional<String> warning() {
        return reply.ending() == Ending.FINISHED && !reply.detail().isEmpty()
                ? Optional.of(label + ": " + reply.detail())
                : Optional.empty();
    }

    /** Returns the replies in the order of their runs. */
    public List<Reply> replies() {
        return listing.isPresent() ? List.of(reply, listing.get()) : List.of(reply);
    }
}
