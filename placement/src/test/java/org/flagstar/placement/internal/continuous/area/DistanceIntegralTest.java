package org.flagstar.placement.internal.continuous.area;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.flagstar.placement.BruteForce;
import org.flagstar.placement.Layout;
import org.flagstar.placement.internal.geometry.EdgeIntegral;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.CellClipper;
import org.flagstar.placement.internal.geometry.outline.ExactScorer;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;

class DistanceIntegralTest {
    private static final Outline CANTON = Outline.rectangle(1.4, 1);

    private static double[] centred(List<Coordinate> points, double width) {
        double[] xy = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            xy[2 * i] = points.get(i).x - width / 2;
            xy[2 * i + 1] = points.get(i).y - 0.5;
        }
        return xy;
    }

    private static double[] scatter(int count, Random random) {
        return HilbertOrder.sorted(centred(Layout.SCATTER.points(count, 1.4, 1, random), 1.4));
    }

    private static double clipped(double[] xy) {
        return new ExactScorer(CANTON, xy).total(Workers.serial()).integral();
    }

    @Property(seed = "5", tries = 800)
    void agreesWithBruteForce(
            @ForAll Layout layout,
            @ForAll @IntRange(min = 1, max = 60) int count,
            @ForAll @IntRange(min = 0, max = 6) int thinness,
            @ForAll long seed) {
        // The descent keeps its points inside and apart; the rest is the scorer's job.
        Assume.that(layout != Layout.REPEATS && layout != Layout.PARTLY_OUTSIDE && layout != Layout.CLOSE_PAIRS);
        double width = Math.pow(10, thinness);
        List<Coordinate> points = layout.points(count, width, 1, new Random(seed));
        DistanceIntegral integral = new DistanceIntegral(Outline.rectangle(width, 1), count, Workers.serial());
        assertThat(integral.evaluate(centred(points, width), new double[2 * count]) / width)
                .isCloseTo(BruteForce.meanDistance(points, width, 1), withinPercentage(1e-6));
    }

    @Property(seed = "6", tries = 60)
    void theKeptDiagramFollowsAnyMotion(@ForAll @IntRange(min = 2, max = 300) int count, @ForAll long seed) {
        Random random = new Random(seed);
        double[] xy = scatter(count, random);
        DistanceIntegral integral = new DistanceIntegral(CANTON, count, Workers.serial());
        for (int step = 0; step < 25; step++) {
            double reach = 0.5 * Math.pow(random.nextDouble(), 3) / Math.sqrt(count);
            for (int i = 0; i < xy.length; i++) {
                xy[i] += reach * (random.nextDouble() - 0.5);
            }
            new Box(1.4, 1).reflectInside(xy);
            assertThat(integral.evaluate(xy, new double[xy.length])).isCloseTo(clipped(xy), withinPercentage(1e-9));
        }
    }

    @Property(seed = "7", tries = 40)
    void theGradientMatchesFiniteDifferences(@ForAll @IntRange(min = 1, max = 25) int count, @ForAll long seed) {
        double[] xy = scatter(count, new Random(seed));
        double[] gradient = new double[xy.length];
        new DistanceIntegral(CANTON, count, Workers.serial()).evaluate(xy, gradient);
        for (int i = 0; i < xy.length; i++) {
            assertThat(gradient[i]).isCloseTo(slope(xy, i), within(1e-8));
        }
    }

    private static double slope(double[] xy, int index) {
        double[] ahead = xy.clone();
        double[] behind = xy.clone();
        ahead[index] += 1e-6;
        behind[index] -= 1e-6;
        return (clipped(ahead) - clipped(behind)) / 2e-6;
    }

    @Test
    void blocksAddUpToTheWhole() {
        double[] xy = scatter(9000, new Random(8));
        double[] gradient = new double[xy.length];
        try (Workers workers = new Workers(3)) {
            assertThat(new DistanceIntegral(CANTON, 9000, workers).evaluate(xy, gradient))
                    .isCloseTo(clipped(xy), withinPercentage(1e-9));
        }
        for (int index : new int[] {0, 8191, 8192, 16_384}) {
            assertThat(gradient[index]).isCloseTo(slope(xy, index), within(1e-10));
        }
    }

    @Test
    void coincidingSitesHaveNoValueAndDoNoHarm() {
        DistanceIntegral integral = new DistanceIntegral(CANTON, 2, Workers.serial());
        double[] apart = {-0.35, 0, 0.35, 0};
        double before = integral.evaluate(apart, new double[4]);
        assertThat(integral.evaluate(new double[] {0.1, 0.1, 0.1, 0.1}, new double[4]))
                .isInfinite();
        assertThat(integral.evaluate(apart, new double[4])).isEqualTo(before);
    }

    @Property(seed = "9", tries = 200)
    void cellAreasAddUpToTheRectangle(
            @ForAll Layout layout, @ForAll @IntRange(min = 1, max = 200) int count, @ForAll long seed) {
        List<Coordinate> points = layout.points(count, 1.4, 1, new Random(seed)).stream()
                .distinct()
                .toList();
        Triangulation mesh = new Triangulation(points.size(), 3);
        assertThat(mesh.build(centred(points, 1.4))).isTrue();
        CellClipper clipper = new CellClipper(mesh);
        double area = 0;
        for (int site = 0; site < points.size(); site++) {
            int length = clipper.clip(CANTON.rings().get(0), 8, site);
            area += RingGeometry.area(clipper.vertices(), length);
        }
        assertThat(area).isCloseTo(1.4, within(1e-12));
    }

    @Test
    void ourLogarithmMatchesTheLibrarys() {
        Random random = new Random(10);
        for (int i = 0; i < 20_000; i++) {
            double q = Math.pow(random.nextDouble(), 1 + i % 9) * (i % 2 == 0 ? 1 : -1);
            assertThat(EdgeIntegral.logRatio(1, q)).isCloseTo(Math.log1p(q) - Math.log1p(-q), withinPercentage(1e-12));
        }
    }
}
