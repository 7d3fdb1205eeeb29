package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Coordinate;

class SpacingCommandsTest {
    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write("old.csv", "5,5\n");
        // These are 1,113 m apart.
        here.write("lots.csv", "id,lon,lat\nA,10.00,0.001\nB,10.01,0.001\nC,10.02,0.001\n");
        here.write("minutes.csv", "site,demand,cost\nA,A,1\nB,A,5\nC,A,9\nA,B,4\nB,B,1\nC,B,4\nA,C,3\nB,C,2\nC,C,1\n");
    }

    @Test
    void samplesKeepItAcrossCellsAndFromFixedSites() {
        Outcome drawn = here.run("3 10 10 --fixed @old.csv --samples-per-cell 8 --spacing 1.4 --effort 0.05");

        List<Coordinate> points = drawn.out()
                .lines()
                .map(line -> line.split(",", -1))
                .map(xy -> new Coordinate(Double.parseDouble(xy[0]), Double.parseDouble(xy[1])))
                .toList();
        assertThat(points).hasSize(32).doesNotHaveDuplicates();
        assertThat(points).allSatisfy(point -> {
            assertThat(point.distance(new Coordinate(5, 5))).isGreaterThanOrEqualTo(1.4);
            assertThat(points).filteredOn(other -> point.distance(other) < 1.4).hasSize(1);
        });
    }

    @Test
    void itIsAStraightLengthEvenWhereCostsAreTimes() {
        String job =
                "2 --costs @minutes.csv --cost-unit min --candidates @lots.csv --demand @lots.csv --json --spacing ";

        assertThat(here.run(job + "1.11km").number("meanDistance")).isLessThan(1.5);
        assertThat(here.run(job + "1.12km").number("meanDistance")).isEqualTo(2);
        assertThat(here.run(job + "5min").error()).contains("5 min is a time, but the spacing is a straight distance");
        assertThat(here.run("2 --costs @minutes.csv --spacing 1").error()).contains("needs the coordinates");
    }

    @Test
    void aRangeSkipsTheCountsThatDoNotFit() {
        assertThat(here.run("1..3 --demand @lots.csv --candidates @lots.csv --spacing 2km")
                        .error())
                .contains("skipped the count 3: the spacing leaves no room for 3 sites");
    }

    @Test
    void aScoreNamesTheNearestPair() throws IOException {
        here.write("own.csv", "1,1\n5,8\n9,9\n");

        assertThat(here.run("score @own.csv 10 10 --fixed @old.csv --spacing 5").error())
                .contains("the nearest are 2 and 4, at 60% of it");
    }

    @Test
    void neighbouringFeaturesThatBreakItAreDoubted() throws IOException {
        here.write("two.wkt", "POLYGON ((0 0, 2 0, 2 2, 0 2, 0 0))\nPOLYGON ((2 0, 4 0, 4 2, 2 2, 2 0))\n");

        here.run("1 --region @two.wkt --each --spacing 2.5").assertOneLineOnly(2, "--accept too-close");
        assertThat(here.run("1 --region @two.wkt --each --spacing 2.5 --accept too-close")
                        .error())
                .contains("holds only within each feature", "80% of it");
        assertThat(here.run("1 --region @two.wkt --each --spacing 1.9").error()).doesNotContain("spacing");
    }
}
