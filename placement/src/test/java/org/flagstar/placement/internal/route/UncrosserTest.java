package org.flagstar.placement.internal.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Rng;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

class UncrosserTest {
    private static boolean isSimple(double[] xy, IntStream order) {
        return new GeometryFactory()
                .createLineString(order.mapToObj(stop -> new Coordinate(xy[2 * stop], xy[2 * stop + 1]))
                        .toArray(Coordinate[]::new))
                .isSimple();
    }

    @Test
    void aRandomTourLosesAllItsCrossings() {
        for (int count : new int[] {4, 5, 9, 40, 300}) {
            double[] xy = DoubleStream.generate(new Rng(count, 1)::nextDouble)
                    .limit(2L * count)
                    .toArray();
            NeighbourGraph graph = new NeighbourGraph(xy);
            ArrayTour tour = new ArrayTour(IntStream.rangeClosed(0, count).toArray());

            new Uncrosser(tour, graph, xy).removeCrossings(() -> false);

            int[] order = IntStream.iterate(
                            tour.next(count, true), stop -> stop != count, stop -> tour.next(stop, true))
                    .toArray();
            assertThat(order).hasSize(count).doesNotHaveDuplicates();
            assertThat(isSimple(xy, Arrays.stream(order))).isTrue();
        }
    }

    @Test
    void aLineThroughClustersLacksTheCrossingsThatItsWalkHas() {
        ShortRoute route = new ShortRoute(0, 0.001, () -> false);
        int crossedWalks = 0;
        for (int seed = 0; seed < 4; seed++) {
            Rng rng = new Rng(seed, 1);
            double[] centres = DoubleStream.generate(rng::nextDouble).limit(40).toArray();
            double[] xy = IntStream.range(0, 2000)
                    .mapToDouble(at -> centres[at % 40] + 0.01 * rng.nextDouble())
                    .toArray();
            crossedWalks += isSimple(xy, Arrays.stream(route.order(xy))) ? 0 : 1;
            assertThat(isSimple(xy, Arrays.stream(route.orderWithoutCrossings(xy))))
                    .isTrue();
        }
        assertThat(crossedWalks).isPositive();
    }
}
