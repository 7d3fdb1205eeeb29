package org.flagstar.gis.internal.travel;

import java.util.Arrays;
import java.util.OptionalLong;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;

/** The distances that a table lists. Points go by their places in the demand, and sites by their numbers. */
final class TableDistance implements Distance {
    private final StraightDistance straight;
    private final int siteCount;

    /** Where each point's pairs begin, and then where the last one's end. */
    private final int[] starts;

    private final int[] sites;
    private final double[] costs;
    private final double longest;
    private final boolean areWhole;

    /** Takes the point and the site for each of the table's names. Refuses a pair that has two costs. */
    TableDistance(
            StraightDistance straight, CostPairs pairs, int[] points, int pointCount, int[] numbers, int siteCount)
            throws InputException {
        this.straight = straight;
        this.siteCount = siteCount;
        starts = new int[pointCount + 1];
        int[] order = byPoint(pairs, points);
        sites = new int[order.length];
        costs = new double[order.length];
        int[] earlier = new int[siteCount];
        Arrays.fill(earlier, -1);
        int length = 0;
        for (int pair : order) {
            int site = numbers[pairs.sites()[pair]];
            int twin = earlier[site];
            if (twin >= 0 && pairs.demand()[twin] == pairs.demand()[pair]) {
                requireSameCost(pairs, twin, pair);
                continue;
            }
            earlier[site] = pair;
            if (Double.isFinite(pairs.costs()[pair])) {
                sites[length] = site;
                costs[length++] = pairs.costs()[pair];
                starts[points[pairs.demand()[pair]] + 1]++;
            }
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        longest = Arrays.stream(costs).max().orElse(0);
        areWhole = Arrays.stream(costs).allMatch(cost -> cost == Math.rint(cost));
    }

    /** The pairs whose point is served, sorted by that point and otherwise in the file's order. */
    private int[] byPoint(CostPairs pairs, int[] points) {
        int[] next = new int[starts.length];
        for (int name : pairs.demand()) {
            next[points[name] + 1] += points[name] < 0 ? 0 : 1;
        }
        Arrays.parallelPrefix(next, Integer::sum);
        int[] order = new int[next[next.length - 1]];
        for (int pair = 0; pair < pairs.demand().length; pair++) {
            int point = points[pairs.demand()[pair]];
            if (point >= 0) {
                order[next[point]++] = pair;
            }
        }
        return order;
    }

    private static void requireSameCost(CostPairs pairs, int first, int second) throws InputException {
        if (pairs.costs()[first] != pairs.costs()[second]) {
            throw new InputException(
                    pairs.placeOf(pairs.lines()[second]),
                    NoteCode.BAD_COST.note(
                            "the site {} and the demand {} have another cost in line {}; keep one of them",
                            Words.quote(
                                    pairs.siteNames().get(pairs.sites()[first]).text()),
                            Words.quote(pairs.demandNames()
                                    .get(pairs.demand()[first])
                                    .text()),
                            pairs.lines()[first]));
        }
    }

    @Override
    public StraightDistance straight() {
        return straight;
    }

    @Override
    public OptionalLong storedCosts() {
        return OptionalLong.of(starts[starts.length - 1]);
    }

    /** For each number, the first of some sites that has it, or -1. */
    private int[] placesOf(Sites some) {
        int[] places = new int[siteCount];
        Arrays.fill(places, -1);
        for (int site = some.count() - 1; site >= 0; site--) {
            places[some.number(site)] = site;
        }
        return places;
    }

    @Override
    public Matches nearest(double[] points, Sites some, Workers workers) {
        int[] places = placesOf(some);
        Matches matches = new Matches(new int[starts.length - 1], new double[starts.length - 1]);
        for (int point = 0; point < starts.length - 1; point++) {
            int best = -1;
            double least = Double.POSITIVE_INFINITY;
            for (int pair = starts[point]; pair < starts[point + 1]; pair++) {
                int site = places[sites[pair]];
                if (site >= 0 && (costs[pair] < least || (costs[pair] == least && site < best))) {
                    best = site;
                    least = costs[pair];
                }
            }
            matches.sites()[point] = best;
            matches.distances()[point] = least;
        }
        return matches;
    }

    @Override
    public CostRows costs(double[] points, Sites some) {
        int[] places = placesOf(some);
        return new CostRows() {
            @Override
            public CostRow nearest(int point, int wanted) {
                int[] columns = new int[starts[point + 1] - starts[point]];
                double[] own = new double[columns.length];
                int count = 0;
                for (int pair = starts[point]; pair < starts[point + 1]; pair++) {
                    columns[count] = places[sites[pair]];
                    own[count] = costs[pair];
                    count += places[sites[pair]] < 0 ? 0 : 1;
                }
                return CostRow.of(columns, own, count, Double.POSITIVE_INFINITY);
            }

            @Override
            public double longest() {
                return longest;
            }

            @Override
            public boolean areWhole() {
                return areWhole;
            }
        };
    }
}
