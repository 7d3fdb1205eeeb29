package org.flagstar.gis.internal.result;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReference;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.solve.order.BuildOrder;

/**
 * The results of one job: a single one, or one for each count of sites in a range. A <em>run</em> is one of these. The
 * tables of a range hold the rows of every run, with the count in a column {@code n}. Immutable.
 *
 * @param counts the count of each run of a range, which may have gaps; empty if the job is no range
 */
public record RunResults(List<Result> results, List<Integer> counts) {
    public static final Field N = new Field("n", Field.Type.INTEGER);

    public static RunResults of(Result only) {
        return new RunResults(List.of(only), List.of());
    }

    public boolean isRange() {
        return !counts.isEmpty();
    }

    public Result first() {
        return results.get(0);
    }

    /** The count that a run of a range was asked for, in each part. */
    public int count(int run) {
        return counts.get(run);
    }

    /** The objective's improvement over the run with one site fewer; empty if there is no comparable run. */
    public OptionalDouble gain(int run) {
        if (run == 0 || count(run - 1) < count(run) - 1) {
            return OptionalDouble.empty();
        }
        return BuildOrder.gainOf(
                results.get(run - 1).evaluation(), results.get(run).evaluation());
    }

    public boolean isComplete() {
        return results.stream().allMatch(Result::isComplete);
    }

    /** How many decimal places write all the sites out in full. */
    public int decimals() {
        return results.stream().mapToInt(Result::decimals).max().orElseThrow();
    }

    /**
     * The table of {@link Result#assignedRows}, which must be present, for every run in turn. Only one run's assignment
     * is held at a time.
     */
    public ExtendedLayer assignments() {
        ExtendedLayer first = assignmentsOf(0);
        if (!isRange()) {
            return first;
        }
        Layer rows = first.base();
        int size = rows.features().size();
        if ((long) size * results.size() > Integer.MAX_VALUE) {
            throw NoteCode.OVER_LIMIT.refusal("the assignments of all runs would have over {} rows", Integer.MAX_VALUE);
        }
        List<Feature> repeated = LazyFeatures.of(
                rows.fields(),
                size * results.size(),
                row -> rows.features().get(row % size),
                LazyFeatures.originOf(rows));
        AtomicReference<Map.Entry<Integer, ExtendedLayer>> held = new AtomicReference<>(Map.entry(0, first));
        return new ExtendedLayer(
                        Layer.of(rows.source(), rows.crs().orElse(null), rows.fields(), repeated),
                        first.added(),
                        row -> held.updateAndGet(last -> last.getKey() == row / size
                                        ? last
                                        : Map.entry(row / size, assignmentsOf(row / size)))
                                .getValue()
                                .values()
                                .apply(row % size))
                .with(N, row -> (long) count(row / size));
    }

    private ExtendedLayer assignmentsOf(int run) {
        return results.get(run).assignmentTable();
    }

    /** Refuses a file of sites that holds several runs of a range, as together they are not one arrangement. */
    public static Layer requireSingleRun(Layer sites) throws InputException {
        List<String> names = sites.fields().stream().map(Field::name).toList();
        int column = names.indexOf(N.name());
        if (column >= 0
                // A column "n" that was copied from the user's file would come after "point".
                && column < names.indexOf(ResultTable.POINT.name())
                && names.contains(ResultTable.FIXED.name())
                && sites.features().stream()
                                .map(row -> row.values().get(column))
                                .distinct()
                                .limit(2)
                                .count()
                        > 1) {
            throw new InputException(
                    sites.source(), NoteCode.AMBIGUOUS.note("holds the runs of a range; keep only the rows of one n"));
        }
        return sites;
    }
}
