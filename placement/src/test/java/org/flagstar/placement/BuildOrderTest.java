package org.flagstar.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;

class BuildOrderTest {
    private static List<Coordinate> scatter(Random random, int count) {
        return Stream.generate(() -> new Coordinate(100 * random.nextDouble(), 100 * random.nextDouble()))
                .limit(count)
                .toList();
    }

    /** Each step is compared with the scores of all the sites that could have been next. */
    @ParameterizedTest
    @CsvSource({
        "MEAN,1,false",
        "MEAN,1,true",
        "FARTHEST,1,false",
        "COVERAGE,1,true",
        "COVERAGE,2,true",
        "COST,1,false",
        "ATTENDANCE,1,true",
        "MARKET,1,false",
        "MARKET,1,true"
    })
    void eachSiteGainsMostAfterThoseBeforeIt(Objective objective, int coverTimes, boolean hasFixed) {
        Random random = new Random(7);
        List<Coordinate> points = scatter(random, 60);
        List<Coordinate> sites = Stream.concat(
                        scatter(random, 5).stream(), points.stream().limit(2))
                .toList();
        Placer placer = Placer.of(Demand.weighted(points, random.doubles(60).toArray()))
                .withObjective(objective)
                .withReach(30)
                .withCoverTimes(coverTimes)
                .withThreads(1)
                .withFixed(scatter(random, hasFixed ? 1 : 0));
        placer = objective == Objective.MARKET
                ? placer.withCompetitors(scatter(random, 3))
                : objective == Objective.COST ? placer.withSiteCost(50) : placer;
        boolean isShare = List.of(Objective.COVERAGE, Objective.ATTENDANCE, Objective.MARKET)
                .contains(objective);

        List<BuildStep> steps = placer.score(sites).buildOrder();

        assertThat(steps.stream().map(BuildStep::site)).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6);
        List<Coordinate> built = new ArrayList<>();
        double before = hasFixed ? placer.score(built).goalValue() : isShare ? 0 : Double.NaN;
        for (BuildStep step : steps) {
            double best = isShare ? 0 : Double.POSITIVE_INFINITY;
            for (Coordinate next :
                    sites.stream().filter(site -> !built.contains(site)).toList()) {
                double value = placer.score(
                                Stream.concat(built.stream(), Stream.of(next)).toList())
                        .goalValue();
                best = isShare ? Math.max(best, value) : Math.min(best, value);
            }
            assertThat(step.goalValue()).isCloseTo(best, within(1e-9));
            assertThat(step.gain().orElse(Double.NaN))
                    .isCloseTo(isShare ? best - before : 1 - best / before, within(1e-9));
            built.add(sites.get(step.site()));
            before = best;
        }
    }

    @Test
    void withinCapacitiesTheSiteThatServesMostComesFirst() {
        List<Coordinate> points = List.of(new Coordinate(0, 0), new Coordinate(1, 0), new Coordinate(2, 0));
        Placer placer = Placer.of(Demand.weighted(points, new double[] {1, 1, 1}));

        List<BuildStep> steps = placer.score(List.of(new Coordinate(1, 0), new Coordinate(9, 0)), new double[] {1, 2})
                .buildOrder();

        assertThat(steps.stream().map(BuildStep::site)).containsExactly(1, 0);
        assertThat(steps.stream().map(BuildStep::unservedWeight)).containsExactly(1.0, 0.0);
    }

    @Test
    void tooManySitesAreRefused() {
        Placement many = Placer.of(Demand.rectangle(100, 100)).score(scatter(new Random(1), 1001));
        assertThatThrownBy(many::buildOrder)
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining("at most 1000");
    }
}
