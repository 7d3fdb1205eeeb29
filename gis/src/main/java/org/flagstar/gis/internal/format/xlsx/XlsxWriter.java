package org.flagstar.gis.internal.format.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipOutputStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.crs.CrsText;
import org.flagstar.gis.internal.format.csv.CsvWriter;
import org.flagstar.gis.internal.format.xml.XmlText;
import org.flagstar.gis.internal.format.zip.ZipArchive;
import org.flagstar.gis.internal.layer.OutputLayer;
import org.flagstar.gis.internal.layer.PolygonText;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Writes a workbook of one sheet, laid out as a CSV file is. Text is stored as text, so no cell is ever a formula. */
public final class XlsxWriter {
    private static final int MAX_ROWS = 1_048_576;
    private static final int MAX_CELL_LENGTH = 32_767;
    private static final String OPEN_XML = "http://schemas.openxmlformats.org/";
    private static final String SPREADSHEET = " xmlns=\"" + OPEN_XML + "spreadsheetml/2006/main\"";
    private static final String RELATED = OPEN_XML + "officeDocument/2006/relationships";
    private static final String MEDIA_TYPE = "application/vnd.openxmlformats-";
    private static final String SHEET_PART = "xl/worksheets/sheet1.xml";
    /** Text that reads back the same from a number: no leading or trailing zero, and no more digits than Excel keeps. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("(?=.{1,15}$)(?!-0$)-?(0|[1-9]\\d*)(\\.\\d*[1-9])?");

    private static final Pattern LOOKS_ESCAPED = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private final Writer out;
    private final XmlText text = new XmlText();
    private int row;
    private int column;

    private XlsxWriter(OutputStream out) {
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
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

    /** Takes whether the layer came from a table, which gives no types: its columns of numbers are then written as such. */
    public static void write(OutputLayer layer, boolean isUntyped, OutputStream out, Consumer<Note> notes)
            throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out, UTF_8);
        part(
                zip,
                "[Content_Types].xml",
                "<Types xmlns=\"" + OPEN_XML + "package/2006/content-types\"><Default Extension=\"rels\" ContentType=\""
                        + MEDIA_TYPE
                        + "package.relationships+xml\"/><Default Extension=\"xml\" ContentType=\"application/xml\"/>"
                        + override(XlsxReader.MAIN_PART, "sheet.main") + override(SHEET_PART, "worksheet")
                        + "</Types>");
        part(zip, "_rels/.rels", relationship("officeDocument", XlsxReader.MAIN_PART));
        part(
                zip,
                XlsxReader.MAIN_PART,
                "<workbook" + SPREADSHEET + " xmlns:r=\"" + RELATED
                        + "\"><bookViews><workbookView/></bookViews><sheets><sheet name=\""
                        + (layer.hasPoints() ? "points" : "cells")
                        + "\" sheetId=\"1\" r:id=\"rId1\"/></sheets></workbook>");
        part(zip, "xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml"));
        ZipArchive.startEntry(zip, SHEET_PART);
        new XlsxWriter(zip).sheet(layer, isUntyped, notes);
        zip.finish();
        out.flush();
        Crs crs = layer.crs();
        if (!crs.isPlanar()
                && (layer.hasPoints() ? !CrsText.isWgs84(crs) : crs.epsgCode().isEmpty())) {
            notes.accept(NoteCode.UNSTATED_CRS.note(
                    "a workbook cannot state its coordinate system; choose {} when you open it", crs));
        }
    }

    private static void part(ZipOutputStream zip, String name, String xml) throws IOException {
        ZipArchive.startEntry(zip, name);
        zip.write((XmlText.DECLARATION + xml).getBytes(UTF_8));
    }

    private static String override(String part, String kind) {
        return "<Override PartName=\"/" + part + "\" ContentType=\"" + MEDIA_TYPE + "officedocument.spreadsheetml."
                + kind + "+xml\"/>";
    }

    private static String relationship(String type, String target) {
        return "<Relationships xmlns=\"" + OPEN_XML + "package/2006/relationships\"><Relationship Id=\"rId1\" Type=\""
                + RELATED + "/" + type + "\" Target=\"" + target + "\"/></Relationships>";
    }

    private void sheet(OutputLayer layer, boolean isUntyped, Consumer<Note> notes) throws IOException {
        List<String> header =
                new ArrayList<>(List.of(CsvWriter.geometryHeader(layer).split(",", -1)));
        header.addAll(layer.columnNames(CsvWriter::isReserved, notes));
        BitSet hasWords = isUntyped
                ? layer.columnsWith(value -> value instanceof String words
                        && !PLAIN_NUMBER.matcher(words).matches())
                : new BitSet();
        out.append(XmlText.DECLARATION)
                .append(
                        "<worksheet" + SPREADSHEET
                                + "><sheetViews><sheetView workbookViewId=\"0\"><pane ySplit=\"1\" topLeftCell=\"A2\" activePane=\"bottomLeft\" state=\"frozen\"/></sheetView></sheetViews>");
        out.append("<cols><col min=\"1\" max=\"" + header.size()
                + "\" width=\"16\" customWidth=\"1\"/></cols><sheetData>");
        startRow();
        for (String name : header) {
            string(name);
        }
        for (Feature feature : layer.features()) {
            out.append("</row>\n");
            startRow();
            geometry(layer, feature);
            for (int field = 0; field < layer.fields().size(); field++) {
                Object value = feature.values().get(field);
                if (value instanceof String digits && isUntyped && !hasWords.get(field)) {
                    cell("", "<v>" + digits + "</v>");
                } else {
                    value(value);
                }
            }
        }
        out.append("</row></sheetData></worksheet>\n").flush();
    }

    private void geometry(OutputLayer layer, Feature feature) throws IOException {
        Geometry geometry = layer.geometry(feature);
        if (layer.hasPoints()) {
            cell("", "<v>" + layer.spell(feature, geometry.getCoordinate().x) + "</v>");
            cell("", "<v>" + layer.spell(feature, geometry.getCoordinate().y) + "</v>");
            return;
        }
        StringBuilder wkt = new StringBuilder();
        layer.crs()
                .epsgCode()
                .ifPresent(code -> wkt.append("SRID=").append(code).append(';'));
        PolygonText.WKT.appendParts(geometry, wkt.append("MULTIPOLYGON "));
        string(wkt.toString().replace("()", "EMPTY"));
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null || !XmlText.isPresent(value)) {
            column++;
        } else if (value instanceof Boolean truth) {
            cell(" t=\"b\"", truth ? "<v>1</v>" : "<v>0</v>");
        } else if (value instanceof String
                || (value instanceof Long
                        && !PLAIN_NUMBER.matcher(value.toString()).matches())) {
            string(value.toString());
        } else {
            cell("", "<v>" + text.of(value) + "</v>");
        }
    }

    private void string(String value) throws IOException {
        if (value.length() > MAX_CELL_LENGTH) {
            throw new IOException("row " + row
                    + " has a text or an outline over Excel's limit of 32,767 characters; write another format");
        }
        StringBuilder escaped = new StringBuilder();
        LOOKS_ESCAPED
                .matcher(value)
                .replaceAll("_x005F_")
                .chars()
                .forEach(c -> escaped.append(
                        XmlText.allows(c) ? Character.toString(c) : String.format(Locale.ROOT, "_x%04X_", c)));
        cell(" t=\"inlineStr\"", "<is><t xml:space=\"preserve\">" + text.of(escaped.toString()) + "</t></is>");
    }

    private void startRow() throws IOException {
        if (++row > MAX_ROWS) {
            throw new IOException("a sheet holds at most 1,048,576 rows; write another format");
        }
        column = 0;
        out.append("<row r=\"" + row + "\">");
    }

    private void cell(String type, String content) throws IOException {
        StringBuilder letters = new StringBuilder();
        for (int rest = ++column; rest > 0; rest = (rest - 1) / 26) {
            letters.insert(0, (char) ('A' + (rest - 1) % 26));
        }
        out.append("<c r=\"" + letters + row + "\"" + type + ">" + content + "</c>");
    }
}
