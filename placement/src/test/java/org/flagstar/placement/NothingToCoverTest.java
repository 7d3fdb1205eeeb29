package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.Methods;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

/** Covering where a site has nothing to add. */
class NothingToCoverTest {
    private static final List<Coordinate> HOMES = List.of(new Coordinate(2, 3), new Coordinate(4, 3));
    private static final List<Coordinate> LOT = List.of(new Coordinate(3, 30));
    private static final Placer PLACER = Placer.of(Demand.weighted(HOMES, new double[] {1, 2}));

    @ParameterizedTest
    @CsvSource({"50, 1", "5, 0"})
    void noSiteIsAddedIfTheOnlyCandidateIsFixed(double reach, double covered) {
        Placement found =
                PLACER.withCandidates(LOT).withFixed(LOT).withReach(reach).cover(0.5);

        assertThat(found.points()).isEmpty();
        assertThat(found.covered()).hasValue(covered);
    }

    @Test
    void noSiteIsAddedIfNoCandidateIsWithinReach() {
        Problem problem = new Problem(
                new PointDemand(PointList.interleaved(HOMES), new double[] {1, 2}),
                new AllowedSites.AtCandidates(Sites.listed(PointList.interleaved(LOT)), Optional.empty()),
                PlaneDistance.INSTANCE,
                new FewestSites(5, 0.5),
                AssignmentRule.NEAREST,
                Sites.NONE);

        Answer answer = Methods.of(problem, 9)
                .solve(new RunContext(
                        SolverSettings.standard(), Workers.serial(), () -> false, (fraction, mean, sites) -> {}));

        assertThat(answer.sites().count()).isZero();
        assertThat(answer.objectiveBound()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void noSiteIsIdleWhileAPointLacksItsOwn(int seed) {
        Towns towns = Towns.of(seed, 7, 1);

        Placement found = towns.free()
                .withFixed(towns.lots())
                .withObjective(Objective.COVERAGE)
                .withReach(3000)
                .place(7);

        assertThat(found.score().meanDistance()).isZero();
    }
}
