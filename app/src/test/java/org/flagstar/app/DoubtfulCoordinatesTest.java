package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case has a file of its own, {@code @f}, in which a semicolon ends a line. */
class DoubtfulCoordinatesTest {
    @TempDir
    Path folder;

    private Workspace files;

    @BeforeEach
    void writeTheUsualFiles() throws IOException {
        files = new Workspace(folder);
        files.write("towns", "id,lon,lat\na,8.41,49.02\nb,8.69,49.41\nc,9.18,48.78\nd,8.70,48.89\n");
        files.write("county", "SRID=4326;POLYGON ((8 48.5, 9.5 48.5, 9.5 49.5, 8 49.5))");
        files.write("zone", "SRID=25832;POLYGON ((4e5 54e5, 5e5 54e5, 5e5 55e5, 4e5 55e5))");
        files.write("plot", "POLYGON ((4e5 54e5, 5e5 54e5, 5e5 55e5, 4e5 55e5))");
        files.write("tropics", "SRID=4326;POLYGON ((-9 -9, 9 -9, 9 9, -9 9))");
        files.write("strip", "POLYGON ((0 0, 100 0, 100 5, 0 5))");
        files.write("costs", "site,demand,cost\ns,a,1\ns,b,2\ns,c,3\n");
    }

    private Outcome run(String command, String rows) throws IOException {
        files.write("f", rows.replace(';', '\n'));
        return files.run(command + (command.startsWith("score") ? " --json" : " --json --effort 0.01"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zero-row          | f, line 4      | 1 --demand @f                        | lon,lat;8.4,49;8.7,49.4;0,0
            zero-row          | f, line 3      | 1 --demand @towns --candidates @f    | lon,lat;8.4,49;0,0
            zero-row          | f, line 2      | 1 --demand @towns --fixed @f         | lon,lat;0,0
            zero-row          | f, line 1      | score @f --region @zone              | 0,0;450000,5450000
            zero-row          | f, line 3      | 1 --demand @f --crs 27700            | 150000,40000;600000,900000;0,0
            zero-row          | f: feature 2   | 1 --demand @f --crs 4326             | POLYGON((8 49,9 49,9 50));POLYGON((-.1 -.1,.1 -.1,0 .1))
            swapped-axes      | f, line 1      | 1 --demand @f --region @county       | 49.1,8.4;48.9,9.2
            swapped-axes      | f, line 1      | 1 --demand @f --region @zone         | 5450000,450000
            swapped-axes      | f, line 1      | 1 --demand @f --region @plot         | 5450000,450000
            swapped-axes      | f, line 2      | 1 --demand @f --region @zone         | lon,lat;49.1,8.4
            swapped-axes      | f, line 3      | 1 --demand @f --region @county --clip | 8.4,49.1;9.2,48.9;49.2,8.8
            swapped-axes      | f: lies        | 1 --demand @f --region @county       | POLYGON((48.6 8.1,49 8.1,49 9))
            swapped-axes      | f: lies        | 1 --demand @towns --region @f --crs 4326 | POLYGON((48.6 8.1,49 8.1,49 9))
            swapped-axes      | f, line 1      | 1 --demand @f --candidates @towns --crs 4326 | 49.1,8.4;48.9,9.2
            swapped-axes      | f, line 1      | 1 --demand @f --fixed @towns --crs 4326 | 49.1,8.4
            swapped-axes      | f, line 2      | 1 --demand @towns --candidates @f    | 8.5,49;49.1,8.6
            swapped-axes      | f, line 1      | score @f --demand @towns             | 49.1,8.6
            swapped-axes      | f, line 1      | score @f --region @county --each     | 49.1,8.6;8.6,49.1
            swapped-axes      | f, line 3      | 1..2 --demand @f                     | lon,lat;8.4,49;49.2,8.8;8.7,49.4;9.2,48.8
            hemisphere        | f, line 4      | 1 --demand @f                        | lon,lat;-74,40.7;-118.2,34.1;87.6,41.9;-95.4,29.8;-122.3,47.6
            hemisphere        | f, line 2      | 1 --demand @f                        | lon,lat;36.8,1.3;36.7,-1.2;36.9,-1.4;36.85,-1.25
            hemisphere        | f, line 1      | 1 --region @county --fixed @f        | -8.6,49.1
            degrees-as-planar | f, line 2      | 1 --demand @f                        | x,y;8.41,49.02;8.69,49.41;9.18,48.78
            degrees-as-planar | f, line 1      | 1 --demand @f                        | 37.77,-122.42;37.8,-122.27;37.34,-121.89
            degrees-as-planar | f, line 1      | 1 --demand @f                        | -74,40.7;-118.2,34.1;-87.6,41.9;-95.4,29.8;-122.3,47.6
            degrees-as-planar | f, line 1      | 1 --demand @f --crs 25832            | 8.41,49.02;8.69,49.41;9.18,48.78
            degrees-as-planar | f: seems       | 1 --region @f                        | POLYGON((8 49,8.2 49,8.2 49.1,8 49.1))
            degrees-as-planar | f: seems       | 1 --demand @f                        | POLYGON((8 49,8.2 49,8.2 49.1,8 49.1))
            degrees-as-planar | f: seems       | 1 --region @plot --fixed @f          | 8.41,49.02
            unlimited         | f, line 3      | 1 --demand @towns --candidates @f --capacity n | lon,lat,n;8.4,49,9;8.7,49.4,
            unlimited         | towns: has no  | 1 --demand @towns --candidates @f --fixed @towns --capacity n | lon,lat,n;8.4,49,9
            unlimited         | only the fixed | 1 --demand @towns --fixed @f --capacity n | lon,lat,n;8.4,49,9
            unlimited         | f, line 3      | score @f --demand @towns --capacity n | lon,lat,n;8.4,49,9;8.7,49.4,
            """)
    void aDoubtIsRefusedUntilItIsAccepted(String code, String place, String command, String rows) throws IOException {
        Outcome refused = run(command, rows);
        refused.assertOneLineOnly(2, "flagstar: " + place);
        assertThat(refused.error()).endsWith("--accept " + code + "\n");

        Outcome accepted = run(command + " --accept " + code, rows);
        assertThat(accepted.status()).as(accepted.error()).isZero();
        assertThat(accepted.out()).contains("\"code\":\"" + code + "\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 --demand @f --weight w                | lon,lat,w;8.4,49,1;8.7,49.4,1;0,0,0
            1 --demand @f                           | lon,lat;0,0;10,0;0,10;10,10;-10,10
            1 --demand @f                           | lon,lat;0,0;-0.2,1.5;3.4,6.5
            1 --demand @f                           | 0,0;100,100;101,100;100,101
            score @f --region @tropics              | 0,0;5,5;-5,-5
            1 --demand @f --region @strip           | 1,50;2,70;3,90
            1 --demand @f                           | lon,lat;-74,40.7;-118.2,34.1;-87.6,41.9;116.4,39.9;2.4,48.9;151.2,-33.9
            1 --demand @f                           | lon,lat;-0.12,51.5;-0.13,51.51;-0.11,51.52;0.12,51.51
            1 --demand @f                           | lon,lat;179.5,-16.5;179.6,-16.6;179.4,-16.7;-179.5,-16.6
            1 --demand @f --crs planar              | 8.41,49.02;8.69,49.41;9.18,48.78
            1 --demand @f --crs 4326                | 8.41,49.02;8.69,49.41;9.18,48.78
            1 --demand @f --costs @costs            | id,x,y;a,8.41,49.02;b,8.69,49.41;c,9.18,48.78
            1 --demand @f --costs @costs            | id,lon,lat;a,8.41,49.02;b,8.69,49.41;c,0,0
            1 --region @f                           | POLYGON((10 60,11 60,11 61,10 61))
            score @f 100 100                        | 8.41,49.02;8.69,49.41;9.18,48.78;0,0
            1 --demand @towns --fixed @f --capacity n --capacity 9 | lon,lat,n;8.4,49,9;8.7,49.4,
            """)
    void inputThatMayWellBeRightRuns(String command, String rows) throws IOException {
        Outcome outcome = run(command, rows);
        assertThat(outcome.status()).as(outcome.error()).isZero();
    }

    @Test
    void aCandidateThatIsNotScoredNeedsNoCapacity() throws IOException {
        files.write("lots", "id,lon,lat,n\nA,8.4,49,9\nB,8.7,49.4,\n");
        String command = "score @f --demand @towns --candidates @lots --capacity n";
        assertThat(run(command, "id;A").status()).isZero();
        assertThat(run(command, "id;B").error()).contains("--accept unlimited");
    }

    @Test
    void demandIsComparedWithTheRoads() throws IOException {
        files.write("roads.osm", """
                <osm><node id="1" lon="8.40" lat="49"/><node id="2" lon="8.41" lat="49"/>
                <way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/></way></osm>""");
        run("1 --demand @f --crs 4326 --roads @roads.osm", "49,8.402;49,8.408")
                .assertOneLineOnly(2, "f, line 1: lies away from roads.osm");
    }

    @Test
    void aPointThatIsMerelyFarIsNotedAndCounts() throws IOException {
        String town = "lon,lat,w;8.41,49.02,1;8.45,49.04,1;8.38,49.01,1;8.43,48.98,1;8.36,49.05,1;";
        Outcome stray = run("1 --demand @f --weight w", town + "-3.7,40.4,1");
        assertThat(stray.out()).contains("\"code\":\"outlier\"", "line 7");
        assertThat(stray.number("maxDistance")).isGreaterThan(1e6);
        assertThat(run("1 --demand @f --weight w", town + "-3.7,40.4,0").out()).contains("\"notes\":[]");
        assertThat(run("1 --demand @f --weight w", town + "8.55,49.1,1").out()).contains("\"notes\":[]");
    }

    /** The centroid of the U, at 15 and 13.6, is in its gap. */
    @Test
    void polygonsAreSitesAtAPointInsideEach() throws IOException {
        files.write("home", "15,20\n");
        files.write("lots", """
                id,owner,WKT
                U,Ann,"POLYGON((0 0,30 0,30 30,20 30,20 10,10 10,10 30,0 30))"
                S,Bob,"POLYGON((100 0,110 0,110 10,100 10))"
                """);
        assertThat(files.run("2 --demand @home --candidates @lots --format csv").out())
                .containsPattern("(?m)^5,20,.*\"U\",\"Ann\"$")
                .containsPattern("(?m)^105,5,.*\"S\",\"Bob\"$");
        assertThat(files.run("score @lots --demand @home --json").number("meanDistance"))
                .isEqualTo(10);
        assertThat(files.run("0..1 --demand @home --fixed @lots --json").number("meanDistance"))
                .isEqualTo(10);
    }

    @Test
    void polygonsAmongPointsAreSitesToo() throws IOException {
        files.write("home", "5,8\n");
        Outcome outcome = run("1 --demand @home --candidates @f", "POINT (90 90);POLYGON ((0 0,10 0,10 10,0 10))");
        assertThat(outcome.number("meanDistance")).isEqualTo(3);
        assertThat(outcome.error()).doesNotContain("skipped");
    }
}
