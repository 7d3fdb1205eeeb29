package org.flagstar.gis.internal.format.geotiff;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.gis.internal.layer.DoubtfulCells;
import org.flagstar.gis.internal.layer.Raster;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Reads the single band of a GeoTIFF as a {@link Raster} of demand. Thread-safe. */
public final class GeoTiffReader {
    private static final int MAGIC_BYTES = 4;

    private GeoTiffReader() {}

    /** Whether the first bytes are those of a TIFF or a BigTIFF. This loads nothing of the TIFF library. */
    public static boolean recognises(byte[] head) {
        return head.length >= MAGIC_BYTES
                && List.of("II*\0", "MM\0*", "II+\0", "MM\0+").contains(new String(head, 0, MAGIC_BYTES, ISO_8859_1));
    }

    /** Whether a file is a TIFF. It is false for a pipe, which is left unread, and for a file that cannot be opened. */
    public static boolean recognises(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return recognises(in.readNBytes(MAGIC_BYTES));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Reads the full-size image, and none of its overviews. It is not an error if all cells are 0. */
    public static Raster read(Path file, ReadRequest request) throws InputException {
        request.reportUnusedLayerName();
        try (TiffFile tiff = TiffFile.open(file, request)) {
            TiffBand band = new TiffBand(tiff, request);
            RasterSidecars sidecars = RasterSidecars.of(file, band, request);
            GeoKeys keys = new GeoKeys(tiff.tags());
            CellCoding coding = CellCoding.of(tiff.tags(), sidecars, request);
            GridPlacement placement = new GridPlacement(tiff.tags(), keys, sidecars, request);
            AffineTransformation toMap = placement.toMap(band);
            Crs crs = request.crs() != null ? request.crs() : crsOf(keys, sidecars, request);
            float[] values = band.read(coding, toMap);
            List<DoubtfulCells> doubts = Stream.of(placement.doubt(), band.standIn(values, coding, toMap))
                    .flatMap(Optional::stream)
                    .toList();
            return new Raster(band.width(), band.height(), values, toMap, crs, doubts);
        } catch (RefusalException e) {
            throw request.refuse(e.note());
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    private static Crs crsOf(GeoKeys keys, RasterSidecars sidecars, ReadRequest request) throws InputException {
        Optional<String> beside = sidecars.value("SRS");
        try {
            return beside.map(Crs::fromWkt)
                    .or(() -> GeoKeyCrs.of(keys))
                    .orElseThrow(() -> request.refuse(NoteCode.MISSING_CRS.note("has no coordinate system; state it")));
        } catch (RefusalException e) {
            throw request.refuseCrs(beside.isPresent() ? "its .aux.xml file" : "its GeoTIFF keys", e);
        }
    }
}
