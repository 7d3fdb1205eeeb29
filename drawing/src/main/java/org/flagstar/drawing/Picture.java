package org.flagstar.drawing;

import java.io.IOException;
import java.io.OutputStream;
import org.flagstar.drawing.internal.image.StipplePainter;
import org.flagstar.drawing.internal.scene.Glyphs;
import org.flagstar.drawing.internal.scene.Mark;
import org.flagstar.drawing.internal.scene.Scene;
import org.flagstar.placement.Stipple;

/** A finished drawing, which can be written as SVG or PNG. Immutable, and safe to use from many threads. */
public final class Picture {
    private final Scene scene;

    /** In millimetres, or 0 if it has no size on paper. */
    private final double printedHeight;

    Picture(Scene scene) {
        this(scene, 0);
    }

    private Picture(Scene scene, double printedHeight) {
        this.scene = scene;
        this.printedHeight = printedHeight;
    }

    /**
     * Draws a stipple with as much ink as its image has: black on white or, if it is inverted, white on black. In SVG
     * each dot is a circle, in the stipple's order, and a {@linkplain Stipple#isLine line} is one path. A PNG is a whole
     * multiple of the image in size.
     */
    public static Picture of(Stipple dots) {
        return of(dots, dots.dotSize());
    }

    /**
     * As {@link #of(Stipple)}, with dots of another size.
     *
     * @param dotSize the diameter, or the width of a line, in the image's pixels
     * @throws IllegalArgumentException unless it is finite and above 0
     */
    public static Picture of(Stipple dots, double dotSize) {
        return new Picture(StipplePainter.scene(dots, checkedDiameter(dotSize)));
    }

    /**
     * Draws a stipple for a pen plotter, with as much ink as its image has. The SVG states its true size, and has no
     * background and nothing filled: each dot is a short stroke, in the stipple's order. A PNG shows it on its paper.
     *
     * @param longerSide in millimetres
     * @throws IllegalArgumentException unless the height is then from 0.001 to 1e9
     */
    public static Picture forPlotter(Stipple dots, double longerSide) {
        return forPlotter(dots, longerSide, dots.dotSize() * longerSide / Math.max(dots.width(), dots.height()));
    }

    /**
     * As {@link #forPlotter(Stipple, double)}, for a given pen.
     *
     * @param penWidth the diameter of a dot, or the width of a line, in millimetres
     * @throws IllegalArgumentException unless that is finite and above 0
     */
    public static Picture forPlotter(Stipple dots, double longerSide, double penWidth) {
        double pixel = longerSide / Math.max(dots.width(), dots.height());
        return new Picture(StipplePainter.plot(dots, checkedDiameter(penWidth) / pixel))
                .printedAt(pixel * dots.height());
    }

    private static double checkedDiameter(double diameter) {
        if (!(diameter > 0 && Double.isFinite(diameter))) {
            throw new IllegalArgumentException("a dot's diameter must be finite and above 0, not " + diameter);
        }
        return diameter;
    }

    /**
     * The same picture, whose SVG states that it is so many millimetres high.
     *
     * @throws IllegalArgumentException unless that is from 0.001 to 1e9
     */
    public Picture printedAt(double height) {
        if (!(height >= 1e-3 && height <= 1e9)) {
            throw new IllegalArgumentException("the height must be from 0.001 mm to 1,000 km");
        }
        return new Picture(scene, height);
    }

    /** Whether a PNG can show all its text. A letter that is not Latin, Greek or Cyrillic becomes a question mark. */
    public boolean hasAllLettersForPng() {
        return scene.marks().stream()
                .allMatch(mark ->
                        !(mark instanceof Mark.Text text) || text.text().chars().allMatch(Glyphs::has));
    }

    /**
     * Writes the picture, and leaves the stream open. The same picture always gives the same SVG bytes.
     *
     * <p>PNG needs no font and no display. Where {@code DISPLAY} may name one that is gone, set the system property
     * {@code java.awt.headless}, or the JDK will try to open it.
     */
    public void write(PictureFormat format, OutputStream out) throws IOException {
        scene.write(format, printedHeight, out);
    }
}
