package org.flagstar.gis.internal.distance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.SpatialRows;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What prices all the candidates in the plane and on the Earth, against a sum over every pair. */
class StraightPricingTest {
    private static final int POINTS = 400;
    private static final int SITES = 60;
    private static final Workers WORKERS = Workers.serial();

    private final Random random = new Random(4);

    private static StraightDistance distanceOf(boolean isFlat) {
        return isFlat ? PlaneDistance.INSTANCE : new GroundDistance(Graticule.DEGREES, Ellipsoid.WGS84);
    }

    /** Runs of so many successive points are close together. */
    private double[] scatter(int count, double span, int run) {
        double[] xy = random.doubles(2L * count, -span, span).toArray();
        for (int at = 0; at < xy.length; at++) {
            int first = at / (2 * run) * 2 * run + at % 2;
            xy[at] = at == first ? xy[at] : xy[first] + xy[at] / 20;
        }
        return xy;
    }

    @ParameterizedTest
    @CsvSource({
        "true,1,1,1e-9",
        "true,1,8,0.02",
        "false,0.1,1,1e-5",
        "false,0.1,8,0.02",
        "false,80,1,0.03",
        "false,80,8,0.04"
    })
    void savingsAreNeverTooSmallAndNotMuchTooLarge(boolean isFlat, double span, int groupSize, double excess) {
        StraightDistance distance = distanceOf(isFlat);
        double[] points = scatter(POINTS, span, groupSize);
        Sites sites = Sites.at(scatter(SITES, span, 1));
        double[] weights = random.ints(POINTS, 0, 5).asDoubleStream().toArray();
        double reach = isFlat ? span : 1e5 * span;
        double[] prices = random.doubles(POINTS, 0.8 * reach, reach).toArray();
        List<int[]> groups = IntStream.range(0, POINTS / groupSize)
                .mapToObj(group -> IntStream.range(group * groupSize, (group + 1) * groupSize)
                        .toArray())
                .toList();
        SpatialRows costs = distance.costs(points, sites);

        for (boolean isStep : List.of(false, true)) {
            double[] savings = distance.savings(
                    points, new PricingDistance.Prices(weights, prices, groups, isStep), sites, WORKERS, () -> false);
            for (int site = 0; site < SITES; site++) {
                double exact = 0;
                for (int point = 0; point < POINTS; point++) {
                    double saving = prices[point] - costs.between(point, site);
                    exact += saving < 0 ? 0 : weights[point] * (isStep ? 1 : saving);
                }
                assertThat(savings[site]).isBetween(exact, isStep ? 1.1 * exact : (1 + excess) * exact);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"true,1", "false,0.1", "false,40"})
    void estimatedRowsHaveTheSitesWithinTheirRadii(boolean isFlat, double span) {
        StraightDistance distance = distanceOf(isFlat);
        double[] points = scatter(POINTS, span, 1);
        Sites sites = Sites.at(scatter(SITES, span, 1));
        double[] radii = random.doubles(POINTS, 0, isFlat ? span : 1e5 * span).toArray();
        CostRow[] rows = distance.estimated().within(points, radii, sites, WORKERS);
        double[] nearest = distance.estimated().toNearest(points, sites, WORKERS);
        CostRows costs = distance.costs(points, sites);
        for (int point = 0; point < POINTS; point++) {
            CostRow exact = costs.nearest(point, SITES);
            assertThat(rows[point].sites()).isEqualTo(exact.below(radii[point]).sites());
            assertThat(nearest[point]).isCloseTo(exact.costs()[0], withinPercentage(0.01));
        }
    }
}
