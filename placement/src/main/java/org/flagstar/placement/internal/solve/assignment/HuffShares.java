package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Draws;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.Workers;

/** Divides demand among our sites and the competitors', as {@link MostMarketShare} defines. Immutable. */
final class HuffShares {
    private final MostMarketShare market;
    private final Sites all;
    private final int ours;
    private final double[] attractions;

    HuffShares(MostMarketShare market, Sites own) {
        this.market = market;
        all = own.plus(market.competitors());
        ours = own.count();
        attractions = new double[all.count()];
        Arrays.setAll(attractions, site -> market.attractionOf(all, site));
    }

    /** Our sites, and then the competitors'. */
    Sites all() {
        return all;
    }

    int ours() {
        return ours;
    }

    double power() {
        return market.power();
    }

    /** The least of the distances to sites that have any attraction. */
    double nearest(double[] distances) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int site = 0; site < distances.length; site++) {
            if (distances[site] < nearest && attractions[site] > 0) {
                nearest = distances[site];
            }
        }
        return nearest;
    }

    /**
     * Adds to each of our sites its part of a weight, and returns the share that they win together.
     *
     * @param distances from the weight to {@link #all} sites; they are overwritten
     */
    double divide(double weight, double[] distances, double nearest, double[] ofSites) {
        return divide(weight, distances, nearest, draw(distances, nearest, ours, distances.length), ofSites);
    }

    private double divide(double weight, double[] distances, double nearest, double theirs, double[] ofSites) {
        if (nearest == Double.POSITIVE_INFINITY) {
            return 0;
        }

        double own = draw(distances, nearest, 0, ours);
        double total = own + theirs;
        double perDraw = 1 / total;
        for (int site = 0; site < ours; site++) {
            ofSites[site] += weight * (perDraw * distances[site]);
        }
        return own / total;
    }

    /** Replaces the distances of a range of sites with their draws, and returns the sum of those. */
    private double draw(double[] distances, double nearest, int from, int to) {
        double sum = 0;
        for (int site = from; site < to; site++) {
            distances[site] = attractions[site] > 0 ? attractions[site] * market.decay(distances[site], nearest) : 0;
            sum += distances[site];
        }
        return sum;
    }

    CountedWeight ofPoints(PointDemand demand, Distance distance, Workers workers) {
        double[] shares = new double[demand.weights().length];
        double[] ofSites = new double[ours];
        if (ours > 0) {
            AllCosts costs = distance.allCosts(demand.xy(), all.where(site -> site < ours));
            Draws theirs = Draws.ofCompetitors(market, demand, distance, workers);
            Blocks blocks = new Blocks(shares.length);
            List<double[]> ofBlocks = workers.map(blocks.count(), block -> {
                double[] won = new double[ours];
                double[] distances = new double[ours];
                for (int point = blocks.start(block); point < blocks.end(block); point++) {
                    costs.fill(point, distances);
                    double nearest = Math.min(nearest(distances), theirs.nearest()[point]);
                    shares[point] = divide(demand.weights()[point], distances, nearest, theirs.at(point, nearest), won);
                }
                return won;
            });
            ofBlocks.forEach(won -> Arrays.setAll(ofSites, site -> ofSites[site] + won[site]));
        }
        return CountedWeight.ofPoints(demand, ofSites, shares);
    }
}
