package org.flagstar.gis.internal.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.gis.internal.format.csv.CostColumns;
import org.flagstar.gis.internal.format.csv.DelimitedText;
import org.flagstar.gis.internal.format.csv.Sheet;
import org.flagstar.gis.internal.format.csv.TableSource;
import org.flagstar.gis.internal.format.geopackage.GeoPackageReader;
import org.flagstar.gis.internal.format.xlsx.XlsxReader;
import org.flagstar.gis.internal.format.zip.ZipArchive;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.TextDecoder;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Finds the table of costs in a file of any format: text, a workbook, a GeoPackage, or the attributes of another layer. */
public final class CostImporter {
    private CostImporter() {}

    public static TableSource read(Path file, CostColumns wanted, ReadRequest request) throws InputException {
        if (Files.isDirectory(file)) {
            throw request.refuse(NoteCode.UNREADABLE.note("is a folder; expected a file"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, Files.isRegularFile(file) ? file : null, wanted, request);
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    /** Reads a stream to its end, as a file is read, and leaves it open. */
    public static TableSource read(InputStream in, CostColumns wanted, ReadRequest request) throws InputException {
        try {
            return read(in, null, wanted, request);
        } catch (IOException e) {
            throw FileFailures.ofReading(request.source(), e);
        }
    }

    private static TableSource read(InputStream in, @Nullable Path file, CostColumns wanted, ReadRequest request)
            throws IOException {
        byte[] head = in.readNBytes(TextDecoder.HEAD_BYTES);
        InputStream whole = TextDecoder.rejoin(head, in);
        if (LayerImporter.isDatabase(head) || LayerImporter.isZip(head)) {
            if (file == null) {
                return LayerImporter.readCopy(
                        TextDecoder.bytesOf(whole, request.source()), copy -> read(copy, wanted, request));
            }
            return LayerImporter.isDatabase(head)
                    ? GeoPackageReader.readCosts(file, wanted, request)
                    : ZipArchive.read(
                            file,
                            request,
                            zip -> XlsxReader.recognises(zip)
                                    ? XlsxReader.sheetOf(zip, request, wanted::fits, "costs")
                                    : attributesOf(LayerImporter.read(file, ofAnyLayer(request))));
        }
        if (LayerImporter.isShapefile(head) || LayerImporter.isMarkup(TextDecoder.startOf(head, request.encoding()))) {
            return attributesOf(
                    file == null
                            ? LayerImporter.read(whole, ofAnyLayer(request))
                            : LayerImporter.read(file, ofAnyLayer(request)));
        }
        if (!TextDecoder.isText(head, request.encoding())) {
            throw request.refuse(
                    NoteCode.UNKNOWN_FORMAT.note("is not a table; save the costs as CSV, .xlsx or a GeoPackage"));
        }
        request.reportUnusedLayerName();
        return new DelimitedText(TextDecoder.read(whole, request.source(), request.encoding()), request.source());
    }

    /** The geometries are not used, so any kind will do, and their coordinate system need not be read. */
    private static ReadRequest ofAnyLayer(ReadRequest request) {
        return new ReadRequest(
                request.source(), request.layerName(), Crs.planar(), false, request.charset(), request.notes());
    }

    private static Sheet attributesOf(Layer layer) throws InputException {
        Sheet.Builder sheet = new Sheet.Builder(layer.source());
        sheet.addRow(0, layer.fields().stream().map(Field::name).toList());
        for (Feature feature : layer.features()) {
            sheet.addRow(feature.number(), feature.values());
        }
        return sheet.build();
    }
}
