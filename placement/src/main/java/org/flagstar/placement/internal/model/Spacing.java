package org.flagstar.placement.internal.model;

import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * Finds which of some sites are in <em>conflict</em>: nearer to each other in a straight line than a spacing allows.
 * Two sites that both exist today are never in conflict. Sites are counted from 0, with the fixed ones last. Immutable.
 */
public final class Spacing {
    /** A distance may be short by this share, as the difference of two decimal coordinates is seldom exact. */
    private static final double ROUNDING = 1e-9;

    private final Sites sites;
    private final double least;
    private final double[] positions;
    private final SiteIndex index;
    private final PairCosts distances;

    /** Any shorter chord is a conflict, so that few geodesics need be measured. */
    private final double sureChord;

    /** Two sites in conflict, of which the first has the lower index. */
    public record Conflict(int first, int second, double distance) {}

    /** There must be at least one site. */
    public Spacing(StraightDistance straight, double spacing, Sites sites, Sites fixed) {
        this.sites = sites;
        least = leastAllowed(spacing);
        Sites all = Sites.at(sites.xy()).plus(Sites.at(fixed.xy()));
        positions = straight.toSpace(all.xy());
        index = new SiteIndex(positions, 3);
        distances = (PairCosts) straight.costs(all.xy(), all);
        // A chord is shorter than its arc by at most angle² / 24 of it, and 20 allows for the ellipsoid's flattening.
        double angle = least / straight.shape().radius();
        sureChord = least * (1 - angle * angle / 20);
    }

    public static Spacing of(Problem problem, Sites sites) {
        return new Spacing(problem.distance().straight(), problem.spacing(), sites, problem.fixed());
    }

    /** The shortest measured distance that keeps a spacing. */
    public static double leastAllowed(double spacing) {
        return spacing * (1 - ROUNDING);
    }

    /** The nearest pair among some sites and the problem's fixed ones that breaks its spacing, if it has one. */
    public static Optional<Conflict> brokenBy(Problem problem, Sites sites) {
        return problem.spacing() > 0 && sites.count() > 0 ? of(problem, sites).nearestConflict() : Optional.empty();
    }

    /** The sites that are in conflict with one, in no particular order. */
    public int[] conflictsOf(int site) {
        IntList found = new IntList();
        index.within(positions[3 * site], positions[3 * site + 1], positions[3 * site + 2], least, other -> {
            if (other != site
                    && (isNew(site) || isNew(other))
                    && (Vectors.distance(positions, site, positions, other) < sureChord
                            || between(site, other) < least)) {
                found.add(other);
            }
        });
        return found.toArray();
    }

    /**
     * The conflict with the shortest distance. The search narrows as it goes, so it is quick even if all are in
     * conflict.
     */
    public Optional<Conflict> nearestConflict() {
        Conflict[] nearest = {new Conflict(-1, -1, least)};
        IntStream.range(0, sites.count())
                .filter(site -> isNew(site) && nearest[0].distance > 0)
                .forEach(site -> index.within(
                        positions[3 * site],
                        positions[3 * site + 1],
                        positions[3 * site + 2],
                        nearest[0].distance,
                        other -> {
                            double distance = other == site ? least : between(site, other);
                            if (distance < nearest[0].distance) {
                                nearest[0] = new Conflict(Math.min(site, other), Math.max(site, other), distance);
                            }
                        }));
        return Optional.of(nearest[0]).filter(conflict -> conflict.first >= 0);
    }

    private boolean isNew(int site) {
        return site < sites.count() && !sites.status(site).isOpenToday();
    }

    /** The lower index goes first, so that a pair has one distance to the last digit. */
    private double between(int site, int other) {
        return distances.between(Math.min(site, other), Math.max(site, other));
    }
}
