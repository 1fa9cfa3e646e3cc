package dovetail.check;

import dovetail.model.Curling;
import dovetail.model.Direction;
import dovetail.model.Route;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A Curling route played out cell by cell, as far as the rules allow.
 *
 * @param slides the legal throws, in order
 * @param fault the first rule that the route breaks, if any
 */
public record Replay(List<Slide> slides, Optional<String> fault) {
    /**
     * One legal throw.
     *
     * @param direction the way it goes
     * @param from the stone's position before
     * @param to its position after
     * @param hit the position of the block that disappears, or -1 if the stone reaches the goal
     */
    public record Slide(Direction direction, int from, int to, int hit) {}

    /** Copies the throws. */
    public Replay {
        slides = List.copyOf(slides);
    }

    /** Plays the route on the board. */
    public static Replay of(Curling board, Route route) {
        BitSet blocks = board.blocks();
        List<Slide> slides = new ArrayList<>();
        int stone = board.start();
        for (Direction direction : route.directions()) {
            String subject = "throw " + (slides.size() + 1) + " (" + direction.letter() + ")";
            if (stone == board.goal()) {
                return new Replay(slides, Optional.of(subject + " comes after the stone has reached the goal"));
            }
            int from = stone;
            int ahead = step(board, stone, direction);
            while (ahead >= 0 && !blocks.get(ahead) && stone != board.goal()) {
                stone = ahead;
                ahead = step(board, stone, direction);
            }
            if (stone == board.goal()) {
                slides.add(new Slide(direction, from, stone, -1));
            } else if (ahead < 0) {
                return new Replay(slides, Optional.of(subject + " leaves the board"));
            } else if (stone == from) {
                return new Replay(slides, Optional.of(subject + " is into an adjacent block"));
            } else {
                blocks.clear(ahead);
                slides.add(new Slide(direction, from, stone, ahead));
            }
        }
        if (stone != board.goal()) {
            return new Replay(slides, Optional.of("the stone does not reach the goal"));
        }
        if (route.length() > board.maxThrows()) {
            return new Replay(
                    slides,
                    Optional.of("it takes " + route.length() + " throws, and the limit is " + board.maxThrows()));
        }
        return new Replay(slides, Optional.empty());
    }

    /** Returns the next position in this direction, or -1 beyond the edge. */
    private static int step(Curling board, int position, Direction direction) {
        int width = board.width();
        return switch (direction) {
            case UP -> position < width ? -1 : position - width;
            case DOWN -> position / width == board.height() - 1 ? -1 : position + width;
            case LEFT -> position % width == 0 ? -1 : position - 1;
            case RIGHT -> position % width == width - 1 ? -1 : position + 1;
        };
    }
}
