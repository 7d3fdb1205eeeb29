package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.flagstar.gis.Count;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerReader;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.gis.Length;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.RequestReader;
import org.flagstar.gis.ResultLayer;
import org.flagstar.gis.ResultWriter;
import org.flagstar.roads.RoadReader;
import org.flagstar.roads.TravelMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program gets from the library what the command prints and writes. */
class LibraryAsCommandTest {
    private static final Path CUSTOMERS = Path.of("../examples/customers.csv");
    private static final String DEPOTS =
            " --demand " + CUSTOMERS + " --weight parcels --effort 0.1 --within 25mi --units km --to-crs EPSG:32604";

    @TempDir
    Path folder;

    private static LayerRequest depots() throws InputException {
        return LayerRequest.ofDemand(LayerReader.readPoints(CUSTOMERS, note -> {}), "parcels")
                .withEffort(0.1)
                .withReach(Length.of(25, "mi"))
                .withUnits(LengthUnit.KM)
                .withOutputCrs(Crs.epsg(32604));
    }

    @Test
    void theJsonTheMapAndTheReportAreOneCallEach() throws IOException {
        Outcome command = Outcome.of(
                "3" + DEPOTS + " --json -o " + folder.resolve("a.svg") + " --report " + folder.resolve("a.html"));

        LayerResult result = depots().place(Count.of(3));
        result.writeMap(folder.resolve("b.svg"), note -> {});
        result.writeReport(folder.resolve("b.html"));

        assertThat(result.json()).isEqualTo(command.out());
        assertThat(result.unit()).contains("km");
        assertThat(result.score().meanDistance()).isEqualTo(command.number("meanDistance"));
        assertThat(IntStream.range(0, result.assignments().orElseThrow().size())
                        .mapToDouble(result.assignments().orElseThrow()::distance)
                        .max())
                .hasValue(command.number("maxDistance"));
        assertThat(folder.resolve("b.svg")).hasSameBinaryContentAs(folder.resolve("a.svg"));
        assertThat(Files.readString(folder.resolve("b.html")))
                .isEqualTo(Files.readString(folder.resolve("a.html"))
                        .replaceFirst("(?s)</section>\n<section class=.short.>\n<h2>To repeat this.*</pre>\n", ""));
    }

    @Test
    void aRangeIsWrittenAsOne() throws IOException {
        Outcome command = Outcome.of("2..4" + DEPOTS + " -o " + folder.resolve("a.geojson"));

        List<LayerResult> runs = depots().placeEach(2, 4);
        ResultWriter.of(runs).write(ResultLayer.POINTS, folder.resolve("b.geojson"), note -> {});

        assertThat(ResultWriter.of(runs).table()).isEqualTo(command.out());
        assertThat(command.error()).endsWith(ResultWriter.of(runs).summary());
        assertThat(folder.resolve("b.geojson")).hasSameBinaryContentAs(folder.resolve("a.geojson"));
        assertThatThrownBy(() -> ResultWriter.of(List.of(runs.get(1), runs.get(0))))
                .hasMessageContaining("one range");
    }

    @Test
    void aMatrixGivesTheAnswerOfTheSameTable() throws IOException {
        Path homes = Path.of("../examples/town-homes.csv");
        Layer demand = LayerReader.readPoints(homes, note -> {});
        Layer lots = LayerReader.readPoints(Path.of("../examples/town-lots.csv"), note -> {});
        Random random = new Random(1);
        double[][] costs = new double[demand.features().size()][];
        Arrays.setAll(
                costs,
                row -> random.ints(lots.features().size(), 1, 60)
                        .asDoubleStream()
                        .toArray());
        StringBuilder table = new StringBuilder("site,demand,cost\n");
        for (int row = 0; row < costs.length; row++) {
            for (int lot = 0; lot < costs[row].length; lot++) {
                table.append(lots.features().get(lot).values().get(lots.fieldIndex("id")))
                        .append(',')
                        .append(row + 1)
                        .append(',')
                        .append(costs[row][lot])
                        .append('\n');
            }
        }
        Outcome command = Outcome.of(
                "2 --demand " + homes
                        + " --weight people --candidates ../examples/town-lots.csv --capacity 1600 --costs - --json",
                table.toString());
        LayerRequest request = LayerRequest.ofDemand(demand, "people").withCapacity(1600);

        LayerResult result = request.withCosts(costs).withCandidates(lots, null).place(Count.of(2));

        assertThat(result.json()).isEqualTo(command.out());
        assertThat(request.withCandidates(lots, null)
                        .withCosts((row, lot) -> costs[row][lot])
                        .place(Count.of(2))
                        .json())
                .isEqualTo(command.out());
        int first = result.chosenCandidates()[0];
        assertThat(lots.features().get(first).values())
                .contains(result.siteNames().get(0));
        assertThatThrownBy(() -> request.withCosts(costs).place(Count.of(2)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("needs candidates");
    }

    @Test
    void aTableOfCostsAloneIsARequest() throws IOException {
        Path ferry = Path.of("../examples/ferry-minutes.csv");

        LayerResult result = RequestReader.create()
                .withCosts(InputFile.of(ferry))
                .read(note -> {})
                .place(Count.of(2));

        assertThat(result.json())
                .isEqualTo(Outcome.of("2 --costs " + ferry + " --json").out());
        assertThat(result.points()).isEmpty();
        assertThat(result.pointLayer().features())
                .hasSize(2)
                .allMatch(site -> site.geometry().isEmpty());
        assertThatThrownBy(result::map).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> result.assignments().orElseThrow().point(0)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> RequestReader.create()
                        .withCosts(InputFile.of(ferry))
                        .withWeight("people")
                        .read(note -> {}))
                .hasMessageContaining("has no column 'people'");
        assertThatThrownBy(() -> result.writeMap(folder.resolve("map.png"), note -> {}))
                .hasMessageContaining("needs coordinates");
    }

    @Test
    void theReportSaysHowTheRoadsAreTravelled() throws IOException {
        LayerResult result = LayerRequest.ofDemand(
                        LayerReader.readPoints(Path.of("../examples/town-homes.csv"), note -> {}), "people")
                .withRoads(RoadReader.of(TravelMode.FOOT).withCache(null).read(Path.of("../examples/town.osm")))
                .place(Count.of(1));

        assertThat(ResultWriter.of(result).report())
                .contains("on foot along the roads of town.osm", "weighted by 'people'");
    }

    @Test
    void aFeatureWithoutAPointIsUnservedOrRefusedAndNotPutAtTheOrigin() throws IOException {
        Layer towns = LayerReader.readPoints(CUSTOMERS, note -> {});
        List<Feature> rows = new ArrayList<>(towns.features());
        rows.set(0, Feature.of(1, rows.get(0).values(), null));
        Layer flawed = Layer.of("flawed", Crs.wgs84(), towns.fields(), rows);
        LayerRequest sound = LayerRequest.ofDemand(towns, null);

        assertThat(LayerRequest.ofDemand(flawed, null).place(Count.of(1)).unservedWeight())
                .isEqualTo(1);
        for (LayerRequest request : List.of(sound.withCandidates(flawed, null), sound.withFixed(flawed))) {
            assertThatThrownBy(() -> request.place(Count.of(1))).hasMessageContainingAll("flawed", "has no geometry");
        }
        assertThatThrownBy(() -> sound.score(flawed)).hasMessageContaining("has no geometry");
    }
}
