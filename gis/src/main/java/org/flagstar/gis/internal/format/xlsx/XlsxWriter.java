package org.flagstar.gis.internal.format.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Worksheet;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.crs.CrsText;
import org.flagstar.gis.internal.format.csv.CsvWriter;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.format.zip.ZipArchive;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.layer.PolygonText;
import org.flagstar.gis.internal.text.ExactDecimals;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/**
 * Writes a workbook of one sheet, with the columns of a CSV file, through fastexcel. Text is stored as text, so no cell
 * is ever a formula.
 */
public final class XlsxWriter {
    private static final int MAX_CELL_LENGTH = 32_767;
    private static final int COLUMN_WIDTH = 16;
    private static final int HEAD_BYTES = 4096;
    /** The rows that fastexcel holds before it writes them. More take more memory, and fewer take more calls. */
    private static final int BUFFERED_ROWS = 1000;
    /**
     * Text that reads back the same from a number: no leading or trailing zero, and no more digits than Excel keeps.
     */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("(?=.{1,15}$)(?!-0$)-?(0|[1-9]\\d*)(\\.\\d*[1-9])?");
    /** What SpreadsheetML escapes as _xHHHH_: characters that XML cannot hold, and the start of what looks escaped. */
    private static final Pattern TO_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4}_)");

    private final Worksheet sheet;
    private int row;
    private int column;

    private XlsxWriter(Worksheet sheet) {
        this.sheet = sheet;
    }

    /** Refuses to replace a workbook that has other sheets to lose. */
    public static void requireNoOtherSheets(Path file) throws InputException {
        List<String> sheets = Files.isRegularFile(file) ? XlsxReader.sheetsIn(file) : List.of();
        if (sheets.size() > 1) {
            throw new InputException(
                    file.toString(),
                    NoteCode.UNWRITABLE.note(
                            "is a workbook whose sheets {} would be lost; name another file", Words.list(sheets)));
        }
    }

    /**
     * Writes a layer to a stream, which is flushed and left open.
     *
     * @param isUntyped whether the layer came from a table, whose attributes are all text; a column in which all are
     *     plain numbers is then written as numbers
     */
    public static void write(OutputLayer layer, boolean isUntyped, OutputStream out, Consumer<Note> notes)
            throws IOException {
        Path draft;
        try {
            draft = Files.createTempFile("flagstar-", ".xlsx");
        } catch (IOException e) {
            throw new IOException(
                    "a workbook needs a temporary file, and none can be made in "
                            + System.getProperty("java.io.tmpdir"),
                    e);
        }
        try {
            try (OutputStream file = new BufferedOutputStream(Files.newOutputStream(draft));
                    var workbook = new org.dhatim.fastexcel.Workbook(file, "Flagstar", null)) {
                workbook.setCompressionLevel(Deflater.BEST_SPEED);
                new XlsxWriter(workbook.newWorksheet(layer.hasPoints() ? "points" : "cells"))
                        .writeRows(layer, isUntyped, notes);
            }
            copyMended(draft, out);
        } finally {
            Files.deleteIfExists(draft);
        }
        Crs crs = layer.crs();
        if (!crs.isPlanar()
                && (layer.hasPoints() ? !CrsText.isWgs84(crs) : crs.epsgCode().isEmpty())) {
            notes.accept(NoteCode.UNSTATED_CRS.note(
                    "a workbook cannot state its coordinate system; choose {} when you open it", crs));
        }
    }

    /**
     * Copies a workbook without two things that fastexcel always writes. One is the time, as the same job must give the same
     * bytes. The other is a claim that the sheet ends at A1, which makes streaming readers such as openpyxl see one cell.
     */
    private static void copyMended(Path workbook, OutputStream out) throws IOException {
        ZipOutputStream copy = new ZipOutputStream(out, UTF_8);
        try (ZipFile zip = new ZipFile(workbook.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                ZipArchive.startEntry(copy, entry.getName());
                InputStream part = zip.getInputStream(entry);
                // Both stand near the start of their parts. Latin-1 keeps every byte, even of a character that is cut
                // in two.
                String head = new String(part.readNBytes(HEAD_BYTES), ISO_8859_1);
                copy.write(head.replaceFirst("<dcterms:created.*</dcterms:created>|<dimension ref=\"A1\"/>", "")
                        .getBytes(ISO_8859_1));
                part.transferTo(copy);
            }
        }
        copy.finish();
        out.flush();
    }

    private void writeRows(OutputLayer layer, boolean isUntyped, Consumer<Note> notes) throws IOException {
        List<String> header =
                new ArrayList<>(List.of(CsvWriter.geometryHeader(layer).split(",", -1)));
        header.addAll(layer.columnNames(CsvWriter::isReserved, notes));
        sheet.freezePane(0, 1);
        for (String name : header) {
            sheet.width(column, COLUMN_WIDTH);
            text(name);
        }
        BitSet hasWords = isUntyped
                ? layer.columnsWith(value -> value instanceof String text
                        && !PLAIN_NUMBER.matcher(text).matches())
                : new BitSet();
        for (Feature feature : layer.features()) {
            startRow();
            geometry(layer, feature);
            for (int field = 0; field < layer.fields().size(); field++) {
                Object value = feature.values().get(field);
                if (value instanceof String digits && isUntyped && !hasWords.get(field)) {
                    number(digits);
                } else {
                    value(value);
                }
            }
        }
    }

    private void startRow() throws IOException {
        if (++row == Worksheet.MAX_ROWS) {
            throw new IOException("a sheet holds at most 1,048,576 rows; write another format");
        }
        column = 0;
        if (row % BUFFERED_ROWS == 0) {
            sheet.flush();
        }
    }

    private void geometry(OutputLayer layer, Feature feature) throws IOException {
        if (!layer.isLocated(feature)) {
            column += layer.hasPoints() ? 2 : 1;
            return;
        }
        Geometry geometry = layer.geometry(feature);
        if (layer.hasPoints()) {
            number(layer.format(feature, geometry.getCoordinate().x));
            number(layer.format(feature, geometry.getCoordinate().y));
            return;
        }
        StringBuilder wkt = new StringBuilder();
        layer.crs()
                .epsgCode()
                .ifPresent(code -> wkt.append("SRID=").append(code).append(';'));
        PolygonText.WKT.appendParts(geometry, wkt.append("MULTIPOLYGON "));
        text(wkt.toString().replace("()", "EMPTY"));
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null || !XmlText.isPresent(value)) {
            column++;
        } else if (value instanceof Boolean truth) {
            sheet.value(row, column++, truth);
        } else if (value instanceof Double real) {
            number(ExactDecimals.of(real));
        } else if (value instanceof Long
                && PLAIN_NUMBER.matcher(value.toString()).matches()) {
            number(value.toString());
        } else {
            text(value.toString());
        }
    }

    /** Unlike a double, a BigDecimal is written with the same digits on every JDK. */
    private void number(String decimal) {
        sheet.value(row, column++, new BigDecimal(decimal));
    }

    private void text(String value) throws IOException {
        if (value.length() > MAX_CELL_LENGTH) {
            throw new IOException("row " + (row + 1)
                    + " has a text or an outline over Excel's limit of 32,767 characters; write another format");
        }
        String escaped = TO_ESCAPE
                .matcher(value)
                .replaceAll(found -> String.format(
                        Locale.ROOT, "_x%04X_", (int) found.group().charAt(0)));
        // Only rich text is marked as keeping its white space. Shared strings are too, but stay in memory to the end.
        if (value.equals(value.strip()) && value.indexOf('\n') < 0) {
            sheet.inlineString(row, column++, escaped);
        } else {
            sheet.inlineString(
                    row, column++, RichText.builder().run(escaped).end().build());
        }
    }
}
