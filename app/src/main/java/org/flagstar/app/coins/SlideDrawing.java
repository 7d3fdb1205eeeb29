package org.flagstar.app.coins;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.coins.slide.SlideMove;
import org.flagstar.coins.slide.SlidePosition;

/** Draws a game of Sliding Coins in text, move by move, if its board is small; otherwise it draws nothing. */
final class SlideDrawing {
    private static final int MOST_COINS = 9;
    private static final int LONGEST_ROW = 9;
    private static final String GAP = "   ";

    private final Prose out;
    private final long cells;
    private final boolean isSmall;
    private SlidePosition shown;

    SlideDrawing(SlidePosition start, Prose out) {
        this.out = out;
        shown = start;
        cells = IntStream.rangeClosed(1, start.coinCount())
                .mapToLong(start::distance)
                .max()
                .orElseThrow();
        isSmall = start.coinCount() <= MOST_COINS && cells <= LONGEST_ROW;
    }

    void position(SlidePosition position) throws IOException {
        shown = position;
        if (isSmall) {
            print(List.of(frame("", List.of())));
            out.line("");
        }
    }

    /** Draws any lanes of the solution from the last position drawn, with a coin's number for each of its cells. */
    void lanes() throws IOException {
        List<List<Integer>> lanes = isSmall ? shown.lanes() : List.of();
        for (int lane = 0; lane < lanes.size(); lane++) {
            out.line("  Lane " + (lane + 1) + ": "
                    + lanes.get(lane).stream().map(String::valueOf).collect(Collectors.joining(" ")));
        }
        if (!lanes.isEmpty()) {
            out.sentences("Each column is one move:");
        }
    }

    /** Draws the board after each single move, side by side, starting from the last position drawn. */
    void moves(Iterable<SlideMove> runs) throws IOException {
        if (!isSmall) {
            return;
        }
        List<List<String>> frames = new ArrayList<>();
        for (SlideMove run : runs) {
            SlideMove single = new SlideMove(run.coins(), 1);
            for (long i = 0; i < run.times(); i++) {
                shown = shown.play(List.of(single));
                frames.add(frame(single.notation(), single.coins()));
            }
        }
        int framesPerLine = (Prose.WIDTH - GAP.length()) / (frames.get(0).get(0).length() + GAP.length());
        for (int first = 0; first < frames.size(); first += framesPerLine) {
            print(frames.subList(first, Math.min(frames.size(), first + framesPerLine)));
        }
    }

    /**
     * The lines of one board, all of one width: a title, and a row for each coin. A coin is O, the cell that it has
     * just left is {@code >}, and the home column is beyond the bar.
     */
    private List<String> frame(String title, List<Integer> moved) {
        List<String> lines = new ArrayList<>(List.of(title));
        for (int coin = 1; coin <= shown.coinCount(); coin++) {
            StringBuilder row = new StringBuilder();
            for (long cell = cells; cell >= 0; cell--) {
                char empty = moved.contains(coin) && cell == shown.distance(coin) + 1 ? '>' : '.';
                row.append(cell == 0 ? '|' : ' ').append(cell == shown.distance(coin) ? 'O' : empty);
            }
            lines.add(row.toString());
        }
        int width = Math.max(title.length() + 1, lines.get(1).length());
        lines.set(0, " " + title);
        lines.replaceAll(line -> line + " ".repeat(width - line.length()));
        return lines;
    }

    private void print(List<List<String>> frames) throws IOException {
        if (!frames.get(0).get(0).isBlank()) {
            out.line("");
        }
        for (int row = 0; row <= shown.coinCount(); row++) {
            StringBuilder line = new StringBuilder(row == 0 ? GAP : "  " + row);
            for (List<String> frame : frames) {
                line.append(' ').append(frame.get(row)).append("  ");
            }
            out.line(line.toString().stripTrailing());
        }
    }
}
