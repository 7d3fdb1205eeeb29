package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.region.Load;

/**
 * The fixed-charge location objective (Balinski, 1965): minimise the cost of the open sites plus the cost of travel.
 *
 * @param siteCost the cost of each new site that has none of its own
 * @param rate the cost of serving one unit of weight over one unit of the problem's distances
 * @param choosesCount whether the number of sites is the one that costs least. The count given to the solver is then an
 *     upper limit, and the answer may have no new site if there are fixed ones.
 */
public record LeastCost(double siteCost, double rate, boolean choosesCount) implements ObjectiveFunction {

    /**
     * The cost of one of the sites that are chosen or scored. One that is open today is not new, and has only its own.
     */
    public double costOf(Sites sites, int site) {
        return sites.valueOr(sites.status(site).isOpenToday() ? 0 : siteCost, SiteAttribute.COST, site);
    }

    /** The {@link #costOf} each of some sites. */
    public DoubleStream costsOf(Sites sites) {
        return IntStream.range(0, sites.count()).mapToDouble(site -> costOf(sites, site));
    }

    /** The cost of some chosen or scored sites together with the fixed ones, which have only their own costs. */
    public double costOfAll(Sites sites, Sites fixed) {
        return costsOf(sites).sum()
                + IntStream.range(0, fixed.count())
                        .mapToDouble(site -> fixed.valueOr(0, SiteAttribute.COST, site))
                        .sum();
    }

    /**
     * The opening costs of a location model's columns: those of some sites, and then a 0 for each fixed one.
     *
     * @param common the part of each cost that the model leaves out
     * @param unit the money that a cost of 1 in the model stands for
     */
    public double[] openingCosts(Sites sites, int fixed, double common, double unit) {
        return Arrays.copyOf(costsOf(sites).map(cost -> (cost - common) / unit).toArray(), sites.count() + fixed);
    }

    /** The same objective for a count that is given. */
    public LeastCost forGivenCount() {
        return new LeastCost(siteCost, rate, false);
    }

    public double travelCost(Load load) {
        return rate * load.weight() * load.meanDistance();
    }

    private double travelCost(Score score) {
        return rate * score.weight() * score.meanDistance();
    }

    @Override
    public double value(int sites, Score score, OptionalDouble covered, double measure) {
        return measure + travelCost(score);
    }

    @Override
    public List<Figure> figures(Score score, double measure) {
        return List.of(
                new Figure("totalCost", "total cost", Unit.MONEY, measure + travelCost(score)),
                new Figure("siteCost", "cost of sites", Unit.MONEY, measure),
                new Figure("travelCost", "cost of travel", Unit.MONEY, travelCost(score)));
    }

    @Override
    public double combine(double[] values, double[] weights) {
        return Arrays.stream(values).sum();
    }

    @Override
    public Unit unit() {
        return Unit.MONEY;
    }

    @Override
    public boolean extendsMean() {
        return true;
    }

    @Override
    public String label() {
        return "cost";
    }

    @Override
    public String name(Terms terms) {
        return "total cost";
    }

    @Override
    public String purpose(Terms terms) {
        return "the total cost of the " + terms.site() + "s and of travel is least";
    }
}
