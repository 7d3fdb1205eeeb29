package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.placement.Demand;
import org.locationtech.jts.geom.Coordinate;

/**
 * Stars in circles about the middle of the canton, as the thirteen of the Betsy Ross flag are. Immutable.
 *
 * @param counts the stars of each circle, from the inside out; a first count of 1 is a star in the middle
 * @param hasCorners whether there is also a star towards each corner
 */
public record StarRings(List<Integer> counts, boolean hasCorners) {
    /** More stars in one circle would be tiny, and more in several look like rows. */
    private static final int MOST_IN_ONE = 26;

    private static final int MOST_STARS = 200;
    private static final int STEPS = 24;

    /** Refuses counts that are not from 1 up. */
    public StarRings {
        counts = List.copyOf(counts);
        if (counts.isEmpty() || counts.stream().anyMatch(count -> count < 1 || count > Flag.MAX_STARS)) {
            throw new IllegalArgumentException("every circle must have from 1 to " + Flag.MAX_STARS + " stars");
        }
    }

    /** All in one circle, for 3 to 26 stars. */
    public static Optional<StarRings> single(int count) {
        return count >= 3 && count <= MOST_IN_ONE
                ? Optional.of(new StarRings(List.of(count), false))
                : Optional.empty();
    }

    /** Evenly spaced circles with about evenly spaced stars, with or without a star in the middle and in each corner; for 4 to 200 stars. */
    public static List<StarRings> concentric(int count) {
        List<StarRings> all = new ArrayList<>();
        for (int kind = 0; kind < 4 && count <= MOST_STARS; kind++) {
            int middle = kind % 2;
            int inCircles = count - middle - 4 * (kind / 2);
            for (int circles = 1; circles * circles <= inCircles; circles++) {
                List<Integer> counts = new ArrayList<>(Collections.nCopies(middle, 1));
                double whole = circles * (circles + middle) / 2.0;
                for (int circle = 1; circle <= circles; circle++) {
                    counts.add((int) (Math.round(inCircles * circle * (circle + middle) / 2.0 / whole)
                            - Math.round(inCircles * (circle - 1) * (circle - 1 + middle) / 2.0 / whole)));
                }
                double perStep = inCircles / whole;
                // Circles read as circles only where their stars are about as close as the circles are, or closer.
                if (counts.get(middle) >= 3
                        && (circles == 1 || perStep >= 5.5)
                        && perStep <= 14
                        && (kind > 0 || circles > 1)) {
                    all.add(new StarRings(counts, kind >= 2));
                }
            }
        }
        return all;
    }

    /** How many stars there are. */
    public int count() {
        return counts.stream().mapToInt(Integer::intValue).sum() + (hasCorners ? 4 : 0);
    }

    List<Coordinate> stars() {
        Demand canton = Flag.canton(count());
        double edge = Math.min(Flag.roomAtEdge(count()), 0.25 / counts.size());
        // One circle keeps the wider margin that flags have always given it, which leaves room for larger stars.
        double radius = least(
                0.2,
                0.5 - (counts.size() == 1 ? 2 : 1) * edge,
                tried -> canton.score(stars(tried, edge * 2)).meanDistance());
        return stars(
                radius,
                hasCorners
                        ? least(
                                edge,
                                0.14,
                                tried -> canton.score(stars(radius, tried)).meanDistance())
                        : 0);
    }

    private static double least(double from, double to, DoubleUnaryOperator figure) {
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> from + (to - from) * step / STEPS)
                .map(tried -> Map.entry(tried, figure.applyAsDouble(tried)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** Each circle has a star at the top, so that the whole is its own mirror image. */
    private List<Coordinate> stars(double radius, double inset) {
        double width = Flag.cantonWidth(count());
        double first = counts.get(0) == 1 ? 0 : 0.5;
        List<Coordinate> stars = new ArrayList<>();
        for (int circle = 0; circle < counts.size(); circle++) {
            double own = circle + first == 0 ? 0 : radius * (circle + first) / (counts.size() - 1 + first);
            for (int star = 0; star < counts.get(circle); star++) {
                double angle = 2 * Math.PI * star / counts.get(circle);
                stars.add(new Coordinate(width / 2 + own * StrictMath.sin(angle), 0.5 + own * StrictMath.cos(angle)));
            }
        }
        for (int corner = 0; corner < 4 && hasCorners; corner++) {
            stars.add(new Coordinate(corner % 2 == 0 ? inset : width - inset, corner < 2 ? inset : 1 - inset));
        }
        return stars;
    }

    /** As in "1+6+12 in circles, 4 in the corners". */
    @Override
    public String toString() {
        return counts.stream().map(String::valueOf).collect(Collectors.joining("+"))
                + (counts.size() == 1 ? " in a circle" : " in circles")
                + (hasCorners ? ", 4 in the corners" : "");
    }
}
