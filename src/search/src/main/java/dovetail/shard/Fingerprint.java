package dovetail.shard;

import dovetail.model.Cell;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import dovetail.split.Subproblem;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeSet;

/**
 * The SHA-256 hashes that tie stored results to their problem and goal. What goes into them is part of the formats of
 * checkpoints and shards.
 */
public final class Fingerprint {
    private final MessageDigest digest;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 13);

    private Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }

    /**
     * Returns the hash of a count: the problem, the numbering of its options and symmetries, and whether symmetric
     * tilings are merged. Two counts with one hash give every {@link Subproblem} the same meaning and the same answer.
     */
    public static String of(Encoding encoding, boolean distinct) {
        Fingerprint hash = new Fingerprint();
        hash.add(distinct ? 1 : 0);
        hash.addCover(encoding.cover());
        if (encoding instanceof TilingEncoding tiles) {
            hash.addTiling(tiles.tiling());
            hash.add(encoding.symmetries());
            for (Transform transform : Transform.all(true)) {
                if ((encoding.symmetries() >> transform.id() & 1) != 0) {
                    for (int image : encoding.itemImages(transform)) {
                        hash.add(image);
                    }
                }
            }
        }
        return hash.finish();
    }

    /** Returns the hash of a split. */
    static String of(List<Subproblem> parts) {
        Fingerprint hash = new Fingerprint();
        for (Subproblem part : parts) {
            hash.add(part.weight());
            hash.add(part.symmetries());
            hash.addOptions(part.forced());
            hash.addOptions(part.forbidden());
            hash.addIfAny(
                    "copies",
                    part.copies().equals(BigInteger.ONE) ? "" : part.copies().toString());
        }
        return hash.finish();
    }

    private void addCover(ExactCover cover) {
        add(cover.primaryCount());
        add(cover.itemCount());
        for (int item = 0; item < cover.itemCount(); item++) {
            addText(cover.name(item));
            add(cover.least(item));
            add(cover.most(item));
        }
        add(cover.optionCount());
        for (int option = 0; option < cover.optionCount(); option++) {
            add(cover.end(option) - cover.start(option));
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                add((long) cover.colour(entry) << 32 | cover.item(entry));
            }
        }
    }

    /** Adds what the encoding leaves out. */
    private void addTiling(Tiling tiling) {
        add(tiling.placed().size());
        for (Placement placement : tiling.placed()) {
            addText(placement.piece());
            add(placement.cells().size());
            for (Cell cell : placement.cells()) {
                add(tiling.board().index(cell));
            }
            addIfAny("colours", placement.colours());
        }
        addRules(tiling);
    }

    /** Adds nothing for a puzzle with no colours or regions under the standard rules. */
    private void addRules(Tiling tiling) {
        TilingRules rules = tiling.rules();
        addIfAny("rotations", rules.rotationsOnly() ? "only" : "");
        addIfAny("empty", rules.mostEmpty() == Piece.ANY ? "" : Integer.toString(rules.mostEmpty()));
        addIfAny("pairs", String.join("", rules.colouring().pairs()));
        for (Cell cell : new TreeSet<>(rules.colouring().cells().keySet())) {
            add((long) rules.colouring().colour(cell) << 32 | tiling.board().index(cell));
        }
        for (Piece piece : tiling.pieces()) {
            addIfAny(piece.name(), piece.colours());
            addIfAny(
                    piece.name(),
                    piece.region().isAnywhere() ? "" : piece.region().inside() ? "within" : "avoid");
            for (Cell cell : new TreeSet<>(piece.region().cells())) {
                add(tiling.board().index(cell));
            }
        }
    }

    private void addIfAny(String key, String value) {
        if (!value.isEmpty()) {
            addText(key);
            addText(value);
        }
    }

    private void addOptions(List<Integer> options) {
        add(options.size());
        for (int option : options) {
            add(option);
        }
    }

    private void addText(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
    }

    private void add(long number) {
        if (!buffer.hasRemaining()) {
            digest.update(buffer.flip());
            buffer.clear();
        }
        buffer.putLong(number);
    }

    private String finish() {
        digest.update(buffer.flip());
        return HexFormat.of().formatHex(digest.digest());
    }
}
