package org.flagstar.drawing;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.util.List;

/**
 * How dark each pixel of an image is: 1 minus its grey, as a share of white. A colour's grey is its luma by ITU-R BT.601,
 * from the values as they are stored. What is transparent counts as white.
 *
 * <pre>{@code
 * GreyImage photo = GreyImage.decode(Files.readAllBytes(Path.of("photo.jpg")));
 * Stipple dots = Stippler.of(photo.width(), photo.darkness()).place(20_000);
 * }</pre>
 *
 * <p>Immutable, and safe to use from many threads.
 */
public final class GreyImage {
    /** The most pixels. */
    public static final int MAX_PIXELS = 64_000_000;

    private static final int WHITE = 255;

    private final int width;
    private final float[] darkness;

    private GreyImage(int width, float[] darkness) {
        this.width = width;
        this.darkness = darkness;
    }

    /**
     * Reads the bytes of a PNG or JPEG file, and turns the image upright if its Exif data say so.
     *
     * @throws org.flagstar.placement.RefusalException if they are in another format, are damaged, or have more than {@link #MAX_PIXELS}
     * @throws org.flagstar.placement.TooLargeException if the heap is too small
     */
    public static GreyImage decode(byte[] file) {
        ImageHeader header = ImageHeader.of(file);
        return ImageDecoder.decode(file, header).turned(header.orientation());
    }

    /** Takes an image in memory. */
    public static GreyImage of(BufferedImage image) {
        ColorModel model = image.getColorModel();
        // Java takes grey samples to be linear, and would brighten them on the way to RGB.
        if (model instanceof ComponentColorModel
                && model.getTransferType() <= DataBuffer.TYPE_USHORT
                && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            double white = (1 << model.getComponentSize(0)) - 1;
            return of(image.getRaster(), (samples, at) -> {
                double opacity = model.hasAlpha() ? samples[at + 1] / white : 1;
                return opacity - samples[at] / white * (model.isAlphaPremultiplied() ? 1 : opacity);
            });
        }
        int width = image.getWidth();
        float[] darkness = new float[width * image.getHeight()];
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRGB(0, y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                int argb = row[x];
                darkness[y * width + x] = (float)
                        ((1 - luma(argb >> 16 & WHITE, argb >> 8 & WHITE, argb & WHITE)) * (argb >>> 24) / WHITE);
            }
        }
        return new GreyImage(width, darkness);
    }

    /** Gives the darkness of the pixel whose samples begin at an index. */
    interface Pixel {
        double darkness(int[] samples, int at);
    }

    static GreyImage of(Raster raster, Pixel pixel) {
        int width = raster.getWidth();
        int bands = raster.getNumBands();
        float[] darkness = new float[width * raster.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                darkness[y * width + x] = (float) Math.max(0, pixel.darkness(row, x * bands));
            }
        }
        return new GreyImage(width, darkness);
    }

    /** From bytes to a share of white, in whole numbers so that white is exactly 1. */
    static double luma(int red, int green, int blue) {
        return (299 * red + 587 * green + 114 * blue) / (1000.0 * WHITE);
    }

    /** By Exif's codes: 2 to 4 mirror the image or turn it half round, and 5 to 8 also swap its sides. */
    private GreyImage turned(int orientation) {
        if (orientation < 2 || orientation > 8) {
            return this;
        }
        int height = height();
        boolean swaps = orientation > 4;
        boolean mirrorsColumns = List.of(2, 3, 7, 8).contains(orientation);
        boolean mirrorsRows = List.of(3, 4, 6, 7).contains(orientation);
        float[] upright = new float[darkness.length];
        for (int y = 0; y < height; y++) {
            int row = mirrorsRows ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int column = mirrorsColumns ? width - 1 - x : x;
                upright[swaps ? column * height + row : row * width + column] = darkness[y * width + x];
            }
        }
        return new GreyImage(swaps ? height : width, upright);
    }

    /** In pixels. */
    public int width() {
        return width;
    }

    /** In pixels. */
    public int height() {
        return darkness.length / width;
    }

    /** From 0 for white to 1 for black, row by row from the top. The array is a copy. */
    public float[] darkness() {
        return darkness.clone();
    }
}
