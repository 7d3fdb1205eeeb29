package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A village on a road, a farm 4 km north of it, and a hilltop 3 km south of it. */
class OffRoadCommandsTest {
    @TempDir
    Path folder;

    private String at(double east, double north) {
        double metresPerDegree = 6_371_000 * Math.PI / 180;
        return (10 + east / metresPerDegree) + "," + north / metresPerDegree + "\n";
    }

    @BeforeEach
    void writeTheInputs() throws IOException {
        Files.writeString(
                folder.resolve("roads.osm"),
                "<osm><node id='1' lat='0' lon='10'/><node id='2' lat='0' lon='10.1'/>"
                        + "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='residential'/></way></osm>");
        Files.writeString(folder.resolve("homes.csv"), "people,lon,lat\n300," + at(0, 0) + "100," + at(1000, 4000));
        Files.writeString(folder.resolve("lots.csv"), "id,lon,lat\nhilltop," + at(0, -3000) + "near," + at(500, 100));
        Files.writeString(folder.resolve("hill.csv"), "lon,lat\n" + at(0, -3000));
    }

    /** The figures are the distance and its part off the road, for the village and then the farm; -1 is unserved. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1 --candidates @lots.csv | 2.2 | 1.2 | 50.2 | 49.2
        1 --candidates @lots.csv --goal coverage --within 15min --travel foot | 7.2 | 1.2 | 55.2 | 49.2
        1 --candidates @lots.csv --goal farthest --direction from-site --measure distance --units km | 0.6 | 0.1 | 4.6 | 4.1
        1 --candidates @lots.csv --max-distance 30min | 2.2 | 1.2 | -1 | -1
        2 --candidates @lots.csv --capacity 300 | 2.2 | 1.2 | 86 | 84
        1 | 0 | 0 | 50 | 48
        2 --candidates @homes.csv | 0 | 0 | 0 | 0
        score @hill.csv | 36 | 36 | 86 | 84
        1 --candidates @homes.csv --fixed @hill.csv | 0 | 0 | 50 | 48
        """)
    void everyJobCountsTheLegs(String job, double village, double villageOff, double farm, double farmOff)
            throws IOException {
        Outcome outcome =
                Outcome.of((job + " --demand @homes.csv --weight people --roads @roads.osm --assignments @out.csv")
                        .replace("@", folder + "/"));
        assertThat(outcome.status()).as(outcome.error()).isZero();
        List<String> lines = Files.readAllLines(folder.resolve("out.csv"));
        assertThat(lines.get(0)).startsWith("people,lon,lat,site,distance,").contains(",off_road");
        int offRoad = List.of(lines.get(0).split(",", -1)).indexOf("off_road");
        assertThat(lines.stream()
                        .skip(1)
                        .flatMap(line -> Stream.of(line.split(",", -1)[4], line.split(",", -1)[offRoad]))
                        .mapToDouble(cell -> cell.isEmpty() ? -1 : Double.parseDouble(cell))
                        .toArray())
                .containsExactly(new double[] {village, villageOff, farm, farmOff}, within(0.001));
    }
}
