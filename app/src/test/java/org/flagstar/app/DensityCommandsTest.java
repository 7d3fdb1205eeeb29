package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DensityCommandsTest {
    private Workspace here;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        here = new Workspace(folder);
        here.write("tracts.csv", """
                WKT,people,density
                "POLYGON ((0 0, 1 0, 1 1, 0 1, 0 0))",5,5
                "POLYGON ((1 0, 3 0, 3 1, 1 1, 1 0))",10,5
                """);
        here.write("sites.csv", "0.5,0.5\n2,0.5\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--weight people", "--weight density --per-area"})
    void equalDensitiesScoreAsThePlainRegionDoes(String weights) {
        Outcome scored = here.run("score @sites.csv --demand @tracts.csv " + weights + " --json");

        assertThat(scored.number("meanDistance"))
                .isCloseTo(here.run("score @sites.csv 3 1 --json").number("meanDistance"), within(1e-12));
        assertThat(scored.number("totalWeight")).isCloseTo(15, within(1e-12));
    }

    @Test
    void eachPolygonHasItsMainSiteAndThatSitesShare() throws IOException {
        here.run("score @sites.csv --demand @tracts.csv --weight people --assignments @rows.csv");

        assertThat(here.lines("rows.csv").get(1)).endsWith(",1,0.3825978582,1.0");
        assertThat(here.lines("rows.csv").get(2)).matches(".*,2,[0-9.]+,0.875");
    }

    @Test
    void aRegionConfinesTheSitesAndMayClipTheDemand() throws IOException {
        here.write("west.wkt", "POLYGON ((0 0, 1 0, 1 1, 0 1, 0 0))");
        String job = "1 --demand @tracts.csv --weight people --region @west.wkt --decimals 2 --effort 0.05";

        assertThat(here.run(job).out()).isEqualTo("1.00,0.50\n");
        Outcome clipped = here.run(job + " --clip --json");
        assertThat(clipped.out()).contains("[[0.50,0.50]]", "\"code\":\"clipped\"");
        assertThat(clipped.number("totalWeight")).isCloseTo(5, within(1e-12));
    }

    @Test
    void anInvalidPolygonIsRepairedWithANoteAndKeepsItsWeight() throws IOException {
        here.write("bow.csv", "WKT,people\n\"POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))\",7\n");

        Outcome scored = here.run("score @sites.csv --demand @bow.csv --weight people --json");

        assertThat(scored.out()).contains("\"code\":\"repaired\"");
        assertThat(scored.number("totalWeight")).isCloseTo(7, within(1e-12));
    }

    @Test
    void aRasterOfCountsOrDensitiesIsServedAsItsCellsAre() throws IOException, InterruptedException {
        here.write(
                "grid.asc",
                "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 0\ncellsize 500\nNODATA_value -9\n-9 -9 -9\n5 5 5\n");
        here.write("utm.csv", "500250,250\n501000,250\n");
        assertThat(new ProcessBuilder("gdal_translate", "-q", "-a_srs", "EPSG:32632", "grid.asc", "grid.tif")
                        .directory(here.folder().toFile())
                        .start()
                        .waitFor())
                .isZero();

        Outcome counts = here.run("score @utm.csv --demand @grid.tif --json");
        assertThat(counts.number("meanDistance"))
                .isCloseTo(500 * here.run("score @sites.csv 3 1 --json").number("meanDistance"), within(1e-7));
        assertThat(counts.number("totalWeight")).isCloseTo(15, within(1e-9));
        assertThat(here.run("score @utm.csv --demand @grid.tif --per-area --json")
                        .number("totalWeight"))
                .isCloseTo(15 / 4.0, within(1e-9));
        assertThat(here.run("3 --demand @grid.tif --decimals 0 --effort 0.05 --cells @cells.geojson")
                        .out())
                .isEqualTo("500250,250\n500750,250\n501250,250\n");
    }
}
