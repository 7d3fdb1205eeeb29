package org.flagstar.placement.internal.continuous.bound;

import java.util.OptionalDouble;
import org.flagstar.placement.internal.geometry.ground.GroundDemand;
import org.flagstar.placement.internal.geometry.region.Ground;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DemandModel;

/**
 * A lower bound in closed form on the mean distance for uniform demand: c √(area / sites). In a convex polygon of at
 * most six sides, c is that of a regular hexagon (L. Fejes Tóth's moment theorem). In any other region it is that of a
 * disc, and on the ellipsoid the disc is a cap.
 */
public final class MomentBound {
    /** The mean distance in a regular hexagon of area 1: (1/3 + ln 3 / 4) √(2 / (3√3)). */
    private static final double HEXAGON_MEAN = (1.0 / 3 + StrictMath.log(3) / 4) * Math.sqrt(2 / (3 * Math.sqrt(3)));

    /** The mean distance in a disc of area 1. */
    private static final double DISC_MEAN = 2 / (3 * Math.sqrt(Math.PI));

    /** The Lagrangian bound in effect tiles the plane with discs, so from {@link #MANY} sites on it leaves this gap. */
    private static final double UNTILED_GAP = 0.0028;

    private static final int MANY = 200;

    private MomentBound() {}

    /** The bound for so many sites, the fixed ones included; empty unless the demand is an area. */
    public static OptionalDouble of(DemandModel demand, int sites) {
        return demand instanceof AreaDemand area
                ? OptionalDouble.of(area.onGround()
                        .map(lifted -> onEllipsoid(
                                lifted.ground(), area.region().onMap().area() / sites))
                        .orElseGet(() -> of(area.region().onMap(), sites)))
                : OptionalDouble.empty();
    }

    /**
     * The mean distance in a cap of this area, on the sphere that curves as little as the ellipsoid does at its poles.
     * No geodesic disc of the ellipsoid holds more area than a cap of its radius there (Bishop's inequality).
     */
    private static double onEllipsoid(Ground ground, double area) {
        double radius = ground.radius() / (1 - ground.flattening());
        double versine = Math.min(2, area / (2 * Math.PI * radius * radius));
        double angle = 2 * StrictMath.asin(Math.sqrt(versine / 2));
        // The closed form cancels for a small cap, whose mean is a little more than that of a flat disc.
        double mean = angle < 0.01
                ? DISC_MEAN * Math.sqrt(area)
                : radius * (StrictMath.sin(angle) - angle * StrictMath.cos(angle)) / versine;
        return mean * (1 - GroundDemand.ACCURACY);
    }

    private static double of(Region region, int sites) {
        return (region.isConvexWithAtMostSixSides() ? HEXAGON_MEAN : DISC_MEAN) * Math.sqrt(region.area() / sites);
    }

    /**
     * The bound for distances that count only up to a cap. No cell does better than a disc of its area, and the cost of
     * a disc is convex in that area, so equal discs do best. On the ellipsoid a disc of some radius holds no more area
     * than in the plane.
     */
    public static double capped(AreaDemand demand, int sites, double cap) {
        double area = demand.region().onMap().area() / sites;
        double radius = Math.sqrt(area / Math.PI);
        double discs = radius <= cap ? 2 * radius / 3 : cap * (1 - cap * cap / (3 * radius * radius));
        if (demand.onGround().isPresent()) {
            return discs * (1 - GroundDemand.ACCURACY);
        }
        // The moment theorem holds for any function that grows with the distance. It gives the plain bound if the
        // cap is beyond a hexagon's corners.
        return cap * cap >= 2 * area / (3 * Math.sqrt(3)) ? of(demand.region().onMap(), sites) : discs;
    }

    /** Whether a mean distance is so close to this bound that the Lagrangian bound could not be tighter. */
    public static boolean isTight(Region region, int sites, double mean) {
        return sites >= MANY && mean < (1 + UNTILED_GAP) * of(region, sites);
    }
}
