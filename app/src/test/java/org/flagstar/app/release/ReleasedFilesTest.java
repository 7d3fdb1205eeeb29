package org.flagstar.app.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.app.release.Release.FILES;
import static org.flagstar.app.release.Release.answer;
import static org.flagstar.app.release.Release.at;
import static org.flagstar.app.release.Release.json;
import static org.flagstar.app.release.Release.number;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The files that version 1.0.0 wrote still open, and today's have their columns. Each was written in three formats, and
 * the GeoJSON one, parsed here as plain JSON, says what all three hold.
 */
class ReleasedFilesTest {
    @TempDir
    private Path folder;

    static Stream<String> pointFiles() {
        return Stream.of(
                        "yard-points",
                        "shops-points",
                        "shops-assignments",
                        "islands-points",
                        "towns-points",
                        "towns-assignments")
                .flatMap(name -> Stream.of(name + ".csv", name + ".geojson", name + ".gpkg"));
    }

    @ParameterizedTest
    @MethodSource("pointFiles")
    void pointsOpenWhole(String name) throws IOException {
        assertOpensWhole("written/" + name, name);
    }

    /** The release reads no region from a table, so the cells in CSV serve only to hold the columns. */
    @ParameterizedTest
    @CsvSource({"yard-cells.geojson", "yard-cells.gpkg", "islands-cells.geojson", "islands-cells.gpkg"})
    void cellsOpenWhole(String name) throws IOException {
        Object released = twinOf(name);
        Object read = json(answer("1 --each --format geojson --region written/" + name));

        assertThat(at(read, "crs")).isEqualTo(at(released, "crs"));
        assertThat(features(read)).hasSameSizeAs(features(released));
        for (int i = 0; i < features(read).size(); i++) {
            Map<?, ?> today = properties(read, i);
            properties(released, i)
                    .forEach((column, value) -> assertThat(
                                    at(today, today.containsKey("source_" + column) ? "source_" + column : column))
                            .isEqualTo(value));
            double area = number(properties(released, i), "area");
            assertThat(number(today, "area")).isCloseTo(area, within(1e-6 * area));
        }
    }

    @Test
    void aLayerCanBeAddedToItsGeoPackageAndItsOwnReplaced() throws IOException {
        Path file = Files.copy(FILES.resolve("written/towns-points.gpkg"), folder.resolve("more.gpkg"));
        answer("3 --region islands.geojson -o " + file);

        assertThat(countOf(file, "more")).isEqualTo(3);
        assertOpensWhole(file + " --demand-layer towns-points", "towns-points.gpkg");

        file = Files.move(file, folder.resolve("towns-points.gpkg"));
        answer("4 --demand towns.csv -o " + file);

        assertThat(countOf(file, "towns-points")).isEqualTo(4);
        assertThat(countOf(file, "more")).isEqualTo(3);
    }

    static List<String> jobs() throws IOException {
        return Files.readAllLines(FILES.resolve("jobs.txt"));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void theSameJobWritesTheSameColumns(String job) throws IOException {
        for (String extension : List.of("csv", "geojson", "gpkg")) {
            answer(job.replace("written/", folder + "/").replace("EXT", extension));
        }
        for (String word : job.split(" ", -1)) {
            if (!word.endsWith(".EXT")) {
                continue;
            }
            String name = word.replace("written/", "").replace("EXT", "");
            for (String header : List.of(name + "csv", name + "csvt", name + "prj")) {
                Path released = FILES.resolve("written/" + header);
                if (Files.exists(released)) {
                    assertThat(firstRow(folder.resolve(header))).as(header).containsSubsequence(firstRow(released));
                }
            }
            Object today = json(Files.readString(folder.resolve(name + "geojson")));
            Release.assertKeepsTypes(today, twinOf(name));
            assertThat(features(today)).hasSameSizeAs(features(twinOf(name)));
            if (!name.contains("cells")) {
                Release.assertKeepsTypes(readBack(folder.resolve(name + "gpkg").toString()), twinOf(name));
            }
        }
    }

    private void assertOpensWhole(String demand, String name) throws IOException {
        Object released = twinOf(name);
        Object read = readBack(demand);

        if (!name.equals("yard-points.csv")) {
            assertThat(at(read, "crs")).isEqualTo(at(released, "crs"));
        }
        assertThat(features(read)).hasSameSizeAs(features(released));
        for (int i = 0; i < features(read).size(); i++) {
            Release.assertKeepsValues(at(read, "features", i, "geometry"), at(released, "features", i, "geometry"), "");
            Map<?, ?> today = properties(read, i);
            properties(released, i).forEach((column, value) -> {
                if (name.endsWith(".csv")) {
                    // The columns of a table are read as text.
                    assertThat(at(today, column).toString()).isIn(value.toString(), value + ".0");
                } else {
                    assertThat(at(today, column)).isEqualTo(value);
                }
            });
        }
    }

    /** Assignments repeat every row of the demand, with its columns and its system. */
    private Object readBack(String demand) throws IOException {
        Path copy = folder.resolve("copy.geojson");
        answer("1 --assignments " + copy + " --demand " + demand);
        return json(Files.readString(copy));
    }

    private static double countOf(Path file, String layer) {
        return number(json(answer("score depot.csv --json --demand " + file + " --layer " + layer)), "totalWeight");
    }

    private static Object twinOf(String name) throws IOException {
        return json(Files.readString(FILES.resolve("written/" + name.replaceFirst("\\..*", ".geojson"))));
    }

    private static List<?> features(Object collection) {
        return (List<?>) at(collection, "features");
    }

    private static Map<?, ?> properties(Object collection, int feature) {
        return (Map<?, ?>) at(collection, "features", feature, "properties");
    }

    private static String[] firstRow(Path file) throws IOException {
        return Files.readAllLines(file).get(0).split(",", -1);
    }
}
