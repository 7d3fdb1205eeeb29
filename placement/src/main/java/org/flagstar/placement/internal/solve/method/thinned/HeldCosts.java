package org.flagstar.placement.internal.solve.method.thinned;

import java.util.Arrays;
import org.flagstar.placement.internal.Lazy;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * A distance along a network that holds each demand point's nearest sites among some. Searches ask for the same costs
 * many times, and this answers from memory where it can, and otherwise from the network. Immutable.
 */
public final class HeldCosts implements Distance {
    private final Distance network;
    private final double[] demand;
    private final Sites held;
    private final CostRow[] rows;

    /** Finds so many of the nearest sites of each point. */
    public HeldCosts(Distance network, double[] demand, Sites held, int rowLength, Workers workers) {
        this.network = network;
        this.demand = demand;
        this.held = held;
        rows = network.costs(demand, held).nearest(Indices.upTo(demand.length / 2), rowLength, workers);
    }

    @Override
    public StraightDistance straight() {
        return network.straight();
    }

    /** For each held site, the first of some sites that is at its place, or -1; null unless they are all held, for the same points. */
    private int @Nullable [] indicesOf(double[] points, Sites sites) {
        int[] indices = sites.indicesAt(held.xy());
        // Sites that share a place cannot be told apart here.
        int[] found = Arrays.stream(indices).filter(site -> site >= 0).toArray();
        boolean isOneToOne =
                found.length == sites.count() && Arrays.stream(found).distinct().count() == found.length;
        return isOneToOne && Arrays.equals(points, demand) ? indices : null;
    }

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        int[] indices = indicesOf(points, sites);
        if (indices == null) {
            return network.nearest(points, sites, workers);
        }
        Matches matches = Matches.none(rows.length);
        for (int point = 0; point < rows.length; point++) {
            CostRow near = among(rows[point], indices, 1, sites.count());
            if (near == null) {
                return network.nearest(points, sites, workers);
            }
            if (near.length() > 0) {
                matches.sites()[point] = near.sites()[0];
                matches.distances()[point] = near.costs()[0];
            }
        }
        return matches;
    }

    @Override
    public CostRows costs(double[] points, Sites sites) {
        int[] indices = indicesOf(points, sites);
        if (indices == null) {
            return network.costs(points, sites);
        }
        Lazy<CostRows> searched = new Lazy<>(() -> network.costs(points, sites));
        return new CostRows() {
            @Override
            public CostRow nearest(int point, int wanted) {
                CostRow near = among(rows[point], indices, Math.max(1, wanted), sites.count());
                return near != null ? near : searched.get().nearest(point, wanted);
            }

            @Override
            public double longest() {
                return searched.get().longest();
            }
        };
    }

    /** The nearest of some sites, with all that tie with the last; null if the held row is too short to tell. */
    private static @Nullable CostRow among(CostRow row, int[] indices, int wanted, int siteCount) {
        IntList entries = new IntList();
        int at = 0;
        for (; at < row.length() && (entries.size() < wanted || row.costs()[at] == row.costs()[at - 1]); at++) {
            if (indices[row.sites()[at]] >= 0) {
                entries.add(at);
            }
        }
        int[] sites = new int[entries.size()];
        double[] costs = new double[sites.length];
        for (int entry = 0; entry < sites.length; entry++) {
            sites[entry] = indices[row.sites()[entries.get(entry)]];
            costs[entry] = row.costs()[entries.get(entry)];
        }
        boolean isAtEnd = at == row.length();
        if (isAtEnd && !row.isComplete()) {
            return null;
        }
        CostRow found = CostRow.of(sites, costs, sites.length, Double.MAX_VALUE);
        return new CostRow(found.sites(), found.costs(), isAtEnd || sites.length == siteCount);
    }

    @Override
    public AllCosts allCosts(double[] points, Sites sites) {
        return indicesOf(points, sites) != null && Arrays.stream(rows).allMatch(CostRow::isComplete)
                ? Distance.super.allCosts(points, sites)
                : network.allCosts(points, sites);
    }
}
