package org.flagstar.roads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.roads.MadeUpMap.STREET;
import static org.flagstar.roads.MadeUpMap.at;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What docs/roads.md says of ferries and private roads. One way joins two towns; the figures are minutes. */
class AccessRulesTest {
    @TempDir
    Path folder;

    private static MadeUpMap joinedBy(String tags, int metres) {
        return new MadeUpMap()
                .way(tags, 0, 0, metres / 2.0, 0, metres, 0)
                .way(STREET, 0, 0, 0, 2000)
                .way(STREET, metres, 0, metres, 2000);
    }

    private void assertMinutes(String xml, int metres, double... carBikeFoot) throws IOException {
        Path file = Files.writeString(folder.resolve("map.osm"), xml);
        List<TravelMode> modes = List.of(TravelMode.CAR, TravelMode.BIKE, TravelMode.FOOT);
        for (TravelMode mode : modes) {
            assertThat(RoadReader.of(mode).withCache(null).read(file).cost(at(0, 0), at(metres, 0)))
                    .as("%s", mode)
                    .isCloseTo(carBikeFoot[modes.indexOf(mode)], within(0.1));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        route=ferry | 6000 | 60 | 60 | 60
        route=ferry | 400 | 12 | 12 | 12
        route=ferry duration=00:30 | 7000 | 42 | 42 | 42
        route=ferry duration=00:30 interval=04:00 | 7000 | 42 | 42 | 42
        route=ferry duration=00:05 | 7000 | 7 | 14 | 28
        route=ferry foot=yes | 6000 | Infinity | Infinity | 60
        route=ferry bicycle=yes | 6000 | Infinity | 60 | 60
        route=ferry motor_vehicle=no | 6000 | Infinity | 60 | 60
        route=ferry access=private | 6000 | Infinity | Infinity | Infinity
        highway=residential toll=yes | 6000 | 12 | 20 | 72
        highway=residential access=private | 6000 | Infinity | Infinity | Infinity
        highway=residential access=no | 6000 | Infinity | Infinity | Infinity
        highway=residential access=permit | 6000 | Infinity | Infinity | Infinity
        highway=residential access=private foot=yes | 6000 | Infinity | Infinity | 72
        highway=residential access=destination | 6000 | 12 | 60 | 72
        highway=residential access=customers | 6000 | 12 | 60 | 72
        """)
    void tagsOpenAWayAndSetItsSpeed(String tags, int metres, double car, double bike, double foot) throws IOException {
        assertMinutes(joinedBy(tags, metres).xml(), metres, car, bike, foot);
    }

    @ParameterizedTest
    @CsvSource({
        "note,open,12,20,72",
        "access,private,Infinity,Infinity,Infinity",
        "locked,yes,Infinity,Infinity,Infinity"
    })
    void aGateBarsTheWayIfPrivateOrLocked(String key, String value, double car, double bike, double foot)
            throws IOException {
        String tags = "<tag k='barrier' v='gate'/><tag k='" + key + "' v='" + value + "'/>";
        assertMinutes(
                joinedBy(STREET, 6000).xml().replaceFirst("(<node id='2'[^/]*)/>", "$1>" + tags + "</node>"),
                6000,
                car,
                bike,
                foot);
    }

    @Test
    void aHomeOnAPrivateRoadWalksToThePublicOne() throws IOException {
        Path file = joinedBy(STREET + " access=private", 6000).writeXml(folder);
        assertThat(RoadReader.of(TravelMode.CAR).withCache(null).read(file).cost(at(1000, 0), at(0, 0)))
                .isCloseTo(12, within(0.01));
    }
}
