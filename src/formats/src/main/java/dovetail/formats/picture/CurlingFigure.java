package dovetail.formats.picture;

import dovetail.check.Replay;
import dovetail.model.Curling;
import dovetail.model.Route;
import java.util.BitSet;
import java.util.List;

/** Draws a Curling board, and a route as arrows. A throw's number stands on the block that it breaks, or on the goal. */
final class CurlingFigure {
    private static final int UNIT = 36;
    private static final int BLOCK_INSET = 3;
    private static final int BADGE_OFFSET = 11;

    /** How far from the middle of a row or column a throw runs, by the number of earlier ones that it overlaps. */
    private static final int[] LANES = {0, 7, -7, 13, -13};

    private final Curling board;
    private final Canvas canvas = new Canvas();

    private CurlingFigure(Curling board) {
        this.board = board;
    }

    /** Draws the board and the legal throws of a route, which may be empty. */
    static Figure of(Curling board, Route route) {
        return new CurlingFigure(board).draw(Replay.of(board, route).slides());
    }

    private Figure draw(List<Replay.Slide> slides) {
        drawIce();
        drawBlocks(slides);
        drawEnds();
        for (int i = 0; i < slides.size(); i++) {
            Replay.Slide slide = slides.get(i);
            long below = slides.stream()
                    .limit(i)
                    .filter(earlier -> overlap(earlier, slide))
                    .count();
            drawThrow(slide, LANES[(int) (below % LANES.length)]);
        }
        for (int i = 0; i < slides.size(); i++) {
            int position =
                    slides.get(i).hit() < 0 ? board.goal() : slides.get(i).hit();
            int x = x(position) - BADGE_OFFSET;
            int y = y(position) - BADGE_OFFSET;
            canvas.circle(x, y, 8, Palette.DARK, Palette.PAPER, 1);
            canvas.text(TextStyle.BADGE, Integer.toString(i + 1), x, y);
        }
        return canvas.figure(board.width() * UNIT, board.height() * UNIT);
    }

    private boolean overlap(Replay.Slide one, Replay.Slide other) {
        boolean across = one.direction().rowStep() == 0;
        boolean inLine = across == (other.direction().rowStep() == 0)
                && (across ? y(one.from()) == y(other.from()) : x(one.from()) == x(other.from()));
        return inLine
                && Math.min(one.from(), one.to()) < Math.max(other.from(), other.to())
                && Math.min(other.from(), other.to()) < Math.max(one.from(), one.to());
    }

    private void drawIce() {
        int width = board.width() * UNIT;
        int height = board.height() * UNIT;
        StringBuilder grid = new StringBuilder();
        for (int x = UNIT; x < width; x += UNIT) {
            grid.append("M" + x + " 0v" + height);
        }
        for (int y = UNIT; y < height; y += UNIT) {
            grid.append("M0 " + y + "h" + width);
        }
        canvas.path(Canvas.box(0, 0, width, height), Palette.ICE, Palette.MUTED, 1.2);
        canvas.path(grid, Palette.NONE, Palette.RULE, 0.8);
    }

    private void drawBlocks(List<Replay.Slide> slides) {
        BitSet standing = board.blocks();
        StringBuilder broken = new StringBuilder();
        for (Replay.Slide slide : slides) {
            if (slide.hit() >= 0) {
                standing.clear(slide.hit());
                broken.append(block(slide.hit()));
            }
        }
        StringBuilder whole = new StringBuilder();
        standing.stream().forEach(position -> whole.append(block(position)));
        canvas.path(whole, Palette.MUTED, Palette.MUTED, 2);
        canvas.path(broken, Palette.RULE, Palette.NONE, 0);
        canvas.dashes(broken, Palette.DARK);
    }

    private String block(int position) {
        int side = UNIT - 2 * BLOCK_INSET;
        return Canvas.box(x(position) - side / 2, y(position) - side / 2, side, side);
    }

    private void drawEnds() {
        canvas.circle(x(board.goal()), y(board.goal()), 13, Palette.PAPER, Palette.GOAL, 4);
        canvas.text(TextStyle.LABEL, "G", x(board.goal()), y(board.goal()));
        canvas.circle(x(board.start()), y(board.start()), 13, PieceColour.YELLOW.svg(0), Palette.DARK, 1.6);
        canvas.text(TextStyle.LABEL, "S", x(board.start()), y(board.start()));
    }

    private void drawThrow(Replay.Slide slide, int lane) {
        int dx = slide.direction().columnStep();
        int dy = slide.direction().rowStep();
        int lead = slide.from() == board.start() ? 12 : 0;
        int shortfall = slide.to() == board.goal() ? 11 : 0;
        int tailX = x(slide.from()) + dx * lead + Math.abs(dy) * lane;
        int tailY = y(slide.from()) + dy * lead + Math.abs(dx) * lane;
        int tipX = x(slide.to()) - dx * shortfall + Math.abs(dy) * lane;
        int tipY = y(slide.to()) - dy * shortfall + Math.abs(dx) * lane;
        String shaft = "M" + tailX + " " + tailY + "L" + (tipX - 8 * dx) + " " + (tipY - 8 * dy);
        canvas.path(shaft, Palette.NONE, Palette.ROUTE, 3);
        String head = "M" + tipX + " " + tipY + "l" + (5 * dy - 10 * dx) + " " + (5 * dx - 10 * dy) + "l" + -10 * dy
                + " " + -10 * dx + "z";
        canvas.path(head, Palette.ROUTE, Palette.ROUTE, 1);
    }

    private int x(int position) {
        return position % board.width() * UNIT + UNIT / 2;
    }

    private int y(int position) {
        return position / board.width() * UNIT + UNIT / 2;
    }
}
