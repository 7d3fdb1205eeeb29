package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A home at one end of a street of 1,113 m along the equator, and a site at the other. */
class LineRoadsCommandsTest {
    private static final String SCORE = "score @site.csv --demand @home.csv --json --roads @";

    private Workspace files;

    @BeforeEach
    void writeTheInputs(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
        files.write("home.csv", "lon,lat\n3,0\n");
        files.write("site.csv", "lon,lat\n3.01,0\n");
        files.write("street.csv", "WKT,kmh,SPEED_MPH,kmph\n\"LINESTRING (3 0, 3.01 0)\",,10,10\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MULTILINESTRING Z ((3 0 5, 3.005 0 6), (3.005 0 6, 3.01 0 7))",
                "centre;shape\nPOINT (3 0);LINESTRING M (3 0 1, 3.01 0 2)",
                "{\"type\":\"LineString\",\"coordinates\":[[3,0],[3.01,0]]}",
                "<kml><Placemark><LineString><coordinates>3,0 3.01,0</coordinates></LineString></Placemark></kml>",
                "<gpx><rte><rtept lon='3' lat='0'/><rtept lon='3.01' lat='0'/><rtept lon='3' lat='0'/></rte></gpx>"
            })
    void theContentTellsTheFormat(String text) throws IOException {
        files.write("roads.osm", text);
        assertThat(files.run(SCORE + "roads.osm --measure distance").out()).contains("\"meanDistance\":1113.19");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --speed 60                   | :1.11319
            --speed kmh --speed 30       | :2.22639
            --speed speed_mph            | :4.15
            --speed kmph                 | :6.67
            --speed speed_mph            | is taken as miles an hour
            --travel foot                | open to walkers, at 5 km/h
            --travel bike                | :4.452
            --direction from-site        | give a speed in km/h or its column with --speed
            --speed kmh                  | street.csv, line 2: its speed is empty or 0
            --speed 900                  | from 0.1 to 500 km/h
            --speed 5 --measure distance | --speed cannot go with --measure distance
            --speed 5 --crs planar       | is planar, but roads need their place on the Earth
            """)
    void speedsAreTakenOrRefused(String options, String words) {
        Outcome outcome = files.run(SCORE + "street.csv " + options);
        assertThat(outcome.out() + outcome.error()).contains(words);
    }

    @Test
    void linesThatStateNoSystemAreInThatOfTheJob() throws IOException {
        files.write("home.csv", "x,y\n500000,0\n");
        files.write("site.csv", "x,y\n500999.6,0\n");
        files.write("street.wkt", "LINESTRING (500000 0, 500999.6 0)");
        assertThat(files.run(SCORE + "street.wkt --speed 6 --crs 32631 --report @map.html")
                        .out())
                .containsPattern("\"meanDistance\":(10|9.9999)");
        assertThat(files.lines("map.html")).noneMatch(line -> line.contains("OpenStreetMap"));
    }

    @Test
    void theOptionsOfLinesNeedLines() throws IOException {
        files.write("roads.xml", "<osm/>");
        assertThat(files.run(SCORE + "roads.xml --one-way oneway").error())
                .contains("has its own speeds and one-way streets");
        assertThat(files.run("1 --demand @home.csv --speed 5").error()).contains("--speed needs --roads");
    }
}
