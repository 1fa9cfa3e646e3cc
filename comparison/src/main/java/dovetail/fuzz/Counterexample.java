package dovetail.fuzz;

import dovetail.model.Problem;
import dovetail.runner.Job;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A problem on which something goes wrong.
 *
 * @param job the problem, and what was asked of it
 * @param failure what goes wrong, and with whom
 * @param explanation the same in words, on lines that are safe to send to a terminal
 * @param blamed the labels of all who were wrong on the problem before it was shrunk
 * @param participants the labels of those whose answers show it
 * @param diagnosis the known Curling mistake that the wrong solver seems to make
 * @param variant a problem with the same answer, if the failure is that the wrong solver answers the two differently
 */
public record Counterexample(
        Job job,
        FailureSignature failure,
        String explanation,
        Set<String> blamed,
        List<String> participants,
        Optional<Diagnosis> diagnosis,
        Optional<List<Problem<?>>> variant) {}
