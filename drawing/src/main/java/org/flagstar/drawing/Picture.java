package org.flagstar.drawing;

import java.io.IOException;
import java.io.OutputStream;

/** A finished drawing. Immutable, and safe to use from many threads. */
public final class Picture {
    private final Scene scene;

    private final double millimetres;

    Picture(Scene scene) {
        this(scene, 0);
    }

    private Picture(Scene scene, double millimetres) {
        this.scene = scene;
        this.millimetres = millimetres;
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

    /** Whether a PNG can show all its text. It has Latin, Greek and Cyrillic letters, and shows any other as a question mark. */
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
        switch (format) {
            case SVG -> SvgWriter.write(scene, millimetres, out);
            case PNG -> PngWriter.write(scene, out);
        }
        out.flush();
    }
}
