package org.flagstar.roads;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flagstar.roads.MadeUpMap.at;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.model.Network;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.openstreetmap.osmosis.osmbinary.Osmformat.HeaderBlock;

/** Files that are not a plain extract are read whole or refused by name, and never read as fragments. */
class OsmVariantsTest {
    private static final MadeUpMap MAP = MadeUpMap.jumble(8, new Random(1));
    private static final String ROAD = "<tag k='highway' v='residential'/></way>";

    @TempDir
    Path folder;

    private RoadNetwork read(byte[] bytes) throws IOException {
        return RoadReader.of(TravelMode.CAR).withCache(null).read(Files.write(folder.resolve("export"), bytes));
    }

    @Test
    void locationsOnWaysGiveTheSameRoads() throws IOException {
        RoadNetwork plain = read(MAP.pbf());
        RoadNetwork onWays =
                read(MAP.pbf(HeaderBlock.newBuilder().addOptionalFeatures("LocationsOnWays"), node -> node % 3 == 0));
        assertThat(((Network) onWays).ways()).containsExactlyElementsOf(((Network) plain).ways());
        assertThat(onWays.cost(at(0, 0), at(900, 900))).isFinite().isEqualTo(plain.cost(at(0, 0), at(900, 900)));
    }

    @Test
    void aGateCountsThoughAWayGaveItsLocationFirst() throws IOException {
        String xml =
                "<osm><way id='1'><nd ref='1' lat='0' lon='0'/><nd ref='2' lat='0' lon='0.01'/><nd ref='3' lat='0' lon='0.02'/>"
                        + ROAD + "<node id='2' lat='0' lon='0.01'><tag k='barrier' v='bollard'/></node></osm>";
        assertThat(read(xml.getBytes(UTF_8)).cost(new Coordinate(0, 0), new Coordinate(0.02, 0)))
                .isInfinite();
    }

    @Test
    void roadsMayLackNodesAtTheBorderButNotAllOver() throws IOException {
        RoadNetwork clipped =
                read(MAP.pbf(HeaderBlock.newBuilder(), node -> MAP.nodes().get(node - 1).y < at(0, 1550).y));
        assertThat(clipped.cost(at(0, 0), at(900, 900))).isFinite();
        assertThatThrownBy(() -> read(MAP.pbf(HeaderBlock.newBuilder(), node -> node % 3 == 0)))
                .hasMessageMatching(".*lacks the nodes of \\d+ of its \\d+ roads.*");
    }

    /** Every street runs through the whole box, and its two ends, which come first and last, lie outside. */
    @Test
    void aBorderMayCutEveryRoad() throws IOException {
        MadeUpMap town = new MadeUpMap();
        for (int line = 0; line < 20; line++) {
            town.way(MadeUpMap.STREET, -500, 100 * line, 0, 100 * line, 100, 100 * line, 600, 100 * line);
        }
        town.way(MadeUpMap.STREET, 0, -500, 0, 0, 0, 100, 0, 1900);
        RoadNetwork clipped = read(town.pbf(HeaderBlock.newBuilder(), node -> node % 4 > 1));
        assertThat(clipped.cost(at(100, 0), at(100, 1900))).isFinite();
    }

    @ParameterizedTest
    @CsvSource({"HistoricalInformation,osmium time-filter", "Sparkles,needs the PBF feature Sparkles"})
    void aRequiredFeatureIsNamed(String feature, String words) {
        assertThatThrownBy(() -> read(MAP.pbf(HeaderBlock.newBuilder().addRequiredFeatures(feature), node -> true)))
                .hasMessageContaining(words);
    }

    @Test
    void twoExtractsInOneFileAreRefused() throws IOException {
        byte[] nodes = MAP.pbf();
        byte[] twice = Arrays.copyOf(nodes, 2 * nodes.length);
        System.arraycopy(nodes, 0, twice, nodes.length, nodes.length);
        assertThatThrownBy(() -> read(twice)).hasMessageContaining("osmium merge");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<osmChange><create/></osmChange> | is a change file",
                "<osm><node id='1' version='1' lat='0' lon='0'/><node id='1' version='2' visible='false'/></osm> | history file",
                "<osm><way id='1'><nd lat='0' lon='0'/>" + ROAD + "</osm> | out body geom"
            })
    void otherKindsOfXmlAreNamed(String xml, String words) {
        assertThatThrownBy(() -> read(xml.getBytes(UTF_8))).hasMessageContaining(words);
    }
}
