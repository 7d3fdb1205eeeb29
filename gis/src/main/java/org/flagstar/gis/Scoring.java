package org.flagstar.gis;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.PackedPoints;
import org.flagstar.gis.internal.ground.Globe;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Point;

/** Shares given points out among the parts of a layer, and scores each part. */
final class Scoring {
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    private final Layer layer;
    private final List<Coordinate> points;
    private final List<Coordinate> sites;
    private final boolean[] isUsed;
    private boolean isNumbered;

    /** Takes a layer of points, their coordinates in the region's system, and the fixed sites. */
    Scoring(Layer layer, List<Coordinate> points, List<Coordinate> sites) {
        this.layer = layer;
        this.points = PackedPoints.of(List.of(points));
        this.sites = sites;
        this.isUsed = new boolean[points.size()];
    }

    List<Served> run(List<Part> parts, Crs crs, Survey survey) throws InputException {
        if (points.isEmpty()) {
            throw new InputException(layer.source(), "has no points");
        }
        if (parts.get(0) instanceof Part.Whole) {
            return survey.step(
                    parts, Part::feature, (part, warnings) -> serve(part, part.territory(), points), done -> {});
        }
        Shares shares = shares(crs);
        List<Optional<Served>> outcomes =
                survey.step(parts, Part::feature, (part, warnings) -> serve(part, shares), done -> {});
        List<Served> results = outcomes.stream().flatMap(Optional::stream).toList();
        if (results.isEmpty()) {
            throw new InputException(layer.source(), "none of its points belongs to a feature of the region");
        }
        int bare = outcomes.size() - results.size();
        if (bare > 0) {
            survey.note(layer.source() + ": has no points for " + bare + " of the " + outcomes.size()
                    + " features; the score is that of the rest");
        }
        long unused = IntStream.range(0, isUsed.length).filter(i -> !isUsed[i]).count();
        if (unused > 0) {
            survey.note(layer.source() + ": left out " + unused + " of its points, which belong to no feature here");
        }
        return results;
    }

    /** Empty for a feature without points, as a count of 0 leaves it. */
    private Optional<Served> serve(Part part, Shares shares) {
        Territory territory = part.territory();
        int[] own = shares.of(Objects.requireNonNull(part.feature()).number(), territory);
        if (own.length == 0 && (isNumbered || sites.isEmpty())) {
            return Optional.empty();
        }
        Served served =
                serve(part, territory, Arrays.stream(own).mapToObj(points::get).toList());
        Arrays.stream(own).forEach(index -> isUsed[index] = true);
        return Optional.of(served);
    }

    private Served serve(Part part, Territory territory, List<Coordinate> own) {
        return Served.of(part, territory, own, missingFrom(own, sites));
    }

    /** Leaves out the rows that placed output marks as fixed, if they are among the sites, so that they stay fixed. */
    static Layer withoutSites(Layer points, List<Coordinate> sites) {
        int column = points.fields().stream().map(Field::name).toList().indexOf("fixed");
        if (column < 0 || sites.isEmpty()) {
            return points;
        }
        Set<Coordinate> fixed = new HashSet<>(sites);
        Layer rest = LazyFeatures.filter(
                points,
                row -> !("true".equalsIgnoreCase(String.valueOf(row.values().get(column)))
                        && row.geometry().orElse(null) instanceof Point point
                        && fixed.contains(point.getCoordinate())));
        return rest.features().isEmpty() ? points : rest;
    }

    /** Placed output holds the fixed sites already, and they must not count twice. */
    static List<Coordinate> missingFrom(List<Coordinate> points, List<Coordinate> sites) {
        Set<Coordinate> present = sites.isEmpty() ? Set.of() : new HashSet<>(points);
        return sites.stream().filter(site -> !present.contains(site)).toList();
    }

    /** Which points a feature has, by their places in the list. */
    private interface Shares {
        int[] of(int number, Territory territory);
    }

    /** By number if all points say which feature they belong to, as placed ones do; else by where they lie. */
    private Shares shares(Crs crs) {
        int column = layer.fields().stream().map(Field::name).toList().indexOf(ResultTable.FEATURE.name());
        long[] keys = new long[points.size()];
        for (int i = 0; i < keys.length; i++) {
            String number = column < 0
                    ? ""
                    : String.valueOf(layer.features().get(i).values().get(column));
            if (!DIGITS.matcher(number).matches()) {
                PointIndex index = new PointIndex(points, Globe.of(crs));
                return (feature, territory) -> index.within(territory);
            }
            keys[i] = key(number.length() > 9 ? 0 : Integer.parseInt(number), i);
        }
        isNumbered = true;
        Arrays.sort(keys);
        return (feature, territory) -> Arrays.stream(keys, firstOf(feature, keys), firstOf(feature + 1, keys))
                .mapToInt(key -> (int) key)
                .toArray();
    }

    private static long key(int feature, int index) {
        return (long) feature << Integer.SIZE | index;
    }

    private static int firstOf(int feature, long[] keys) {
        int found = Arrays.binarySearch(keys, key(feature, 0));
        return found >= 0 ? found : -found - 1;
    }
}
