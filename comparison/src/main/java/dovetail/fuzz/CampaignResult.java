package dovetail.fuzz;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a campaign found.
 *
 * @param cases how many were tried, up to and including any that showed a failure
 * @param solvable how many of them have a solution
 * @param answered how many each solver answered, by label, in the participants' order
 * @param stopped how many runs met a limit on time or memory
 * @param warnings what is amiss with the form of some answers, each with its solver's name
 * @param counterexample the first failure, shrunk
 */
public record CampaignResult(
        long cases,
        long solvable,
        Map<String, Long> answered,
        long stopped,
        List<String> warnings,
        Optional<Counterexample> counterexample) {}
