package dovetail.shard;

import org.jspecify.annotations.Nullable;

/**
 * The share of a count that a user asks for.
 *
 * @param shard which share
 * @param version how to split a count that has not begun
 * @param insists whether the user named the version, so that a checkpoint of another will not do
 */
public record ShareRequest(Shard shard, SplitVersion version, boolean insists) {
    /**
     * Reads the values of {@code --shard} and {@code --split-version}. Shards get version 1 unless another is named,
     * since some of them may have been counted by a release that had no other.
     *
     * @throws dovetail.model.InputException if there is no such shard or version
     */
    public static ShareRequest parse(@Nullable String shard, @Nullable Integer version) {
        SplitVersion usual = shard == null ? SplitVersion.TWO : SplitVersion.ONE;
        return new ShareRequest(
                shard == null ? Shard.WHOLE : Shard.parse(shard),
                version == null ? usual : SplitVersion.of(version),
                version != null);
    }

    /** Returns whether neither a shard nor a version was named, so that no other count need split alike. */
    public boolean leavesSplitOpen() {
        return shard.equals(Shard.WHOLE) && version == SplitVersion.TWO && !insists;
    }
}
