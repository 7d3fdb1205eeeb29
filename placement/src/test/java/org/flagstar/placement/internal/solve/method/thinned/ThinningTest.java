package org.flagstar.placement.internal.solve.method.thinned;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.junit.jupiter.api.Test;

/** Which candidates become columns, and how many sites the tables are made for. */
class ThinningTest {
    private static final RunContext RUN =
            new RunContext(SolverSettings.standard(), Workers.serial(), () -> false, (share, mean, sites) -> {});

    private static double[] scatter(int seed, int count, double side) {
        return new Random(seed).doubles(2L * count, 0, side).toArray();
    }

    private static Problem town(int points, Sites candidates, ObjectiveFunction objective) {
        return new Problem(
                new PointDemand(
                        scatter(1, points, 100),
                        new Random(2).doubles(points, 1, 10).toArray()),
                new AllowedSites.AtCandidates(candidates, Optional.empty()),
                new BlockDistance(),
                objective,
                AssignmentRule.NEAREST,
                Sites.NONE);
    }

    private static Thinning thinningOf(Problem problem) {
        return new Thinning(problem, problem.candidates().orElseThrow(), Workers.serial());
    }

    private static int[] columnsOf(Problem problem, int cells, int sites) {
        Thinning thinning = thinningOf(problem);
        return thinning.forAnyGoal(thinning.merits(thinning.closeness(sites, () -> false)), cells, sites);
    }

    @Test
    void theFewCandidatesThatStandOutByAValueOfTheirOwnAreKept() {
        for (SiteAttribute attribute : SiteAttribute.values()) {
            double best = attribute == SiteAttribute.COST || attribute == SiteAttribute.MIN_LOAD ? 1 : 100;
            double[] values = IntStream.range(0, 300)
                    .mapToDouble(site -> site % 100 == 7 ? best : 10)
                    .toArray();
            Problem problem = town(
                    40,
                    Sites.listed(scatter(3, 300, 100)).with(attribute, values),
                    attribute == SiteAttribute.ATTRACTION
                            ? new MostMarketShare(Sites.at(new double[2]), 2, 1)
                            : new LeastCost(0, 1, false));
            assertThat(columnsOf(problem, 4, 3)).contains(7, 107, 207).hasSizeLessThan(20);
        }
    }

    @Test
    void theColumnsCoverEveryPointAsOftenAsAllTheCandidatesDo() {
        Sites all = Sites.listed(scatter(3, 400, 100));
        Problem problem = town(30, all, new FewestSites(8, 1)).withRule(AssignmentRule.NEAREST.withCoverTimes(2));
        Sites columns = all.select(columnsOf(problem, 10, 2));
        assertThat(RatedAnswer.of(problem, Answer.ofCandidates(columns), Workers.serial())
                        .shortfall())
                .isEqualTo(RatedAnswer.of(problem, Answer.ofCandidates(all), Workers.serial())
                        .shortfall());
    }

    @Test
    void fixedSitesThatCrowdIntoOneCornerCountAsFew() {
        Problem problem = town(300, Sites.listed(scatter(3, 200, 100)), new LeastMeanDistance());
        assertThat(thinningOf(problem.withFixed(Sites.at(scatter(4, 60, 15)))).withFixed(4))
                .isBetween(4, 6);
        assertThat(thinningOf(problem.withFixed(Sites.at(scatter(4, 60, 100)))).withFixed(4))
                .isBetween(30, 64);
    }

    /** The reach is so short that most rows have no column, until the pricing brings one. */
    @Test
    void rowsWithoutAColumnWithinReachStillGiveATightBound() {
        Problem problem = town(2000, Sites.listed(scatter(3, 400, 100)), new MostAttendance(3));
        PricingRounds rounds = new PricingRounds(problem, thinningOf(problem), 1, 1, RUN);
        rounds.next(RUN);
        rounds.next(RUN);
        assertThat(rounds.gap()).isLessThan(0.01);
    }
}
