package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.flagstar.placement.Doubt;

/** Short tables in which a slash ends a line, and the weight that a job finds in them. */
abstract class TableFixture extends ReaderFixture {

    InputFile table(String lines) throws IOException {
        return InputFile.of(save("in.csv", lines.replace('/', '\n')), "in");
    }

    /** A workbook of the same lines, split at semicolons. A cell is text unless it starts with =, and =? is a formula without a saved result. */
    InputFile workbook(String lines) throws IOException {
        StringBuilder sheet = new StringBuilder("<worksheet><sheetData>");
        for (String line : lines.split("/", -1)) {
            sheet.append("<row>");
            for (String cell : line.split(";", -1)) {
                sheet.append(
                        cell.equals("=?")
                                ? "<c><f>A1</f><v/></c>"
                                : cell.startsWith("=")
                                        ? "<c><v>" + cell.substring(1) + "</v></c>"
                                        : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>");
            }
            sheet.append("</row>");
        }
        Map<String, String> parts = Map.of(
                "xl/workbook.xml",
                "<workbook xmlns:r='r'><sheets><sheet name='My\u00a0towns' r:id='a'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Type='/worksheet' Target='s.xml'/></Relationships>",
                "xl/s.xml",
                sheet + "</sheetData></worksheet>");
        Path file = folder.resolve("in.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return InputFile.of(file, "in");
    }

    /** GeoJSON of lines that have a name, a value of w as JSON, and x,y or nothing, split at semicolons. */
    InputFile geoJson(String lines) throws IOException {
        StringBuilder json = new StringBuilder();
        for (String line : lines.split("/", -1)) {
            String[] cells = line.split(";", -1);
            json.append("{\"type\":\"Feature\",\"properties\":{\"name\":\"%s\",\"w\":%s},\"geometry\":%s}\n"
                    .formatted(
                            cells[0],
                            cells[1],
                            cells[2].isEmpty() ? "null" : "{\"type\":\"Point\",\"coordinates\":[" + cells[2] + "]}"));
        }
        return InputFile.of(save("in.geojson", json.toString()), "in");
    }

    Layer points(InputFile file) throws InputException {
        return LayerReader.readPoints(file, note -> notes.add(note.message()));
    }

    LayerRequest request(InputFile demand) throws InputException {
        return RequestReader.create().withDemand(demand).withWeight("w").read(note -> notes.add(note.message()));
    }

    double weightOf(InputFile demand) throws IOException {
        return weightOf(request(demand));
    }

    double weightOf(LayerRequest request) throws IOException {
        return request.score(points(InputFile.of(save("site.csv", "1,2"))))
                .score()
                .weight();
    }

    void assertDoubted(InputFile demand, Doubt doubt, String message) {
        assertThatThrownBy(() -> weightOf(demand))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        InputException.class,
                        refusal -> assertThat(refusal.note().doubt()).contains(doubt));
    }
}
