package org.flagstar.gis.internal.distance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;

class CountedOnGroundTest {
    private static final GroundDistance GROUND = new GroundDistance(Graticule.DEGREES, Ellipsoid.WGS84);

    @Test
    void allCostsAgreeWithExactGeodesics() {
        Random random = new Random(1);
        double[] xy = random.doubles(60, -60, 60).toArray();
        // Each of the first points is a hundred times nearer to the one before it.
        for (int at = 2; at < 8; at++) {
            xy[at] = xy[at - 2] + Math.pow(0.01, at >> 1);
        }
        Sites sites = Sites.at(xy);
        AllCosts all = GROUND.allCosts(xy, sites);
        double[] costs = new double[sites.count()];
        for (int point = 0; point < costs.length; point++) {
            all.fill(point, costs);
            for (int site = 0; site < costs.length; site++) {
                double exact = GROUND.globe().geodesic(sites.point(point), sites.point(site));
                assertThat(costs[site]).isCloseTo(exact, within(1e-7 * exact));
            }
        }
    }

    /** The exact integral of single cover, which is by another method, must give the same for each site twice over. */
    @Test
    void sitesInPairsCoverTwiceWhatOneOfEachCoversOnce() {
        AreaDemand area = new AreaDemand(GROUND.layOut(new GeometryFactory().toGeometry(new Envelope(0, 20, 40, 55))));
        Problem problem = new Problem(
                area,
                new AllowedSites.Anywhere(),
                GROUND,
                new MostCoverage(5e5),
                AssignmentRule.NEAREST.withCoverTimes(2),
                Sites.NONE);
        Sites once = Sites.at(new double[] {3, 44, 9, 47, 18, 53});
        Sites twice = once.plus(once);
        Assignment assignment = Assigner.assign(problem, twice, Workers.serial());
        assertThat(CountedWeight.covered(problem, twice, assignment, 5e5, Workers.serial())
                        .ofSites())
                .containsExactly(
                        assignment.weightsWithin(5e5),
                        within(3e-5 * area.region().onMap().area()));
        assertThat(CountedWeight.covered(problem, twice, assignment, 3e6, Workers.serial())
                        .share())
                .isEqualTo(1);
    }
}
