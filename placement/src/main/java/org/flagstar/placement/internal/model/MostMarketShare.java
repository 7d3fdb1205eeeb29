package org.flagstar.placement.internal.model;

import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.placement.Score;

/**
 * Maximises the market share in Huff's model (1964). Demand divides among all sites, ours and the competitors', in
 * proportion to attraction / distance^power. Demand at distance 0 from some sites divides among those alone.
 */
public record MostMarketShare(Sites competitors, double power) implements ShareObjective {

    /** The attraction of a site, ours or a competitor's. */
    public static double attractionOf(Sites sites, int site) {
        return sites.valueOr(1, SiteAttribute.ATTRACTION, site);
    }

    /**
     * How much less a site draws than an equally attractive one at the nearest distance. Unlike 1 / distance^power, this
     * ratio cannot overflow.
     */
    public double decay(double distance, double nearest) {
        double ratio = distance == nearest ? 1 : nearest / distance;
        return power == 2 ? ratio * ratio : power == 1 ? ratio : StrictMath.pow(ratio, power);
    }

    @Override
    public double value(int sites, Score score, OptionalDouble covered, double measure) {
        return measure;
    }

    @Override
    public List<Figure> figures(Score score, double measure) {
        return List.of(new Figure("marketShare", "market share", Unit.SHARE, measure));
    }

    @Override
    public String label() {
        return "share";
    }

    @Override
    public String name(Terms terms) {
        return "market share";
    }

    @Override
    public String purpose(Terms terms) {
        return "they win the greatest share of the demand from the competitors";
    }

    @Override
    public String beating(Terms terms, String bound) {
        return "win more than " + bound;
    }
}
