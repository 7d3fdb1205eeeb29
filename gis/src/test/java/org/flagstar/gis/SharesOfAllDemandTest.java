package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Objective;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * Checks every share against the assignments, where rows lack coordinates, a way or room, under each goal and limit.
 */
class SharesOfAllDemandTest {

    private static final int ROWS = 12;
    private static final int SITES = 3;
    private static final double REACH = 30;

    @ParameterizedTest
    @CsvSource({"true,none", "true,capacity", "false,distance"})
    void sharesAndBoundsAreOfAllTheWeight(boolean hasCosts, String limit) throws InputException {
        Random random = new Random(1);
        double[] weights = random.ints(ROWS, 1, 20).asDoubleStream().toArray();
        double all = Arrays.stream(weights).sum();
        Layer sites = layerOf(new double[SITES], random, 0);
        LayerRequest request = LayerRequest.ofDemand(layerOf(weights, random, 2), "w")
                .withCandidates(sites, null)
                .withReach(REACH)
                .withEffort(0.01);
        // The first row that has coordinates has no way to any site.
        request = hasCosts
                ? request.withCosts((row, site) ->
                        row == 0 || (row + site) % 4 == 0 ? Double.POSITIVE_INFINITY : (row * 37 + site * 53) % 60)
                : request;
        request = limit.equals("capacity")
                ? request.withCapacity(all / 5)
                : limit.equals("distance") ? request.withMaxDistance(40) : request;

        List<LayerResult> results = new ArrayList<>();
        for (Objective goal : limit.equals("capacity")
                ? List.of(Objective.COVERAGE)
                : List.of(Objective.MEAN, Objective.FARTHEST, Objective.COVERAGE)) {
            results.add(request.withObjective(goal).place(Count.of(2)));
        }
        double best = 0;
        for (Feature site : sites.features()) {
            LayerResult score = request.withObjective(Objective.COVERAGE)
                    .score(Layer.of("one", null, sites.fields(), List.of(site)));
            best = Math.max(best, score.covered().orElseThrow());
            results.add(score);
        }
        assertThat(request.withObjective(Objective.COVERAGE)
                        .place(Count.of(1))
                        .goalBound()
                        .orElseThrow())
                .isBetween(best - 1e-12, 1 - (weights[0] + weights[1]) / all + 1e-12);
        for (double share : new double[] {best, 1}) {
            LayerResult cover = request.withMaxDistance(40).place(Count.covering(share));
            boolean isMet = cover.covered().orElseThrow() >= share - 1e-12;
            assertThat(cover.reachesShare()).isEqualTo(isMet);
            assertThat(cover.codedNotes().stream().noneMatch(note -> note.code() == NoteCode.UNCOVERED))
                    .isEqualTo(isMet);
            assertThat(share == best && cover.isOptimal() ? cover.points().size() : 1)
                    .isEqualTo(1);
            results.add(cover);
        }
        results.forEach(result -> check(result, weights, all));
    }

    @Test
    void aFeatureThatIsTakenByItselfAndHasNoSiteIsUnserved() throws InputException {
        GeometryFactory factory = new GeometryFactory();
        Layer fields = Layer.of(
                "fields",
                null,
                List.of(),
                List.of(
                        Feature.of(1, List.of(), factory.toGeometry(new Envelope(0, 10, 0, 10))),
                        Feature.of(2, List.of(), factory.toGeometry(new Envelope(20, 50, 0, 10)))));
        Layer site = Layer.of(
                "site", null, List.of(), List.of(Feature.of(1, List.of(), factory.createPoint(new Coordinate(5, 5)))));

        LayerResult result = LayerRequest.of(fields).eachFeature().withReach(8).score(site);

        assertThat(result.covered().orElseThrow()).isCloseTo(0.25, within(1e-12));
        assertThat(ResultWriter.of(result).summary()).contains("75.0% of the area unserved, 25% within 8");
    }

    @Test
    void fixedSitesCoverTheirShareOfAFeatureWithACountOfZero() throws InputException {
        GeometryFactory factory = new GeometryFactory();
        Layer fields = Layer.of(
                "fields",
                Crs.planar(),
                List.of(new Field("k", Field.Type.INTEGER)),
                List.of(
                        Feature.of(1, List.<@Nullable Object>of(1L), factory.toGeometry(new Envelope(0, 10, 0, 10))),
                        Feature.of(
                                2, List.<@Nullable Object>of(0L), factory.toGeometry(new Envelope(100, 130, 0, 30)))));
        Layer fixed = Layer.of(
                "fixed",
                null,
                List.of(),
                List.of(Feature.of(1, List.of(), factory.createPoint(new Coordinate(115, 15)))));

        LayerResult result = LayerRequest.of(fields)
                .eachFeature()
                .withFixed(fixed)
                .withReach(8)
                .place(Count.fromAttribute("k"));

        assertThat(result.covered().orElseThrow()).isCloseTo((100 + 64 * Math.PI) / 1000, within(1e-9));
    }

    private static void check(LayerResult result, double[] weights, double all) {
        Assignments rows = result.assignments().orElseThrow();
        double covered = 0;
        double unserved = 0;
        for (int row = 0; row < weights.length; row++) {
            covered += rows.distance(row) <= REACH ? weights[row] : 0;
            unserved += rows.site(row) < 0 ? weights[row] : 0;
        }
        assertThat(result.covered().orElseThrow()).isCloseTo(covered / all, within(1e-12));
        assertThat(result.unservedWeight()).isEqualTo(unserved);
        assertThat(result.score().weight()).isEqualTo(all - unserved);
        assertThat(ResultWriter.of(result).summary())
                .contains((long) unserved + " unserved ("
                        + String.format(Locale.ROOT, "%.1f", 100 * unserved / all)
                                .replace("100.0", "100") + "%)");
    }

    /** Random points, of which the first so many have no geometry. */
    private static Layer layerOf(double[] weights, Random random, int unlocated) {
        List<Feature> rows = new ArrayList<>();
        for (int row = 0; row < weights.length; row++) {
            Coordinate point = new Coordinate(1000 + random.nextInt(100), 1000 + random.nextInt(100));
            rows.add(Feature.of(
                    row + 1,
                    List.<@Nullable Object>of(weights[row]),
                    row < unlocated ? null : new GeometryFactory().createPoint(point)));
        }
        return Layer.of("rows", null, List.of(new Field("w", Field.Type.REAL)), rows);
    }
}
