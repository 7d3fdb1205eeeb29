package org.flagstar.gis.internal.format.xlsx;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.Sheet;
import org.flagstar.gis.internal.format.csv.TableReader;
import org.flagstar.gis.internal.format.zip.ZipArchive;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;

/** Reads one sheet of a workbook as a table, through {@link TableReader}. Each sheet is a layer. */
public final class XlsxReader {
    static final String MAIN_PART = "xl/workbook.xml";
    /**
     * The rows that are read of each sheet to choose among several: as many as may stand above a header, and a few
     * more.
     */
    private static final int SAMPLE_ROWS = 110;

    private XlsxReader() {}

    public static boolean recognises(ZipArchive zip) {
        return zip.has(MAIN_PART);
    }

    public static Layer read(ZipArchive zip, ReadRequest request) throws IOException {
        Sheet sheet = sheetOf(zip, request, start -> TableReader.fits(start, request), request.kind());
        Layer layer = TableReader.read(sheet, request);
        if (layer == null) {
            throw new InputException(
                    sheet.name(), NoteCode.NO_MATCH.note("has no column of polygons in well-known text"));
        }
        return layer;
    }

    /**
     * Reads the sheet that was asked for, or else the only one whose first rows fit.
     *
     * @param kind what a fitting sheet has, for messages
     */
    public static Sheet sheetOf(ZipArchive zip, ReadRequest request, Predicate<Sheet> fits, String kind)
            throws IOException {
        Workbook workbook = new Workbook(zip, request);
        List<String> names =
                workbook.sheets().stream().map(Workbook.Worksheet::name).toList();
        if (names.isEmpty()) {
            throw request.refuse(NoteCode.EMPTY.note("has no worksheet"));
        }
        workbook.load();
        List<String> filled = new ArrayList<>();
        List<String> fitting = new ArrayList<>();
        for (Workbook.Worksheet sheet :
                names.size() > 1 && request.layerName() == null ? workbook.sheets() : List.<Workbook.Worksheet>of()) {
            Sheet start = sheet.isHidden()
                    ? null
                    : SheetReader.read(workbook, sheet, SAMPLE_ROWS, request.source(), note -> {});
            if (start != null && !start.isEmpty()) {
                filled.add(sheet.name());
                if (fits.test(start)) {
                    fitting.add(sheet.name());
                }
            }
        }
        String name = filled.size() == 1 ? filled.get(0) : request.chooseLayer(names, fitting, kind);
        String source = names.size() == 1 ? request.source() : request.source() + ", sheet " + Words.quote(name);
        Workbook.Worksheet chosen = workbook.sheets().get(names.indexOf(name));
        return SheetReader.read(workbook, chosen, Integer.MAX_VALUE, source, request.notes());
    }

    /** The names of a workbook's sheets; none if the file is no workbook. */
    static List<String> sheetsIn(Path file) {
        ReadRequest request = new ReadRequest(file.toString(), null, null, true, note -> {});
        try {
            return ZipArchive.read(
                    file,
                    request,
                    zip -> new Workbook(zip, request)
                            .sheets().stream().map(Workbook.Worksheet::name).toList());
        } catch (IOException noWorkbook) {
            return List.of();
        }
    }
}
