package org.flagstar.placement.internal.geometry.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.flagstar.placement.Layout;
import org.junit.jupiter.api.Test;

class TriangulationTest {
    @Property(seed = "11", tries = 200)
    void everyFaceIsAnticlockwiseAndEveryEdgeDelaunay(
            @ForAll Layout layout,
            @ForAll @IntRange(min = 1, max = 150) int count,
            @ForAll @IntRange(min = -9, max = 9) int power,
            @ForAll long seed) {
        double scale = Math.pow(10, power);
        double[] xy = layout.points(count, scale, scale, new Random(seed)).stream()
                .distinct()
                .flatMapToDouble(p -> DoubleStream.of(p.x, p.y))
                .toArray();
        Triangulation mesh = new Triangulation(xy.length / 2, 3 * scale);
        assertThat(mesh.build(xy)).isTrue();
        for (int edge = 0; !mesh.isRim(edge); edge++) {
            int apex = mesh.target(mesh.next(edge));
            assertThat(mesh.next(mesh.next(mesh.next(edge)))).isEqualTo(edge);
            assertThat(mesh.origin(mesh.next(edge))).isEqualTo(mesh.target(edge));
            assertThat(Predicates.orientation(mesh.xy, mesh.origin(edge), mesh.target(edge), apex))
                    .isPositive();
            assertThat(mesh.isIllegal(edge)).isFalse();
        }
    }

    @Test
    void predicatesAreExactWhereDoublesAreNot() {
        Random random = new Random(12);
        for (int trial = 0; trial < 2000; trial++) {
            double[] line = new double[6];
            double[] circle = new double[8];
            for (int i = 0; i < 4; i++) {
                double angle = (i + random.nextDouble()) * Math.PI / 2;
                circle[2 * i] = 0.3 + StrictMath.cos(angle);
                circle[2 * i + 1] = StrictMath.sin(angle);
                line[2 * (i % 3)] = angle;
                line[2 * (i % 3) + 1] = 0.1 + 0.7 * angle;
            }
            assertThat((int) Math.signum(Predicates.orientation(line, 0, 1, 2)))
                    .isEqualTo(cross(line, 0, 1, 2).signum());
            BigDecimal determinant = lift(circle, 0)
                    .multiply(cross(circle, 1, 2, 3))
                    .add(lift(circle, 1).multiply(cross(circle, 2, 0, 3)))
                    .add(lift(circle, 2).multiply(cross(circle, 0, 1, 3)));
            assertThat(Predicates.inCircle(circle, 0, 1, 2, 3)).isEqualTo(determinant.signum() > 0);
        }
    }

    private static BigDecimal minus(double[] xy, int a, int b) {
        return new BigDecimal(xy[a]).subtract(new BigDecimal(xy[b]));
    }

    private static BigDecimal cross(double[] xy, int a, int b, int origin) {
        return minus(xy, 2 * a, 2 * origin)
                .multiply(minus(xy, 2 * b + 1, 2 * origin + 1))
                .subtract(minus(xy, 2 * a + 1, 2 * origin + 1).multiply(minus(xy, 2 * b, 2 * origin)));
    }

    private static BigDecimal lift(double[] xy, int a) {
        return minus(xy, 2 * a, 6).pow(2).add(minus(xy, 2 * a + 1, 7).pow(2));
    }

    @Test
    void hilbertOrderStepsFromNeighbourToNeighbour() {
        double[] grid = Layout.SQUARE_GRID.points(256, 16, 16, new Random(1)).stream()
                .flatMapToDouble(p -> DoubleStream.of(p.x, p.y))
                .toArray();
        double[] path = HilbertOrder.sorted(grid);
        for (int i = 2; i < path.length; i += 2) {
            assertThat(Math.hypot(path[i] - path[i - 2], path[i + 1] - path[i - 1]))
                    .isEqualTo(1);
        }
    }
}
