package dovetail.formats.export;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Words;
import dovetail.model.ExactCover;
import java.util.HashSet;
import java.util.Set;

/** Names that Knuth's programs accept: at most 8 bytes for an item, and one for a colour. */
final class KnuthNames {
    /** Printable ASCII but for the two characters that the format uses. */
    private static final String COLOUR_CHARACTERS =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!\"#$%&'()*+,-./;<=>?@[\\]^_`{}~";

    private static final int LONGEST = 8;

    private final String[] items;
    private final String[] colours;
    private final Set<String> taken = new HashSet<>();
    private int madeUp;

    KnuthNames(ExactCover cover) {
        items = new String[cover.itemCount()];
        for (int item = 0; item < items.length; item++) {
            taken.add(cover.name(item));
        }
        for (int item = 0; item < items.length; item++) {
            String name = cover.name(item);
            // DLX3 prints "null a" where item a gets no more options.
            // A line that starts like a comment may be read back as one.
            boolean fits = name.length() <= LONGEST
                    && Words.consistsOf(name, COLOUR_CHARACTERS)
                    && !name.equals("null")
                    && !(item == 0 && Head.isComment(name));
            items[item] = fits ? name : fresh();
        }
        colours = cover.colourCount() <= COLOUR_CHARACTERS.length() ? singleCharacters(cover) : numerals(cover);
    }

    String item(int item) {
        return items[item];
    }

    /** Returns a colour's code. If there are more colours than characters, all codes are {@link #colourWidth} long. */
    String colour(int colour) {
        return colours[colour - 1];
    }

    int colourWidth() {
        return colours.length == 0 ? 1 : colours[0].length();
    }

    /** Returns a name that no item has. */
    String fresh() {
        String name;
        do {
            name = "_" + Integer.toString(++madeUp, Character.MAX_RADIX);
        } while (taken.contains(name));
        return name;
    }

    private static String[] singleCharacters(ExactCover cover) {
        String[] codes = new String[cover.colourCount()];
        StringBuilder free = new StringBuilder(COLOUR_CHARACTERS);
        for (int colour = 1; colour <= codes.length; colour++) {
            String name = cover.colourName(colour);
            if (name.length() == 1 && free.indexOf(name) >= 0) {
                codes[colour - 1] = name;
                free.deleteCharAt(free.indexOf(name));
            }
        }
        for (int i = 0; i < codes.length; i++) {
            if (codes[i] == null) {
                codes[i] = free.substring(0, 1);
                free.deleteCharAt(0);
            }
        }
        return codes;
    }

    private static String[] numerals(ExactCover cover) {
        String[] codes = new String[cover.colourCount()];
        int base = COLOUR_CHARACTERS.length();
        for (int i = 0; i < codes.length; i++) {
            StringBuilder code = new StringBuilder();
            for (long place = 1; place < codes.length; place *= base) {
                code.append(COLOUR_CHARACTERS.charAt((int) (i / place % base)));
            }
            codes[i] = code.toString();
        }
        return codes;
    }
}
