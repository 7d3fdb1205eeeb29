package org.flagstar.gis.internal.job.coordinates;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows of one layer that lie apart from the rest: at 0,0, which often stands for an unknown place; where a
 * {@link Slip} would have put them; or merely far away. It takes linear time.
 */
public final class StrayPoints {
    /** In metres. If other points are this near to 0,0 on a map of the world, the data may really be about that place. */
    private static final double NEAR_NULL_ISLAND = 220_000;

    /** The same for the origin of any other map grid, which is usually put well outside its country. */
    private static final double NEAR_GRID_ORIGIN = 50_000;

    /** On a plane, the origin is suspect if it is this many times farther from the other points than they are wide. */
    private static final double FAR_IN_DIAMETERS = 3;

    /** The middle of a layer, and any two groups that it falls into, are told from at most this many of its rows. */
    private static final int SAMPLE = 1001;

    /** Rows are apart if the nearest of them is this many times as far from the middle as the farthest of the rest. */
    private static final double APART = 1.5;

    /** The same for an outlier, for which there is no other evidence. */
    private static final double FAR_APART = 8;

    /** The same for a slip beside only two other rows. */
    private static final double APART_FROM_PAIR = 50;

    /** In metres. A few rows that span more than this each may be from all over the world, where a slip fits by chance. */
    private static final double WIDEST_PER_ROW = 1_200_000;

    /** In metres: how far outside the box of a few rows their country may reach. */
    private static final double WIDEST_MARGIN = 600_000;

    /** Rows that are apart are looked at if they are at most one in this many. */
    private static final int FEW = 3;

    /** Outliers are at most one row in this many, or a single row beside {@link #LEAST_COMPANY} others. */
    private static final int VERY_FEW = 20;

    private static final int LEAST_COMPANY = 4;

    /** Distances are sorted into bins by their binary exponent and the first binary digit after the point. */
    private static final int BIN_SHIFT = 51;

    private final RowPoints points;
    private final IntPredicate matters;

    /** Where the job's other inputs are, among which no row is stray; it may be empty. */
    private final LayerExtent company;

    /**
     * Prepares the checks.
     *
     * @param matters whether a row can change the answer, which one of weight 0 cannot
     * @param others the inputs among which a row is in its place, however far it is from its own file's other rows
     */
    public StrayPoints(RowPoints points, IntPredicate matters, @Nullable Surroundings others) {
        this.points = points;
        this.matters = matters;
        company = others == null ? points.extentOf(IntStream.empty()) : others.around(points);
    }

    /** The doubt about rows at 0,0, if there is one. */
    public Optional<Note> atOrigin() {
        int[] zeros = points.rows().filter(points::isAtOrigin).filter(matters).toArray();
        if (zeros.length == 0) {
            return Optional.empty();
        }
        int[] others = points.rows().filter(row -> !points.isAtOrigin(row)).toArray();
        LayerExtent box = points.extentOf(Arrays.stream(others)).with(company);
        if (box.isEmpty() || !isOriginApart(others, box)) {
            return Optional.empty();
        }
        Note note = Doubt.ZERO_ROW
                .note(
                        "lies at 0,0{}, far from the others; if its place is unknown, delete it or empty its coordinates",
                        Words.likeMore(zeros.length))
                .at(points.placeOf(zeros[0]));
        return Optional.of(box.isPlain() ? note.accepted() : note);
    }

    private boolean isOriginApart(int[] others, LayerExtent box) {
        CrsDefinition system = points.crs().definition();
        double metres = system.groundMetresPerUnit();
        if (!system.isAngular() && system.kind() != CrsDefinition.Kind.WEB_MERCATOR) {
            double distance = box.distance(0, 0);
            return box.isClearOfAxes()
                    && (system.isGeoreferenced()
                            ? distance * metres > NEAR_GRID_ORIGIN
                            : (others.length > 2 || !company.isEmpty())
                                    && distance > FAR_IN_DIAMETERS * box.diagonal());
        }
        double near = NEAR_NULL_ISLAND / metres;
        if (others.length == 0) {
            return box.distance(0, 0) > near;
        }
        // A grid of the world has a point at 0,0 too, and so has a made-up example along the equator.
        long onMeridian =
                Arrays.stream(others).filter(row -> points.x(row) == 0).count();
        long onEquator = Arrays.stream(others).filter(row -> points.y(row) == 0).count();
        return (onMeridian == 0 || onEquator == 0)
                && 2 * (onMeridian + onEquator) < others.length
                && Arrays.stream(others)
                        .allMatch(row -> Math.max(Math.abs(points.x(row)), Math.abs(points.y(row))) > near);
    }

    /** The doubt about a few rows that a slip has put far from the rest or, failing that, the note about outliers. */
    public Optional<Note> apart() {
        if (points.count() < FEW || !points.canBeChecked()) {
            return Optional.empty();
        }
        int[] rows = points.rows().toArray();
        int[] sample = sampleOf(rows);
        LayerExtent middle = points.coreOf(sample, sample.length / 2);
        int bins = binOf(Double.POSITIVE_INFINITY) + 1;
        int[] counts = new int[bins];
        double[] least = new double[bins];
        double[] most = new double[bins];
        for (int row : rows) {
            double distance = middle.distance(points.x(row), points.y(row));
            int bin = binOf(distance);
            least[bin] = counts[bin]++ == 0 ? distance : Math.min(least[bin], distance);
            most[bin] = Math.max(most[bin], distance);
        }
        // Each gap in the distances, from the outermost inwards, parts some rows from the rest.
        Optional<Note> outlier = Optional.empty();
        int beyond = 0;
        double nearestBeyond = 0;
        for (int bin = bins - 1; bin > 0 && FEW * beyond <= rows.length; bin--) {
            if (counts[bin] == 0) {
                continue;
            }
            double radius = most[bin];
            if (nearestBeyond > APART * radius) {
                IntPredicate isInside = row -> middle.distance(points.x(row), points.y(row)) <= radius;
                int[] strays = Arrays.stream(rows)
                        .filter(isInside.negate().and(this::mayBeStray))
                        .toArray();
                int inside = rows.length - beyond;
                LayerExtent rest = points.extentOf(Arrays.stream(rows).filter(isInside));
                Optional<Note> slip = inside > 2 || nearestBeyond > APART_FROM_PAIR * radius
                        ? slipIn(strays, rest, inside)
                        : Optional.empty();
                if (slip.isPresent()) {
                    return slip;
                }
                if (strays.length > 0
                        && nearestBeyond > FAR_APART * radius
                        && inside >= LEAST_COMPANY
                        && beyond <= Math.max(1, rows.length / VERY_FEW)) {
                    outlier = Optional.of(outlier(strays));
                }
            }
            beyond += counts[bin];
            nearestBeyond = least[bin];
        }
        Optional<Note> mirrored = MirroredRows.slipIn(points, sample, this::mayBeStray);
        return mirrored.isPresent() ? mirrored : outlier;
    }

    /** Compares some rows with the box of so many others. */
    private Optional<Note> slipIn(int[] strays, LayerExtent rest, int count) {
        double metres = rest.diagonal() * points.crs().definition().groundMetresPerUnit();
        if (rest.isPlain() || metres > count * WIDEST_PER_ROW) {
            return Optional.empty();
        }
        // The box of a few points is smaller than the country that they stand for.
        double margin = Slip.NEAR + Math.min(2.0 / count, WIDEST_MARGIN / metres);
        return new MisplacedPoints(points, rest, count, "the other rows", margin).slipIn(strays, false);
    }

    private static int binOf(double distance) {
        return (int) (Double.doubleToLongBits(distance) >>> BIN_SHIFT);
    }

    private static int[] sampleOf(int[] rows) {
        int size = Math.min(SAMPLE, rows.length);
        return IntStream.range(0, size)
                .map(index -> rows[(int) ((long) index * rows.length / size)])
                .toArray();
    }

    /** A row at 0,0 has its own check. */
    private boolean mayBeStray(int row) {
        return matters.test(row)
                && !points.isAtOrigin(row)
                && (company.isEmpty()
                        || company.distance(points.x(row), points.y(row)) > Slip.FAR * company.diagonal());
    }

    private Note outlier(int[] strays) {
        return NoteCode.OUTLIER
                .note(
                        "lies far from the other rows{}, and still counts; check its coordinates",
                        Words.likeMore(strays.length))
                .at(points.placeOf(strays[0]));
    }
}
