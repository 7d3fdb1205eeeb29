package org.flagstar.placement.internal.model;

import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.Score;

/**
 * Maximises the market share in Huff's model (1964). Demand divides among all sites, ours and the competitors', in
 * proportion to attraction / distance^power. Demand at distance 0 from some sites divides among those alone.
 */
public final class MostMarketShare implements ShareObjective {
    private final Sites competitors;
    private final Power power;
    private final double attraction;

    /**
     * Poses the objective.
     *
     * @param competitors each has an attraction of 1, unless it has its own
     * @param attraction that of each of our sites that has none of its own
     */
    public MostMarketShare(Sites competitors, double power, double attraction) {
        this.competitors = competitors.with(
                SiteAttribute.ATTRACTION,
                IntStream.range(0, competitors.count())
                        .mapToDouble(site -> competitors.valueOr(1, SiteAttribute.ATTRACTION, site))
                        .toArray());
        this.power = new Power(power);
        this.attraction = attraction;
    }

    public Sites competitors() {
        return competitors;
    }

    /** The exponent of the distance. */
    public double power() {
        return power.exponent();
    }

    /** That of each of our sites that has none of its own. */
    public double attraction() {
        return attraction;
    }

    /** The attraction of one of our sites, or of one of the {@link #competitors}. */
    public double attractionOf(Sites sites, int site) {
        return sites.valueOr(attraction, SiteAttribute.ATTRACTION, site);
    }

    /**
     * How much a site draws, compared with an equally attractive one at the nearest distance. Unlike 1 /
     * distance^power, this ratio has a meaning where both distances are 0.
     */
    public double decay(double distance, double nearest) {
        return distance == nearest ? 1 : power.of(nearest / distance);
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
