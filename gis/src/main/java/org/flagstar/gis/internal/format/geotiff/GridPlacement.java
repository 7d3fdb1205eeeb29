package org.flagstar.gis.internal.format.geotiff;

import java.util.Arrays;
import java.util.Optional;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.layer.DoubtfulCells;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * Finds a raster's geotransform, the affine map from the corners of its cells to map coordinates. The sources are tried
 * in GDAL's order: the .aux.xml file, a pixel scale with a tie point, a transformation matrix, and a world file.
 */
final class GridPlacement {
    private static final int PIXEL_SCALE = 33550;
    private static final int TIE_POINTS = 33922;
    private static final int TRANSFORMATION = 34264;
    private static final int RASTER_TYPE_KEY = 1025;
    private static final int PIXEL_IS_POINT = 2;

    private final TiffTags tags;
    private final GeoKeys keys;
    private final RasterSidecars sidecars;
    private final ReadRequest request;

    GridPlacement(TiffTags tags, GeoKeys keys, RasterSidecars sidecars, ReadRequest request) {
        this.tags = tags;
        this.keys = keys;
        this.sidecars = sidecars;
        this.request = request;
    }

    AffineTransformation toMap(TiffBand band) throws InputException {
        AffineTransformation toMap = find(band);
        double area = Math.abs(toMap.getDeterminant());
        if (!(area > 0 && area < Double.POSITIVE_INFINITY)
                || !Arrays.stream(toMap.getMatrixEntries()).allMatch(Double::isFinite)) {
            throw NoteCode.MALFORMED.refusal("its cells have no size on the map; place it with: {}", placing());
        }
        return toMap;
    }

    /** By the standard, the rows run up if the height is negative. GDAL takes the sign for a slip, which it often is. */
    Optional<DoubtfulCells> doubt() {
        if (sidecars.value("GeoTransform").isPresent() || !hasPixelScale() || tags.numbers(PIXEL_SCALE)[1] > 0) {
            return Optional.empty();
        }
        return Optional.of(new DoubtfulCells(
                Doubt.SWAPPED_AXES.note(
                        "its cells have a negative height, and its first row counts as the top, as in GDAL; if that row is the bottom, say so with: {}",
                        GdalCommands.translate("--config GTIFF_HONOUR_NEGATIVE_SCALEY YES", request)),
                amount -> true));
    }

    private boolean hasPixelScale() {
        double[] scale = tags.numbers(PIXEL_SCALE);
        return scale.length >= 2 && tags.numbers(TIE_POINTS).length >= 6 && scale[0] != 0 && scale[1] != 0;
    }

    private AffineTransformation find(TiffBand band) throws InputException {
        Optional<String> stated = sidecars.value("GeoTransform");
        if (stated.isPresent()) {
            double[] g = sixNumbers(stated.get(), ",", ".aux.xml");
            return new AffineTransformation(g[1], g[2], g[0], g[4], g[5], g[3]);
        }
        double[] scale = tags.numbers(PIXEL_SCALE);
        double[] tie = tags.numbers(TIE_POINTS);
        double[] m = tags.numbers(TRANSFORMATION);
        boolean isPoint = keys.code(RASTER_TYPE_KEY) == PIXEL_IS_POINT;
        if (hasPixelScale()) {
            double down = -Math.abs(scale[1]);
            return corners(
                    new AffineTransformation(scale[0], 0, tie[3] - tie[0] * scale[0], 0, down, tie[4] - tie[1] * down),
                    isPoint);
        }
        if (m.length == 16) {
            return corners(new AffineTransformation(m[0], m[1], m[3], m[4], m[5], m[7]), isPoint);
        }
        Optional<String> world = sidecars.worldFile();
        if (world.isPresent()) {
            double[] w = sixNumbers(world.get().replace(',', '.'), "\\s+", "world");
            return corners(new AffineTransformation(w[0], w[2], w[4], w[1], w[3], w[5]), true);
        }
        throw tie.length > 6
                ? NoteCode.UNKNOWN_FORMAT.refusal(
                        "is placed by control points; make a grid of it with: {}",
                        GdalCommands.warpToGrid(band.width(), band.height(), request))
                : NoteCode.UNKNOWN_FORMAT.refusal("is a TIFF with no place on a map; give it one with: {}", placing());
    }

    private String placing() {
        return GdalCommands.translate("-a_srs EPSG:CODE -a_ullr WEST NORTH EAST SOUTH", request);
    }

    /** Shifts a transformation by half a cell if it refers to the centres of cells. */
    private static AffineTransformation corners(AffineTransformation toMap, boolean placesCentres) {
        return placesCentres ? toMap.composeBefore(AffineTransformation.translationInstance(-0.5, -0.5)) : toMap;
    }

    private static double[] sixNumbers(String text, String separator, String kind) {
        String[] words = text.strip().split(separator, 7);
        if (words.length < 6
                || !Arrays.stream(words, 0, 6)
                        .allMatch(word -> word.matches("\\s*[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?\\s*"))) {
            throw NoteCode.MALFORMED.refusal("its {} file does not place it with six numbers", kind);
        }
        return Arrays.stream(words, 0, 6).mapToDouble(Double::parseDouble).toArray();
    }
}
