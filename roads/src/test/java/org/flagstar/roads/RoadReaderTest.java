package org.flagstar.roads;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.roads.MadeUpMap.at;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.model.Network;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

class RoadReaderTest {
    private static final RoadReader CAR =
            RoadReader.of(TravelMode.CAR).byDistance().withCache(null);
    private static final String NODES = "<node id='1' lat='0' lon='0'/><node id='2' lat='0' lon='0.01'/>";
    private static final String TAG = "<tag k='highway' v='residential'/>";
    private static final String WAY = "<way id='1'><nd ref='1'/><nd ref='2'/>" + TAG + "</way>";

    @TempDir
    Path folder;

    private RoadNetwork read(byte[] bytes) throws IOException {
        return CAR.read(Files.write(folder.resolve("export"), bytes));
    }

    private void assertRefused(byte[] bytes, NoteCode code, String words) {
        assertThatThrownBy(() -> read(bytes)).isInstanceOfSatisfying(RefusalException.class, refusal -> {
            assertThat(refusal.note().code()).isEqualTo(code);
            assertThat(refusal.getMessage())
                    .startsWith(folder.resolve("export") + ": ")
                    .contains(words)
                    .hasLineCount(1);
        });
    }

    private static void assertIsTheOneStreet(RoadNetwork roads) {
        assertThat(((Network) roads).junctions()).containsExactly(0, 0, 0.01, 0);
        assertThat(roads.cost(new Coordinate(0, 0), new Coordinate(0.01, 0))).isCloseTo(1111.95, within(0.01));
    }

    @Test
    void bothFormatsGiveTheSameRoads() throws IOException {
        MadeUpMap map = MadeUpMap.jumble(5, new Random(1));
        RoadNetwork xml = read(map.xml().getBytes(UTF_8));
        RoadNetwork pbf = read(map.pbf());
        assertThat(((Network) pbf).junctions()).isEqualTo(((Network) xml).junctions());
        assertThat(pbf.cost(at(0, 0), at(900, 900))).isFinite().isEqualTo(xml.cost(at(0, 0), at(900, 900)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF\n<?xml version='1.0'?><!-- Mine. --><!DOCTYPE osm><osm>" + NODES + WAY + "</osm>",
                "<osm><note>Overpass</note><meta/>" + WAY + NODES + NODES + WAY
                        + "<relation id='1'><member/></relation></osm>",
                "<osm><way id='1'><bounds/><nd ref='1' lat='0' lon='0'/><nd ref='2' lat='0' lon='0.01'/>" + TAG
                        + "</way></osm>",
                "<osm>" + NODES + "<way id='1'>" + TAG
                        + "<tag k='name' v='&lt;A&#10;&amp; &quot;B'/><nd ref='1'/><nd ref='2'/><nd ref='9'/></way></osm>",
                "<osm><node id='1' lat='0' lon='0'/><node id='-1' lat='0' lon='0.01'/><node id='3' lat='0.01' lon='0'/>"
                        + "<way id='-1'><nd ref='1'/><nd ref='-1'/>" + TAG
                        + "</way><way id='1' action='delete'><nd ref='1'/><nd ref='3'/>" + TAG + "</way></osm>"
            })
    void readsXmlAsOverpassAndEditorsWriteIt(String xml) throws IOException {
        assertIsTheOneStreet(read(xml.getBytes(UTF_8)));
    }

    @Test
    void readsUtf16() throws IOException {
        assertIsTheOneStreet(read(("<osm>" + NODES + WAY + "</osm>").getBytes(UTF_16)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`` | EMPTY | is empty",
                "lon,lat | UNKNOWN_FORMAT | is not an OpenStreetMap file",
                "<html>Too many requests</html> | UNKNOWN_FORMAT | is not an OpenStreetMap file",
                "BZh91AY | UNKNOWN_FORMAT | unpack it",
                "<osm>" + NODES + WAY + " | CUT_OFF | is cut off",
                "<osm>" + NODES + WAY
                        + "<remark> runtime error: Query timed out </remark></osm> | CUT_OFF | ran out of time",
                "<osm><node id='1' lat='0' lon='0'></osm> | MALFORMED | line 1: is not well-formed",
                "<osm></osm><osm></osm> | MALFORMED | is not well-formed",
                "<osm><node id='1' lat='91' lon='0'/></osm> | MALFORMED | line 1: lat must be a number from -90 to 90",
                "<osm><way id='a'/></osm> | MALFORMED | id must be a whole number",
                "<osm/> | EMPTY | has no roads for travel by car",
                "<osm>" + WAY + "</osm> | EMPTY | has no roads for travel by car",
                "<osm>" + NODES
                        + "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='bridleway'/></way></osm> | EMPTY | has no roads for travel by car",
                "<osm>" + NODES + "<way id='1'><nd ref='1'/><nd ref='2'/>" + TAG
                        + "<tag k='oneway' v='yes'/></way></osm> | EMPTY | there and back"
            })
    void refusesInOneLine(String text, NoteCode code, String words) {
        assertRefused(text.getBytes(UTF_8), code, words);
    }

    @Test
    void refusesAPbfFileThatIsCutOffOrDamaged() throws IOException {
        byte[] whole = new MadeUpMap().grid(0, 0, 3, 100).pbf();
        for (int length : new int[] {16, 30, 38, 50, whole.length - 1}) {
            assertRefused(Arrays.copyOf(whole, length), NoteCode.CUT_OFF, "is cut off");
        }
        Arrays.fill(whole, 60, 200, (byte) -1);
        assertRefused(whole, NoteCode.MALFORMED, "is damaged");
        Arrays.fill(whole, 35, 60, (byte) -1);
        assertRefused(whole, NoteCode.MALFORMED, "is damaged in the block at byte 35");
    }

    @Test
    void refusesAFolderAndAFilePastTheLimit() throws IOException {
        assertThatThrownBy(() -> CAR.read(folder)).hasMessageEndingWith("is a folder; expected a file");
        Path planet = folder.resolve("planet.osm.pbf");
        try (RandomAccessFile sparse = new RandomAccessFile(planet.toFile(), "rw")) {
            sparse.setLength((2L << 30) + 1);
        }
        assertThatThrownBy(() -> CAR.read(planet)).hasMessageContaining("is over the limit of 2 GB");
    }
}
