package org.flagstar.drawing.internal.scene;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.flagstar.drawing.PictureFormat;

/**
 * A page of vector graphics, which can be written as SVG or as PNG. Coordinates are in page units from the top left
 * corner, with y running down; one unit is one CSS pixel of the SVG.
 *
 * @param title the SVG's title element, which screen readers speak
 * @param decimals the decimal places of a coordinate in SVG
 * @param pixelsPerUnit the resolution of the PNG
 * @param marks what is on the page, from back to front
 * @param backdrop the colour of a PNG where there is no mark; an SVG is transparent there
 */
public record Scene(
        String title, int width, int height, int decimals, int pixelsPerUnit, List<Mark> marks, int backdrop) {
    public Scene(String title, int width, int height, int decimals, int pixelsPerUnit, List<Mark> marks) {
        this(title, width, height, decimals, pixelsPerUnit, marks, Mark.NONE);
    }

    /**
     * Writes the page, and flushes the stream.
     *
     * @param printedHeight the height in millimetres that an SVG states, or 0 to state its size in pixels
     */
    public void write(PictureFormat format, double printedHeight, OutputStream out) throws IOException {
        switch (format) {
            case SVG -> SvgWriter.write(this, printedHeight, out);
            case PNG -> PngWriter.write(this, out);
        }
        out.flush();
    }
}
