package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.flagstar.placement.Demand;
import org.flagstar.placement.Score;
import org.locationtech.jts.geom.Coordinate;

/**
 * A United States flag with any stars, to the proportions of Executive Order 10834.
 *
 * <pre>{@code
 * Flag ours = Flag.of(Placer.of(Flag.canton(51)).place(51).points());
 * ours.picture().write(PictureFormat.SVG, out);
 * double inRows = Flag.inRows(Rows.parse("9-8-9-8-9-8")).score().meanDistance();
 * }</pre>
 *
 * <p>Lengths are in heights of the canton, from its lower left corner. Immutable, and safe to use from many threads.
 */
public final class Flag {
    /** The most stars. */
    public static final int MAX_STARS = 10_000;

    private static final int OFFICIAL_COUNT = 50;

    // In a picture whose hoist is 1300, the edges of 13 stripes fall between pixels.
    private static final int HOIST = 1300;
    private static final int FLY = 2470;
    private static final double CANTON_WIDTH = 0.76 * HOIST;
    private static final double STAR_DIAMETER = 0.0616 * HOIST;

    /** How much of its room the most cramped star may fill. On the official flag it is 0.74. */
    private static final double MOST_FILLED = 0.9;

    private static final int RED = 0xB22234;
    private static final int WHITE = 0xFFFFFF;
    private static final int BLUE = 0x3C3B6E;

    private final List<Coordinate> stars;
    private final double starDiameter;
    private final Score score;

    private Flag(List<Coordinate> stars) {
        this(stars, Math.min(STAR_DIAMETER / cantonHeight(checkedCount(stars.size())), MOST_FILLED * room(stars)));
    }

    private Flag(List<Coordinate> stars, double starDiameter) {
        this.stars = stars;
        this.score = canton(stars.size()).score(stars);
        this.starDiameter = starDiameter;
        if (!(starDiameter > 0)) {
            throw new IllegalArgumentException("stars must lie within the canton's edge, and no two on one spot");
        }
    }

    /**
     * The canton's width over its height: 0.76 over 7/13, or over 8/15 for 15 stars, whose flag has 15 stripes.
     *
     * @throws IllegalArgumentException unless the count is from 1 to {@link #MAX_STARS}
     */
    public static double cantonWidth(int count) {
        return CANTON_WIDTH / cantonHeight(checkedCount(count));
    }

    /** The rectangle in which this many stars are placed and scored: {@link #cantonWidth} wide and 1 high. */
    public static Demand canton(int count) {
        return Demand.rectangle(cantonWidth(count), 1);
    }

    /**
     * A flag with its stars at these centres.
     *
     * @throws IllegalArgumentException unless there are 1 to {@link #MAX_STARS}, all different and within the edge of
     *     the {@link #canton}
     */
    public static Flag of(List<Coordinate> stars) {
        return new Flag(stars.stream().map(Coordinate::copy).toList());
    }

    /**
     * The same with stars of this {@linkplain #starDiameter diameter}, even if they then overlap or leave the canton.
     *
     * @throws IllegalArgumentException unless there are 1 to {@link #MAX_STARS}, and the diameter is above 0 and at most 1
     */
    public static Flag of(List<Coordinate> stars, double starDiameter) {
        if (!(starDiameter > 0 && starDiameter <= 1)) {
            throw new IllegalArgumentException("a star's diameter must be above 0 and at most the canton's height");
        }
        return new Flag(stars.stream().map(Coordinate::copy).toList(), starDiameter);
    }

    /** A flag with its stars in circles, at the radius with the least mean distance that leaves room for them. */
    public static Flag inRings(StarRings rings) {
        return new Flag(rings.stars());
    }

    /** The share of the whole flag's height that the canton has. */
    public static double cantonShare(int count) {
        return cantonHeight(checkedCount(count)) / HOIST;
    }

    /** The greatest diameter at which no two stars' circles overlap, and none leaves the canton. */
    public double largestStarDiameter() {
        return room(stars);
    }

    /** A flag with evenly spaced rows, at the margins with the least mean distance that leave room for the stars. */
    public static Flag inRows(Rows rows) {
        return new Flag(RowSpacing.bestFor(rows).stars(rows));
    }

    /**
     * The flag with the {@link Rows#historical} rows, if they are known. For 50 stars it is the official flag exactly;
     * the others are spaced as by {@link #inRows}.
     */
    public static Optional<Flag> historical(int count) {
        return Rows.historical(count)
                .map(rows -> count == OFFICIAL_COUNT ? new Flag(RowSpacing.OFFICIAL.stars(rows)) : inRows(rows));
    }

    /** The stars' centres, as new {@code Coordinate}s. */
    public List<Coordinate> stars() {
        return stars.stream().map(Coordinate::copy).toList();
    }

    /** Of the circle through a star's tips: the official size, or less if the stars would be cramped. */
    public double starDiameter() {
        return starDiameter;
    }

    /** How well the stars' centres serve the {@link #canton}. */
    public Score score() {
        return score;
    }

    /** Draws the whole flag. */
    public Picture picture() {
        int count = stars.size();
        int stripes = stripes(count);
        double stripe = (double) HOIST / stripes;
        double unit = cantonHeight(count);
        List<Mark> marks = new ArrayList<>();
        // White on red, as two shapes that only touch would leave a seam.
        marks.add(Mark.Shapes.filled("field", List.of(Rings.box(0, 0, FLY, HOIST)), RED));
        for (int i = 1; i < stripes; i += 2) {
            marks.add(Mark.Shapes.filled("stripe", List.of(Rings.box(0, i * stripe, FLY, stripe)), WHITE));
        }
        marks.add(Mark.Shapes.filled("canton", List.of(Rings.box(0, 0, CANTON_WIDTH, unit)), BLUE));
        for (Coordinate star : stars) {
            Coordinate centre = new Coordinate(star.x * unit, (1 - star.y) * unit);
            marks.add(Mark.Shapes.filled("star", List.of(Rings.star(centre, starDiameter * unit / 2)), WHITE));
        }
        String title = "A flag of " + stripes + " stripes and " + Wording.count(count, "star");
        boolean hasTinyStars = starDiameter * unit < 12;
        return new Picture(new Scene(title, FLY, HOIST, hasTinyStars ? 4 : 3, hasTinyStars ? 2 : 1, marks));
    }

    static int checkedCount(int count) {
        if (count < 1 || count > MAX_STARS) {
            throw new IllegalArgumentException("the number of stars must be from 1 to " + MAX_STARS + ", not " + count);
        }
        return count;
    }

    /** How near the canton's edge the centre of a star of the official size may be. */
    static double roomAtEdge(int count) {
        return STAR_DIAMETER / cantonHeight(count) / 2 / MOST_FILLED;
    }

    private static int stripes(int count) {
        return count == 15 ? 15 : 13;
    }

    /** The canton spans the upper stripes and the middle one. */
    private static double cantonHeight(int count) {
        int spanned = (stripes(count) + 1) / 2;
        return (double) HOIST * spanned / stripes(count);
    }

    /** The diameter at which circles around the stars would first touch each other or the edge. */
    private static double room(List<Coordinate> stars) {
        double width = cantonWidth(stars.size());
        List<Coordinate> sorted = stars.stream()
                .sorted(Comparator.comparingDouble(Coordinate::getX))
                .toList();
        double room = 1;
        for (int i = 0; i < sorted.size(); i++) {
            Coordinate star = sorted.get(i);
            room = Math.min(room, 2 * Math.min(Math.min(star.x, width - star.x), Math.min(star.y, 1 - star.y)));
            for (int j = i + 1; j < sorted.size() && sorted.get(j).x - star.x < room; j++) {
                double dx = sorted.get(j).x - star.x;
                double dy = sorted.get(j).y - star.y;
                room = Math.min(room, Math.sqrt(dx * dx + dy * dy));
            }
        }
        return room;
    }
}
