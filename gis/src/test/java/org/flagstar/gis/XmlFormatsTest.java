package org.flagstar.gis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatObject;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** KML, KMZ, GPX and workbooks: as others write them, and as others read ours. */
class XmlFormatsTest extends ReaderFixture {
    private static final String ODD_TEXT = " =A1 <b>&\"é\"\n_x0041_ ";
    private static final String FARM = """

        <?xml version="1.0" encoding="ISO-8859-1"?>
        <kml xmlns="http://earth.google.com/kml/2.1" xsi:schemaLocation="undeclared"><Document><name>farm</name>
        <Schema id="s"><SimpleField name="cows" type="int"/></Schema>
        <Folder><name>Fields</name><Placemark><name><![CDATA[Süd & Ost]]></name>
          <ExtendedData><Data name="code"><value>007</value></Data>
            <SchemaData><SimpleData name="cows">12</SimpleData></SchemaData></ExtendedData>
          <Polygon><innerBoundaryIs><LinearRing><coordinates>2,2 2,7 7,7 7,2</coordinates></LinearRing></innerBoundaryIs>
            <outerBoundaryIs><LinearRing><coordinates>
              0,0,5 9, 0, 5
              9 ,9,5\t0,9,5</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></Folder>
        <Folder><name>Gates</name><Placemark><LookAt><longitude>1</longitude></LookAt>
          <Point><coordinates>4.5,0.25</coordinates></Point></Placemark></Folder>
        <NetworkLink><Link><href>more.kml</href></Link></NetworkLink>
        </Document></kml>""";

    private Path zip(String name, String... namesAndTexts) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), UTF_8)) {
            for (int at = 0; at < namesAndTexts.length; at += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[at]));
                zip.write(namesAndTexts[at + 1].getBytes(UTF_8));
            }
        }
        return file;
    }

    /** A cover sheet, and then one with these rows. Style 1 is a date, 2 a postcode and 3 a time. */
    private Path workbook(String rows) throws IOException {
        return zip(
                "book.xlsx",
                "xl/workbook.xml",
                "<workbook><sheets><sheet name='Read me' r:id='a'/><sheet name='Towns' r:id='b'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                """
        <Relationships><Relationship Id='a' Type='/worksheet' Target='one.xml'/>
        <Relationship Id='b' Type='/worksheet' Target='/xl/two.xml'/><Relationship Id='c' Type='/styles' Target='styles.xml'/>
        <Relationship Id='d' Type='/sharedStrings' Target='strings.xml'/></Relationships>""",
                "xl/strings.xml",
                "<sst><si><t>lat</t></si><si><t>lon</t></si><si><r><t>#1 </t></r><r><t>京_x000A_都</t></r><rPh><t>キョウト</t></rPh></si></sst>",
                "xl/styles.xml",
                "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='00000'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='46'/></cellXfs></styleSheet>",
                "xl/one.xml",
                "<worksheet><sheetData><row><c t='str'><v>About these figures</v></c></row></sheetData></worksheet>",
                "xl/two.xml",
                """
        <worksheet><sheetData><row r='1'><c t='inlineStr'><is><t>Our towns</t></is></c></row>
        <row r='3'><c t='str'><v>name</v></c><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='str'><v>extra</v></c></row>
        """ + rows + "</sheetData></worksheet>");
    }

    private static Layer layerOf(Crs crs, String shape, long big) {
        List<Field> fields = List.of(
                new Field("name", Field.Type.TEXT),
                new Field("code", Field.Type.TEXT),
                new Field("big", Field.Type.INTEGER));
        return Layer.of(
                "test",
                crs,
                fields,
                List.of(
                        Feature.of(1, List.of("Mill", "007", big), wkt(shape)),
                        Feature.of(2, Arrays.asList("Pond", ODD_TEXT, null), wkt(shape))));
    }

    private Path write(Layer layer, LayerFormat format) throws IOException {
        Path file = folder.resolve("out." + format.name().toLowerCase(Locale.ROOT));
        LayerWriter.write(layer, 4, format, file, note -> notes.add(note.message()));
        return file;
    }

    @Test
    void readsKmlAsPeopleHaveIt() throws IOException {
        Path file = Files.writeString(folder.resolve("farm.kml"), FARM, ISO_8859_1);
        assertFirstAreaIs(file, FRAME);
        assertThat(LayerReader.read(file, "fields", note -> notes.add(note.message()))
                        .features())
                .singleElement()
                .extracting(Feature::values)
                .isEqualTo(List.of("Süd & Ost", "007", 12L, "Fields"));
        notes.clear();
        assertThatObject(geometry(LayerReader.readPoints(file, note -> notes.add(note.message())), 0))
                .isEqualTo(wkt("POINT (4.5 0.25)"));
        assertThat(notes).hasSize(2).anyMatch(note -> note.contains("never followed"));
        assertThatThrownBy(() -> LayerReader.read(file, "Barns", note -> notes.add(note.message())))
                .hasMessageContaining("'farm', 'Fields', 'Gates'");
        assertCutsAreRefused(file, file, 7);
    }

    @Test
    void followsLinksWithinAKmzOnceEach() throws IOException {
        Path file = zip(
                "a.kmz",
                "doc.kml",
                "<kml><NetworkLink><Link><href>layers/more.kml</href></Link></NetworkLink></kml>",
                "layers/more.kml",
                FARM,
                "unused.kml",
                FARM);
        assertThat(read(file).features()).hasSize(2);
        assertThat(notes).isEmpty();
    }

    @Test
    void readsWaypointsAndAWalkRoundAField() throws IOException {
        String track =
                "<trk><trkseg><trkpt lat='0' lon='0'/><trkpt lat='0' lon='4'/></trkseg><trkseg><trkpt lat='3' lon='0'/><trkpt lat='0.5' lon='0'/></trkseg></trk>";
        Path file = save(
                "a.gpx",
                "<gpx><wpt lon='7.5' lat='51'><name>Oak</name><extensions><g:w><g:depth>3</g:depth></g:w></extensions></wpt>"
                        + track + "</gpx>");
        assertFirstAreaIs(file, "POLYGON ((0 0, 4 0, 0 3, 0 0.5, 0 0))");
        Layer waypoints = LayerReader.readPoints(file, note -> notes.add(note.message()));
        assertThatObject(geometry(waypoints, 0)).isEqualTo(wkt("POINT (7.5 51)"));
        assertThat(column(waypoints, "depth")).containsExactly("3");
        assertThat(LayerReader.readPoints(save("b.gpx", "<gpx>" + track + "</gpx>"), note -> notes.add(note.message()))
                        .features())
                .hasSize(4);
        assertRefused(save("c.gpx", "<gpx>" + track.replace("0.5", "9") + "</gpx>"), "returns to its start");
        assertRefused(save("d.gpx", "<gpx>\n<wpt lat='51,5' lon='7'/></gpx>"), "line 2", "'51,5'");
    }

    @Test
    void readsTheSheetThatHasCoordinatesAsItIsShown() throws IOException {
        Layer layer = LayerReader.readPoints(workbook("""
        <row r='4'><c t='s'><v>2</v></c><c><v>48.200000000000003</v></c><c><f>3*3</f><v>9</v></c><c s='1'><v>45322</v></c></row>
        <row r='9'><c r='A9' t='str'><v>nowhere</v></c><c r='B9' t='e'><v>#N/A</v></c></row>
        <row r='10'><c r='B10' s='3'><v>2.0104166666666665</v></c><c t='str'><v>9°30'W</v></c><c s='2'><v>501</v></c></row>"""), note -> notes.add(note.message()));
        assertThat(List.of(geometry(layer, 0), geometry(layer, 1)))
                .containsExactly(wkt("POINT (9 48.2)"), wkt("POINT (-9.5 48.25)"));
        assertThat(column(layer, "name")).containsExactly("#1 京\n都", null);
        assertThat(column(layer, "extra")).containsExactly("2024-01-31", "00501");
        assertThat(notes)
                .anyMatch(note ->
                        note.endsWith("sheet 'Towns', row 9: is not among the points, for lack of coordinates"));
    }

    @Test
    void aCoordinateThatExcelMadeADateIsRefusedAndTheWorkbookIsNotReplaced() throws IOException {
        Path file = workbook("<row r='7'><c r='B7' s='1'><v>45424</v></c><c><v>9</v></c></row>");
        assertThatThrownBy(() -> LayerReader.readPoints(file, note -> notes.add(note.message())))
                .hasMessageContainingAll("row 7", "'2024-05-12'");
        assertThatThrownBy(() -> LayerWriter.requireWritable(Crs.wgs84(), LayerFormat.XLSX, file))
                .hasMessageContaining("'Read me', 'Towns' would be lost");
    }

    @Test
    void refusesEntitiesDeepNestingAndASecondDocument() throws IOException {
        String entity = "<!DOCTYPE kml [<!ENTITY e SYSTEM '"
                + save("other.txt", "other").toUri() + "'>]><kml><Placemark><name>&e;</name></Placemark></kml>";
        assertRefused(save("a.kml", entity), "DOCTYPE");
        assertRefused(save("a.kml", "<!--" + " ".repeat(20_000) + "-->" + entity), "DOCTYPE");
        assertRefused(save("a.kml", "<kml>" + "<Folder>".repeat(10_000)), "64 levels");
        assertRefused(save("a.kml", FARM + "<kml/>"), "not well-formed");
        assertRefused(save("a.gml", "<?xml version='1.0'?><osm/>"), "not KML or GPX");
    }

    @Test
    void refusesAnEntryByItsStatedSizeAndOneThatUnderstatesIt() throws IOException {
        Path file = zip("a.kmz", "doc.kml", FARM);
        byte[] bytes = Files.readAllBytes(file);
        int size = new String(bytes, ISO_8859_1).lastIndexOf("PK\1\2") + 24;
        assertRefused(
                Files.write(
                        file,
                        ByteBuffer.wrap(bytes)
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .putInt(size, 600_000_000)
                                .array()),
                "unpacked, is over the limit of 500 MB");
        assertRefused(
                Files.write(
                        file,
                        ByteBuffer.wrap(bytes)
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .putInt(size, 600)
                                .array()),
                "wrong checksum");
    }

    @ParameterizedTest
    @EnumSource(names = {"XLSX", "KML", "KMZ", "GPX"})
    void weAndGdalReadWhatIsWritten(LayerFormat format) throws Exception {
        // GPX has no types, and GDAL takes any whole number in it for one of 32 bits.
        long big = format == LayerFormat.GPX ? 1234567 : 12345678901234567L;
        Path file = write(layerOf(Crs.wgs84(), "POINT (-9.25 48.5)", big), format);
        try (InputStream piped = Files.newInputStream(file)) {
            Layer back = LayerReader.readPoints(piped, "pipe", note -> notes.add(note.message()));
            assertThatObject(geometry(back, 1)).isEqualTo(wkt("POINT (-9.25 48.5)"));
            assertThat(column(back, "name")).containsExactly("Mill", "Pond");
            assertThat(column(back, "code")).containsExactly("007", ODD_TEXT);
            assertThat(column(back, "big")).containsExactly(Long.toString(big), null);
        }
        assertThat(Gdal.info(file)).contains("-9.25", "48.5", "= Mill", "= 007", "= " + big);

        assertFirstAreaIs(write(layerOf(Crs.wgs84(), FRAME, 1), format), FRAME);
        assertThat(read(file).crs()).contains(Crs.wgs84());
        assertThat(Gdal.info(file).replace(".0", "")).contains("0 0,9 0,9 9,0 9,0 0");
        assertThat(notes).isEmpty();
    }

    @Test
    void aWorkbookHasNoFormulaAndNoDate() throws IOException {
        List<Field> fields = List.of(new Field("name", Field.Type.TEXT));
        List<String> names = IntStream.range(0, 2500)
                .mapToObj(row -> row % 2 == 0 ? "=1+" + row : " a ")
                .toList();
        List<Feature> features = names.stream()
                .map(name -> Feature.of(1, List.of(name), wkt("POINT (1 2)")))
                .toList();
        Layer layer = Layer.of("in", Crs.wgs84(), fields, features);
        byte[] first = Files.readAllBytes(write(layer, LayerFormat.XLSX));
        Path file = write(layer, LayerFormat.XLSX);
        assertThat(file).hasBinaryContent(first);
        try (FileSystem parts = FileSystems.newFileSystem(file)) {
            assertThat(Files.readString(parts.getPath("docProps/core.xml"))).doesNotContain("created");
            // A streaming reader believes a stated dimension, and stops there.
            assertThat(Files.readString(parts.getPath("xl/worksheets/sheet1.xml")))
                    .doesNotContain("<dimension", "<f>");
        }
        assertThat(column(LayerReader.readPoints(file, note -> notes.add(note.message())), "name"))
                .isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource({"LIBKML, kmz", "KML, kml", "XLSX, xlsx", "GPX, gpx"})
    void readsWhatGdalWrites(String driver, String extension) throws Exception {
        Path file = folder.resolve("gdal." + extension);
        Gdal.run(
                "ogr2ogr",
                "-f",
                driver,
                file,
                save("in.csv", "name,X,Y\nGießen,8.5,50.25\n"),
                "-oo",
                "X_POSSIBLE_NAMES=X",
                "-oo",
                "Y_POSSIBLE_NAMES=Y",
                "-a_srs",
                "EPSG:4326",
                "-select",
                driver.equals("XLSX") ? "name,X,Y" : "name");
        Layer layer = LayerReader.readPoints(file, note -> notes.add(note.message()));
        assertThatObject(geometry(layer, 0)).isEqualTo(wkt("POINT (8.5 50.25)"));
        assertThat(column(layer, "name")).containsExactly("Gießen");
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"KML", "GPX"})
    void convertsToWgs84OrRefusesBeforehand(LayerFormat format) throws IOException {
        // On the central meridian of zone 32, at the length of the meridian to 45 degrees times 0.9996.
        Path file = write(layerOf(Crs.epsg(32632), "POINT (500000 4982950.4002)", 1), format);
        assertThat(geometry(LayerReader.readPoints(file, note -> notes.add(note.message())), 0)
                        .distance(wkt("POINT (9 45)")))
                .isLessThan(1e-7);
        assertThat(notes).singleElement().asString().contains("converted from");
        assertThatThrownBy(() -> LayerWriter.requireWritable(Crs.planar(), format, file))
                .hasMessageContaining("always in WGS 84");
    }
}
