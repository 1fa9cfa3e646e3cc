package dovetail.formats.export;

import dovetail.formats.export.KnuthProgram.Input;
import dovetail.formats.output.TextOutput;
import dovetail.formats.text.Printable;
import dovetail.model.ExactCover;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * A problem as Knuth's programs can read it, with the same solutions.
 *
 * <p>Where one byte cannot tell the colours apart, a colour becomes a code of several, and each coloured item becomes
 * one item for each byte of the code. Options then agree on the colour exactly when they agree on every byte.
 */
public final class KnuthForm {
    private static final int LARGEST_BOUND = 9_999_999;

    private static final int LONGEST_COMMENTED = 1000;

    private final Encoding encoding;
    private final ExactCover cover;
    private final KnuthNames names;
    private final String itemLine;

    /** For each item, the names of the items that stand for it. */
    private final List<List<String>> parts = new ArrayList<>();

    /** Prepares the form of an encoded problem. */
    public KnuthForm(Encoding encoding) {
        this.encoding = encoding;
        cover = encoding.cover();
        names = new KnuthNames(cover);
        BitSet coloured = new BitSet();
        for (int entry = 0; entry < cover.entryCount(); entry++) {
            if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                coloured.set(cover.item(entry));
            }
        }
        for (int item = 0; item < cover.itemCount(); item++) {
            List<String> own = new ArrayList<>(List.of(names.item(item)));
            while (coloured.get(item) && own.size() < names.colourWidth()) {
                own.add(names.fresh());
            }
            parts.add(own);
        }
        itemLine = itemLine();
    }

    /** Returns the words that stand for an option, in the file and in what his programs print. */
    public List<String> words(int option) {
        List<String> words = new ArrayList<>();
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            List<String> own = parts.get(cover.item(entry));
            int colour = cover.colour(entry);
            for (int i = 0; i < own.size(); i++) {
                words.add(
                        colour == ExactCover.NO_COLOUR
                                ? own.get(i)
                                : own.get(i) + ":" + names.colour(colour).charAt(i));
            }
        }
        return words;
    }

    /** Writes the file, with the costs if they are wanted and a program takes them, and returns the warnings. */
    List<String> write(TextOutput out, boolean costsWanted) {
        boolean bounds = cover.hasMultiplicities() || cover.primaryCount() == 0;
        boolean costs = costsWanted && cover.hasCosts() && !bounds;
        List<String> warnings = new ArrayList<>();
        if (costsWanted && cover.hasCosts() && bounds) {
            warnings.add("the costs are left out, since none of Knuth's programs takes both costs and multiplicities");
        }
        Input input =
                bounds ? Input.MULTIPLICITIES : costs ? Input.COSTS : cover.hasColours() ? Input.COLOURS : Input.PLAIN;
        String reason = input == Input.PLAIN ? "" : " (it has " + input.name().toLowerCase(Locale.ROOT) + ")";
        out.line("| Written by Dovetail for Knuth's " + programs(input, warnings) + reason + ".");
        warnings.forEach(warning -> out.line("| Warning: " + warning + "."));
        writeRenamings(out);
        out.line(itemLine);
        for (int option = 0; option < cover.optionCount(); option++) {
            if (cover.isUsable(option)) {
                out.line(String.join(" ", words(option))
                        + (costs && cover.cost(option) > 0 ? " |" + cover.cost(option) : ""));
            }
        }
        return warnings;
    }

    /** Names the programs that take the file as they are, or else all that suit it, and warns of those too small. */
    private String programs(Input input, List<String> warnings) {
        KnuthProgram.Needs needs = needs();
        List<String> tooSmall = new ArrayList<>();
        List<String> large = new ArrayList<>();
        for (KnuthProgram program : KnuthProgram.values()) {
            if (program.suits(input, needs)) {
                List<String> constants = program.tooSmall(needs);
                (constants.isEmpty() ? large : tooSmall).add(program.name());
                if (!constants.isEmpty()) {
                    warnings.add(program + " may need a larger " + String.join(" and ", constants));
                }
            }
        }
        return String.join(" or ", large.isEmpty() ? tooSmall : large);
    }

    private KnuthProgram.Needs needs() {
        int[] uses = new int[cover.itemCount()];
        long entries = 0;
        int narrowest = Integer.MAX_VALUE;
        for (int option = 0; option < cover.optionCount(); option++) {
            if (cover.isUsable(option)) {
                int primary = 0;
                for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                    uses[cover.item(entry)]++;
                    entries += parts.get(cover.item(entry)).size();
                    primary += cover.isPrimary(cover.item(entry)) ? 1 : 0;
                }
                entries++;
                narrowest = Math.min(narrowest, primary);
            }
        }
        long room = 0;
        long slack = 0;
        boolean unused = false;
        for (int item = 0; item < uses.length; item++) {
            if (cover.isPrimary(item)) {
                room += Math.min(cover.most(item), uses[item]);
                slack += cover.least(item) < cover.most(item) ? 1 : 0;
            } else {
                unused |= uses[item] == 0;
            }
        }
        long items = parts.stream().mapToLong(List::size).sum();
        return new KnuthProgram.Needs(items, entries, room / narrowest, slack, itemLine.length(), unused);
    }

    private void writeRenamings(TextOutput out) {
        if (encoding instanceof TilingEncoding) {
            out.line("| An option is a piece and the cells that it covers, each as row,column or layer,row,column.");
        }
        for (int item = 0; item < cover.itemCount(); item++) {
            String written = String.join(" ", parts.get(item));
            String meant = encoding instanceof TilingEncoding tiling && tiling.isPiece(item)
                    ? tiling.piece(item).name()
                    : cover.name(item);
            if (!written.equals(meant)) {
                writeRenaming("item " + written, meant, out);
            }
        }
        for (int colour = 1; colour <= cover.colourCount(); colour++) {
            if (!names.colour(colour).equals(cover.colourName(colour))) {
                writeRenaming("colour " + names.colour(colour), cover.colourName(colour), out);
            }
        }
    }

    /** Even a comment must fit his line buffer. */
    private static void writeRenaming(String written, String meant, TextOutput out) {
        String shown = meant.length() > LONGEST_COMMENTED ? meant.substring(0, LONGEST_COMMENTED) + "..." : meant;
        out.line("| " + written + " = " + Printable.of(shown));
    }

    private String itemLine() {
        StringJoiner line = new StringJoiner(" ");
        if (cover.primaryCount() == 0) {
            line.add("0:1|" + names.fresh());
        }
        for (int item = 0; item < cover.itemCount(); item++) {
            if (item == cover.primaryCount()) {
                line.add("|");
            }
            line.add(bounds(item) + String.join(" ", parts.get(item)));
        }
        return line.toString();
    }

    /** His bounds have at most seven digits, which is more than his programs have options. */
    private String bounds(int item) {
        if (!cover.isPrimary(item) || cover.isExact(item)) {
            return "";
        }
        int least = Math.min(cover.least(item), LARGEST_BOUND);
        int most = Math.min(cover.most(item), LARGEST_BOUND);
        return (least == most ? "" : least + ":") + most + "|";
    }
}
