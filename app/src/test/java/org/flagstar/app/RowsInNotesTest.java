package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which rows a note or a doubt is about, and what it calls them. */
class RowsInNotesTest {
    @TempDir
    Path folder;

    private Workspace files;

    @BeforeEach
    void writeTheTowns() throws IOException {
        files = new Workspace(folder);
        files.write("towns", "id,town,lon,lat\nD1,Leeds,-1.55,53.8\nD2,York,-1.08,53.96\nD3,Ripon,,\n");
    }

    private Outcome run(String command, String rows) throws IOException {
        files.write("f", rows.replace(';', '\n'));
        return files.run(command + (command.startsWith("score") ? "" : " --effort 0.01"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            towns: line 4 (D3, Ripon), with | 1 --demand @towns --fixed @f | lon,lat;-1,54
            all: line 3 (Old Mill)          | 1 --demand @towns --fixed @f | id,Depot,lon,lat;7,Yard,-1.1,54;8,Old Mill,-2,55
            site 2 (Mill) has less          | score @f --demand @towns --min-load m | name,lon,lat,m;Yard,-1.1,54,0;Mill,-2,55,9
            f, line 3: has a latitude past  | 1 --demand @f                | lon,lat;-122,45;45.5,-122.7
            """)
    void aRowIsCalledByItsLineAndItsName(String words, String command, String rows) throws IOException {
        assertThat(run(command, rows).error()).contains(words);
    }

    @Test
    void aCandidateThatCannotBeChosenNeedsNoCapacity() throws IOException {
        files.write("county", "SRID=4326;POLYGON ((-2 53, 0 53, 0 54, -2 54))");
        files.write("old", "lon,lat,n\n-1.5,54.5,1\n");
        String command = "1 --demand @towns --candidates @f --capacity n";
        String rows = "lon,lat,n;-1.4,53.8,9;-1.5,54.5,";

        run(command, rows).assertOneLineOnly(2, "--accept unlimited");
        assertThat(run(command + " --region @county", rows).out()).isEqualTo("-1.4,53.8\n");
        assertThat(run(command + " --fixed @old", rows).out()).isEqualTo("-1.4,53.8\n");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            hemisphere,   -120, 30, 120,  30, -40, 15
            hemisphere,   140, -35, 140,  35,  10, -5
            swapped-axes, 8,    45, 45,   8,    5,  5
            """)
    void halfOfTheRowsMayHaveTheSlip(String code, int x, int y, int slipX, int slipY, int width, int height)
            throws IOException {
        String rows =
                "lon,lat" + cloud(x, y, Math.abs(width), Math.abs(height), 61) + cloud(slipX, slipY, width, height, 60);

        Outcome refused = run("1 --demand @f", rows);

        refused.assertOneLineOnly(2, "f, line 63: lies away from the other rows, like 59 more");
        assertThat(refused.error()).contains("--accept " + code);
    }

    @Test
    void trueGeographyIsNotTakenForASlip() throws IOException {
        String america = cloud(-120, 30, 45, 15, 30);
        String china = cloud(104, 22, 17, 18, 30);
        String africa = ";36.82,-1.29;-7.59,33.57;32.56,15.5;39.21,-6.79;3.38,6.52";
        files.write("santiago", "lon,lat\n-70.67,-33.45\n");

        assertThat(run("1 --demand @f", "lon,lat" + america + china).status()).isZero();
        assertThat(run("1 --demand @f", "lon,lat" + africa).status()).isZero();
        assertThat(run("1 --demand @f --fixed @santiago", "lon,lat;-118.2,34;-74,40.7;-74.1,4.7")
                        .status())
                .isZero();
    }

    @Test
    void aWideBoxOfPositiveNumbersIsNoCountry() throws IOException {
        assertThat(run("1 --demand @f", "x,y" + cloud(60, 20, 90, 60, 40)).status())
                .isZero();
    }

    private static String cloud(int x, int y, int width, int height, int count) {
        Random random = new Random(count);
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < count; row++) {
            rows.append(";" + (x + width * random.nextDouble()) + "," + (y + height * random.nextDouble()));
        }
        return rows.toString();
    }
}
