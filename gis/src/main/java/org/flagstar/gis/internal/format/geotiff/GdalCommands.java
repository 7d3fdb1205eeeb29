package org.flagstar.gis.internal.format.geotiff;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;
import tools.jackson.core.io.NumberOutput;

/**
 * Builds the GDAL command with which a refusal tells the user how to convert a raster. Each keeps the scale, the
 * offset, the cells without data and the total. So gdalwarp is a last resort, as it resamples, and ignores a mask
 * beside a no-data value.
 */
final class GdalCommands {

    /** The name of an earlier command's output, as one file may need several. */
    private static final Pattern OUTPUT = Pattern.compile("(?i)(?:^|[/\\\\])new(\\d{0,6})\\.tif$");

    /** What a POSIX shell still interprets between double quotes, which are the only ones that Windows knows. */
    private static final Pattern SPECIAL_IN_DOUBLE_QUOTES = Pattern.compile("[$`\"!]|\\\\(\\\\|$)");

    /** In cells. It is enough for cells that are up to ten times as long as they are wide. */
    private static final int MARGIN = 5;

    private GdalCommands() {}

    static String translate(String options, ReadRequest request) {
        return "gdal_translate " + options + " " + files(request);
    }

    /** The input, quoted for a shell, and an output of another name. */
    static String files(ReadRequest request) {
        return input(request) + " " + output(request);
    }

    private static String input(ReadRequest request) {
        return quoted(request.source().startsWith("-") ? "./" + request.source() : request.source());
    }

    private static String output(ReadRequest request) {
        Matcher earlier = OUTPUT.matcher(request.source());
        String number = earlier.find() ? String.valueOf(Math.max(1, Integer.parseInt("0" + earlier.group(1))) + 1) : "";
        return "new" + number + ".tif";
    }

    private static String quoted(String name) {
        if (name.matches("[\\p{L}\\p{N}_./:+-]+")) {
            return name;
        }
        return SPECIAL_IN_DOUBLE_QUOTES.matcher(name).find()
                ? "'" + name.replace("'", "'\\''") + "'"
                : '"' + name + '"';
    }

    /** The options that give the first band another as its alpha, stored in the one way that can be read. */
    static String withAlpha(String band) {
        return "-b 1 -b " + band + " -co ALPHA=YES -co INTERLEAVE=PIXEL";
    }

    static String warp(String options, ReadRequest request) {
        return "gdalwarp -overwrite " + options + " " + files(request);
    }

    /**
     * Warps a raster of control points. Warping adds up the stored samples, so they first become amounts, with a no-data
     * value that no amount can equal. It rounds the extent to whole cells, so the raster gets an empty margin to lose in
     * place of its edge. Without {@code -et 0} it approximates the corners of the cells, and can drop some.
     */
    static String warpToGrid(int width, int height, ReadRequest request) {
        String window = -MARGIN + " " + -MARGIN + " " + (width + 2 * MARGIN) + " " + (height + 2 * MARGIN);
        return "gdal_translate -unscale -ot Float64 -a_nodata nan -srcwin " + window + " " + input(request)
                + " padded.vrt && gdalwarp -overwrite -r sum -et 0 padded.vrt " + output(request);
    }

    /** The options with which gdalwarp keeps a grid, where it would make the cells square. */
    static String sameGrid(long width, long height, AffineTransformation toMap) {
        Envelope box = toMap.transform(
                        new GeometryFactory().toGeometry(new Envelope(0, (double) width, 0, (double) height)))
                .getEnvelopeInternal();
        return "-ts " + width + " " + height + " -te "
                + DoubleStream.of(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY())
                        .mapToObj(GdalCommands::number)
                        .collect(Collectors.joining(" "));
    }

    /** Raises all negative amounts to 0, by a scaling that changes nothing: with an exponent, it clips to its range. */
    static String clipAtZero(CellCoding coding, ReadRequest request) {
        String range = number(0 - coding.offset() / coding.scale()) + (coding.scale() < 0 ? " -1e39" : " 1e39");
        return translate(
                (coding.offset() == 0 ? "" : "-ot Float64 ") + "-scale_1 " + range + " " + range + " -exponent_1 1",
                request);
    }

    static String number(double value) {
        return Double.isInfinite(value)
                ? (value < 0 ? "-inf" : "inf")
                : NumberOutput.toString(value, true).replaceFirst("\\.0$", "");
    }
}
