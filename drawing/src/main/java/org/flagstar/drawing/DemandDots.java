package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;

/** Weighted demand as dots whose area follows the weight. */
final class DemandDots {

    /** Beyond this many, the points in each square of a grid share one dot. */
    private static final int MOST_DOTS = 20_000;

    private static final double GRID = 4;
    private static final double LEAST_RADIUS = 0.5;
    private static final double GREATEST_RADIUS = 28;
    private static final double GREATEST_MEAN_RADIUS = 9;

    /** The share of the map that all dots together would cover, if none overlapped. */
    private static final double INK = 0.1;

    /** Radii go in steps of this ratio, so that many dots can be one mark. */
    private static final double SIZE_STEP = 1.08;

    private record Dot(Coordinate centre, double weight, int colour) {
        Dot plus(Dot other) {
            double share = other.weight / (weight + other.weight);
            return new Dot(
                    new Coordinate(
                            centre.x + share * (other.centre.x - centre.x),
                            centre.y + share * (other.centre.y - centre.y)),
                    weight + other.weight,
                    share > 0.5 ? other.colour : colour);
        }
    }

    private final List<Dot> dots;
    private final boolean merged;
    private final double mapArea;

    DemandDots(MapContent content, Viewport viewport, SiteColours colours) {
        // As shares of the greatest, so that no sum overflows.
        double greatest = Arrays.stream(content.weights).max().orElse(0);
        List<Dot> all = new ArrayList<>();
        for (int i = 0; i < content.weights.length; i++) {
            if (content.weights[i] / greatest > 0) {
                all.add(new Dot(
                        viewport.toPage(content.demand.get(i)), content.weights[i] / greatest, colours.ofPoint(i)));
            }
        }
        merged = all.size() > MOST_DOTS;
        dots = merged ? mergedOnGrid(all) : all;
        mapArea = viewport.frame().getArea();
    }

    boolean isMerged() {
        return merged;
    }

    /** The large dots first, and a white rim around each that is large enough, so that none hides another. */
    List<Mark> marks() {
        double total = dots.stream().mapToDouble(Dot::weight).sum();
        double heaviest = dots.stream().mapToDouble(Dot::weight).max().orElse(1);
        double meanRadius = Math.min(GREATEST_MEAN_RADIUS, Math.sqrt(INK * mapArea / (Math.PI * dots.size())));
        double unitRadius =
                Math.min(meanRadius * Math.sqrt(dots.size() / total), GREATEST_RADIUS / Math.sqrt(heaviest));
        Map<Long, List<Dot>> bySize = new TreeMap<>(Comparator.reverseOrder());
        for (Dot dot : dots) {
            double radius = Math.max(LEAST_RADIUS, unitRadius * Math.sqrt(dot.weight()));
            long size = Math.round(StrictMath.log(radius) / StrictMath.log(SIZE_STEP));
            bySize.computeIfAbsent(size, key -> new ArrayList<>()).add(dot);
        }
        List<Mark> marks = new ArrayList<>();
        bySize.forEach((size, some) -> {
            double radius = StrictMath.pow(SIZE_STEP, (double) size);
            if (radius > 2) {
                marks.add(Mark.Circles.filled(
                        "rim", some.stream().map(Dot::centre).toList(), radius + 0.5, MapPainter.PAPER));
            }
            some.stream()
                    .collect(Collectors.groupingBy(
                            Dot::colour, TreeMap::new, Collectors.mapping(Dot::centre, Collectors.toList())))
                    .forEach((colour, centres) -> marks.add(
                            colour == SiteColours.UNSERVED
                                    ? crosses("unserved", centres, radius)
                                    : Mark.Circles.filled("demand", centres, radius, colour)));
        });
        return marks;
    }

    /** Unserved demand has a shape of its own, as a dark dot would pass for a site. */
    static Mark crosses(String role, List<Coordinate> centres, double radius) {
        double arm = 0.8 * radius;
        List<double[]> lines = centres.stream()
                .flatMap(at -> Stream.of(
                        new double[] {at.x - arm, at.y - arm, at.x + arm, at.y + arm},
                        new double[] {at.x - arm, at.y + arm, at.x + arm, at.y - arm}))
                .toList();
        return new Mark.Lines(role, lines, SiteColours.UNSERVED, 0.35 * radius);
    }

    private static List<Dot> mergedOnGrid(List<Dot> dots) {
        Map<Long, Dot> squares = new TreeMap<>();
        for (Dot dot : dots) {
            long row = (long) (dot.centre().y / GRID);
            long column = (long) (dot.centre().x / GRID);
            squares.merge((row << Integer.SIZE) + column, dot, Dot::plus);
        }
        return List.copyOf(squares.values());
    }
}
