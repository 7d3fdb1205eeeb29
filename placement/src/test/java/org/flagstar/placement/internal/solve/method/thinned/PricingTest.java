package org.flagstar.placement.internal.solve.method.thinned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PlaneDistance;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bounds that price all the candidates, against every choice of two sites. */
class PricingTest {
    private static final RunContext RUN =
            new RunContext(SolverSettings.standard(), Workers.serial(), () -> false, (share, mean, sites) -> {});
    private static final int COUNT = 2;

    /** Odd seeds have a fixed site, and every third has islands. */
    private static Problem problemOf(int seed, ObjectiveFunction objective) {
        Random random = new Random(31L * seed);
        int islands = seed % 3 == 0 ? 3 : 1;
        IntFunction<double[]> scatter = count -> IntStream.range(0, 2 * count)
                .mapToDouble(at -> random.nextInt(100) + (at % 2 == 0 ? 1000 * random.nextInt(islands) : 0.5))
                .toArray();
        Sites candidates = Sites.listed(scatter.apply(24))
                .with(SiteAttribute.COST, random.doubles(24, 0, 3000).toArray());
        return new Problem(
                new PointDemand(
                        scatter.apply(40),
                        random.ints(40, 0, 10).asDoubleStream().toArray()),
                new AllowedSites.AtCandidates(candidates, Optional.empty()),
                new BlockDistance(),
                objective,
                AssignmentRule.NEAREST,
                Sites.at(scatter.apply(seed % 2)));
    }

    private static RatedAnswer rated(Problem problem, int... sites) {
        return RatedAnswer.of(
                problem, Answer.ofCandidates(problem.candidates().orElseThrow().select(sites)), Workers.serial());
    }

    private static RatedAnswer best(Problem problem) {
        List<int[]> choices = new ArrayList<>();
        for (int site = 0; site < problem.candidates().orElseThrow().count(); site++) {
            for (int other = 0; other < site; other++) {
                choices.add(new int[] {other, site});
            }
            if (problem.objective().choosesCount()) {
                choices.add(new int[] {site});
            }
        }
        if (problem.objective().choosesCount() && problem.fixedCount() > 0) {
            choices.add(new int[0]);
        }
        return choices.stream()
                .map(sites -> rated(problem, sites))
                .reduce((one, next) -> next.isBetterThan(one) ? next : one)
                .orElseThrow();
    }

    private static Thinning thinningOf(Problem problem) {
        return new Thinning(problem, problem.candidates().orElseThrow(), Workers.serial());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void theRoundsFindTheBestSitesAndTheirBoundHolds(int seed) {
        for (ObjectiveFunction objective : List.of(
                new LeastMeanDistance(),
                new MostAttendance(45),
                new LeastCost(0, 1, false),
                new LeastCost(0, 0.5, true))) {
            checkRounds(problemOf(seed, objective));
        }
        checkRounds(problemOf(seed, new LeastMeanDistance()).withDistance(PlaneDistance.INSTANCE));
    }

    @ParameterizedTest
    @CsvSource({"200,2000,false", "200,100000,true", "2000,100000,true", "10,100000,false"})
    void straightDistancesArePricedWhereTheTableIsLargeEvenIfThePointsAreFew(int points, int sites, boolean isPriced) {
        Random random = new Random(1);
        Problem problem = new Problem(
                new PointDemand(
                        random.doubles(2L * points).toArray(),
                        random.doubles(points, 1, 2).toArray()),
                new AllowedSites.AtCandidates(
                        Sites.listed(random.doubles(2L * sites).toArray()), Optional.empty()),
                PlaneDistance.INSTANCE,
                new LeastMeanDistance(),
                AssignmentRule.NEAREST,
                Sites.at(new double[0]));
        assertThat(ThinnedMedianMethod.suits(problem, 5)).isEqualTo(isPriced);
    }

    private static void checkRounds(Problem problem) {
        ObjectiveFunction objective = problem.objective();
        RatedAnswer best = best(problem);
        PricingRounds rounds = new PricingRounds(problem, thinningOf(problem), COUNT, COUNT, RUN);
        rounds.next(RUN);
        double slack = 1e-9 * Math.abs(best.loss());
        assertThat(rated(problem, rounds.incumbent()).loss()).isCloseTo(best.loss(), within(slack));
        assertThat(objective.sign() * rounds.bound().orElseThrow())
                .isLessThanOrEqualTo(best.loss() + slack)
                .isGreaterThan(
                        best.shortfall() > 0 ? Double.NEGATIVE_INFINITY : best.loss() - 0.1 * Math.abs(best.loss()));
        assertThat(rounds.notRuledOut()).contains(rounds.incumbent());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void theBoundOnCoverageHoldsWhateverSitesItStartsFrom(int seed) {
        Problem problem = problemOf(seed, new MostCoverage(30));
        double most = -best(problem).loss();
        assertThat(-new CoverPricing(problem, thinningOf(problem)).boundOn(rated(problem, 0, 1), COUNT, RUN))
                .isBetween(most - 1e-12, most + 0.1);

        Problem fewest = problem.withObjective(new FewestSites(30, most));
        RatedAnswer found = RatedAnswer.of(fewest, best(problem).answer(), Workers.serial());
        assertThat(new CoverPricing(fewest, thinningOf(fewest)).boundOn(found, COUNT, RUN))
                .isEqualTo(2);
    }

    @Test
    void heldCostsAreThoseOfTheNetworkAlsoBeyondWhatIsHeld() {
        Problem problem = problemOf(3, new LeastMeanDistance());
        double[] xy = ((PointDemand) problem.demand()).xy();
        Sites all = problem.candidates().orElseThrow();
        Distance held = new HeldCosts(problem.distance(), xy, all, 4, Workers.serial());
        for (Sites some : List.of(all, all.where(site -> site % 5 == 1), all.plus(all), Sites.at(xy))) {
            assertThat(held.nearest(xy, some, Workers.serial()))
                    .usingRecursiveComparison()
                    .isEqualTo(problem.distance().nearest(xy, some, Workers.serial()));
            for (int point = 0; point < xy.length / 2; point++) {
                assertThat(held.costs(xy, some).nearest(point, 2).first(2).sites())
                        .isEqualTo(problem.distance()
                                .costs(xy, some)
                                .nearest(point, 2)
                                .sites());
            }
        }
    }
}
