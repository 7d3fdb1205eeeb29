package org.flagstar.placement.internal.discrete.market;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.Function;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatchRowsTest {
    /** A single site and a single competitor leave the errors of the patches least room to cancel. */
    @ParameterizedTest
    @ValueSource(doubles = {0.3, 1, 2, 3.7, 10})
    void optimisticPatchesNeverGiveLessThanThePoints(double power) {
        Random random = new Random(Double.hashCode(power));
        PointDemand demand = new PointDemand(
                random.doubles(400).toArray(),
                random.doubles(200).map(u -> Math.pow(u, 4)).toArray());
        Sites candidates = Sites.listed(random.doubles(100, -8, 9).toArray());
        for (int trial = 0; trial < 8; trial++) {
            MostMarketShare model = new MostMarketShare(
                    Sites.at(
                            random.doubles(2 + trial % 2 * 4, -trial, 1 + trial).toArray()),
                    power,
                    1);
            Sites fixed = Sites.at(random.doubles(trial / 6 * 2L, -8, 9).toArray());
            Problem problem = new Problem(
                    demand, new AllowedSites.Anywhere(), PlaneDistance.INSTANCE, model, AssignmentRule.NEAREST, fixed);
            Function<MarketRows, MarketTable> tableOf =
                    rows -> new Market(model, rows, fixed, Workers.serial()).table(candidates, Workers.serial());
            MarketTable exact = tableOf.apply(MarketRows.of(demand, PlaneDistance.INSTANCE));
            MarketTable optimistic = tableOf.apply(
                    PatchRows.of(problem, model, 1 + trial % 4 * 20).optimistic());

            for (int site = 0; site < candidates.count(); site++) {
                int[] open = {site};
                assertThat(optimistic.shareOf(open)).isGreaterThanOrEqualTo(exact.shareOf(open) * (1 - 1e-12));
            }
        }
    }

    @Test
    void aScanGivesTheCutOfTheStoredTable() {
        Random random = new Random(1);
        PointDemand demand = new PointDemand(
                random.doubles(1200).toArray(), random.doubles(600).toArray());
        Sites candidates = Sites.listed(random.doubles(1000).toArray());
        MostMarketShare model = new MostMarketShare(Sites.at(random.doubles(10).toArray()), 2, 1);
        Market market = new Market(
                model,
                MarketRows.of(demand, PlaneDistance.INSTANCE),
                Sites.at(new double[] {0.5, 0.5}),
                Workers.serial());
        MarketTable table = market.table(candidates, Workers.serial());
        double[] fractions = random.doubles(500, 0, 0.016).toArray();

        double scanned = market.cuts(candidates, 4, Workers.serial(), () -> false)
                .at(fractions)
                .bound(4);

        assertThat(scanned)
                .isCloseTo(
                        new MarketDual(table, new int[0], table.allColumns(), 4)
                                .cutAt(fractions)
                                .bound(4),
                        within(1e-3));
    }
}
