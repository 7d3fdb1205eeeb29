package org.flagstar.gis.internal.result;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.job.demand.RowGroups;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.solve.assignment.ServedRows;

/**
 * How the rows of one group of the demand are served, in the working unit. The groups add up to the whole.
 *
 * @param weight all of its weight, served or not
 * @param served the weight that has a site, with its distances
 * @param covered the share of its weight that is covered; empty without a reach, and if it has no weight
 * @param figure its cost of travel, or its share that attends or is won, if the objective has one; NaN for a share of
 *     no weight
 * @param today the same for today's network, if there is one
 */
public record GroupScore(
        String name,
        double weight,
        Load served,
        double unserved,
        OptionalDouble covered,
        Optional<ObjectiveFunction.Figure> figure,
        Optional<GroupScore> today) {
    /** Works out a result's groups, in the order of {@link RowGroups}; none unless its demand is grouped. */
    public static List<GroupScore> of(Result result) {
        String column = result.context().groupColumn();
        if (column == null) {
            return List.of();
        }
        RowGroups groups = RowGroups.of(result.context().demand(), column);
        Optional<List<GroupScore>> today = result.today()
                .map(before -> of(before, RowGroups.of(before.context().demand(), column), Optional.empty()));
        return of(result, groups, today);
    }

    private static List<GroupScore> of(Result result, RowGroups groups, Optional<List<GroupScore>> today) {
        RowFigures figures = RowFigures.of(result);
        Assignment assignment = figures.solution().assignment();
        ServedRows rows =
                ServedRows.of(assignment, result.context().reach().orElse(0)).orElseThrow();
        Sums sums = new Sums(groups, result.context().demand().modelPoints().weights(), rows);
        double[] served = sums.ofServed(row -> 1);
        double[] unserved = sums.ofUnserved();
        double[] costs = sums.ofServed(rows::distance);
        double[] farthest = ServedRows.farthestDistances(assignment, groups.ofRows(), served.length);
        Optional<double[]> covered = figures.covered(rows).map(sums::ofServed);
        Optional<double[]> counted = figures.counted().map(shares -> sums.ofServed(row -> shares[row]));
        return IntStream.range(0, served.length)
                .mapToObj(group -> {
                    double weight = served[group] + unserved[group];
                    Load load = served[group] > 0
                            ? new Load(served[group], costs[group] / served[group], farthest[group])
                            : Load.NONE;
                    return new GroupScore(
                            groups.names().get(group),
                            weight,
                            load,
                            unserved[group],
                            covered.stream()
                                    .filter(any -> weight > 0)
                                    .mapToDouble(within -> within[group] / weight)
                                    .findAny(),
                            figures.figure(
                                    new Score(
                                            0,
                                            load.weight(),
                                            load.meanDistance(),
                                            load.maxDistance(),
                                            OptionalDouble.empty(),
                                            0),
                                    counted.map(some -> some[group] / weight).orElse(0.0)),
                            today.map(before -> before.get(group)));
                })
                .toList();
    }

    /** Empty if none of it is served. */
    public OptionalDouble meanDistance() {
        return served.weight() > 0 ? OptionalDouble.of(served.meanDistance()) : OptionalDouble.empty();
    }

    /** Empty if none of it is served. */
    public OptionalDouble maxDistance() {
        return served.weight() > 0 ? OptionalDouble.of(served.maxDistance()) : OptionalDouble.empty();
    }

    /** The value of the {@link #figure}, if it has one. */
    public OptionalDouble figureValue() {
        return figure.stream()
                .mapToDouble(ObjectiveFunction.Figure::value)
                .filter(Double::isFinite)
                .findAny();
    }

    /** Adds up the rows of each group. */
    private record Sums(RowGroups groups, double[] weights, ServedRows rows) {
        /** The sums of weight times a value, over the rows that are served. */
        double[] ofServed(IntToDoubleFunction value) {
            double[] sums = new double[groups.names().size()];
            for (int row = 0; row < weights.length; row++) {
                if (weights[row] > 0 && rows.site(row) >= 0) {
                    sums[groups.ofRows()[row]] += weights[row] * value.applyAsDouble(row);
                }
            }
            return sums;
        }

        double[] ofUnserved() {
            double[] sums = groups.unlocated().clone();
            for (int row = 0; row < weights.length; row++) {
                sums[groups.ofRows()[row]] += rows.site(row) < 0 ? weights[row] : 0;
            }
            return sums;
        }
    }
}
