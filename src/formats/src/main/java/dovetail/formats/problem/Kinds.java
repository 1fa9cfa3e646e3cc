package dovetail.formats.problem;

import dovetail.formats.curling.CurlingFields;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the kinds of problem file apart. */
final class Kinds {
    private static final int LINES_SEEN = 1000;
    private static final int CHARACTERS_SEEN = 100_000;

    private Kinds() {}

    static String extension(Kind kind) {
        return kind == Kind.COVER ? ".dlx" : kind == Kind.TILING ? ".toml" : ".curling";
    }

    static @Nullable Kind ofExtension(String name) {
        for (Kind kind : Kind.values()) {
            if (name.toLowerCase(Locale.ROOT).endsWith(extension(kind))) {
                return kind;
            }
        }
        return null;
    }

    /** Looks at the first lines, and leaves them to be read. */
    static Kind ofContent(Lines lines) {
        if (!lines.nextFilled()) {
            throw lines.error(0, "the input is empty; give a cover, tiling or Curling problem");
        }
        lines.mark();
        List<String> head = new ArrayList<>();
        int characters = 0;
        do {
            characters += lines.end() - lines.start();
            if (!lines.isBlank()) {
                head.add(lines.text(lines.start(), Math.min(lines.end(), lines.start() + CHARACTERS_SEEN))
                        .strip());
            }
        } while (++characters < CHARACTERS_SEEN && head.size() < LINES_SEEN && lines.next());
        lines.rewind();
        if (head.get(0).startsWith("|")) {
            return Kind.COVER;
        }
        if (isToml(head)) {
            return Kind.TILING;
        }
        return isCurling(head) && !usesOnlyItsItems(head) ? Kind.CURLING : Kind.COVER;
    }

    /** Returns whether the first line that is no comment starts a table or gives a key a value. */
    private static boolean isToml(List<String> head) {
        for (String line : head) {
            if (!line.startsWith("#")) {
                String tight = line.replace(" ", "").toLowerCase(Locale.ROOT);
                int equals = tight.indexOf('=');
                return tight.startsWith("[[piece")
                        || tight.startsWith("[[placed")
                        || tight.startsWith("[piece")
                        || tight.startsWith("board=")
                        || tight.startsWith("pieces=")
                        || tight.startsWith("solid=")
                        || (equals > 0 && (tight.startsWith("\"", equals + 1) || tight.startsWith("'", equals + 1)));
            }
        }
        return false;
    }

    /** Returns whether the first line that is no title has two numbers. */
    private static boolean isCurling(List<String> head) {
        for (String line : head) {
            List<String> fields = CurlingFields.of(line);
            if (!fields.isEmpty() && !CurlingFields.isTitle(line)) {
                return fields.size() == 2 && Words.isNumber(fields.get(0)) && Words.isNumber(fields.get(1));
            }
        }
        return false;
    }

    /** Returns whether there are options, all made of the first line's items. A Curling file's rows never are. */
    private static boolean usesOnlyItsItems(List<String> head) {
        Set<String> items = new HashSet<>();
        for (String word : Words.of(head.get(0))) {
            items.add(word.substring(word.indexOf('|') + 1));
        }
        for (String line : head.subList(1, head.size())) {
            for (String word : line.startsWith("|") ? List.<String>of() : Words.of(line)) {
                if (!word.startsWith("|")
                        && !items.contains(Words.parts(word, ':').get(0))) {
                    return false;
                }
            }
        }
        return head.size() > 1;
    }
}
