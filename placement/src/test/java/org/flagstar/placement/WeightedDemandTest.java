package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

class WeightedDemandTest {
    private record Town(Coordinate spot, double weight) {}

    /** Takes each town's x, y and weight. */
    private static List<Town> towns(double... numbers) {
        List<Town> towns = new ArrayList<>();
        for (int at = 0; at < numbers.length; at += 3) {
            towns.add(new Town(new Coordinate(numbers[at], numbers[at + 1]), numbers[at + 2]));
        }
        return towns;
    }

    private static List<Town> scatter(int count, Random random) {
        List<Town> towns = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Coordinate spot = new Coordinate(random.nextDouble(), random.nextDouble());
            towns.add(new Town(spot, StrictMath.exp(4 * random.nextDouble())));
        }
        return towns;
    }

    private static Demand demand(List<Town> towns) {
        return Demand.weighted(
                towns.stream().map(Town::spot).toList(),
                towns.stream().mapToDouble(Town::weight).toArray());
    }

    private static double total(List<Town> towns, List<Coordinate> sites) {
        double total = 0;
        for (Town town : towns) {
            total += town.weight()
                    * sites.stream().mapToDouble(town.spot()::distance).min().orElseThrow();
        }
        return total;
    }

    private static double total(Placement placement) {
        return placement.score().meanDistance() * placement.score().weight();
    }

    /** The least value of a convex function from 0 to 1, by golden sections. */
    private static double least(ToDoubleFunction<Double> function) {
        double low = 0;
        double high = 1;
        for (int i = 0; i < 50; i++) {
            double step = 0.382 * (high - low);
            if (function.applyAsDouble(low + step) < function.applyAsDouble(high - step)) {
                high -= step;
            } else {
                low += step;
            }
        }
        return function.applyAsDouble(low);
    }

    private static double bestWithOneSite(List<Town> towns) {
        // Not through total, whose streams and Math.hypot are too slow for millions of calls.
        return least(x -> least(y -> {
            double total = 0;
            for (Town town : towns) {
                double dx = town.spot().x - x;
                double dy = town.spot().y - y;
                total += town.weight() * Math.sqrt(dx * dx + dy * dy);
            }
            return total;
        }));
    }

    @Property(tries = 40, seed = "7")
    void scoresAsBruteForceDoes(@ForAll long seed, @ForAll @IntRange(min = 1, max = 90) int count) {
        Random random = new Random(seed);
        List<Town> towns = scatter(200, random);
        List<Coordinate> sites = scatter(count, random).stream().map(Town::spot).toList();
        Demand demand = demand(towns);
        Score score = demand.score(sites);
        assertThat(score.meanDistance() * score.weight()).isCloseTo(total(towns, sites), withinPercentage(1e-10));
        assertThat(score.lowerBound()).isEmpty();
        int[] nearest = demand.nearest(sites);
        double[] loads = new double[count];
        for (int i = 0; i < nearest.length; i++) {
            loads[nearest[i]] += towns.get(i).weight();
        }
        assertThat(demand.cells(sites).stream().mapToDouble(Cell::weight).toArray())
                .containsExactly(loads, within(1e-9));
    }

    @Property(tries = 60, seed = "8")
    void oneSiteIsTheGeometricMedian(@ForAll long seed, @ForAll @IntRange(min = 2, max = 12) int count) {
        List<Town> towns = scatter(count, new Random(seed));
        assertThat(total(Placer.of(demand(towns)).place(1))).isCloseTo(bestWithOneSite(towns), withinPercentage(1e-6));
    }

    @Property(tries = 4, seed = "9")
    void twoSitesMatchEveryWayToShareTheTowns(@ForAll long seed) {
        List<Town> towns = scatter(7, new Random(seed));
        double best = Double.POSITIVE_INFINITY;
        for (int subset = 1; subset < 64; subset++) {
            List<List<Town>> sides = List.of(new ArrayList<>(), new ArrayList<>());
            for (int i = 0; i < towns.size(); i++) {
                sides.get(subset >> i & 1).add(towns.get(i));
            }
            best = Math.min(best, bestWithOneSite(sides.get(0)) + bestWithOneSite(sides.get(1)));
        }
        assertThat(total(Placer.of(demand(towns)).place(2))).isCloseTo(best, withinPercentage(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.41422, 3, 1e300})
    void aSiteLandsExactlyOnATownThatOutpullsTheRest(double weight) {
        // The others pull with √2.
        List<Town> towns = towns(0.1, 0.7, weight, 5.1, 0.7, 1, 0.1, 3.7, 1);
        assertThat(Placer.of(demand(towns)).place(1).points()).containsExactly(new Coordinate(0.1, 0.7));
    }

    @Test
    void repeatedPointsAddUpAndWeightlessOnesCountForNothing() {
        Placement placement =
                Placer.of(demand(towns(0, 0, 1, 9, 9, 0, 4, 3, 1.5, 0, 0, 1))).place(1);
        assertThat(placement.points()).containsExactly(new Coordinate(0, 0));
        assertThat(placement.score().maxDistance()).isEqualTo(5);
    }

    @Test
    void onALineTheSiteIsTheWeightedMedian() {
        List<Town> towns = new ArrayList<>();
        for (int i = 0; i <= 1000; i++) {
            towns.add(new Town(new Coordinate(3.0 * i * i, 4.0 * i * i), 1));
        }
        assertThat(Placer.of(demand(towns)).place(1).points()).containsExactly(new Coordinate(750_000, 1_000_000));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 7})
    void enoughSitesLeaveNoDistance(int count) {
        Placement placement = Placer.of(demand(towns(1.0 / 3, 0, 1, 4649776.123456789, 1e-9, 2, 5, 5, 1, 5, 5, 1)))
                .place(count);
        assertThat(placement.points()).hasSize(count);
        assertThat(placement.score().maxDistance()).isZero();
    }

    @Test
    void newSitesGoWhereFixedOnesAreNot() {
        Placer placer = Placer.of(demand(towns(0, 0, 9, 10, 0, 1, 20, 0, 5, 30, 0, 2)))
                .withFixed(List.of(new Coordinate(0, 0), new Coordinate(20, 0)));
        assertThat(placer.place(1).points()).containsExactly(new Coordinate(30, 0));
        assertThat(placer.place(2).score().meanDistance()).isZero();
    }

    @Property(tries = 20, seed = "10")
    void aSiteKeptFromItsMedianTakesTheBestSpotOfTheEdge(@ForAll long seed) {
        List<Town> towns = scatter(9, new Random(seed));
        Geometry allowed = Shapes.wkt("POLYGON((1 0, 3 0, 3 3, 1.2 1, 1 0))");
        Placement placement = Placer.of(demand(towns).within(allowed)).place(1);
        assertThat(allowed.covers(Shapes.FACTORY.createPoint(placement.points().get(0))))
                .isTrue();
        double best = least(t -> total(towns, List.of(new Coordinate(1 + 0.2 * t, t))));
        assertThat(total(placement)).isCloseTo(best, withinPercentage(1e-5));
    }

    @Property(tries = 60, seed = "11")
    void noSiteGainsByMovingToATownAtAnyScale(@ForAll long seed) {
        Random random = new Random(seed);
        double scale = StrictMath.pow(10, random.nextInt(19) - 9);
        // On a small grid, towns repeat, line up and tie.
        List<Town> towns = new ArrayList<>();
        for (int i = 1 + random.nextInt(25); i > 0; i--) {
            double weight = StrictMath.pow(1000, random.nextInt(4));
            towns.addAll(towns(scale * random.nextInt(5), scale * random.nextInt(3), weight));
        }
        List<Coordinate> sites = Placer.of(demand(towns))
                .withEffort(0.1)
                .place(1 + random.nextInt(6))
                .points();
        for (int site = 0; site < sites.size(); site++) {
            for (Town town : towns) {
                List<Coordinate> moved = new ArrayList<>(sites);
                moved.set(site, town.spot());
                assertThat(total(towns, moved)).isGreaterThanOrEqualTo(total(towns, sites) * (1 - 1e-8));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 12_000})
    void threadsChangeNothingAndEffortNeverHurts(int count) {
        Placer placer = Placer.of(demand(scatter(count, new Random(1)))).withEffort(0.1);
        Placement quick = placer.withThreads(1).place(12);
        assertThat(placer.withThreads(3).place(12).points()).isEqualTo(quick.points());
        assertThat(total(placer.withEffort(0.4).place(12))).isLessThanOrEqualTo(total(quick) * (1 + 1e-9));
    }

    @Test
    void findsEachOfManyVillages() {
        List<Town> towns = new ArrayList<>();
        List<Coordinate> greens = new ArrayList<>();
        Random random = new Random(2);
        for (int i = 0; i < 60; i++) {
            double x = 100 * (i % 8) + 50 * random.nextDouble();
            double y = 100 * Math.floor(i / 8.0) + 50 * random.nextDouble();
            greens.add(new Coordinate(x, y));
            towns.addAll(towns(x - 1, y, 1, x + 1, y, 1, x, y - 1, 1, x, y + 1, 1));
        }
        assertThat(total(Placer.of(demand(towns)).withEffort(0.2).place(60)))
                .isCloseTo(total(towns, greens), withinPercentage(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 0, Double.NaN, Double.POSITIVE_INFINITY})
    void refusesWeightsThatMeanNothing(double weight) {
        assertThatIllegalArgumentException().isThrownBy(() -> demand(towns(0, 0, weight)));
    }
}
