package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * A sheet to print at its true size: a title, a line of rules, a figure, and paragraphs below it. Lengths are in
 * millimetres from the figure's top left corner. The sheet grows with a figure that is too large for the paper.
 */
public final class Worksheet {
    /** The width of a figure that fits both A4 and Letter. */
    public static final double FIGURE_WIDTH = 180;

    /** The height of a sheet that fits both, inside a printer's margins. */
    private static final double PAPER_HEIGHT = 255;

    private static final double PIXELS_PER_MM = 96 / 25.4;
    private static final double MARGIN = 4;
    private static final double FIGURE_TOP = 26;
    private static final double TITLE_SIZE = 7;
    private static final double TEXT_SIZE = 3.4;
    private static final double LEADING = 1.45 * TEXT_SIZE;
    private static final int RIM_CORNERS = 24;

    private static final int INK = 0x1D2433;
    private static final int GREY = 0x7F889B;
    private static final int BLUE = 0x2F4BB8;
    private static final int GOLD = 0xF6C445;
    private static final int PALE_GREEN = 0xE3F4E8;
    private static final int WHITE = 0xFFFFFF;

    private final String title;
    private final List<Mark> marks = new ArrayList<>();
    private final double figureWidth;
    private final double left;
    private double bottom;
    private boolean isAscii = true;

    /** Starts a sheet with room for a figure of this size. */
    public Worksheet(String title, String rules, double figureWidth, double figureHeight) {
        this.title = title;
        this.figureWidth = Math.max(FIGURE_WIDTH, figureWidth);
        left = MARGIN + (this.figureWidth - figureWidth) / 2;
        bottom = FIGURE_TOP + figureHeight + LEADING / 2;
        text("title", title, MARGIN, MARGIN + TITLE_SIZE, sizeToFit(title, TITLE_SIZE, this.figureWidth), INK);
        text("rules", rules, MARGIN, MARGIN + 2 * TITLE_SIZE, sizeToFit(rules, 4, this.figureWidth), INK);
    }

    /** A place for a coin, which covers any line that passes it. */
    public void circle(Coordinate centre, double diameter) {
        Coordinate[] rim = new Coordinate[RIM_CORNERS];
        Arrays.setAll(rim, i -> {
            double angle = 2 * Math.PI * i / RIM_CORNERS;
            return new Coordinate(
                    centre.x + diameter / 2 * StrictMath.cos(angle), centre.y + diameter / 2 * StrictMath.sin(angle));
        });
        marks.add(Mark.Shapes.filled("cover", ring(rim), WHITE));
        marks.add(new Mark.Circles("point", List.of(onPage(centre)), pixels(diameter / 2), INK, pixels(0.5)));
    }

    /** A coin that has been played. */
    public void disc(Coordinate centre, double diameter) {
        marks.add(Mark.Circles.filled("coin", List.of(onPage(centre)), pixels(diameter / 2), GOLD));
    }

    /** A square of a grid, tinted if it is a goal. */
    public void cell(Coordinate centre, double side, boolean isGoal) {
        marks.add(new Mark.Shapes("cell", box(centre, side, side), isGoal ? PALE_GREEN : Mark.NONE, GREY, pixels(0.2)));
    }

    /** A line of a board. */
    public void line(Coordinate from, Coordinate to) {
        marks.add(new Mark.Shapes("line", ring(from, to), Mark.NONE, GREY, pixels(0.5)));
    }

    /** A move, with its head at {@code to}. */
    public void arrow(Coordinate from, Coordinate to) {
        double head = Math.min(0.25, 3.5 / from.distance(to));
        double dx = head * (from.x - to.x);
        double dy = head * (from.y - to.y);
        Coordinate neck = new Coordinate(to.x + dx, to.y + dy);
        Coordinate barb = new Coordinate(neck.x - 0.45 * dy, neck.y + 0.45 * dx);
        Coordinate otherBarb = new Coordinate(neck.x + 0.45 * dy, neck.y - 0.45 * dx);
        marks.add(new Mark.Shapes("move", ring(from, neck, barb, to, otherBarb, neck), BLUE, BLUE, pixels(0.6)));
    }

    /** Centred text, made smaller if it would be wider than its room. */
    public void label(String text, Coordinate centre, double size, double room) {
        centred("label", text, centre, sizeToFit(text, size, room), INK);
    }

    /** The number of a move, on a tag that covers what is under it. */
    public void number(long number, Coordinate centre, double size) {
        String text = Long.toString(number);
        marks.add(new Mark.Shapes("tag", box(centre, (widthOf(text) + 0.5) * size, 1.3 * size), WHITE, BLUE, 1));
        centred("number", text, centre, size, BLUE);
    }

    /** Adds sentences below the figure. */
    public void paragraph(String text) {
        flow(List.of(text.split(" ", -1)), " ");
    }

    /** Adds items below the figure, none of which is split between two lines. */
    public void list(List<String> items) {
        flow(items, ";  ");
    }

    private void flow(List<String> pieces, String separator) {
        String line = "";
        for (String piece : pieces) {
            if (!line.isEmpty() && widthOf(line + separator + piece + separator) * TEXT_SIZE > figureWidth) {
                addLine(line + separator.strip());
                line = "";
            }
            line += (line.isEmpty() ? "" : separator) + piece;
        }
        addLine(line);
        bottom += LEADING / 3;
    }

    private void addLine(String line) {
        bottom += LEADING;
        text("text", line, MARGIN, bottom, sizeToFit(line, TEXT_SIZE, figureWidth), INK);
    }

    /** The whole sheet's width. */
    public double width() {
        return figureWidth + 2 * MARGIN;
    }

    /** The whole sheet's height, so far. */
    public double height() {
        return bottom + MARGIN;
    }

    /** Whether it can be printed at its true size on one upright sheet of A4 or Letter. */
    public boolean fitsPaper() {
        return Math.round(figureWidth) <= FIGURE_WIDTH && height() <= PAPER_HEIGHT;
    }

    /** Whether all its letters can be drawn in this format. PNG has those of ASCII only. */
    public boolean canBe(PictureFormat format) {
        return isAscii || format == PictureFormat.SVG;
    }

    /** The sheet as it stands. */
    public Picture picture() {
        int width = (int) Math.ceil(pixels(width()));
        int height = (int) Math.ceil(pixels(height()));
        double[] page = {0, 0, width, 0, width, height, 0, height};
        List<Mark> all = new ArrayList<>(List.of(Mark.Shapes.filled("paper", List.of(page), WHITE)));
        all.addAll(marks);
        // 288 dots an inch on paper, and fewer on a poster, which would not fit in memory.
        int pixelsPerUnit = Math.max(1, Math.min(3, 4000 / Math.max(width, height)));
        return new Picture(new Scene(title, width, height, 2, pixelsPerUnit, all));
    }

    private void centred(String role, String text, Coordinate centre, double size, int colour) {
        text(role, text, left + centre.x - widthOf(text) * size / 2, FIGURE_TOP + centre.y + 0.36 * size, size, colour);
    }

    private void text(String role, String text, double x, double y, double size, int colour) {
        // XML cannot hold these.
        String printable = text.replaceAll("[\\p{Cc}\\x{FFFE}\\x{FFFF}]", " ");
        isAscii &= printable.chars().allMatch(letter -> letter <= '~');
        marks.add(new Mark.Text(role, printable, pixels(x), pixels(y), pixels(size), colour));
    }

    private static double sizeToFit(String text, double size, double room) {
        return Math.min(size, room / widthOf(text));
    }

    /** Beyond ASCII it is an estimate, as the viewer's font draws those letters. */
    private static double widthOf(String text) {
        return text.codePoints()
                .mapToDouble(letter -> letter >= ' ' && letter <= '~'
                        ? Glyphs.width(Character.toString(letter))
                        : Character.isIdeographic(letter) ? 1 : 0.68)
                .sum();
    }

    private List<double[]> box(Coordinate centre, double width, double height) {
        return ring(
                new Coordinate(centre.x - width / 2, centre.y - height / 2),
                new Coordinate(centre.x + width / 2, centre.y - height / 2),
                new Coordinate(centre.x + width / 2, centre.y + height / 2),
                new Coordinate(centre.x - width / 2, centre.y + height / 2));
    }

    private List<double[]> ring(Coordinate... corners) {
        double[] xy = new double[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            Coordinate corner = onPage(corners[i]);
            xy[2 * i] = corner.x;
            xy[2 * i + 1] = corner.y;
        }
        return List.of(xy);
    }

    private Coordinate onPage(Coordinate inFigure) {
        return new Coordinate(pixels(left + inFigure.x), pixels(FIGURE_TOP + inFigure.y));
    }

    private static double pixels(double millimetres) {
        return millimetres * PIXELS_PER_MM;
    }
}
