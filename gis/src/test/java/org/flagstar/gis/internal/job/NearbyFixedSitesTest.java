package org.flagstar.gis.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.distance.Distances;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class NearbyFixedSitesTest {
    @ParameterizedTest
    @CsvSource({"planar, 0, 1", "planar, 0, 100", "4326, 0, 1", "4326, 179.5, 1", "4326, 10, 8"})
    void leavesOutMostSitesButNoneThatServes(String system, double west, double spread) throws ParseException {
        StraightDistance distance =
                Distances.of(Layer.of("field", Crs.parse(system), List.of(), List.of()), note -> {});
        MappedRegion region = distance.layOut(new WKTReader()
                .read("POLYGON ((%s 60, %s 60.1, %s 60.4, %1$s 60))".formatted(west, west + 0.9, west + 0.2)));
        Random random = new Random(1);
        double[] sites = PointList.interleaved(Stream.generate(() -> new Coordinate(
                        Math.IEEEremainder(west + 2 * spread * random.nextGaussian(), 360),
                        60 + spread * random.nextGaussian()))
                .limit(3000)
                .toList());
        double[] near = new NearbyFixedSites(sites, distance).of(region, 0);
        assertThat(near.length).isLessThan(sites.length / 5);
        assertThat(meanOf(region, near)).isCloseTo(meanOf(region, sites), Percentage.withPercentage(1e-9));
    }

    private static double meanOf(MappedRegion region, double[] sites) {
        return new VoronoiCells(region.onMap(), region.map().toMap(sites))
                .total(Workers.serial())
                .meanDistance();
    }
}
