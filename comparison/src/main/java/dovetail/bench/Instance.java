package dovetail.bench;

import dovetail.model.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What the results keep of a problem.
 *
 * @param name its name in the suite
 * @param kind which of the three kinds it is
 * @param hash the SHA-256 hash of its content, as Dovetail writes it
 * @param family the name with {@code {n}} for its size, or null if it belongs to no family
 * @param size its size in that family
 * @param picture an SVG picture of it, or of its first dataset; null if that would be too large
 */
public record Instance(
        String name,
        Kind kind,
        String hash,
        @Nullable String family,
        long size,
        @Nullable String picture) {}
