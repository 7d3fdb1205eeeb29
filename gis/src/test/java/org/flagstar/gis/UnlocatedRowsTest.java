package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Objective;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Rows without coordinates: unserved as demand, doubted as sites, and needing none under a table of costs. */
class UnlocatedRowsTest {
    private static final String TOWNS = """
            name,x,y,people,zone,tons
            Lost,,,40,a,
            Ash,1000,1000,10,a,1
            Gone,NA,NA,20,b,
            Elm,1004,1000,25,a,1
            Blank,,,,a,
            Oak,1100,1000,5,b,1
            """;

    private static final String PARCELS = """
            WKT,people
            ,30
            "POLYGON ((0 0,10 0,10 10,0 10,0 0))",50
            "POLYGON ((0 0,1 1,2 2,0 0))",15
            POLYGON EMPTY,4
            "LINESTRING (0 0,5 5)",1
            "LINESTRING (0 0,6 6)",
            ,Source: land registry
            """;

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Layer points(String text) throws IOException {
        return LayerReader.readPoints(file("points.csv", text), note -> {});
    }

    private LayerRequest towns() throws IOException {
        return LayerRequest.ofDemand(points(TOWNS), "people").withReach(5).withEffort(0.05);
    }

    private static LayerRequest read(Path demand) throws InputException {
        return RequestReader.create()
                .withDemand(InputFile.of(demand))
                .withWeight("people")
                .read(note -> {})
                .withEffort(0.05);
    }

    private static List<Integer> sitesOf(LayerResult result) {
        Assignments rows = result.assignments().orElseThrow();
        return IntStream.range(0, rows.size()).mapToObj(rows::site).toList();
    }

    @Test
    void theirWeightIsUnservedAndInEveryShare() throws IOException {
        LayerResult result =
                towns().withObjective(Objective.COVERAGE).withProof().place(Count.of(1));

        assertThat(result.covered().orElseThrow()).isCloseTo(0.35, within(1e-15));
        assertThat(result.goalBound()).isEqualTo(result.covered());
        assertThat(result.isOptimal()).isTrue();
        assertThat(result.unservedWeight()).isEqualTo(60);
        assertThat(ResultWriter.of(result).summary())
                .contains("for a weight of 40, with 60 unserved (60.0%), 35% within 5");
        assertThat(ResultWriter.of(result).report())
                .contains("6 places", "adds up to 100", "60.0% of the demand is unserved")
                .doesNotContain("100%</td>");
        assertThat(result.codedNotes())
                .filteredOn(note -> note.code() == NoteCode.UNSERVED)
                .singleElement()
                .asString()
                .contains("line 2 (Lost), line 4 (Gone), with a weight of 60 or 60% of all");
        assertThat(ResultWriter.of(towns().placeEach(1, 2)).summary()).contains("60.0% unserved");
    }

    @Test
    void readPointsStillGivesOnlyPointsWhichKeepTheNumbersOfTheirRows() throws IOException {
        List<Note> notes = new ArrayList<>();
        Layer towns = LayerReader.readPoints(file("towns.csv", TOWNS), notes::add);

        assertThat(towns.features())
                .allMatch(row -> row.geometry().isPresent())
                .map(Feature::number)
                .containsExactly(2, 4, 6);
        assertThat(notes).singleElement().asString().contains("line 2", "lack of coordinates, like 2 more");
    }

    @Test
    void aShareToCoverIsOfAllTheWeight() throws IOException {
        assertThat(towns().place(Count.covering(0.35)).points()).hasSize(1);
        assertThat(towns().place(Count.covering(0.4)).reachesShare()).isTrue();
        assertThat(towns().place(Count.covering(0.36)).points()).hasSize(2);

        LayerResult beyond = towns().place(Count.covering(0.9));
        assertThat(beyond.reachesShare()).isFalse();
        assertThat(beyond.isOptimal()).isFalse();
        assertThat(beyond.codedNotes())
                .anyMatch(note -> note.code() == NoteCode.UNCOVERED
                        && note.message()
                                .endsWith("90% cannot be brought within 5, but 40% can; the rest has no coordinates"));
    }

    @Test
    void conditionsLoadsAndClippingApplyToThem() throws IOException {
        Layer towns = points(TOWNS);
        assertThat(LayerRequest.ofDemand(towns.where("zone", "b").withCrs(Crs.planar()), "people")
                        .place(Count.of(1))
                        .unservedWeight())
                .isEqualTo(20);
        assertThat(LayerRequest.ofDemand(towns.whereNot("zone", "b"), null)
                        .place(Count.of(1))
                        .unservedWeight())
                .isEqualTo(2);
        assertThatThrownBy(() -> towns.where("name", "Lost"))
                .hasMessageContaining("no row that meets the condition has a point");

        assertThat(towns().withCapacity(40).place(Count.of(1)).loads()).containsExactly(40.0);
        assertThat(towns().withLoad("tons").withCapacity(3).place(Count.of(1)).unservedWeight())
                .isEqualTo(60);

        Layer region = LayerReader.read(
                file("region.wkt", "POLYGON ((990 990,1010 990,1010 1010,990 1010,990 990))"), null, note -> {});
        LayerResult clipped = LayerRequest.of(region)
                .withDemand(towns, "people")
                .clipped()
                .withReach(5)
                .place(Count.of(1));
        assertThat(clipped.covered().orElseThrow()).isCloseTo(35.0 / 95, within(1e-15));
        assertThat(clipped.codedNotes()).anyMatch(note -> note.message().contains("left out 5% of its weight"));
    }

    @Test
    void theAssignmentsLineUpWithTheInput() throws IOException {
        Assignments rows =
                towns().score(points("x,y\n1000,1000\n")).assignments().orElseThrow();
        rows.write(LayerFormat.CSV, folder.resolve("out.csv"), note -> {});

        assertThat(folder.resolve("out.csv")).hasContent("""
                name,x,y,people,zone,tons,site,distance,covered
                Lost,,,40,a,,,,false
                Ash,1000,1000,10,a,1,1,0.0,true
                Gone,NA,NA,20,b,,,,false
                Elm,1004,1000,25,a,1,1,4.0,true
                Blank,,,,a,,,,false
                Oak,1100,1000,5,b,1,1,100.0,false
                """);
        assertThat(IntStream.range(0, 6).mapToDouble(rows::weight)).containsExactly(40.0, 10.0, 20.0, 25.0, 0.0, 5.0);
        assertThat(rows.point(2).x).isNaN();
        assertThat(rows.point(3).x).isEqualTo(1004);
        assertThat(rows.distance(2)).isInfinite();
        assertThat(rows.distance(3)).isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "GEOJSON", "GEOPACKAGE", "KML", "XLSX"})
    void everyFormatKeepsThem(LayerFormat format) throws IOException {
        Path towns = file("towns.csv", "name,lon,lat,people\nLost,,,40\nAsh,9,48,10\nGone,,,20\nElm,9.5,48,30\n");
        Path out = folder.resolve("out.data");
        LayerWriter.write(
                read(towns).place(Count.of(1)).assignments().orElseThrow().layer(), 3, format, out, note -> {});

        for (LayerRequest request : List.of(
                read(out),
                LayerRequest.ofDemand(LayerReader.readPoints(out, note -> {}), "people")
                        .withEffort(0.05))) {
            LayerResult result = request.place(Count.of(1));
            assertThat(result.unservedWeight()).isEqualTo(60);
            assertThat(sitesOf(result)).containsExactly(-1, 0, -1, 0);
        }
    }

    @Test
    void soDoesAShapefileOrAColumnOfWkt() throws IOException, InterruptedException {
        Path table = file("towns.csv", "WKT,people\n,40\n\"MULTIPOINT (0 0,2 0)\",10\nMULTIPOINT EMPTY,20\n,Total\n");
        Gdal.run(
                "ogr2ogr",
                "-where",
                "people <> 'Total'",
                "-select",
                "people",
                "-nlt",
                "MULTIPOINT",
                folder.resolve("towns.shp"),
                table);

        for (Path towns : List.of(table, folder.resolve("towns.shp"))) {
            // The first weight happens to be the sum of the others.
            LayerResult result = read(towns).accepting(Doubt.TOTALS_ROW).place(Count.of(1));
            assertThat(result.unservedWeight()).isEqualTo(60);
            assertThat(sitesOf(result)).containsExactly(-1, 0, 0, -1);
        }
    }

    @Test
    void polygonsThatCannotBeUsedAreUnserved() throws IOException {
        Path parcels = file("parcels.csv", PARCELS);
        LayerRequest request = read(parcels).withReach(20);

        LayerResult result = request.place(Count.covering(0.5));
        assertThat(result.unservedWeight()).isEqualTo(50);
        assertThat(result.covered().orElseThrow()).isCloseTo(0.5, within(1e-12));
        assertThat(result.reachesShare()).isTrue();
        assertThat(sitesOf(result)).containsExactly(-1, 0, -1, -1, -1);
        assertThat(result.assignments().orElseThrow().layer().features())
                .map(row -> row.geometry().isPresent())
                .containsExactly(false, true, false, false, false);
        assertThat(request.hasDemandCoordinates()).isTrue();
        assertThatThrownBy(() -> request.perArea().place(Count.of(1)))
                .hasMessageContaining("has a density but no polygon");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            North Total,,                   | 0
            Source: census of 2020,,        | 0
            * provisional,,                 | 0
            Office for Statistics           | 0
            ;Office for Statistics,,        | 0
            All figures are estimates only.,, | 0
            Total,,;Office for Statistics,, | 0
            Gull Point,,                    | 1
            12 High Street Little Snoring,, | 1
            Gull Point;Oak,7,7              | 1
            Gull Point,,;Notes: none,,      | 1
            """)
    void footnotesAndTotalsAreNoDemand(String foot, double unserved) throws IOException {
        Layer towns = points("name,x,y\nAsh,1,1\nElm,5,1\n" + foot.replace(';', '\n'));

        assertThat(LayerRequest.ofDemand(towns, null)
                        .score(points("x,y\n1,1\n"))
                        .unservedWeight())
                .isEqualTo(unserved);
    }

    @Test
    void aTableOfCostsNeedsNoCoordinates() throws IOException {
        // The table names the rows by their numbers, and lacks the third.
        Path costs =
                file("costs.csv", "site,demand,cost\nA,1,9\nA,2,1\nA,4,1\nA,6,1\nB,1,1\nB,2,2\nB,4,2\nB,6,2\nZ,6,7\n");
        RequestReader reader = RequestReader.create()
                .withDemand(InputFile.of(file("towns.csv", TOWNS)))
                .withWeight("people")
                .withCosts(InputFile.of(costs));

        LayerResult mapped = reader.withCandidates(
                        InputFile.of(file("a.csv", "id,x,y\nA,1001,1002\nC,,\nB,1050,1001\nZ,5,5\n")))
                .read(note -> {})
                .place(Count.of(1));
        assertThat(mapped.siteNames()).containsExactly("B");
        assertThat(mapped.score().meanDistance()).isEqualTo(1.5);
        assertThat(mapped.unservedWeight()).isEqualTo(20);
        assertThat(sitesOf(mapped)).containsExactly(0, 0, -1, 0, -1, 0);
        assertThat(mapped.map().weights()).containsExactly(0, 10, 0, 25, 0, 5);
        assertThat(mapped.assignments().orElseThrow().point(0).x).isNaN();

        LayerResult named = reader.withCandidates(InputFile.of(file("b.csv", "id,x,y\nB,,\nA,1001,1002\nZ,5,5\n")))
                .read(note -> {})
                .place(Count.of(1));
        assertThat(named.siteNames()).containsExactly("B");
        assertThat(named.points()).isEmpty();
        assertThat(named.codedNotes()).anyMatch(note -> note.message().contains("b.csv, line 2: has no coordinates"));

        LayerResult withFixed = reader.withCandidates(InputFile.of(file("c.csv", "id,x,y\nA,1001,1002\n")))
                .withFixed(InputFile.of(file("fixed.csv", "id,x,y\nB,,\nZ,5,5\n")))
                .read(note -> {})
                .place(Count.of(1));
        assertThat(withFixed.score().meanDistance()).isEqualTo(1);
    }

    @Test
    void aSiteWithoutCoordinatesIsDoubted() throws IOException {
        LayerRequest towns = towns();
        Layer sites = points("name,x,y\nOld,1000,1000\nLost,,\n");

        for (LayerRequest request : List.of(towns.withFixed(sites), towns.withCandidates(sites, null))) {
            assertThatThrownBy(() -> request.place(Count.of(1)))
                    .isInstanceOfSatisfying(
                            InputException.class,
                            refusal -> assertThat(refusal.note().doubt()).contains(Doubt.NO_COORDINATES))
                    .hasMessageContaining("line 3");
            assertThat(request.accepting(Doubt.NO_COORDINATES)
                            .place(Count.of(1))
                            .codedNotes())
                    .anyMatch(note -> note.code() == NoteCode.NO_COORDINATES);
        }
        assertThatThrownBy(() -> towns.score(sites)).hasMessageContaining("line 3: has no coordinates");
        assertThat(towns.withFixed(sites.where("name", "Old"))
                        .place(Count.of(1))
                        .score()
                        .count())
                .isEqualTo(2);
    }
}
