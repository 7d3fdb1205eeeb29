package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.flagstar.placement.Shapes.box;
import static org.flagstar.placement.Shapes.wkt;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.flagstar.placement.internal.continuous.area.DistanceIntegral;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

class RegionScoreTest {
    @Property(seed = "21", tries = 150)
    void aRegionAndItsComplementAddUpToTheSquare(
            @ForAll Layout layout, @ForAll @IntRange(min = 1, max = 60) int count, @ForAll long seed) {
        Random random = new Random(seed);
        Geometry land = Shapes.archipelago(random);
        Geometry sea = box(0, 0, 1, 1).difference(land);
        List<Coordinate> points = layout.points(count, 1, 1, random);
        Score onLand = Demand.uniform(land).score(points);
        Score atSea = Demand.uniform(sea).score(points);
        assertThat(onLand.meanDistance() * land.getArea() + atSea.meanDistance() * sea.getArea())
                .isCloseTo(BruteForce.meanDistance(points, 1, 1), withinPercentage(1e-8));
        assertThat(Math.max(onLand.maxDistance(), atSea.maxDistance()))
                .isCloseTo(Demand.rectangle(1, 1).score(points).maxDistance(), within(1e-11));
    }

    @Property(seed = "22", tries = 300)
    void theFastPathAgreesWithTheScorer(
            @ForAll Layout layout,
            @ForAll @IntRange(min = 1, max = 150) int count,
            @ForAll boolean alongBisectors,
            @ForAll long seed) {
        Assume.that(layout != Layout.REPEATS && layout != Layout.PARTLY_OUTSIDE && layout != Layout.CLOSE_PAIRS);
        Random random = new Random(seed);
        Geometry hole = alongBisectors ? box(0.25, 0.25, 0.5, 0.25) : Shapes.archipelago(random);
        Geometry area = box(0, 0, 1, 1).difference(hole);
        Demand demand = Demand.uniform(area);
        List<Coordinate> points = layout.points(count, 1, 1, random);
        Region region = Region.of(area);
        double integral = new DistanceIntegral(region.outline(), count, Workers.serial())
                .evaluate(region.frame().toEngine(PointList.interleaved(points)), new double[2 * count]);
        assertThat(region.meanDistance(integral))
                .isCloseTo(demand.score(points).meanDistance(), withinPercentage(1e-7));
    }

    @Property(seed = "23", tries = 40)
    void cellsTileTheRegionAndMatchTheirFigures(@ForAll @IntRange(min = 1, max = 80) int count, @ForAll long seed) {
        Random random = new Random(seed);
        Geometry land = Shapes.archipelago(random);
        Demand demand = Demand.uniform(land);
        List<Coordinate> points = Layout.SCATTER.points(count, 1, 1, random);
        List<Cell> cells = demand.cells(points);
        for (int i = 0; i < count; i++) {
            Geometry shape = cells.get(i).geometry();
            double farthest = Arrays.stream(shape.getCoordinates())
                    .mapToDouble(points.get(i)::distance)
                    .max()
                    .orElse(0);
            assertThat(shape.isValid()).isTrue();
            assertThat(cells.get(i).weight()).isCloseTo(shape.getArea(), within(1e-12));
            assertThat(cells.get(i).maxDistance()).isCloseTo(farthest, within(1e-11));
        }
        assertThat(cells.stream().mapToDouble(Cell::weight).sum()).isCloseTo(land.getArea(), within(1e-12));
        assertThat(cells.stream()
                                .mapToDouble(c -> c.weight() * c.meanDistance())
                                .sum()
                        / land.getArea())
                .isCloseTo(demand.score(points).meanDistance(), within(1e-12));
    }

    @Test
    void aRepeatAndAPointThatServesNothingHaveEmptyCells() {
        Coordinate centre = new Coordinate(0.5, 1);
        List<Cell> cells = Demand.rectangle(1, 2).cells(List.of(new Coordinate(50, 0), centre, centre));
        assertThat(cells).extracting(Cell::weight).containsExactly(0.0, 2.0, 0.0);
        assertThat(cells.get(1).geometry().equalsTopo(box(0, 0, 1, 2))).isTrue();
        assertThat(cells.get(2).geometry().isEmpty()).isTrue();
    }

    @Test
    void hexagonsBoundOnlyConvexShapesOfFewSides() {
        List<Coordinate> point = List.of(new Coordinate(1, 1));
        Geometry triangle = wkt("POLYGON((0 0, 2 0, 4 0, 0 4, 0 0))");
        Geometry dart = wkt("POLYGON((0 0, 8 0, 1 1, 0 8, 0 0))");
        assertThat(Demand.uniform(triangle).score(point).lowerBound().orElseThrow())
                .isCloseTo(0.377196735 * Math.sqrt(8), within(1e-8));
        assertThat(Demand.uniform(dart).score(point).lowerBound().orElseThrow())
                .isCloseTo(0.376126389 * Math.sqrt(8), within(1e-8));
    }

    @Test
    void refusesWhatIsNoValidArea() {
        for (String text : List.of("LINESTRING(0 0, 1 1)", "POLYGON EMPTY", "POLYGON((0 0, 1 1, 1 0, 0 1, 0 0))")) {
            assertThatIllegalArgumentException().isThrownBy(() -> Demand.uniform(wkt(text)));
        }
    }
}
