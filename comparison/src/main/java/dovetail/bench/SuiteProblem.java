package dovetail.bench;

import dovetail.formats.picture.Svg;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.Curling;
import dovetail.model.Problem;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem of a suite.
 *
 * @param name its name in the results
 * @param datasets one problem, or the boards of one Curling file
 * @param family the name with {@code {n}} for its size, or null if it belongs to no family
 * @param size its size in that family
 */
public record SuiteProblem(
        String name, List<Problem<?>> datasets, @Nullable String family, long size) {
    private static final int MOST_PICTURE_CHARACTERS = 200_000;

    /** Copies the datasets. */
    public SuiteProblem {
        datasets = List.copyOf(datasets);
    }

    /** Returns what the results keep of this problem. */
    public Instance describe() {
        String picture = Svg.of(datasets.get(0));
        return new Instance(
                name,
                datasets.get(0).kind(),
                hash(),
                family,
                size,
                picture.length() > MOST_PICTURE_CHARACTERS ? null : picture);
    }

    private String hash() {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            ProblemWriter.write(datasets, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            if (datasets.get(0) instanceof Curling board) {
                // The judge's format has no place for it.
                digest.update(("max-throws " + board.maxThrows()).getBytes(StandardCharsets.UTF_8));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
