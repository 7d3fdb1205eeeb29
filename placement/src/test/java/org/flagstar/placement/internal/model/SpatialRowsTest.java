package org.flagstar.placement.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.junit.jupiter.api.Test;

class SpatialRowsTest {
    /** On the unit sphere, with radii that end exactly at a site, where only the true distance can tell. */
    @Test
    void theSitesWithinARadiusAreThoseThatCostNoMore() {
        Random random = new Random(3);
        double[] places = new double[3 * 60];
        for (int at = 0; at < places.length; at += 3) {
            double z = 2 * random.nextDouble() - 1;
            double angle = 2 * Math.PI * random.nextDouble();
            places[at] = Math.sqrt(1 - z * z) * Math.cos(angle);
            places[at + 1] = Math.sqrt(1 - z * z) * Math.sin(angle);
            places[at + 2] = z;
        }
        SpatialRows rows = new SpatialRows(
                places, places, new ChordRule(0.25, 1), (point, site, chord) -> 2 * Math.asin(chord / 2));

        for (int rim = 0; rim < 60; rim++) {
            for (double radius : new double[] {rows.between(0, rim), Math.nextDown(rows.between(0, rim))}) {
                assertThat(IntStream.of(rows.within(0, radius)).sorted().toArray())
                        .isEqualTo(IntStream.range(0, 60)
                                .filter(site -> rows.between(0, site) <= radius)
                                .toArray());
            }
        }
    }
}
