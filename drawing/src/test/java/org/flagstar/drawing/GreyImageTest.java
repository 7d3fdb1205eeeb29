package org.flagstar.drawing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.flagstar.placement.RefusalException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreyImageTest {
    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, bytes)).isTrue();
        return bytes.toByteArray();
    }

    /** The darkness of a PNG of one row, with these samples. */
    private static float[] darknessOf(ImageTypeSpecifier type, int... samples) throws IOException {
        int width = samples.length / type.getNumBands();
        BufferedImage image = type.createBufferedImage(width, 1);
        image.getRaster().setPixels(0, 0, width, 1, samples);
        return GreyImage.decode(encoded(image, "png")).darkness();
    }

    private static byte[] withSegment(byte[] jpeg, int marker, String data) {
        return ByteBuffer.allocate(jpeg.length + 4 + data.length())
                .put(jpeg, 0, 2)
                .put((byte) -1)
                .put((byte) marker)
                .putShort((short) (data.length() + 2))
                .put(data.getBytes(ISO_8859_1))
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    @Test
    void darknessIsOneLessTheStoredGrey() throws IOException {
        float[] expected = {1, 0.8f, 0};
        assertThat(darknessOf(ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_BYTE_GRAY), 0, 51, 255))
                .containsExactly(expected);
        assertThat(darknessOf(
                        ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_USHORT_GRAY),
                        0,
                        13107,
                        65535))
                .containsExactly(expected);
        assertThat(darknessOf(ImageTypeSpecifier.createGrayscale(4, DataBuffer.TYPE_BYTE, false), 0, 3, 15))
                .containsExactly(expected);
        assertThat(darknessOf(
                        ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_INT_RGB),
                        0,
                        255,
                        0,
                        51,
                        51,
                        51,
                        255,
                        255,
                        255))
                .containsExactly(0.413f, 0.8f, 0);
    }

    @Test
    void whatIsTransparentIsWhite() throws IOException {
        float[] expected = {1, 0.2f, 0};
        assertThat(darknessOf(
                        ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_INT_ARGB),
                        0,
                        0,
                        0,
                        255,
                        0,
                        0,
                        0,
                        51,
                        0,
                        0,
                        0,
                        0))
                .containsExactly(expected);
        assertThat(darknessOf(
                        ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false), 0, 255, 0, 51, 0, 0))
                .containsExactly(expected);
        byte[] black = new byte[3];
        IndexColorModel palette = new IndexColorModel(8, 3, black, black, black, new byte[] {-1, 51, 0});
        assertThat(darknessOf(new ImageTypeSpecifier(palette, palette.createCompatibleSampleModel(1, 1)), 0, 1, 2))
                .containsExactly(expected);
    }

    /** The stored image is 32 wide and 16 high, and dark in its first corner. */
    @ParameterizedTest
    @CsvSource({"1,32,0,0", "2,32,31,0", "3,32,31,15", "4,32,0,15", "5,16,0,0", "6,16,15,0", "7,16,15,31", "8,16,0,31"})
    void aPhotographIsTurnedUpright(int orientation, int width, int x, int y) throws IOException {
        BufferedImage stored = new BufferedImage(32, 16, BufferedImage.TYPE_BYTE_GRAY);
        stored.getRaster()
                .setPixels(
                        0,
                        0,
                        32,
                        16,
                        IntStream.range(0, 512)
                                .map(at -> at % 32 < 8 && at < 256 ? 0 : 255)
                                .toArray());
        String exif = "Exif\0\0MM\0*\0\0\0\b\0\1\1\22\0\3\0\0\0\1\0" + (char) orientation + "\0\0";
        GreyImage image = GreyImage.decode(withSegment(encoded(stored, "jpeg"), 0xE1, exif));
        assertThat(image.width()).isEqualTo(width);
        assertThat(image.darkness()[y * width + x]).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 204, 204, 204", "2, 51, 128, 128"})
    void aPrintersJpegHasTheToneOfItsInks(int transform, int first, int second, int third) throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 1, 1, 4, null);
        inks.setPixel(0, 0, new int[] {first, second, third, 153});
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(new IIOImage(inks, null, null));
        }
        byte[] file = withSegment(bytes.toByteArray(), 0xEE, "Adobe\0d\0\0\0\0" + (char) transform);
        assertThat(GreyImage.decode(file).darkness()[0]).isCloseTo(1 - 0.8f * 0.6f, within(0.01f));
    }

    @Test
    void aFileThatIsCutOffOrOfAnotherKindIsRefused() throws IOException {
        BufferedImage noise = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 64, 64, new Random(1).ints(64 * 64).toArray(), 0, 64);
        for (String format : List.of("png", "jpeg")) {
            byte[] whole = encoded(noise, format);
            for (int length = 10; length < whole.length - 20; length += 199) {
                byte[] part = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> GreyImage.decode(part))
                        .isInstanceOf(RefusalException.class)
                        .hasMessageContaining("damaged");
            }
        }
        assertThatThrownBy(() -> GreyImage.decode(encoded(noise, "gif")))
                .hasMessage("is a GIF image; save it as PNG or JPEG");
    }

    @Test
    void aHugeImageIsRefusedByItsHeader() throws IOException {
        byte[] file = encoded(new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY), "png");
        ByteBuffer header = ByteBuffer.wrap(file).putInt(16, 20_000).putInt(20, 5001);
        assertThatThrownBy(() -> GreyImage.decode(file)).hasMessageContaining("checksum");
        CRC32 check = new CRC32();
        check.update(file, 12, 17);
        header.putInt(29, (int) check.getValue());
        assertThatThrownBy(() -> GreyImage.decode(file)).hasMessageContaining("over the limit of 64,000,000 pixels");
    }
}
