package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * What some sites together draw from each row of demand in Huff's model. To a row, they are like one site at the
 * distance of the nearest of them. Immutable.
 *
 * @param nearest each row's distance to the nearest site that has any attraction; infinite if there is none
 * @param attractions for each row, the attraction of that one site
 */
public record Draws(MostMarketShare market, double[] nearest, double[] attractions) {
    /** Measures from each of so many rows to every site. */
    public static Draws of(
            MostMarketShare market, Sites all, int rows, Function<Sites, AllCosts> distancesTo, Workers workers) {
        Draws draws = new Draws(market, new double[rows], new double[rows]);
        Arrays.fill(draws.nearest, Double.POSITIVE_INFINITY);
        Sites sites = all.where(site -> market.attractionOf(all, site) > 0);
        if (sites.count() > 0) {
            double[] own = IntStream.range(0, sites.count())
                    .mapToDouble(site -> market.attractionOf(sites, site))
                    .toArray();
            AllCosts costs = distancesTo.apply(sites);
            Blocks blocks = new Blocks(rows);
            workers.forEach(blocks.count(), block -> {
                double[] distances = new double[own.length];
                for (int row = blocks.start(block); row < blocks.end(block); row++) {
                    costs.fill(row, distances);
                    draws.set(row, distances, own);
                }
            });
        }
        return draws;
    }

    /**
     * Those of the competitors, who may be thousands. They are measured once for the search, the bound and all scores.
     */
    public static Draws ofCompetitors(MostMarketShare market, PointDemand demand, Distance distance, Workers workers) {
        return demand.competitorsDraws(
                List.of(market, distance),
                () -> of(
                        market,
                        market.competitors(),
                        demand.weights().length,
                        sites -> distance.allCosts(demand.xy(), sites),
                        workers));
    }

    private void set(int row, double[] distances, double[] own) {
        double least = Double.POSITIVE_INFINITY;
        for (double distance : distances) {
            least = distance < least ? distance : least;
        }
        double sum = 0;
        for (int site = 0; site < distances.length && least < Double.POSITIVE_INFINITY; site++) {
            sum += own[site] * market.decay(distances[site], least);
        }
        nearest[row] = least;
        attractions[row] = sum;
    }

    /**
     * The draw on a row, as a multiple of that of a site of attraction 1 at a distance, which is at most the nearest.
     */
    public double at(int row, double distance) {
        return attractions[row] * market.decay(nearest[row], distance);
    }

    /** The draws of these sites and of others together. */
    public Draws plus(Draws others) {
        Draws both = new Draws(market, new double[nearest.length], new double[nearest.length]);
        for (int row = 0; row < nearest.length; row++) {
            both.nearest[row] = Math.min(nearest[row], others.nearest[row]);
            both.attractions[row] = at(row, both.nearest[row]) + others.at(row, both.nearest[row]);
        }
        return both;
    }

    /** The share of a row that these sites win against others. */
    public double shareOf(int row, Draws others) {
        double least = Math.min(nearest[row], others.nearest[row]);
        double own = at(row, least);
        return own > 0 ? own / (own + others.at(row, least)) : 0;
    }
}
