package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;

/** No answer may be worse than what anyone would construct by hand for the shape. */
class AwkwardRegionsTest {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private final List<Geometry> parts = new ArrayList<>();
    private final List<Coordinate> plain = new ArrayList<>();
    private final List<Coordinate> fixed = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {30, 120, 450})
    void aPointForEachPartOfMixedSizes(int count) {
        Random random = new Random(count);
        for (int part = 0; part < count; part++) {
            addGrid(cellX(part, random), cellY(part, random), 1 + 2 * random.nextDouble(), 1);
        }
        assertNoWorse(1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 150})
    void largePartsGetMoreAmongSpecks(int count) {
        Random random = new Random(count);
        for (int part = 0; part < count; part++) {
            int across = part % 10 == 0 ? 2 + random.nextInt(5) : 1;
            addGrid(cellX(part, random), cellY(part, random), across, across);
        }
        assertNoWorse(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 60})
    void aPointForEachClusterOfParts(int clusters) {
        Random random = new Random(clusters);
        for (int cluster = 0; cluster < clusters; cluster++) {
            double x = cellX(cluster, random);
            double y = cellY(cluster, random);
            for (int part = 0; part < 9; part++) {
                int row = part / 3;
                parts.add(square(x + part % 3, y + row, 0.3));
            }
            plain.add(new Coordinate(x + 1.15, y + 1.15));
        }
        assertNoWorse(1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 500})
    void partsWithAFixedSiteGetNoOther(int count) {
        Random random = new Random(count);
        for (int part = 0; part < count; part++) {
            addGrid(cellX(part, random), cellY(part, random), 2, 1);
            if (random.nextInt(3) == 0) {
                fixed.add(plain.remove(plain.size() - 1));
            }
        }
        assertNoWorse(1e-6);
    }

    @ParameterizedTest
    @CsvSource({"1, 400", "8, 50", "50, 7"})
    void corridorsGetEvenRows(int corridors, int each) {
        Random random = new Random(each);
        for (int corridor = 0; corridor < corridors; corridor++) {
            int count = each + random.nextInt(each);
            AffineTransformation tilt =
                    AffineTransformation.rotationInstance(0.3).translate(0, 50.0 * corridor);
            parts.add(tilt.transform(FACTORY.toGeometry(new Envelope(0, count, 0, 0.02))));
            for (int point = 0; point < count; point++) {
                plain.add(tilt.transform(new Coordinate(point + 0.5, 0.01), new Coordinate()));
            }
        }
        assertNoWorse(1e-3);
    }

    /** The holes leave a grid of streets, and the plain answer is a point at each crossing. */
    @ParameterizedTest
    @ValueSource(ints = {5, 19})
    void manyHoles(int across) {
        List<LinearRing> holes = new ArrayList<>();
        for (int i = 0; i < across; i++) {
            for (int k = 0; k < across; k++) {
                plain.add(new Coordinate(i + 0.5, k + 0.5));
                if (i > 0 && k > 0) {
                    holes.add(square(i - 0.4, k - 0.4, 0.8).getExteriorRing());
                }
            }
        }
        parts.add(FACTORY.createPolygon(
                square(0.4, 0.4, across - 0.8).getExteriorRing(), holes.toArray(new LinearRing[0])));
        assertNoWorse(1e-6);
    }

    private void assertNoWorse(double tolerance) {
        Demand demand = Demand.uniform(FACTORY.buildGeometry(parts));
        Placement found = Placer.of(demand).withFixed(fixed).withEffort(0.05).place(plain.size());
        double byHand = demand.score(
                        Stream.concat(plain.stream(), fixed.stream()).toList())
                .meanDistance();
        assertThat(found.score().meanDistance()).isLessThanOrEqualTo(byHand * (1 + tolerance));
        assertThat(found.points()).allMatch(demand::covers);
    }

    /** A square, with so many rows and columns of points for the plain answer. */
    private void addGrid(double x, double y, double side, int across) {
        parts.add(square(x, y, side));
        for (int point = 0; point < across * across; point++) {
            int row = point / across;
            plain.add(new Coordinate(x + side * (point % across + 0.5) / across, y + side * (row + 0.5) / across));
        }
    }

    private static Polygon square(double x, double y, double side) {
        return (Polygon) FACTORY.toGeometry(new Envelope(x, x + side, y, y + side));
    }

    private static double cellX(int number, Random random) {
        return 100 * (number % 20) + 60 * random.nextDouble();
    }

    private static double cellY(int number, Random random) {
        int row = number / 20;
        return 100 * row + 60 * random.nextDouble();
    }
}
