/**
 * The default back end: it simplifies a problem, and lets the other back ends take turns on it.
 *
 * <p>{@code Portfolio} chooses the favourite, which starts alone with a share of 1. {@code Method} has the others' shares for
 * each goal, and each joins when its share of the work would pay for its set-up. One that can only refute leaves as soon as any
 * solution is known. {@code TurnOrder} shifts the work towards the likely winner, {@code Race} hands out the turns and the
 * threads, and {@code SolutionMerger} makes one listing of what they all find.
 */
@NullMarked
package dovetail.auto;

import org.jspecify.annotations.NullMarked;
