package dovetail.formats.picture;

import dovetail.model.Piece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The colours of pieces. All are light enough for dark text. The first twelve belong to F I L N P T U V W X Y Z. */
enum PieceColour {
    CORAL(0xF0857A, 210),
    SKY(0x7DBCEB, 117),
    ORANGE(0xF6A95B, 215),
    VIOLET(0xB49BE0, 141),
    PINK(0xF5B3CE, 218),
    GREEN(0x7CC47F, 71),
    YELLOW(0xF7DC6B, 227),
    BLUE(0x8297E0, 69),
    LIME(0xC5DE7A, 149),
    ROSE(0xE07AA8, 169),
    TAN(0xC9A582, 137),
    TEAL(0x6CCFC3, 43),
    STONE(0xB9C0C9, 250),
    MINT(0xBDEBD3, 158),
    OCHRE(0xD6B545, 178),
    LILAC(0xDFC8F2, 183);

    private static final String PENTOMINOES = "FILNPTUVWXYZ";

    /** An order in which the first few colours differ most. */
    private static final List<PieceColour> BY_CONTRAST = List.of(
            SKY, ORANGE, GREEN, CORAL, YELLOW, VIOLET, TEAL, PINK, LIME, BLUE, TAN, ROSE, STONE, MINT, OCHRE, LILAC);

    private final int rgb;
    private final int xterm;

    PieceColour(int rgb, int xterm) {
        this.rgb = rgb;
        this.xterm = xterm;
    }

    /** Gives each piece a colour, by name. A pentomino's letter has the same colour in every puzzle. */
    static Map<String, PieceColour> of(List<Piece> pieces) {
        Map<String, PieceColour> hues = new HashMap<>();
        List<PieceColour> spare = new ArrayList<>(BY_CONTRAST);
        for (Piece piece : pieces) {
            if (piece.name().length() == 1 && PENTOMINOES.contains(piece.name())) {
                PieceColour hue = values()[PENTOMINOES.indexOf(piece.name())];
                hues.put(piece.name(), hue);
                spare.remove(hue);
            }
        }
        for (Piece piece : pieces) {
            if (spare.isEmpty()) {
                spare.addAll(BY_CONTRAST);
            }
            hues.computeIfAbsent(piece.name(), name -> spare.remove(0));
        }
        return hues;
    }

    /** Returns this colour if it is not taken, otherwise another that is not, if any is left. */
    PieceColour avoiding(Set<PieceColour> taken) {
        return taken.contains(this)
                ? BY_CONTRAST.stream()
                        .filter(hue -> !taken.contains(hue))
                        .findFirst()
                        .orElse(this)
                : this;
    }

    /** Returns the colour for SVG, with some percent of white mixed in, or of black if negative. */
    String svg(int percent) {
        int mixed = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int channel = (rgb >> shift) & 0xFF;
            mixed = (mixed << 8) | (channel + (percent > 0 ? 0xFF - channel : channel) * percent / 100);
        }
        return "#" + Integer.toHexString(0x1000000 | mixed).substring(1);
    }

    /** Returns text in black on this colour, for a terminal with 256 colours. */
    String behind(String text) {
        return "\u001b[38;5;16;48;5;" + xterm + "m" + text + "\u001b[0m";
    }
}
