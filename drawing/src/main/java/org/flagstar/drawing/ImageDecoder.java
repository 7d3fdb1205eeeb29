package org.flagstar.drawing;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;

/** Decodes a PNG or a JPEG with the JDK. Whatever that throws for a damaged file, or only warns of, becomes a refusal. */
final class ImageDecoder {
    /** The decoded pixel, its darkness, and a copy of that. */
    private static final int BYTES_PER_PIXEL = 12;

    private static final double FULL = 255;

    private ImageDecoder() {}

    static GreyImage decode(byte[] file, ImageHeader header) {
        String format = header.isPng() ? "PNG" : "JPEG";
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning.toLowerCase(Locale.ROOT)));
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            requireRoom(reader.getWidth(0), reader.getHeight(0));
            GreyImage image = header.inks() == ImageHeader.Inks.NONE
                    ? GreyImage.of(reader.read(0))
                    : GreyImage.of(reader.readRaster(0, null), ofInks(header.inks()));
            // The decoder paints the rest of a broken JPEG grey.
            if (warnings.stream()
                    .anyMatch(
                            warning -> warning.matches("(?s).*(premature end|truncated|data: (bad|found marker)).*"))) {
                throw cutOff();
            }
            return image;
        } catch (RefusalException | TooLargeException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw e.getCause() instanceof EOFException
                    ? cutOff()
                    : NoteCode.MALFORMED.refusal(
                            "is a damaged {} image, or one of a rare kind; open it in an editor, and save it again",
                            format);
        } finally {
            reader.dispose();
        }
    }

    static RefusalException cutOff() {
        return NoteCode.CUT_OFF.refusal("is cut off or damaged; get the image again");
    }

    private static void requireRoom(int width, int height) {
        long pixels = (long) width * height;
        if (pixels > GreyImage.MAX_PIXELS) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "has {} by {} pixels, which is over the limit of {}; scale it down",
                    width,
                    height,
                    Wording.count(GreyImage.MAX_PIXELS, "pixel"));
        }
        TooLargeException.requireHeap("an image of " + width + " by " + height + " pixels", BYTES_PER_PIXEL * pixels);
    }

    /** The paper shows through the colours and through the black. A printer's profile is not applied. */
    private static GreyImage.Pixel ofInks(ImageHeader.Inks inks) {
        return (samples, at) -> {
            double colours = inks == ImageHeader.Inks.YCCK
                    ? samples[at] / FULL
                    : GreyImage.luma(samples[at], samples[at + 1], samples[at + 2]);
            double black = samples[at + 3] / FULL;
            return 1
                    - (inks == ImageHeader.Inks.INVERTED_CMYK ? colours : 1 - colours)
                            * (inks == ImageHeader.Inks.CMYK ? 1 - black : black);
        };
    }
}
