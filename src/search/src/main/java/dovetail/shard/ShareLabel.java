package dovetail.shard;

/**
 * Says what a stored result is a share of. Results add up only if all but their shard numbers agree.
 *
 * @param hash the {@link Fingerprint} of the problem and the goal
 * @param splitVersion the number of the {@link SplitVersion} that made the parts
 * @param splitHash the hash of all shards' parts, which shows that they were indeed split alike
 * @param shard which share it is
 */
public record ShareLabel(String hash, int splitVersion, String splitHash, Shard shard) {
    /** Returns the label of the whole count that this is a share of. */
    public ShareLabel whole() {
        return new ShareLabel(hash, splitVersion, splitHash, Shard.WHOLE);
    }
}
