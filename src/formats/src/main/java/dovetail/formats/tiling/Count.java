package dovetail.formats.tiling;

import dovetail.formats.text.TomlSection;
import dovetail.model.Piece;
import org.tomlj.TomlArray;

/** A number of copies as a tiling file gives it: exactly, between bounds, or {@code "any"}. */
record Count(int least, int most) {
    private static final String WANTED = "a whole number, [least, most] or \"any\"";

    static Count read(TomlSection table, String key, Count otherwise) {
        Object count = table.value(key);
        if (count == null) {
            return otherwise;
        }
        if (!(count instanceof TomlArray range)) {
            int most = copies(table, key, count);
            return new Count(count instanceof String ? 0 : most, most);
        }
        if (range.size() != 2 || range.get(0) instanceof String) {
            throw table.wrong(key, WANTED);
        }
        return new Count(copies(table, key, range.get(0)), copies(table, key, range.get(1)));
    }

    /** Returns the value that {@link #read} reads. */
    @Override
    public String toString() {
        if (least == most) {
            return Integer.toString(most);
        }
        String upper = most == Piece.ANY ? "\"any\"" : Integer.toString(most);
        return least == 0 && most == Piece.ANY ? upper : "[" + least + ", " + upper + "]";
    }

    private static int copies(TomlSection table, String key, Object value) {
        if (value instanceof String word && word.equalsIgnoreCase("any")) {
            return Piece.ANY;
        }
        if (value instanceof Long number && number >= 0 && number <= Integer.MAX_VALUE) {
            return number.intValue();
        }
        throw table.wrong(key, WANTED);
    }
}
