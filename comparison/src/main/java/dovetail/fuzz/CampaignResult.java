package dovetail.fuzz;

import java.util.Map;
import java.util.Optional;

/**
 * What a campaign found.
 *
 * @param cases how many were tried, up to and including any that showed a failure
 * @param solvable how many of them have a solution
 * @param answered how many each solver answered, by label, in the participants' order
 * @param stopped how many runs met a limit on time or memory
 * @param counterexample the first failure, shrunk
 */
public record CampaignResult(
        long cases, long solvable, Map<String, Long> answered, long stopped, Optional<Counterexample> counterexample) {}
