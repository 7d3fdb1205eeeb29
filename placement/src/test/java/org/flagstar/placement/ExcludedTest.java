package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class ExcludedTest {
    private static final Placer TOWN = Placer.of(Demand.weighted(
                    List.of(new Coordinate(0, 0), new Coordinate(1, 0), new Coordinate(-1, 0)), new double[] {5, 1, 1}))
            .withEffort(0.1);

    private static Geometry box(double west, double east, double south, double north) {
        return new GeometryFactory().toGeometry(new Envelope(west, east, south, north));
    }

    /** The lake is larger than the demand's box, so the site must look beyond that. */
    @ParameterizedTest
    @EnumSource(
            value = Objective.class,
            names = {"MEAN", "FARTHEST", "ATTENDANCE", "COST"})
    void aFreeSiteGoesToTheNearestShore(Objective objective) {
        Geometry lake = box(-30, 30, -20, 8);

        Coordinate site = TOWN.withObjective(objective)
                .withReach(50)
                .withExcluded(List.of(lake))
                .place(1)
                .points()
                .get(0);

        assertThat(lake.intersects(lake.getFactory().createPoint(site))).isFalse();
        assertThat(site.distance(new Coordinate(0, 8))).isLessThan(0.01);
    }

    @Test
    void theExcludedPartOfAnAreaStillCounts() {
        Demand square = Demand.rectangle(1, 1);

        Placement found = Placer.of(square)
                .withEffort(0.1)
                .withExcluded(List.of(box(-1, 0.8, -1, 2)))
                .place(1);

        assertThat(found.points().get(0).distance(new Coordinate(0.8, 0.5))).isLessThan(1e-3);
        assertThat(found.score().weight()).isCloseTo(1, within(1e-12));
        assertThat(found.score().outside()).isZero();
    }

    @Test
    void aCandidateOnTheEdgeIsExcludedUnlessItIsOpenToday() {
        Placer placer = TOWN.withCandidates(List.of(new Coordinate(0, 1), new Coordinate(0, 2)))
                .withExcluded(List.of(box(-1, 1, -1, 1)));

        assertThat(placer.place(1).chosenCandidates()).containsExactly(1);
        assertThat(placer.withCandidateStatuses(List.of(SiteStatus.OPEN, SiteStatus.NEW))
                        .place(1)
                        .chosenCandidates())
                .containsExactly(0);
    }

    @Test
    void distantAreasChangeNoSiteButCountInAScore() {
        Placer placer = TOWN.withExcluded(List.of(box(100, 101, 100, 101)));

        assertThat(placer.place(2).points()).isEqualTo(TOWN.place(2).points());
        assertThat(placer.score(List.of(new Coordinate(100.5, 100.5), new Coordinate(500, 0)))
                        .score()
                        .outside())
                .isEqualTo(1);
    }

    @Test
    void aRegionWithNothingLeftIsRefused() {
        assertThatThrownBy(() -> Placer.of(Demand.rectangle(1, 1))
                        .withExcluded(List.of(box(-1, 0.5, -1, 2), box(0.5, 2, -1, 2)))
                        .place(1))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining("nowhere to go");
    }

    @Test
    void areasThatOverlapInAChainAreJoined() {
        List<Geometry> lakes = List.of(box(-9, -2, -5, 3), box(2, 9, -5, 3), box(20, 21, 0, 1), box(-3, 3, -5, 3));

        Coordinate site = TOWN.withExcluded(lakes).place(1).points().get(0);

        assertThat(site.distance(new Coordinate(0, 3))).isLessThan(0.01);
    }
}
