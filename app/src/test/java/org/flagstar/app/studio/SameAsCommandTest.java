package org.flagstar.app.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.app.Outcome;
import org.flagstar.app.Studios;
import org.flagstar.app.studio.Client.Answer;
import org.flagstar.app.studio.Client.Node;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The studio's points, files and errors are the command's. */
class SameAsCommandTest {
    private static final String FIELDS = """
            {"type": "FeatureCollection", "features": [
              {"type": "Feature", "properties": {"name": "Tom's $HOME"},
               "geometry": {"type": "Polygon", "coordinates": [[[10,50],[11,50],[11,51],[10,51],[10,50]]]}},
              {"type": "Feature", "properties": {"name": "East"},
               "geometry": {"type": "Polygon", "coordinates": [[[11,50],[13,50],[11,51],[11,50]]]}}]}
            """;

    private Path folder;
    private Client client;

    @BeforeEach
    void start(@TempDir Path own, @TempDir Path temporary) throws IOException {
        folder = own;
        client = new Client(new Studio(temporary));
    }

    @AfterEach
    void stop() {
        client.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            shape=rectangle&width=3&height=2&seed=-4             | 6 3 2 --effort 0.05 --seed=-4
            shape=rectangle&width=1.4&height=1&symmetry=both     | 6 1.4 1 --symmetry both --effort 0.05
            shape=rectangle&width=1&height=1&points=0.1,1e-7,1,0 | 5 1 1 --effort 0.05 --fixed pins.csv
            shape=flag&points=0.5,0.5,1,0                        | 5 1.4114285714285715 1 --effort 0.05 --fixed pins.csv
            shape=files&where=name=Tom's $HOME | 6 --region 'my fields.geojson' --where 'name=Tom'\\''s $HOME' --effort 0.05
            shape=files&each=on                | 6 --region 'my fields.geojson' --each --effort 0.05
            shape=files&crs=planar             | 6 --region 'my fields.geojson' --crs planar --effort 0.05
            shape=files&points=@200,300,1,0    | 5 --region 'my fields.geojson' --effort 0.05 --fixed pins.csv
            """)
    void theCommandLineGivesTheSamePointsAndFiles(String settings, String arguments) throws IOException {
        Path file = Files.writeString(folder.resolve("my fields.geojson"), FIELDS);
        String region = "region=" + client.upload(List.of(file)).get("id");
        assertSameAsCommand(settings + "&count=6&effort=0.05&" + region, arguments);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 2 --demand pins.csv --weight people --effort 0.05 --fixed studio-pins.csv
            true  | 2 --region fields.json --demand pins.csv --weight people --effort 0.05 --fixed studio-pins.csv
            """)
    void soItDoesForWeightedDemand(boolean inRegion, String arguments) throws IOException {
        Node towns = client.upload(List.of(Files.writeString(folder.resolve("pins.csv"), """
                lon,lat,town,people
                10.2,50.1,A,5
                10.9,50.7,B,1
                12.5,50.9,C,9
                11.5,50.2,D,2
                10.1,50.9,E,3
                """)));
        assertThat(towns.get("role") + " " + towns.get("fields")).isEqualTo("demand [town, people]");
        Node region = client.upload(List.of(Files.writeString(folder.resolve("fields.json"), FIELDS)));
        assertSameAsCommand(
                "shape=files&count=3&effort=0.05&weight=people&points=@300,200,1,0&demand=" + towns.get("id")
                        + (inRegion ? "&region=" + region.get("id") : ""),
                arguments);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y\n3,4\n", "lon,lat\n3,4\n", "x,y\n0,4\n1,4\n"})
    void demandWithNoExtentStillHasABoard(String table) throws IOException {
        Client.Watch watch = client.watch(
                "shape=files",
                "count=2",
                "demand=" + client.upload("d.csv", table).get("id"));
        assertThat(watch.until("backdrop").get("height").number()).isPositive();
        assertThat(watch.until("result")
                        .get("scene")
                        .get("score")
                        .get("meanDistance")
                        .number())
                .isZero();
    }

    @Test
    void movedPointsAreJudgedByTheGoal() throws IOException {
        Node scene = Node.parse(client.ask(
                        "score",
                        "shape=files",
                        "goal=market",
                        "spacing=9",
                        "points=1,0,0,0\n-1,0,0,0",
                        "demand=" + client.upload("d.csv", "x,y\n0,0\n").get("id"),
                        "competitors=" + client.upload("c.csv", "x,y\n0,1\n").get("id"),
                        "crs=planar")
                .text());

        assertThat(scene.get("score").get("value").number()).isCloseTo(2.0 / 3, within(1e-12));
        assertThat(scene.get("score").get("isFeasible").value()).isEqualTo(false);
        assertThat(scene.get("figures").get("goal")).hasToString("[Market share, 66.67%]");
    }

    private void assertSameAsCommand(String settings, String arguments) throws IOException {
        Node result = client.place(settings.split("&"));
        String command = result.get("command").toString();
        assertThat(command).isEqualTo("flagstar " + arguments);
        if (result.has("pins")) {
            Files.writeString(
                    folder.resolve(result.get("pins").get("name").toString()),
                    result.get("pins").get("text").toString());
        }

        List<Double> shown = result.get("scene").get("points").items().stream()
                .filter(point -> point.get("pinned").value().equals(false))
                .flatMap(point ->
                        Stream.of(point.get("x").number(), point.get("y").number()))
                .toList();
        Path cells = folder.resolve("cells.geojson");
        String printed = Studios.paste(command + " --cells " + cells, folder);
        assertThat(Stream.of(printed.split("[,\n]")).map(Double::valueOf)).containsExactlyElementsOf(shown);
        String fields = Client.pointsOf(result) + "&" + settings + "&file=cells.geojson";
        assertThat(client.ask("download", fields.split("&")).text()).isEqualTo(Files.readString(cells));
    }

    @ParameterizedTest
    @CsvSource({"count=13&layout=historical", "count=15&layout=symmetric&effort=0.05", "count=7&rows=2-3-2"})
    void aFlagIsTheOneThatTheCommandDraws(String settings) throws IOException {
        Node result = client.place(("shape=flag&" + settings).split("&"));
        String command = result.get("command").toString();
        assertThat(command).startsWith("flagstar flag ").endsWith(" -o flag.svg");

        String fields = Client.pointsOf(result) + "&shape=flag&file=flag.svg&" + settings;
        assertThat(client.ask("download", fields.split("&")).text())
                .isEqualTo(Studios.paste(command.replace("-o flag.svg", "--format svg"), folder));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shape=rectangle&count=5&width=-1&height=1          | 5 -1 1
            shape=rectangle&count=5&width=1&height=1&symmetry=both&points=0,0,1,0 | 4 1 1 --symmetry both --fixed f
            shape=flag&count=29&layout=rows                    | flag 29 --layout rows --format svg
            shape=flag&count=5&rows=2-2                        | flag 5 --rows 2-2 --format svg
            """)
    void errorsAreInTheCommandsWords(String settings, String command) throws IOException {
        assertThat(client.ask("place", settings.split("&")))
                .isEqualTo(new Answer(400, Outcome.of(command).error().replaceFirst("flagstar: ", "")));
    }

    @Test
    void aFileIsCalledByItsOwnNameInErrorsAndNotes() throws IOException {
        String broken =
                "region=" + client.upload("Zürich $1.wkt", "POLYGON ((0 0, 1").get("id");
        assertThat(client.ask("place", "shape=files", "count=2", broken).text())
                .startsWith("Zürich $1.wkt")
                .doesNotContain("flagstar-studio");

        String crossed = "region="
                + client.upload("bow.wkt", "POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))")
                        .get("id");
        assertThat(client.place("shape=files", "count=2", "effort=0.05", crossed)
                        .get("notes")
                        .items())
                .singleElement()
                .asString()
                .startsWith("bow.wkt: ");
    }

    @Test
    void aShapefileMayComeAsSeveralFilesOrZippedAndAGeoPackageInLayers() throws Exception {
        Path source = Files.writeString(folder.resolve("fields.geojson"), FIELDS);
        for (String target : List.of("f.shp", "f.shp.zip", "f.gpkg")) {
            assertThat(new ProcessBuilder(
                                    "ogr2ogr",
                                    "-nln",
                                    "f",
                                    folder.resolve(target).toString(),
                                    source.toString())
                            .start()
                            .waitFor())
                    .isZero();
        }
        List<String> means = new ArrayList<>();
        for (String names : List.of("fields.geojson", "f.shp f.shx f.dbf f.prj", "f.shp.zip", "f.gpkg")) {
            Node upload = client.upload(
                    Stream.of(names.split(" ")).map(folder::resolve).toList());
            assertThat(upload.get("role") + " " + upload.get("fields")).isEqualTo("region [name]");
            Node result =
                    client.place("shape=files", "count=1", "effort=0.05", "layer=f", "region=" + upload.get("id"));
            means.add(result.get("scene").get("figures").get("mean").toString());
        }
        assertThat(means).containsOnly(means.get(0));
        assertThat(means.get(0)).endsWith(" m");
    }

    @Test
    void aPinOutsideTheRegionCountsAsOutside() throws IOException {
        Answer scene = client.ask("score", "shape=rectangle", "width=1", "height=1", "points=0.5,0.5,0,0\n2,0,1,0");
        assertThat(Node.parse(scene.text()).get("score").get("outside").number())
                .isEqualTo(1);
    }

    @Test
    void aPointThatIsMovedOnTheBoardGetsItsExactScore() throws IOException {
        Node scene = Node.parse(client.ask("score", "shape=rectangle", "width=1", "height=1", "points=@500,500,1,0")
                .text());
        assertThat(scene.get("score").get("meanDistance").number())
                .isCloseTo((Math.sqrt(2) + Math.log(1 + Math.sqrt(2))) / 6, within(1e-15));

        Node corner = Node.parse(client.ask("score", "shape=rectangle", "width=2", "height=1", "points=@50,0,0,0")
                        .text())
                .get("points")
                .items()
                .get(0);
        assertThat(List.of(corner.get("x").number(), corner.get("y").number())).containsExactly(0.1, 1.0);
    }

    @Test
    void uploadedRoadsGoByTheirOwnName() throws IOException {
        Node result = client.place(
                "shape=files",
                "count=1",
                "demand="
                        + client.upload(List.of(Path.of("../examples/town-homes.csv")))
                                .get("id"),
                "fixed="
                        + client.upload("far.csv", "lon,lat\n-29.9960,45.0030\n10,50\n")
                                .get("id"),
                "roads="
                        + client.upload(List.of(Path.of("../examples/town.osm")))
                                .get("id"));
        assertThat(result.get("notes").toString()).contains("no road of town.osm");
    }

    @Test
    void aLayerOfLinesIsTakenAsRoadsWithItsColumns() throws IOException {
        Node lines = client.upload("streets.csv", "WKT,kmh\n\"LINESTRING (3 0, 3.01 0)\",30\n");
        assertThat(lines.toString()).contains("roads", "kmh");
        String homes =
                "demand=" + client.upload("homes.csv", "lon,lat\n3,0\n3.01,0\n").get("id");
        assertThat(client.place("shape=files", "count=1", homes, "roads=" + lines.get("id"), "speed=kmh")
                        .toString())
                .contains("--roads streets.csv --speed kmh");
    }
}
