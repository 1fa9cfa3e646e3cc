package dovetail.fuzz;

import dovetail.fuzz.MistakenProgram.StartCell;
import dovetail.model.Curling;
import java.util.Optional;

/** A solver's depth-first search for Curling, with one mistake or none. */
final class CurlingSearch {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private final Optional<CurlingMistake> mistake;
    private final StartCell startCell;
    private final int[][] grid = new int[20][20];
    private final boolean[][] visited = new boolean[20][20];
    private int width;
    private int height;
    private int best;

    CurlingSearch(Optional<CurlingMistake> mistake) {
        this(mistake, mistake.equals(Optional.of(CurlingMistake.START_BLOCKED)) ? StartCell.BLOCK : StartCell.ICE);
    }

    CurlingSearch(Optional<CurlingMistake> mistake, StartCell startCell) {
        this.mistake = mistake;
        this.startCell = startCell;
    }

    int play(Curling board) {
        int limit = has(CurlingMistake.LIMIT_OF_9) ? 9 : has(CurlingMistake.LIMIT_OF_11) ? 11 : 10;
        best = limit + 1;
        return playOn(board) > limit ? -1 : best;
    }

    /** Plays without first forgetting the best answer of the dataset before. */
    int playWithoutReset(Curling board) {
        return best == 0 ? play(board) : playOn(board) > 10 ? -1 : best;
    }

    private int playOn(Curling board) {
        width = board.width();
        height = board.height();
        for (int position = 0; position < width * height; position++) {
            grid[position / width][position % width] = board.digit(position);
        }
        search(board.start() / width, board.start() % width, 1);
        return best;
    }

    private void search(int row, int column, int number) {
        if (number >= best || (has(CurlingMistake.VISITED_POSITIONS) && visited[row][column])) {
            return;
        }
        visited[row][column] = true;
        for (int[] step : STEPS) {
            slide(row, column, step, number);
        }
        visited[row][column] = false;
    }

    private void slide(int row, int column, int[] step, int number) {
        for (int slid = 0, r = row, c = column; ; slid++, r += step[0], c += step[1]) {
            int nextRow = r + step[0];
            int nextColumn = c + step[1];
            if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= width) {
                if (has(CurlingMistake.EDGE_IS_WALL) && slid > 0) {
                    search(r, c, number + 1);
                }
                return;
            }
            if (grid[nextRow][nextColumn] == 3) {
                best = Math.min(best, number);
                return;
            }
            int met = grid[nextRow][nextColumn];
            if (met == 2 && startCell == StartCell.DEAD_END) {
                return;
            }
            if (met == 1 || (met == 2 && startCell != StartCell.ICE)) {
                if (slid > 0 || has(CurlingMistake.ADJACENT_THROW)) {
                    boolean on = has(CurlingMistake.STOPS_ON_BLOCK);
                    grid[nextRow][nextColumn] =
                            has(CurlingMistake.BLOCKS_STAY) || (met == 2 && startCell == StartCell.WALL) ? met : 0;
                    search(on ? nextRow : r, on ? nextColumn : c, number + 1);
                    grid[nextRow][nextColumn] = has(CurlingMistake.NOT_RESTORED) ? 0 : met;
                }
                return;
            }
        }
    }

    private boolean has(CurlingMistake candidate) {
        return mistake.equals(Optional.of(candidate));
    }
}
