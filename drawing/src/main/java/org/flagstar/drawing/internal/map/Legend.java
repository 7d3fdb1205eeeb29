package org.flagstar.drawing.internal.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.flagstar.drawing.internal.scene.Glyphs;
import org.flagstar.drawing.internal.scene.Mark;
import org.locationtech.jts.geom.Coordinate;

/** Lays out the keys under a map from left to right, and starts a new line when one is full. */
final class Legend {
    private static final double TEXT_SIZE = 14;
    private static final double LINE_HEIGHT = 28;
    private static final double SYMBOL_WIDTH = 18;
    private static final double SWATCH = 16;
    private static final double SPACE = 7;
    private static final double GAP = 26;

    private final List<Mark> marks = new ArrayList<>();
    private final double left;
    private final double right;

    // Where the next key starts, with y at the middle of its line.
    private double x;
    private double y;

    Legend(double left, double right, double top) {
        this.left = left;
        this.right = right;
        this.x = left;
        this.y = top + LINE_HEIGHT / 2;
    }

    /**
     * Adds a symbol with its label.
     *
     * @param symbol draws the symbol about a given centre
     */
    void addSymbol(String label, Function<Coordinate, Mark> symbol) {
        wrapUnlessFits(SYMBOL_WIDTH + SPACE + widthOf(label));
        marks.add(symbol.apply(new Coordinate(x + SYMBOL_WIDTH / 2, y)));
        x += SYMBOL_WIDTH + SPACE;
        addText(label, GAP);
    }

    void addLine(String label, int colour, double width) {
        addSymbol(
                label,
                at -> new Mark.Lines("key", List.of(new double[] {at.x - 8, at.y, at.x + 8, at.y}), colour, width));
    }

    void addShades(String before, List<Integer> shades, String after) {
        wrapUnlessFits(widthOf(before) + shades.size() * SWATCH + 2 * SPACE + widthOf(after));
        addText(before, SPACE);
        for (int shade : shades) {
            marks.add(Mark.box("key", x, y - SWATCH / 2, SWATCH, SWATCH, shade));
            x += SWATCH;
        }
        x += SPACE;
        addText(after, GAP);
    }

    void addScaleBar(double length, String label) {
        wrapUnlessFits(length + SPACE + widthOf(label));
        marks.add(Mark.box("scale", x, y - 1.5, length, 3, Mark.MUTED));
        x += length + SPACE;
        addText(label, GAP);
    }

    void addNote(String note) {
        wrapUnlessFits(widthOf(note));
        addText(note, GAP);
    }

    List<Mark> marks() {
        return marks;
    }

    double bottom() {
        return y + LINE_HEIGHT / 2;
    }

    private void wrapUnlessFits(double width) {
        if (x > left && x + width > right) {
            x = left;
            y += LINE_HEIGHT;
        }
    }

    private void addText(String text, double gap) {
        marks.add(new Mark.Text("legend", text, x, y + 0.35 * TEXT_SIZE, TEXT_SIZE, Mark.MUTED));
        x += widthOf(text) + gap;
    }

    private static double widthOf(String text) {
        return Glyphs.width(text) * TEXT_SIZE;
    }
}
