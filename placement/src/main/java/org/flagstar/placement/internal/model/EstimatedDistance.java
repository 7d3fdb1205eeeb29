package org.flagstar.placement.internal.model;

import java.util.function.BooleanSupplier;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.SiteDistances;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.optimise.Workers;

/** A straight distance whose geodesics are those of {@link SiteDistances}, and so are far faster and not quite exact. */
record EstimatedDistance(StraightDistance straight) implements PricingDistance {
    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        double[] from = straight.toSpace(points);
        double[] to = straight.toSpace(sites.xy());
        SiteDistances distances = new SiteDistances(straight.shape(), to);
        SiteIndex index = new SiteIndex(to, 3);
        Matches matches = Matches.none(points.length / 2);
        for (int point = 0; point < points.length / 2; point++) {
            matches.sites()[point] = index.nearest(from[3 * point], from[3 * point + 1], from[3 * point + 2]);
            matches.distances()[point] = distances.between(from, point, to, matches.sites()[point]);
        }
        return matches;
    }

    @Override
    public SpatialRows costs(double[] points, Sites sites) {
        double[] from = straight.toSpace(points);
        double[] to = straight.toSpace(sites.xy());
        SiteDistances distances = new SiteDistances(straight.shape(), to);
        return new SpatialRows(
                from,
                to,
                new ChordRule(straight.shape()),
                (point, site, chord) -> distances.between(from, point, to, site));
    }

    @Override
    public double[] savings(double[] points, Prices prices, Sites sites, Workers workers, BooleanSupplier stop) {
        return straight.savings(points, prices, sites, workers, stop);
    }

    @Override
    public CostRow[] within(double[] points, double[] radii, Sites sites, Workers workers) {
        return costs(points, sites).within(radii, workers);
    }
}
