package org.flagstar.drawing.internal.scene;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * Writes a scene as PNG, with Java 2D. Text is filled as {@link Glyphs} outlines, because the JDK's own text drawing
 * needs fonts that a server may lack.
 */
record PngWriter(Graphics2D canvas) {

    static void write(Scene scene, OutputStream out) throws IOException {
        int scale = scene.pixelsPerUnit();
        BufferedImage image =
                new BufferedImage(scene.width() * scale, scene.height() * scale, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        if (scene.backdrop() != Mark.NONE) {
            canvas.setColor(new Color(scene.backdrop()));
            canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        }
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.scale(scale, scale);
        PngWriter writer = new PngWriter(canvas);
        for (Mark mark : scene.marks()) {
            if (mark instanceof Mark.Shapes shapes) {
                writer.paint(shapes);
            } else if (mark instanceof Mark.Circles circles) {
                writer.paint(circles);
            } else if (mark instanceof Mark.Lines lines) {
                writer.paint(pathOf(lines.lines(), false), lines.colour(), lines.width());
            } else if (mark instanceof Mark.Pixels pixels) {
                writer.paint(pixels);
            } else {
                writer.paint((Mark.Text) mark);
            }
        }
        canvas.dispose();
        out.write(toPng(image));
    }

    static byte[] toPng(BufferedImage image) throws IOException {
        // Given the caller's stream, ImageIO would use a temporary file, and would hide the cause of a failed write.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream png = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", png);
        }
        return bytes.toByteArray();
    }

    private void paint(Mark.Pixels pixels) {
        Envelope box = pixels.box();
        BufferedImage image = pixels.image();
        canvas.drawImage(
                image,
                new AffineTransform(
                        box.getWidth() / image.getWidth(),
                        0,
                        0,
                        box.getHeight() / image.getHeight(),
                        box.getMinX(),
                        box.getMinY()),
                null);
    }

    private static Path2D pathOf(List<double[]> rings, boolean areClosed) {
        Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO);
        for (double[] ring : rings) {
            path.moveTo(ring[0], ring[1]);
            for (int at = 2; at < ring.length; at += 2) {
                path.lineTo(ring[at], ring[at + 1]);
            }
            if (areClosed) {
                path.closePath();
            }
        }
        return path;
    }

    private void paint(Mark.Shapes shapes) {
        Path2D path = pathOf(shapes.rings(), true);
        if (shapes.fill() != Mark.NONE) {
            paint(path, shapes.fill(), 0);
        }
        if (shapes.stroke() != Mark.NONE) {
            paint(path, shapes.stroke(), shapes.strokeWidth());
        }
    }

    private void paint(Mark.Circles circles) {
        double radius = circles.radius();
        for (Coordinate centre : circles.centres()) {
            Shape circle = new Ellipse2D.Double(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
            paint(circle, circles.colour(), circles.strokeWidth());
        }
    }

    private void paint(Mark.Text text) {
        Path2D path = Glyphs.outline(text.text());
        path.transform(new AffineTransform(text.size(), 0, 0, text.size(), text.x(), text.y()));
        if (text.halo() > 0) {
            paint(path, Mark.PAPER, text.halo());
        }
        paint(path, text.colour(), 0);
    }

    /** Strokes a shape or, if the width is 0, fills it. */
    private void paint(Shape shape, int colour, double strokeWidth) {
        canvas.setColor(new Color(colour));
        if (strokeWidth == 0) {
            canvas.fill(shape);
        } else {
            canvas.setStroke(new BasicStroke((float) strokeWidth, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            canvas.draw(shape);
        }
    }
}
