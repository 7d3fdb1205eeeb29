package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.continuous.area.RegionSpace;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.outline.ExactScorer;
import org.flagstar.placement.internal.geometry.outline.Outline;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;

/** So many new sites in a region, among fixed ones, in the engine's coordinates. Immutable. */
public final class DiscTask {
    /** With this weight, the boundary and the area count about alike at the side of a square. */
    private static final double BOUNDARY_WEIGHT = 0.5;

    final Outline outline;
    final int count;
    final SiteOrder sites;

    /** A distance from (0, 0) that holds the region and every site. */
    final double extent;

    /** For trials that let the sites off their land. */
    final Outline box;

    private final Region region;
    private final List<EdgeRun> rings;

    public DiscTask(Region region, int count, double[] fixed) {
        this(region, count, fixed, EdgeRun.of(region.outline()));
    }

    private DiscTask(Region region, int count, double[] fixed, List<EdgeRun> rings) {
        this.region = region;
        this.count = count;
        this.rings = rings;
        outline = region.outline();
        sites = new SiteOrder(outline, count, fixed);
        box = Outline.rectangle(2 * outline.radius(), 2 * outline.radius());
        extent = Math.max(box.radius(), sites.radius());
    }

    public DiscTask withCount(int other) {
        return new DiscTask(region, other, sites.fixed(), rings);
    }

    /** The search for the least mean, whose starts and perturbations serve the other goals too. */
    SearchSpace meanSpace() {
        return RegionSpace.of(region, count, sites.fixed());
    }

    /** The area that is out of reach. With the boundary, it grows as the square of the excess even in a sliver. */
    UncoveredArea uncovered(boolean withBoundary) {
        return new UncoveredArea(rings, withBoundary ? BOUNDARY_WEIGHT : 0, sites.total(), extent);
    }

    boolean isHexagonal() {
        return region.isConvexWithAtMostSixSides();
    }

    /** The radius of as many regular hexagons as there are sites, which together have the region's area. */
    double hexagonRadius() {
        return Math.sqrt(outline.area() / sites.total() / (1.5 * Math.sqrt(3)));
    }

    /** What an evaluation costs, in sites. */
    double cost() {
        double detail = Math.sqrt(rings.stream().mapToInt(ring -> ring.to / 2).sum());
        return sites.total() + rings.size() + 0.25 * detail * Math.min(detail, 2 * Math.sqrt(Math.sqrt(sites.total())));
    }

    /** Many spots of the region, and among them the corners of some sites' cells, which hold their radius up. */
    public double[] witnesses(double[] variables) {
        VoronoiCells cells =
                new VoronoiCells(region, region.frame().toCaller(PointList.joined(variables, sites.fixed())));
        List<Load> loads = cells.loads();
        List<Coordinate> corners = IntStream.range(0, loads.size())
                .filter(site -> loads.get(site).weight() > 0)
                .mapToObj(site -> cells.polygon(site).convexHull().getCoordinates())
                .flatMap(Arrays::stream)
                .toList();
        return PointList.joined(
                new Witnesses(this, 20 * sites.total()).xy, region.frame().toEngine(PointList.interleaved(corners)));
    }

    /** The exact farthest distance. */
    public double farthest(double[] variables) {
        return new ExactScorer(outline, sites.withFixed(variables))
                .total(Workers.serial())
                .reach();
    }

    /** The exact share of the area that is farther than a radius from every site. */
    public double shareBeyond(double[] variables, double radius) {
        if (sites.total() == 0) {
            return 1;
        }
        ExactScorer scorer = new ExactScorer(outline, sites.withFixed(variables));
        return scorer.total(Workers.serial()).reach() <= radius
                ? 0
                : Math.max(Double.MIN_NORMAL, 1 - scorer.areaWithin(radius) / outline.area());
    }

    /** The work of a search at the default effort, in evaluations, and how it is spent. */
    Schedule schedule(int trialSteps, double grain) {
        long budget = (long) Math.max(3 * trialSteps, Math.min(8000.0 * count, 5e6 / cost()));
        return count >= Schedule.MOST_PERTURBED
                ? new Schedule(2, 2, Integer.MAX_VALUE, budget, budget, trialSteps / 2, trialSteps / 2, grain, 1e-9, 0)
                : new Schedule(
                        count > Schedule.MANY / 4 ? 2 : 8,
                        count > Schedule.MANY / 4 ? 2 : 8,
                        24,
                        budget,
                        budget / 2,
                        trialSteps,
                        3 * trialSteps,
                        grain,
                        1e-12,
                        0);
    }
}
