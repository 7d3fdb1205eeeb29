package org.flagstar.placement.internal.solve.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.flagstar.placement.internal.geometry.region.PlanarRegion;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.TableDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;

class CountedWeightTest {
    private static final Workers SERIAL = Workers.serial();
    private static final AreaDemand SQUARE = new AreaDemand(new PlanarRegion(Region.rectangle(10, 10)));

    private static Problem problemOf(DemandModel demand, ObjectiveFunction objective, int times) {
        return new Problem(
                demand,
                new AllowedSites.Anywhere(),
                PlaneDistance.INSTANCE,
                objective,
                AssignmentRule.NEAREST.withCoverTimes(times),
                Sites.NONE);
    }

    private static CountedWeight covered(DemandModel demand, int times, double reach, double... xy) {
        Problem problem = problemOf(demand, new MostCoverage(reach), times);
        return CountedWeight.covered(
                problem, Sites.at(xy), Assigner.assign(problem, Sites.at(xy), SERIAL), reach, SERIAL);
    }

    private static CountedWeight counted(
            DemandModel demand, ObjectiveFunction objective, Workers workers, double... xy) {
        Problem problem = problemOf(demand, objective, 1);
        return CountedWeight.ofObjective(problem, Sites.at(xy), Assigner.assign(problem, Sites.at(xy), SERIAL), workers)
                .orElseThrow();
    }

    @Test
    void twoDiscsCoverTheirLensTwiceAndEachSiteHasHalf() {
        double lens = 4 * (2 * Math.PI / 3 - Math.sqrt(3) / 2);
        assertThat(covered(SQUARE, 2, 2, 4, 5, 6, 5).ofSites())
                .containsExactly(new double[] {lens / 2, lens / 2}, within(1e-11));
        assertThat(covered(SQUARE, 3, 2, 4, 5, 6, 5).share()).isZero();
        assertThat(covered(SQUARE, 2, 2, 4, 5, 4, 5).ofSites())
                .containsExactly(new double[] {4 * Math.PI, 0}, within(1e-11));
    }

    @Test
    void aFullCoverIsExactlyOneAndACornerLessIsNot() {
        double[] xy = {2.5, 2.5, 7.5, 2.5, 2.5, 7.5, 7.5, 7.5};
        double toSecond = Math.hypot(7.5, 2.5);
        assertThat(covered(SQUARE, 2, toSecond, xy).share()).isEqualTo(1);
        assertThat(covered(SQUARE, 2, toSecond - 1e-3, xy).share()).isLessThan(1);
    }

    @Test
    void attendanceIsTheVolumeOfEachCone() {
        assertThat(counted(SQUARE, new MostAttendance(3), SERIAL, 6, 6, 0, 0).ofSites())
                .containsExactly(new double[] {3 * Math.PI, 0.75 * Math.PI}, within(1e-11));
    }

    @Test
    void aPolygonWithoutWeightHasItsShareAllTheSame() {
        GeometryFactory factory = new GeometryFactory();
        DensityDemand halves = DensityDemand.ofPolygons(
                SQUARE.region(),
                List.of(factory.toGeometry(new Envelope(0, 5, 0, 10)), factory.toGeometry(new Envelope(5, 10, 0, 10))),
                new double[] {7, 0});
        CountedWeight won = counted(halves, new MostMarketShare(Sites.at(new double[] {7, 4}), 2, 1), SERIAL, 3, 4);
        assertThat(won.rowShares()[0]).isGreaterThan(0.6).isCloseTo(won.share(), within(1e-12));
        assertThat(won.rowShares()[1]).isCloseTo(1 - won.share(), within(1e-6));
    }

    @Test
    void aRasterAgreesWithFinePointsOnAnyNumberOfThreads() {
        Random random = new Random(1);
        float[] pixels = new float[100];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            pixels[pixel] = random.nextInt(4);
        }
        int side = 150;
        double[] xy = new double[2 * side * side];
        Arrays.setAll(xy, at -> ((at % 2 == 0 ? at / 2 % side : at / 2 / side) + 0.5) * 10 / side);
        double[] weights = new double[side * side];
        Arrays.setAll(
                weights, point -> pixels[10 * (int) xy[2 * point + 1] + (int) xy[2 * point]] * 100.0 / weights.length);
        DemandModel raster = DensityDemand.ofPixels(10, 10, pixels);
        DemandModel points = new PointDemand(xy, weights);
        double[] sites = random.doubles(12, 0, 10).toArray();
        assertThat(covered(raster, 3, 5, sites).ofSites())
                .containsExactly(covered(points, 3, 5, sites).ofSites(), within(0.2));
        try (Workers workers = new Workers(3)) {
            for (ObjectiveFunction objective :
                    List.of(new MostAttendance(3), new MostMarketShare(Sites.at(new double[] {2, 2, 8, 5}), 2, 1))) {
                CountedWeight exact = counted(raster, objective, SERIAL, sites);
                assertThat(exact.share())
                        .isCloseTo(counted(points, objective, workers, sites).share(), within(2e-5));
                assertThat(counted(raster, objective, workers, sites).ofSites()).isEqualTo(exact.ofSites());
            }
        }
    }

    @Test
    void theSitesPartsOfSingleCoverAddUp() {
        Sites sites = Sites.at(new double[] {0, 0, 6, 6, 6, 6, 7, 5});
        for (DemandModel demand : List.of(SQUARE, DensityDemand.ofArea(SQUARE.region()))) {
            Problem problem = problemOf(demand, new MostCoverage(2), 1);
            Assignment assignment = Assigner.assign(problem, sites, SERIAL);
            double[] parts = CountedWeight.coveredOfSites(problem, sites, assignment, 2, SERIAL);
            assertThat(parts[0]).isCloseTo(Math.PI, within(1e-11));
            assertThat(parts[2]).isZero();
            assertThat(Arrays.stream(parts).sum()).isCloseTo(assignment.weightWithin(2), within(1e-11));
        }
    }

    @Test
    void aCompetitorMayHaveTheSameNumberInATableAsOurSite() {
        Sites listed = Sites.withoutCoordinates(2);
        double[] costs = new double[3];
        TableDistance.of(PlaneDistance.INSTANCE, 1, 2, new double[][] {{4, Double.POSITIVE_INFINITY}})
                .allCosts(new double[2], listed.plus(listed.select(new int[] {0})))
                .fill(0, costs);
        assertThat(costs).containsExactly(4, Double.POSITIVE_INFINITY, 4);
    }
}
