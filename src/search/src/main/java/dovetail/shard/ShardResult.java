package dovetail.shard;

import dovetail.solver.Outcome;

/**
 * What one share of a count came to.
 *
 * @param source where it was read, for messages
 * @param label what it is a share of
 * @param outcome its count, which is a lower bound if it was stopped
 */
public record ShardResult(String source, ShareLabel label, Outcome outcome) {}
