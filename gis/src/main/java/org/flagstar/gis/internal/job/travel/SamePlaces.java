package org.flagstar.gis.internal.job.travel;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.PointDemand;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Point;

/**
 * Finds the demand points that are sites themselves, and whose cost to themselves a table leaves out, as QGIS does. That
 * cost is 0. Equal names alone do not show it, because sites 1 to 3 need have nothing to do with demand 1 to 100.
 */
final class SamePlaces {
    /** Names that any two lists may share: a letter, anything that ends in a small number, or one such as 10001. */
    private static final Pattern SERIAL = Pattern.compile("\\p{L}|(.*\\D)?(\\d0+)?\\d{1,3}|(.*\\D)?\\d{4}|.*\\.0+");

    /** Two points count as one within this share of the demand's extent, which allows for rounded coordinates. */
    static final double SAME_POINT = 1e-3;

    /** The costs there and back count as alike if the lesser is this share of the greater, which allows for one-way streets. */
    private static final double ALIKE = 0.8;

    /** The pairs whose way back is looked up. */
    private static final int SAMPLE_PAIRS = 10_000;

    private final JoinedCosts table;

    /** For each point, the site of the same name, or -1. */
    private final int[] namesakes;

    private SamePlaces(JoinedCosts table, int[] namesakes) {
        this.table = table;
        this.namesakes = namesakes;
    }

    /** For each point, the site that it is, if the table lacks their cost; otherwise -1. */
    static int[] withoutCost(JoinedCosts table, List<String> points, Travel.Endpoints ends) {
        return new SamePlaces(table, NameJoin.find(points, ends.sites().names())).withoutCost(points, ends);
    }

    private int[] withoutCost(List<String> points, Travel.Endpoints ends) {
        int[] own = namesakes.clone();
        if (Arrays.stream(own).allMatch(site -> site < 0)) {
            return own;
        }
        boolean hasCostToNamesake = false;
        boolean hasZeroToNamesake = false;
        BitSet hasAnyCost = new BitSet();
        long costCount = 0;
        for (int pair = 0; pair < table.size(); pair++) {
            if (table.hasCost(pair)) {
                costCount++;
                hasAnyCost.set(table.point(pair));
                if (namesakes[table.point(pair)] == table.site(pair)) {
                    own[table.point(pair)] = -1;
                    hasCostToNamesake |= table.cost(pair) > 0;
                    hasZeroToNamesake |= table.cost(pair) == 0;
                }
            }
        }
        // A table that gives other places their 0 means it if it leaves all the costs of one empty, its own too.
        for (int pair = 0; hasZeroToNamesake && pair < table.size(); pair++) {
            int point = table.point(pair);
            if (point >= 0 && !hasAnyCost.get(point) && namesakes[point] == table.site(pair)) {
                own[point] = -1;
            }
        }
        long missing = Arrays.stream(own).filter(site -> site >= 0).count();
        if (missing == 0 || (!hasCostToNamesake && isSymmetric())) {
            return own;
        }
        IntPredicate isSame;
        if (ends.sites().hasCoordinates() && hasPoints(ends)) {
            isSame = byCoordinates(ends);
        } else if (hasCostToNamesake) {
            isSame = point -> false;
        } else {
            // It is no chance if the namesakes' costs are the only ones that a table lacks, unless the table is tiny.
            long cells = (long) points.size() * ends.sites().names().size();
            boolean lacksNoOther = (missing > 2 || (missing == 2 && cells >= 20)) && costCount + missing >= cells;
            isSame = point -> lacksNoOther || !SERIAL.matcher(points.get(point)).matches();
        }
        Arrays.setAll(own, point -> own[point] >= 0 && isSame.test(point) ? own[point] : -1);
        return own;
    }

    private static boolean hasPoints(Travel.Endpoints ends) {
        return ends.demand().rows().orElseThrow().features().get(0).geometry().orElse(null) instanceof Point;
    }

    private IntPredicate byCoordinates(Travel.Endpoints ends) {
        double[] points = ((PointDemand) ends.demand().modelIn(Optional.empty())).xy();
        double[] sites = ends.sites().xy();
        Envelope extent = new Envelope();
        new PointList(points).forEach(extent::expandToInclude);
        double tolerance = SAME_POINT * extent.maxExtent();
        return point -> Math.abs(points[2 * point] - sites[2 * namesakes[point]]) <= tolerance
                && Math.abs(points[2 * point + 1] - sites[2 * namesakes[point] + 1]) <= tolerance;
    }

    /** Whether the cost from a to b is mostly like that from b to a, as it is only if each name means one place. */
    private boolean isSymmetric() {
        Map<Long, Double> sample = new HashMap<>();
        BitSet sampledSites = new BitSet();
        BitSet shared = new BitSet();
        Arrays.stream(namesakes).filter(site -> site >= 0).forEach(shared::set);
        long both = 0;
        long alike = 0;
        for (int pair = 0; pair < table.size(); pair++) {
            int from = table.hasCost(pair) ? namesakes[table.point(pair)] : -1;
            int to = table.site(pair);
            if (from < 0 || from == to || !shared.get(to)) {
                continue;
            }
            double cost = table.cost(pair);
            Double back = sampledSites.get(from) ? sample.get((long) to * Integer.MAX_VALUE + from) : null;
            if (back != null) {
                both++;
                alike += Math.min(cost, back) >= ALIKE * Math.max(cost, back) ? 1 : 0;
            } else if (sample.size() < SAMPLE_PAIRS) {
                sample.put((long) from * Integer.MAX_VALUE + to, cost);
                sampledSites.set(to);
            }
        }
        // Fewer than three pairs may be alike by chance, but two places have only one.
        boolean isOnlyPair = namesakes.length == 2 && table.sites().length == 2;
        // So may a few among many. Even a table of each place's nearest neighbour has the way back for a third of its
        // pairs.
        return alike >= (isOnlyPair ? 1 : 3) && 4 * alike >= 3 * both && 4 * both >= sample.size();
    }
}
