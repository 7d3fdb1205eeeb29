package org.flagstar.placement.internal.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.density.ConvexPolygons;
import org.flagstar.placement.internal.geometry.density.DensityScorer;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Tells which demand has another site in one solution than in an earlier one for the same demand. */
public record Reassignment(Solution before, Solution after) {

    /** A smaller share of the demand's bounding square is too small for its edges to be placed. */
    private static final double SLIVER = 1e-14;

    /** For each earlier site, its number in the later assignment, or -1 if it has closed. */
    public int[] successors() {
        Sites earlier = allOf(before);
        Sites later = allOf(after);
        Map<Coordinate, List<Integer>> unmatched = new HashMap<>();
        for (int site = 0; site < later.count(); site++) {
            unmatched
                    .computeIfAbsent(later.point(site), point -> new ArrayList<>())
                    .add(site);
        }

        // Several sites may share a position. Both lists end with their fixed sites, so they are matched from the end.
        int[] successors = new int[earlier.count()];
        Arrays.fill(successors, -1);
        for (int site = successors.length - 1; site >= 0; site--) {
            List<Integer> there = unmatched.getOrDefault(earlier.point(site), List.of());
            for (int at = there.size() - 1; at >= 0 && successors[site] < 0; at--) {
                int number = later.number(there.get(at));
                if (number == earlier.number(site) || number < 0 || earlier.number(site) < 0) {
                    successors[site] = there.remove(at);
                }
            }
        }
        return successors;
    }

    /** The weight that goes to another site, or that gains or loses its site. */
    public double movedWeight() {
        if (before.assignment() instanceof PointAssignment points) {
            return ofPoints(points);
        }
        return after.problem().rule().isEqual() ? ofEqualShares() : ofNearestSites();
    }

    private double ofPoints(PointAssignment earlier) {
        // A density is taken at points if the earlier sites break a limit, though the later ones may not need that.
        PointAssignment later = after.assignment() instanceof PointAssignment points
                ? points
                : (PointAssignment)
                        toNearest(before.problem().withFixed(after.problem().fixed()));
        int[] successors = successors();
        double[] weights = earlier.demand().weights();
        return IntStream.range(0, weights.length)
                .filter(point -> (later.site(point) < 0 || earlier.site(point) < 0)
                        ? later.site(point) != earlier.site(point)
                        : later.site(point) != successors[earlier.site(point)])
                .mapToDouble(point -> weights[point])
                .sum();
    }

    /** Demand keeps its site exactly where the nearest of all sites, earlier and later, is one that stays open. */
    private double ofNearestSites() {
        int[] successors = successors();
        Sites closed = allOf(before).where(site -> successors[site] < 0);
        Problem problem = after.problem();
        List<Load> loads = (closed.count() == 0
                        ? after.assignment()
                        : toNearest(problem.withFixed(problem.fixed().plus(closed))))
                .loads();
        BitSet stays = new BitSet();
        Arrays.stream(successors).filter(site -> site >= 0).forEach(stays::set);
        return IntStream.range(0, loads.size())
                .filter(site -> !stays.get(site))
                .mapToDouble(site -> loads.get(site).weight())
                .sum();
    }

    private Assignment toNearest(Problem problem) {
        return Solver.assign(problem.withRule(AssignmentRule.NEAREST), after.sites(), Workers.serial(), () -> false);
    }

    /** Demand keeps its site where that site's two cells overlap. */
    private double ofEqualShares() {
        DensityDemand demand = DensityDemand.of(after.problem().demand()).orElseThrow();
        int[] successors = successors();
        List<Geometry> overlaps = IntStream.range(0, successors.length)
                .filter(site -> successors[site] >= 0)
                // A cell is the demand's part of a convex polygon, so its hull holds no other demand.
                .mapToObj(site -> OverlayNGRobust.overlay(
                        before.assignment().cell(site).convexHull(),
                        after.assignment().cell(successors[site]).convexHull(),
                        OverlayNG.INTERSECTION))
                .filter(overlap -> overlap.getArea()
                        > SLIVER * demand.frame().unit() * demand.frame().unit())
                .toList();
        double staying = overlaps.isEmpty()
                ? 0
                : new DensityScorer(demand.density(), new ConvexPolygons(overlaps, demand.frame()))
                        .total(Workers.serial())
                        .weight();
        return Math.max(0, demand.weight() - demand.weightUnit() * staying);
    }

    private static Sites allOf(Solution solution) {
        return solution.sites().plus(solution.problem().fixed());
    }
}
