package org.flagstar.placement.internal.loads;

import java.util.stream.DoubleStream;
import org.flagstar.placement.internal.IntList;

/** The rows near the borders of a transport problem, each with the sites that it might go to. Immutable. */
final class Core {
    private static final int MOST_SAMPLED = 20_000;

    final int[] rows;
    /** Each one's first option, which is where it starts; and then the end. */
    final int[] first;

    final int[] sites;
    final double[] costs;
    /** What a usual option costs more than its row's best, at the prices. */
    final double usualLoss;

    /** Takes each row's site or -1, and about how many other options there are to be in all. */
    Core(LoadTable table, double[] prices, int[] start, long wanted) {
        double limit = limitFor(table, prices, wanted);
        IntList kept = new IntList();
        IntList starts = new IntList();
        IntList options = new IntList();
        DoubleStream.Builder totals = DoubleStream.builder();
        DoubleStream.Builder losses = DoubleStream.builder();
        double[] all = new double[table.sites()];
        double[] unitLosses = new double[table.sites()];
        for (int row = 0; row < table.rows(); row++) {
            fillLosses(table, prices, row, unitLosses);
            int before = options.size();
            for (int site = 0; site < all.length && start[row] >= 0; site++) {
                if (site != start[row] && unitLosses[site] <= limit) {
                    if (options.size() == before) {
                        table.costs().fill(row, all);
                        kept.add(row);
                        starts.add(before);
                        options.add(start[row]);
                        totals.add(table.weights()[row] * all[start[row]]);
                    }
                    options.add(site);
                    totals.add(table.weights()[row] * all[site]);
                    losses.add(table.limits().sizes()[row] * unitLosses[site]);
                }
            }
        }
        starts.add(options.size());
        rows = kept.toArray();
        first = starts.toArray();
        sites = options.toArray();
        costs = totals.build().toArray();
        double[] rising = losses.build().filter(loss -> loss > 0).sorted().toArray();
        usualLoss = rising.length == 0 ? 0 : rising[rising.length / 2];
    }

    private static double limitFor(LoadTable table, double[] prices, long wanted) {
        int stride = (int) Math.min(1 + wanted / 50, 1 + (long) table.rows() * table.sites() / MOST_SAMPLED);
        int rank = (int) Math.min(Integer.MAX_VALUE, wanted / stride);
        DoubleStream.Builder sample = DoubleStream.builder();
        double[] losses = new double[table.sites()];
        for (int row = 0; row < table.rows(); row += stride) {
            fillLosses(table, prices, row, losses);
            for (double loss : losses) {
                if (loss > 0 && loss < Double.POSITIVE_INFINITY) {
                    sample.add(loss);
                }
            }
        }
        double[] rising = sample.build().sorted().toArray();
        return rank < rising.length ? rising[rank] : Double.MAX_VALUE;
    }

    /** What a unit of the row costs more at each site than at its best. */
    private static void fillLosses(LoadTable table, double[] prices, int row, double[] into) {
        table.fillUnitCosts(row, into);
        double least = Double.POSITIVE_INFINITY;
        for (int site = 0; site < into.length; site++) {
            into[site] += prices[site];
            least = into[site] < least ? into[site] : least;
        }
        for (int site = 0; site < into.length; site++) {
            into[site] -= least;
        }
    }
}
