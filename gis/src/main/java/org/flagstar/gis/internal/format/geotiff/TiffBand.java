package org.flagstar.gis.internal.format.geotiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.flagstar.gis.internal.layer.DoubtfulCells;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * The single band of amounts in a TIFF, which may have an alpha band to mark the cells without data. The constructor
 * refuses what cannot be read, with the GDAL command that converts it, before any cell is decoded.
 */
final class TiffBand {
    static final int MAX_CELLS = 100_000_000;

    private static final int UNSIGNED = 1;
    private static final int SIGNED = 2;
    private static final int REAL = 3;
    private static final int OVERVIEW_BIT = 1;
    private static final int MASK_BIT = 4;

    /** None, LZW, both codes of Deflate, and PackBits. */
    private static final Set<Long> COMPRESSIONS = Set.of(1L, 5L, 8L, 32946L, 32773L);

    private static final Map<Long, String> OTHER_COMPRESSIONS = Map.of(
            2L, "CCITT", 3L, "CCITT", 4L, "CCITT", 6L, "JPEG", 7L, "JPEG", 34887L, "LERC", 34925L, "LZMA", 50000L,
            "ZSTD", 50001L, "WebP", 50002L, "JPEG XL");

    /** Four times the relative precision of a float. */
    private static final double NO_DATA_TOLERANCE = 0x1p-21;

    private final TiffFile tiff;
    private final ReadRequest request;
    private final long width;
    private final long height;
    private final long bands;
    private final long bits;
    private final long format;
    private final StandIns standIns = new StandIns();

    TiffBand(TiffFile tiff, ReadRequest request) {
        this.tiff = tiff;
        this.request = request;
        TiffTags tags = tiff.tags();
        width = tags.integer(TIFF.TAG_IMAGE_WIDTH, 0);
        height = tags.integer(TIFF.TAG_IMAGE_HEIGHT, 0);
        bits = tags.integer(TIFF.TAG_BITS_PER_SAMPLE, 1);
        format = tags.integer(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED);
        if (width < 1 || height < 1) {
            throw NoteCode.MALFORMED.refusal("is a damaged TIFF: it states no size");
        }
        if ((double) width * height > MAX_CELLS) {
            throw NoteCode.OVER_LIMIT.refusal(
                    "has {} by {} cells, which {}; cut out a part with: {}",
                    width,
                    height,
                    FileLimits.over(MAX_CELLS, "cells"),
                    GdalCommands.translate("-projwin WEST NORTH EAST SOUTH", request));
        }
        bands = tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
        requireOneBand(tags);
        requireKnownNumbers();
        requireReadableBlocks(tags);
        requireOneImage();
    }

    int width() {
        return (int) width;
    }

    int height() {
        return (int) height;
    }

    /** The refusal of a mask, which is in the TIFF or beside it. */
    RefusalException refuseMask(String mask) {
        return NoteCode.UNKNOWN_FORMAT.refusal(
                "marks its cells without data in {}, which cannot be read; make that an alpha band with: {}",
                mask,
                GdalCommands.translate(maskAsAlpha() + " -mask none", request));
    }

    /** GDAL's mask is that of the file or, without one, its no-data cells. All bands of a TIFF must have one type. */
    private String maskAsAlpha() {
        String whole = bits <= Byte.SIZE ? "Byte" : (format == SIGNED ? "Int" : "UInt") + bits;
        return GdalCommands.withAlpha("mask") + " -ot " + (format == REAL ? "Float32" : whole);
    }

    /** A file has only one no-data value, so an earlier one becomes its alpha band, or takes the new one's cells. */
    private String markAsNoData(double sample, CellCoding coding, AffineTransformation toMap) {
        String value = GdalCommands.number(sample);
        if (Double.isNaN(coding.noData())) {
            return GdalCommands.translate("-a_nodata " + value, request);
        }
        return bands == 1
                ? GdalCommands.translate(maskAsAlpha() + " -a_nodata " + value, request)
                : GdalCommands.warp(
                        "-ot Float32 -srcnodata " + value + " -dstnodata " + GdalCommands.number(coding.noData()) + " "
                                + GdalCommands.sameGrid(width, height, toMap),
                        request);
    }

    private void requireOneBand(TiffTags tags) {
        // The extra samples are the last bands. Their kinds 1 and 2 are alpha.
        double[] extras = tags.numbers(TIFF.TAG_EXTRA_SAMPLES);
        boolean hasAlpha = extras.length > 0 && extras[extras.length - 1] > 0;
        String first =
                GdalCommands.translate(hasAlpha ? GdalCommands.withAlpha(String.valueOf(bands)) : "-b 1", request);
        if (bands != 1 && !(bands == 2 && hasAlpha)) {
            throw NoteCode.AMBIGUOUS.refusal("has {} bands; choose one with: {}", bands, first);
        }
        if (bands == 2
                && (tags.integer(TIFF.TAG_PLANAR_CONFIGURATION, 1) != 1 || bits < Byte.SIZE || bits > Float.SIZE)) {
            throw NoteCode.UNKNOWN_FORMAT.refusal(
                    "stores its alpha band in a way that cannot be read; convert it with: {}",
                    GdalCommands.translate(GdalCommands.withAlpha("2") + " -ot Float32 -co NBITS=32", request));
        }
    }

    private void requireKnownNumbers() {
        boolean isWord = bits == 8 || bits == 16 || bits == 32;
        boolean isKnown = format == REAL
                ? bits == 16 || bits == 32 || bits == 64
                : (format == SIGNED && isWord)
                        || (format == UNSIGNED && (isWord || bits == 1 || bits == 2 || bits == 4));
        if (!isKnown) {
            throw NoteCode.UNKNOWN_FORMAT.refusal(
                    "has {} of {} bits, which cannot be read; convert them with: {}",
                    format <= SIGNED ? "integers" : format == REAL ? "real numbers" : "complex or untyped numbers",
                    bits,
                    GdalCommands.translate("-ot Float32 -co NBITS=32", request));
        }
    }

    private void requireReadableBlocks(TiffTags tags) {
        String rewrite = GdalCommands.translate("-co COMPRESS=DEFLATE", request);
        long compression = tags.integer(TIFF.TAG_COMPRESSION, 1);
        if (!COMPRESSIONS.contains(compression)) {
            throw NoteCode.UNKNOWN_FORMAT.refusal(
                    "is compressed with {}, which cannot be read; convert it with: {}",
                    OTHER_COMPRESSIONS.getOrDefault(compression, "method " + compression),
                    rewrite);
        }
        boolean isTiled = tags.numbers(TIFF.TAG_TILE_OFFSETS).length > 0;
        double[] starts = tags.numbers(isTiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
        double[] lengths = tags.numbers(isTiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
        for (int i = 0; i < starts.length; i++) {
            if (starts[i] == 0) {
                throw NoteCode.UNKNOWN_FORMAT.refusal(
                        "is sparse: it leaves out its empty {}; fill them in with: {}",
                        isTiled ? "tiles" : "strips",
                        rewrite);
            }
            if (starts[i] + (i < lengths.length ? lengths[i] : 0) > tiff.size()) {
                throw NoteCode.CUT_OFF.refusal("is cut off before the end of its cells; get the file again");
            }
        }
        // The library allocates a row of a tile, however small the image, so an absurd width could exhaust the heap.
        if (tags.integer(TIFF.TAG_TILE_WIDTH, 0) > Math.max(2 * width, 1 << 16)) {
            throw TiffTags.damaged(TIFF.TAG_TILE_WIDTH);
        }
    }

    private void requireOneImage() {
        for (TiffTags image : tiff.images().subList(1, tiff.images().size())) {
            long kind = image.integer(TIFF.TAG_SUBFILE_TYPE, 0);
            if ((kind & MASK_BIT) != 0) {
                throw refuseMask("a mask");
            }
            if ((kind & OVERVIEW_BIT) == 0) {
                throw NoteCode.AMBIGUOUS.refusal(
                        "has several images; choose one with: gdal_translate GTIFF_DIR:1:{}",
                        GdalCommands.files(request));
            }
        }
    }

    /** Decodes the amounts, row by row. A cell without data gets 0. */
    float[] read(CellCoding coding, AffineTransformation toMap) throws IOException {
        int columns = width();
        // The library decodes into one array and returns a copy, from which the floats are made. Two of the three are
        // held at once, and the estimate adds half as a margin.
        long stored = bands * Math.max(1, bits == 16 && format == REAL ? Float.BYTES : bits / Byte.SIZE);
        TooLargeException.requireHeap(
                "reading " + request.source(), width * height * (stored + Math.max(stored, Float.BYTES)) * 3 / 2);
        Raster samples = tiff.samples();
        double noData = format == REAL && bits < Double.SIZE ? asFloat(coding.noData()) : coding.noData();
        float[] values = new float[columns * height()];
        double[] row = new double[columns];
        double[] alpha = new double[columns];

        for (int y = 0; y < height; y++) {
            samples.getSamples(0, y, columns, 1, 0, row);

            if (bands == 2) {
                samples.getSamples(0, y, columns, 1, 1, alpha);
                Arrays.setAll(row, x -> alpha[x] == 0 ? Double.NaN : row[x]);
            }
            for (int x = 0; x < columns; x++) {
                double sample = withSign(row[x]);
                if (!Double.isNaN(sample) && !isNoData(sample, noData)) {
                    values[y * columns + x] = amount(sample, coding, toMap, x, y);
                    standIns.see(sample);
                }
            }
        }
        return values;
    }

    /** The doubt about a value that seems to mean "no data", among the amounts that {@link #read} gave. */
    Optional<DoubtfulCells> standIn(float[] amounts, CellCoding coding, AffineTransformation toMap) {
        return standIns.find(amounts, coding)
                .map(found -> new DoubtfulCells(
                        Doubt.STAND_IN_VALUE.note(
                                "has {} in {} of its cells, which stands apart from the other values, and counts as demand; if it means no data, say so with: {}",
                                GdalCommands.number(found.sample()),
                                found.cells(),
                                markAsNoData(found.sample(), coding, toMap)),
                        amount -> amount == found.amount()));
    }

    /** Corrects the sign of a sample, as Java has no unsigned int and its images have no signed byte. */
    private double withSign(double sample) {
        if (format == UNSIGNED && sample < 0) {
            return sample + 0x1p32;
        }
        return format == SIGNED && bits == Byte.SIZE ? (byte) (int) sample : sample;
    }

    private static double asFloat(double noData) {
        return Double.isFinite(noData) ? (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, noData)) : noData;
    }

    /** Programs state a real no-data value with too few digits, so GDAL allows for a few units in the last place. */
    private boolean isNoData(double sample, double noData) {
        return sample == noData
                || (format == REAL
                        && Double.isFinite(noData)
                        && Math.abs(sample - noData) < NO_DATA_TOLERANCE * Math.abs(noData));
    }

    private float amount(double sample, CellCoding coding, AffineTransformation toMap, int column, int row) {
        float amount = coding.amount(sample);
        if (amount >= 0 && amount <= Float.MAX_VALUE) {
            return Math.abs(amount);
        }

        throw NoteCode.BAD_WEIGHT.refusal(
                "has {} value, stored as {}, in column {} of row {}, counted from 0; if it means no data, say so with: {}",
                amount < 0 ? "a negative" : "too large a",
                GdalCommands.number(sample),
                column,
                row,
                amount < 0 && !Double.isNaN(coding.noData())
                        ? GdalCommands.clipAtZero(coding, request)
                        : markAsNoData(sample, coding, toMap));
    }
}
