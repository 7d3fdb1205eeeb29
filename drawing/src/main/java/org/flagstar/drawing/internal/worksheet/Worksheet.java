package org.flagstar.drawing.internal.worksheet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.drawing.internal.scene.Glyphs;
import org.flagstar.drawing.internal.scene.Mark;
import org.flagstar.drawing.internal.scene.Scene;
import org.flagstar.placement.internal.geometry.PointList;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.linearref.LengthIndexedLine;

/**
 * A sheet to print at its true size, so that real coins fit on it: a heading, the rules, a figure, and paragraphs or
 * questions below that. Callers add the figure's symbols from back to front, in millimetres from the figure's top left corner.
 * The sheet grows if the figure is too large for the paper.
 */
public final class Worksheet {
    /** The width of a figure that fits both A4 and Letter. */
    public static final double FIGURE_WIDTH = 180;

    /** The diameter of a circle that holds a quarter, two euros or two pence. */
    public static final double LARGE_COIN = 26;

    /** The diameter of one that holds a US cent, a penny or ten euro cents. */
    public static final double SMALL_COIN = 21;

    /** The height of a sheet that fits both A4 and Letter, inside a printer's margins. */
    private static final double PAPER_HEIGHT = 255;

    private static final double PIXELS_PER_MM = 96 / 25.4;
    private static final double MARGIN = 4;
    private static final double TITLE_SIZE = 7;
    private static final double SUBTITLE_SIZE = 4.5;
    private static final double TEXT_SIZE = 3.4;
    private static final double LEADING = 1.45 * TEXT_SIZE;
    private static final double FOOTNOTE_SIZE = 2.6;
    private static final int CIRCLE_CORNERS = 24;

    /** The height of a line of a pupil's handwriting. */
    private static final double WRITING_HEIGHT = 8.5;

    /** The room for a name, at the right of the title. */
    private static final double NAME_WIDTH = 85;

    private static final double TABLE_CELL = 6;
    private static final double TABLE_HEADING_WIDTH = 18;

    private static final int INK = 0x1D2433;
    private static final int GREY = 0x7F889B;
    private static final int BLUE = 0x2F4BB8;
    private static final int GOLD = 0xF6C445;
    private static final int PALE_GREEN = 0xE3F4E8;

    /** An arrowhead is this long, but at most {@link #MAX_ARROWHEAD_SHARE} of its arrow. */
    private static final double ARROWHEAD_LENGTH = 3.5;

    private static final double MAX_ARROWHEAD_SHARE = 0.25;

    /** Half an arrowhead's width over its length. */
    private static final double BARB_SPREAD = 0.45;

    /** In ems, for a letter that is neither ASCII nor an ideograph. */
    private static final double ESTIMATED_LETTER_WIDTH = 0.68;

    /** A PNG has this many pixels to a CSS pixel, which is 288 dots an inch. */
    private static final int MAX_PIXELS_PER_UNIT = 3;

    /** A poster gets fewer, to keep its side within this many pixels. More is sharper, and takes more memory. */
    private static final int MAX_ENLARGED_SIDE = 4000;

    private final String title;
    private final List<Mark> marks = new ArrayList<>();
    private final double figureWidth;
    /** The distance from the sheet's left edge to the figure. */
    private final double left;
    /** The distance from the sheet's top to the figure. */
    private final double top;

    private final double figureBottom;
    /** The distance from the sheet's top to the end of what is on it so far. */
    private double bottom;

    private boolean isAscii = true;

    /**
     * Starts a sheet with room for a figure of this size.
     *
     * @param subtitle names the board or the start
     */
    public Worksheet(String title, String subtitle, String rules, double figureWidth, double figureHeight) {
        this.title = title + ". " + subtitle;
        this.figureWidth = Math.max(FIGURE_WIDTH, figureWidth);
        left = MARGIN + (this.figureWidth - figureWidth) / 2;
        text("title", title, MARGIN, MARGIN + TITLE_SIZE, TITLE_SIZE, INK);
        bottom = MARGIN + TITLE_SIZE + 1.45 * SUBTITLE_SIZE;
        text("subtitle", subtitle, MARGIN, bottom, sizeToFit(subtitle, SUBTITLE_SIZE, this.figureWidth), BLUE);
        bottom += LEADING / 3;
        wrap("rules", List.of(rules.split(" ", -1)), " ");
        top = bottom + LEADING / 2;
        figureBottom = top + figureHeight;
        bottom = figureBottom;
    }

    /** Leaves room for the pupil's name and answers, and states the circles' diameter as a check on the printer. */
    public void ask(List<String> questions, double diameter) {
        blank("Name", MARGIN + figureWidth - NAME_WIDTH, MARGIN + TITLE_SIZE);
        for (String question : questions) {
            bottom += WRITING_HEIGHT;
            blank(question, MARGIN, bottom);
        }
        bottom += LEADING;
        String note = "Printed at full size, each circle is " + Math.round(diameter) + " mm across.";
        text("note", note, MARGIN, bottom, FOOTNOTE_SIZE, GREY);
    }

    /** Writes a prompt, and rules a line from it to the right margin. */
    private void blank(String prompt, double x, double y) {
        text("question", prompt, x, y, TEXT_SIZE, INK);
        double start = x + widthOf(prompt + " ") * TEXT_SIZE;
        double[] line = {pixels(start), pixels(y + 0.5), pixels(MARGIN + figureWidth), pixels(y + 0.5)};
        marks.add(new Mark.Lines("blank", List.of(line), GREY, pixels(0.2)));
    }

    /** Draws an empty place for a coin, which hides any line behind it. */
    public void circle(Coordinate centre, double diameter) {
        Coordinate[] corners = new Coordinate[CIRCLE_CORNERS];
        Arrays.setAll(corners, i -> {
            double angle = 2 * Math.PI * i / CIRCLE_CORNERS;
            return new Coordinate(
                    centre.x + diameter / 2 * StrictMath.cos(angle), centre.y + diameter / 2 * StrictMath.sin(angle));
        });
        marks.add(Mark.polygons("cover", ring(corners), Mark.PAPER));
        marks.add(new Mark.Circles("point", List.of(onPage(centre)), pixels(diameter / 2), INK, pixels(0.5)));
    }

    /** Draws a coin that has been played. */
    public void disc(Coordinate centre, double diameter) {
        marks.add(Mark.dots("coin", List.of(onPage(centre)), pixels(diameter / 2), GOLD));
    }

    /** Draws a square of a grid, tinted if it is a goal. */
    public void cell(Coordinate centre, double side, boolean isGoal) {
        marks.add(new Mark.Shapes("cell", box(centre, side, side), isGoal ? PALE_GREEN : Mark.NONE, GREY, pixels(0.2)));
    }

    /** Draws a line of a board, through these corners. */
    public void line(Coordinate... corners) {
        marks.add(new Mark.Lines("line", ring(corners), GREY, pixels(0.5)));
    }

    /** Draws a move through these corners, with the arrowhead at the last. */
    public void arrow(Coordinate... corners) {
        LengthIndexedLine path = new LengthIndexedLine(new GeometryFactory().createLineString(corners));
        double shaft = path.getEndIndex() - Math.min(MAX_ARROWHEAD_SHARE * path.getEndIndex(), ARROWHEAD_LENGTH);
        Coordinate neck = path.extractPoint(shaft);
        Coordinate tip = corners[corners.length - 1];
        double dx = BARB_SPREAD * (neck.x - tip.x);
        double dy = BARB_SPREAD * (neck.y - tip.y);
        List<double[]> head =
                ring(new Coordinate(neck.x - dy, neck.y + dx), tip, new Coordinate(neck.x + dy, neck.y - dx));
        marks.add(new Mark.Lines("move", ring(path.extractLine(0, shaft).getCoordinates()), BLUE, pixels(0.6)));
        marks.add(new Mark.Shapes("move", head, BLUE, BLUE, pixels(0.6)));
    }

    /** Draws centred text, in a smaller size if it would be too wide. */
    public void label(String text, Coordinate centre, double size, double maxWidth) {
        centred("label", text, centre, sizeToFit(text, size, maxWidth), INK);
    }

    /** Draws the number of a move, in a box that hides what is behind it. */
    public void number(long number, Coordinate centre, double size) {
        String text = Long.toString(number);
        marks.add(new Mark.Shapes("tag", box(centre, (widthOf(text) + 0.5) * size, 1.3 * size), Mark.PAPER, BLUE, 1));
        centred("number", text, centre, size, BLUE);
    }

    /** Adds sentences below the figure. */
    public void paragraph(String text) {
        addLines(List.of(text.split(" ", -1)), " ");
    }

    /**
     * Adds rows of numbers below the figure, each after its heading. The first row heads the columns. A table that is
     * too wide for the sheet goes on below.
     */
    public void table(List<String> headings, List<List<Integer>> rows) {
        int columns = rows.get(0).size();
        int perBlock = (int) ((figureWidth - TABLE_HEADING_WIDTH) / TABLE_CELL);
        for (int first = 0; first < columns; first += perBlock) {
            for (int row = 0; row < rows.size(); row++) {
                double middle = bottom + TABLE_CELL / 2;
                int colour = row == 0 ? BLUE : INK;
                double baseline = middle + Glyphs.HALF_CAP_HEIGHT * TEXT_SIZE;
                text("heading", headings.get(row), MARGIN, baseline, TEXT_SIZE, colour);
                for (int column = first; column < Math.min(columns, first + perBlock); column++) {
                    double x = MARGIN + TABLE_HEADING_WIDTH + (column - first + 0.5) * TABLE_CELL;
                    Coordinate centre = new Coordinate(x - left, middle - top);
                    if (row > 0) {
                        cell(centre, TABLE_CELL, false);
                    }
                    String entry = rows.get(row).get(column).toString();
                    centred("entry", entry, centre, sizeToFit(entry, TEXT_SIZE, 0.9 * TABLE_CELL), colour);
                }
                bottom += TABLE_CELL;
            }
            bottom += LEADING / 3;
        }
    }

    /** Adds items below the figure, none of which is split between two lines. */
    public void list(List<String> items) {
        addLines(items, ";  ");
    }

    private void addLines(List<String> pieces, String separator) {
        // The first paragraph keeps a little farther from the figure than paragraphs do from each other.
        bottom = Math.max(bottom, figureBottom + LEADING / 2);
        wrap("text", pieces, separator);
    }

    /** Fills lines greedily with pieces of text, breaking only between pieces. */
    private void wrap(String role, List<String> pieces, String separator) {
        String line = "";
        for (String piece : pieces) {
            if (!line.isEmpty() && widthOf(line + separator + piece + separator) * TEXT_SIZE > figureWidth) {
                addLine(role, line + separator.strip());
                line = "";
            }
            line += (line.isEmpty() ? "" : separator) + piece;
        }
        addLine(role, line);
        bottom += LEADING / 3;
    }

    private void addLine(String role, String line) {
        bottom += LEADING;
        text(role, line, MARGIN, bottom, sizeToFit(line, TEXT_SIZE, figureWidth), INK);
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

    /** Whether this format can be used. PNG is allowed only while all the text is ASCII. */
    public boolean canBeWrittenAs(PictureFormat format) {
        return isAscii || format == PictureFormat.SVG;
    }

    /** Writes the sheet as it now is. */
    public void write(PictureFormat format, OutputStream out) throws IOException {
        int width = (int) Math.ceil(pixels(width()));
        int height = (int) Math.ceil(pixels(height()));
        List<Mark> all = new ArrayList<>(List.of(Mark.box("paper", 0, 0, width, height, Mark.PAPER)));
        all.addAll(marks);
        int pixelsPerUnit = Math.max(1, Math.min(MAX_PIXELS_PER_UNIT, MAX_ENLARGED_SIDE / Math.max(width, height)));
        new Scene(title, width, height, 2, pixelsPerUnit, all).write(format, 0, out);
    }

    private void centred(String role, String text, Coordinate centre, double size, int colour) {
        text(
                role,
                text,
                left + centre.x - widthOf(text) * size / 2,
                top + centre.y + Glyphs.HALF_CAP_HEIGHT * size,
                size,
                colour);
    }

    private void text(String role, String text, double x, double y, double size, int colour) {
        // XML cannot hold control characters.
        String printable = text.replaceAll("[\\p{Cc}\\x{FFFE}\\x{FFFF}]", " ");
        isAscii &= printable.chars().allMatch(letter -> letter <= '~');
        marks.add(new Mark.Text(role, printable, pixels(x), pixels(y), pixels(size), colour));
    }

    private static double sizeToFit(String text, double size, double maxWidth) {
        return Math.min(size, maxWidth / widthOf(text));
    }

    /** A text's width in ems. Beyond ASCII it is an estimate, as the SVG viewer's own font draws those letters. */
    private static double widthOf(String text) {
        return text.codePoints()
                .mapToDouble(letter -> letter >= ' ' && letter <= '~'
                        ? Glyphs.width(Character.toString(letter))
                        : Character.isIdeographic(letter) ? 1 : ESTIMATED_LETTER_WIDTH)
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
        return List.of(
                PointList.interleaved(Stream.of(corners).map(this::onPage).toList()));
    }

    private Coordinate onPage(Coordinate inFigure) {
        return new Coordinate(pixels(left + inFigure.x), pixels(top + inFigure.y));
    }

    private static double pixels(double millimetres) {
        return millimetres * PIXELS_PER_MM;
    }
}
