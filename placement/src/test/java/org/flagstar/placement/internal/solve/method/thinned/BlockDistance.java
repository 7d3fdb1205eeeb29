package org.flagstar.placement.internal.solve.method.thinned;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.model.TableDistance;
import org.flagstar.placement.internal.optimise.Workers;

/** A network by brute force: streets along both axes, on islands that are 1,000 apart in x. */
record BlockDistance() implements PricingDistance {
    private static double between(double[] points, int point, Sites sites, int site) {
        double dx = Math.abs(points[2 * point] - sites.xy()[2 * site]);
        return dx > 500 ? Double.POSITIVE_INFINITY : dx + Math.abs(points[2 * point + 1] - sites.xy()[2 * site + 1]);
    }

    private static TableDistance table(double[] points, Sites sites) {
        return TableDistance.of(
                PlaneDistance.INSTANCE,
                points.length / 2,
                sites.count(),
                (point, site) -> between(points, point, sites, site));
    }

    @Override
    public StraightDistance straight() {
        return PlaneDistance.INSTANCE;
    }

    @Override
    public Matches nearest(double[] points, Sites sites, Workers workers) {
        return table(points, sites).nearest(points, Sites.listed(sites.xy()), workers);
    }

    @Override
    public CostRows costs(double[] points, Sites sites) {
        CostRows whole = table(points, sites).costs(points, Sites.listed(sites.xy()));
        return new CostRows() {
            @Override
            public CostRow nearest(int point, int wanted) {
                return whole.nearest(point, wanted).first(wanted);
            }

            @Override
            public double longest() {
                return whole.longest();
            }
        };
    }

    @Override
    public CostRow[] within(double[] points, double[] radii, Sites sites, Workers workers) {
        CostRows rows = costs(points, sites);
        return IntStream.range(0, radii.length)
                .mapToObj(point -> rows.nearest(point, sites.count()).below(Math.nextUp(radii[point])))
                .map(row -> new CostRow(row.sites(), row.costs(), false))
                .toArray(CostRow[]::new);
    }

    @Override
    public double[] savings(double[] points, Prices given, Sites sites, Workers workers, BooleanSupplier stop) {
        double[] savings = new double[sites.count()];
        given.groups().stream().flatMapToInt(Arrays::stream).forEach(point -> {
            for (int site = 0; site < savings.length; site++) {
                double margin = given.prices()[point] - between(points, point, sites, site);
                savings[site] += margin < 0 ? 0 : given.weights()[point] * (given.isStep() ? 1 : margin);
            }
        });
        return savings;
    }
}
