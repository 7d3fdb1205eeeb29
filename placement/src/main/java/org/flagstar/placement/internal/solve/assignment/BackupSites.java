package org.flagstar.placement.internal.solve.assignment;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.ChordRule;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;

/** Looks beyond each point's own site, to the next nearest ones. */
final class BackupSites {

    private final Distance distance;
    private final Sites all;
    private final PointAssignment served;
    private final double[] points;

    BackupSites(Problem problem, Sites sites, PointAssignment served) {
        this.served = served;
        distance = problem.distance();
        all = sites.plus(problem.fixed());
        points = served.demand().xy();
    }

    /** Counts the points that have so many sites within reach. */
    CountedWeight covered(int times, double reach, Workers workers) {
        boolean[] isCovered = new boolean[points.length / 2];
        int[] near = IntStream.range(0, all.count() < times ? 0 : isCovered.length)
                .filter(point -> served.distance(point) <= reach)
                .toArray();
        int[] doubtful = distance instanceof StraightDistance straight && near.length > 0
                ? settleByChords(straight, near, times, reach, isCovered)
                : near;
        double[] distances = toNth(doubtful, times, workers);
        for (int at = 0; at < doubtful.length; at++) {
            isCovered[doubtful[at]] = distances[at] <= reach;
        }
        return served.counted(point -> isCovered[point] ? 1 : 0);
    }

    /** Marks the points that are plainly covered, and returns those for which geodesics must decide. */
    private int[] settleByChords(StraightDistance straight, int[] some, int times, double reach, boolean[] isCovered) {
        double[] positions = straight.toSpace(PointList.select(points, some));
        double[] sites = straight.toSpace(all.xy());
        SiteIndex index = new SiteIndex(sites, 3);
        ChordRule rule = new ChordRule(straight.shape());
        IntList doubtful = new IntList();
        for (int at = 0; at < some.length; at++) {
            int nth = index.nearest(positions[3 * at], positions[3 * at + 1], positions[3 * at + 2], times)[0];
            double chord = Vectors.distance(positions, at, sites, nth);
            isCovered[some[at]] = rule.isSurelyWithin(chord, reach);
            if (!isCovered[some[at]] && rule.length(chord) <= ChordRule.ROUNDING * reach) {
                doubtful.add(some[at]);
            }
        }
        return doubtful.toArray();
    }

    double[] secondDistances(Workers workers) {
        return toNth(IntStream.range(0, points.length / 2).toArray(), 2, workers);
    }

    /** The distance from each of some points to its nth-nearest site; infinite if it can reach fewer. */
    private double[] toNth(int[] some, int n, Workers workers) {
        double[] distances = new double[some.length];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        if (some.length > 0 && all.count() >= n) {
            // A table knows a point by its index, so it must be given them all.
            boolean isTable = distance.storedCosts().isPresent();
            CostRows rows = distance.costs(isTable ? points : PointList.select(points, some), all);
            CostRow[] near = rows.nearest(isTable ? some : Indices.upTo(some.length), n, workers);
            Arrays.setAll(distances, at -> near[at].length() >= n ? near[at].costs()[n - 1] : Double.POSITIVE_INFINITY);
        }
        return distances;
    }
}
