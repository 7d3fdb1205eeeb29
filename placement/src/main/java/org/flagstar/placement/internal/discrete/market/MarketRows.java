package org.flagstar.placement.internal.discrete.market;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.mesh.HilbertOrder;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Draws;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;

/** The demand of a {@link Market}: rows that have a weight, and a distance to any site. Immutable. */
public interface MarketRows {
    /** Each row's share of all the weight. */
    double[] weights();

    /**
     * The distances from the rows to some sites.
     *
     * @param areOurs false for competitors, which the rows of a bound may put farther away than they are
     */
    AllCosts distancesTo(Sites sites, boolean areOurs);

    default Draws drawsOfCompetitors(MostMarketShare model, Workers workers) {
        return Draws.of(model, model.competitors(), weights().length, sites -> distancesTo(sites, false), workers);
    }

    /** The points themselves, with their true distances. */
    static MarketRows of(PointDemand demand, Distance distance) {
        return some(
                demand, distance, IntStream.range(0, demand.weights().length).toArray(), demand.scaledWeights());
    }

    /** A sample of the points, for distances that are not straight and so cannot be known for a patch. */
    static MarketRows sampled(PointDemand demand, Distance distance, int wanted) {
        int[] order = HilbertOrder.of(demand.xy());
        double[] weights = demand.scaledWeights();
        int[] draws = SystematicSample.of(
                Arrays.stream(order).mapToDouble(point -> weights[point]).toArray(), wanted);
        double[] counts = new double[order.length];
        Arrays.stream(draws).forEach(at -> counts[at]++);
        return some(
                demand,
                distance,
                Arrays.stream(draws).distinct().map(at -> order[at]).toArray(),
                Arrays.stream(counts).filter(count -> count > 0).toArray());
    }

    private static MarketRows some(PointDemand demand, Distance distance, int[] points, double[] weights) {
        double total = Arrays.stream(weights).sum();
        double[] shares = Arrays.stream(weights).map(weight -> weight / total).toArray();
        return new MarketRows() {
            @Override
            public double[] weights() {
                return shares;
            }

            @Override
            public Draws drawsOfCompetitors(MostMarketShare model, Workers workers) {
                return Arrays.equals(
                                points,
                                IntStream.range(0, demand.weights().length).toArray())
                        ? Draws.ofCompetitors(model, demand, distance, workers)
                        : MarketRows.super.drawsOfCompetitors(model, workers);
            }

            @Override
            public AllCosts distancesTo(Sites sites, boolean areOurs) {
                if (distance.storedCosts().isEmpty()) {
                    return distance.allCosts(PointList.select(demand.xy(), points), sites);
                }
                // A table knows a point by its index among all the points.
                AllCosts all = distance.allCosts(demand.xy(), sites);
                return (row, costs) -> all.fill(points[row], costs);
            }
        };
    }
}
